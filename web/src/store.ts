// The data folder's files in IndexedDB, and the same changes in every open tab.
import { type IDBPDatabase, openDB } from "idb";
import type { PyodideAPI } from "pyodide";
import type { PyBuffer } from "pyodide/ffi";
import { bytesOf, HOME, writeFile } from "./python";

interface Change {
  path: string;
  data?: Uint8Array; // none if the file has gone
  written: number;
}

const FILES = "files";
const PATIENCE = 5000; // milliseconds; some private windows never answer
// Others decide by themselves whether storage may stay. Firefox would put a question over the game.
const ASKS_THE_PLAYER = navigator.userAgent.includes("Firefox/");

export class Store {
  onTrouble: (cause: string) => void = () => {};
  private database: IDBPDatabase | undefined;
  private readonly otherTabs = new BroadcastChannel("scorch-files");
  private hasAskedToStay = false;

  /** Returns why nothing will be kept, if that is so. */
  async open(system: PyodideAPI["FS"]): Promise<string | undefined> {
    system.mkdirTree(HOME);
    this.otherTabs.onmessage = (message) => apply(system, message.data);
    try {
      const opening = openDB("scorch", 1, {
        upgrade: (database) => database.createObjectStore(FILES, { keyPath: "path" }),
      });
      const tooLate = new Promise<never>((_, fail) => setTimeout(fail, PATIENCE, "no answer"));
      this.database = await Promise.race([opening, tooLate]);
      for (const file of await this.database.getAll(FILES)) apply(system, file);
    } catch (error) {
      this.database = undefined;
      return nameOf(error);
    }
  }

  put(path: string, data: PyBuffer): void {
    this.keep({ path, data: bytesOf(data), written: Date.now() });
    if (path.startsWith("replays/") && !this.hasAskedToStay && !ASKS_THE_PLAYER) {
      this.hasAskedToStay = true;
      void navigator.storage?.persist?.();
    }
  }

  remove(path: string): void {
    this.keep({ path, written: Date.now() });
  }

  private keep(change: Change): void {
    this.otherTabs.postMessage(change);
    this.write(change).catch((error) => this.onTrouble(nameOf(error)));
  }

  private async write(change: Change): Promise<void> {
    const work = this.database?.transaction(FILES, "readwrite");
    if (!work) return;
    const request = change.data ? work.store.put(change) : work.store.delete(change.path);
    work.commit(); // at once, since a tab can go with no event
    await Promise.all([request, work.done]);
  }
}

function apply(system: PyodideAPI["FS"], { path, data, written }: Change): void {
  const file = `${HOME}/${path}`;
  if (data) {
    writeFile(system, file, data);
    system.utime(file, written, written);
  } else if (system.analyzePath(file).exists) {
    system.unlink(file);
  }
}

function nameOf(error: unknown): string {
  return error instanceof DOMException ? error.name : String(error);
}
