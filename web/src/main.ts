// Starts the game, and joins it to the page's devices.
import { DownloadError, Downloads } from "./archives";
import { isCovered, showFailure, showProgress, uncover } from "./cover";
import { Display } from "./display";
import { element } from "./dom";
import { Files } from "./files";
import { listenToKeys } from "./keyboard";
import { keepRunning } from "./loop";
import { Inbox } from "./news";
import { Pads } from "./pads";
import type { Page, Tab } from "./page";
import { listenToPointer } from "./pointer";
import { startPython } from "./python";
import { Socket } from "./socket";
import { Sound } from "./sound";
import { Store } from "./store";
import { Thumbs } from "./thumbs";
import { Fingers } from "./touch";

const PATIENCE = 3000; // milliseconds, for a network that is there and does not answer

async function start(): Promise<void> {
  const rooms = askForRooms();
  const downloads = new Downloads((share) =>
    share < 1 ? showProgress("Downloading…", share) : showProgress("Starting…"),
  );
  const pyodide = await startPython(downloads);
  const store = new Store();
  const storageTrouble = await store.open(pyodide.FS);
  const inbox = new Inbox();
  const page: Page = {
    url: location.href,
    rooms: await Promise.race([rooms, noRoomsAfter(PATIENCE)]),
    display: new Display(() => tab.leave_fullscreen()),
    thumbs: new Thumbs(inbox),
    sound: new Sound(),
    store,
    files: new Files((chosen) => void hand(tab, chosen)),
    socket: () => new Socket(),
    forget_link: () => history.replaceState(null, "", location.pathname + location.search),
  };
  element("game").hidden = false;
  const tab: Tab = pyodide.pyimport("atari_port.browser.tab").Tab(page);
  store.onTrouble = (cause) => tab.warn_of_storage(cause);
  if (storageTrouble) store.onTrouble(storageTrouble);
  // Unlike hashchange, it also comes when the same link is opened again.
  addEventListener("popstate", () => tab.open_link(location.href));
  // It is the last event that a page can count on. After a fault, the game may be unfit to save.
  document.addEventListener("visibilitychange", () => {
    if (document.hidden && !isCovered()) tab.save();
  });
  Object.assign(globalThis, { scorch: { pyodide, tab } }); // for the console, and for tests
  play(tab, inbox);
  keepForOffline(downloads).catch(console.warn);
}

/** There are no workers on plain http, nor where storage is refused. */
async function keepForOffline(downloads: Downloads): Promise<void> {
  await downloads.keepForWorker().catch(console.warn);
  await navigator.serviceWorker?.register("sw.js");
}

function play(tab: Tab, inbox: Inbox): void {
  const fingers = new Fingers(inbox);
  const pads = new Pads(inbox);
  listenToKeys(inbox);
  listenToPointer(inbox);
  tab.run(inbox.take(), 1);
  uncover();
  keepRunning({
    run(frames) {
      pads.poll();
      fingers.poll();
      tab.run(inbox.take(), frames);
    },
    idle: () => tab.idle(),
    fail: (error) =>
      showFailure("Scorch has met a fault. Your game is as it was last saved.", error),
  });
}

async function askForRooms(): Promise<Page["rooms"]> {
  try {
    return (await (await fetch("server.json", { cache: "no-store" })).json()).rooms;
  } catch {
    return "none"; // as when offline
  }
}

function noRoomsAfter(milliseconds: number): Promise<"none"> {
  return new Promise((answer) => setTimeout(answer, milliseconds, "none"));
}

async function hand(tab: Tab, files: File[]): Promise<void> {
  for (const file of files) {
    const reading = file.slice(0, tab.most_file_bytes + 1).arrayBuffer();
    const start = await reading.catch(() => undefined);
    if (start) tab.take_file(file.name, new Uint8Array(start));
    else tab.refuse_file(file.name);
  }
}

start().catch((error) => {
  const advice =
    error instanceof DownloadError
      ? "The game could not be downloaded. Check your connection."
      : "This browser cannot start the game. It needs a recent Chrome, Firefox or Safari.";
  showFailure(advice, error);
});
