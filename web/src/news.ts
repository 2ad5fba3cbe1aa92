// What the devices have done since the last frame. atari_port/browser/devices.py reads it.
export interface KeyNews {
  down: boolean;
  code: string;
  key?: string;
  shift?: boolean;
  alt?: boolean;
}

export interface MouseNews {
  x: number; // as a share of the picture's width
  y: number;
  held: boolean;
  clicked: boolean;
  right_clicked: boolean;
  wheel: number; // upwards
}

export interface News {
  keys?: KeyNews[];
  pasted?: string;
  mouse?: MouseNews;
  pads?: [name: string, slot: number][]; // all that is held, if that has changed
  fingers?: boolean; // whether they are in use, if that has changed
  thumbs?: string[]; // the places that have been pressed
  held_thumbs?: string[]; // all of them, if that has changed
  text?: string; // all of the field's, if that has changed
}

export class Inbox {
  news: News = {};

  pressThumb(place: string): void {
    this.news.thumbs = [...(this.news.thumbs ?? []), place];
  }

  /** As JSON, or empty if there is none. */
  take(): string {
    const json = JSON.stringify(this.news);
    this.news = {};
    return json === "{}" ? "" : json;
  }
}
