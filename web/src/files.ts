// Files to and from the player, and the clipboard.
import { GIFEncoder } from "gifenc";
import type { PyBuffer } from "pyodide/ffi";
import { colourTable, draw } from "./display";
import { askForPaste } from "./keyboard";
import { bytesOf, pixelsOf } from "./python";

const LINK_LIFE = 60_000; // milliseconds
const UNCHANGED = 1; // in a GIF; no picture has an odd index
const LEAVE_IN_PLACE = 1;

export class Files {
  constructor(private readonly take: (files: File[]) => void) {
    addEventListener("dragover", (event) => event.preventDefault());
    addEventListener("drop", (event) => {
      event.preventDefault();
      take([...(event.dataTransfer?.files ?? [])]);
    });
  }

  download(name: string, data: PyBuffer): void {
    save(name, new Blob([bytesOf(data)]));
  }

  png(name: string, picture: PyBuffer, palette: PyBuffer): void {
    const canvas = document.createElement("canvas");
    draw(canvas, pixelsOf(picture), colourTable(bytesOf(palette)));
    canvas.toBlob((blob) => blob && save(name, blob));
  }

  gif(palette: PyBuffer): Gif {
    return new Gif(bytesOf(palette));
  }

  choose(): void {
    const input = Object.assign(document.createElement("input"), { type: "file", multiple: true });
    input.onchange = () => this.take([...(input.files ?? [])]);
    input.click();
  }

  /** By a selection, since `navigator.clipboard` is missing on a host's plain http. */
  copy(text: string): void {
    const field = Object.assign(document.createElement("textarea"), {
      value: text,
      readOnly: true,
    });
    document.body.append(field);
    field.select();
    if (!document.execCommand("copy")) prompt("Copy this:", text);
    field.remove();
  }

  paste(): void {
    void askForPaste();
  }
}

class Gif {
  private readonly encoder = GIFEncoder();
  private readonly palette: number[][];
  private shown: Uint8Array | undefined;

  constructor(palette: Uint8Array) {
    this.palette = Array.from({ length: 256 }, (_, at) => [...palette.slice(3 * at, 3 * at + 3)]);
  }

  add(picture: PyBuffer, delay: number): void {
    const { indexes, width, height } = pixelsOf(picture);
    const shown = this.shown;
    const changes = indexes.map((index, at) => (index === shown?.[at] ? UNCHANGED : index));
    this.encoder.writeFrame(changes, width, height, {
      palette: shown ? undefined : this.palette,
      delay,
      transparent: true,
      transparentIndex: UNCHANGED,
      dispose: LEAVE_IN_PLACE,
    });
    this.shown = indexes;
  }

  download(name: string): void {
    this.encoder.finish();
    save(name, new Blob([this.encoder.bytes()], { type: "image/gif" }));
  }
}

function save(name: string, contents: Blob): void {
  const href = URL.createObjectURL(contents);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), LINK_LIFE);
}
