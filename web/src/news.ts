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
}

export class Inbox {
  news: News = {};

  /** As JSON, or empty if there is none. */
  take(): string {
    const json = JSON.stringify(this.news);
    this.news = {};
    return json === "{}" ? "" : json;
  }
}
