// The canvas: its colours, its size and fullscreen.
import type { PyBuffer } from "pyodide/ffi";
import { element } from "./dom";
import { type Pixels, pixelsOf } from "./python";

interface Settings {
  palette: number[]; // red, green and blue in turn
  aspect: number;
  height: number;
  wholeNumbers: boolean;
  fullscreen: boolean;
}

export const canvas = element<HTMLCanvasElement>("picture");

export function colourTable(palette: ArrayLike<number>): Uint32Array {
  const colours = new Uint8Array(4 * 256).fill(255);
  for (let at = 0; at < palette.length; at++) colours[at + Math.floor(at / 3)] = palette[at] ?? 0;
  return new Uint32Array(colours.buffer);
}

export function draw(target: HTMLCanvasElement, pixels: Pixels, colours: Uint32Array): void {
  const { indexes, width, height } = pixels;
  if (target.width !== width || target.height !== height) Object.assign(target, { width, height });
  const image = new ImageData(width, height);
  const coloured = new Uint32Array(image.data.buffer);
  for (let at = 0; at < indexes.length; at++) coloured[at] = colours[indexes[at] ?? 0] ?? 0;
  target.getContext("2d", { alpha: false })?.putImageData(image, 0, 0);
}

export class Display {
  private readonly stage = element("stage");
  private colours = colourTable([]);
  private settings: Settings | undefined;

  constructor(private readonly onWindowed: () => void) {
    new ResizeObserver(() => this.fit()).observe(this.stage);
    document.addEventListener("fullscreenchange", () => document.fullscreenElement || onWindowed());
  }

  configure(json: string): void {
    const settings: Settings = JSON.parse(json);
    this.settings = settings;
    this.colours = colourTable(settings.palette);
    this.fit();
    if (settings.fullscreen !== Boolean(document.fullscreenElement)) {
      this.setFullscreen(settings.fullscreen).catch(this.onWindowed);
    }
  }

  show(picture: PyBuffer): void {
    draw(canvas, pixelsOf(picture), this.colours);
  }

  /** A browser allows it only just after a press, and an iPhone not at all. */
  private async setFullscreen(on: boolean): Promise<void> {
    await (on ? document.documentElement.requestFullscreen() : document.exitFullscreen());
  }

  private fit(): void {
    if (!this.settings) return;
    const { aspect, height, wholeNumbers } = this.settings;
    const room = Math.min(this.stage.clientHeight, this.stage.clientWidth / aspect);
    const scale = (room * devicePixelRatio) / height;
    // On a phone the pixels are too fine for unevenness to show, and every bit of room counts.
    const rounds = wholeNumbers && scale >= 1 && matchMedia("(pointer: fine)").matches;
    const shown = rounds ? (Math.floor(scale) * height) / devicePixelRatio : room;
    Object.assign(canvas.style, { width: `${shown * aspect}px`, height: `${shown}px` });
  }
}
