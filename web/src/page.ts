// The two sides of the seam with Python, where they are atari_port/browser/page.py and tab.py.
import type { Display } from "./display";
import type { Files } from "./files";
import type { Socket } from "./socket";
import type { Sound } from "./sound";
import type { Store } from "./store";
import type { Thumbs } from "./thumbs";

export interface Page {
  url: string;
  rooms: "none" | "one" | "many";
  display: Display;
  thumbs: Thumbs;
  sound: Sound;
  store: Store;
  files: Files;
  socket(): Socket;
  forget_link(): void;
}

export interface Tab {
  run(news: string, frames: number): void;
  idle(): void;
  save(): void;
  open_link(url: string): void;
  take_file(name: string, data: Uint8Array): void;
  refuse_file(name: string): void;
  most_file_bytes: number;
  leave_fullscreen(): void;
  warn_of_storage(cause: string): void;
}
