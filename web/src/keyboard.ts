import { isCovered } from "./cover";
import type { Inbox, KeyNews } from "./news";

const LONGEST_PASTE = 200_000; // a link to a moment is long; each box has its own limit
const PASTED = "scorch-pasted";

export function listenToKeys(inbox: Inbox): void {
  const down = new Set<string>();

  function tell(key: KeyNews): void {
    inbox.news.keys = [...(inbox.news.keys ?? []), key];
  }

  function paste(text: string): void {
    inbox.news.pasted = text.trim().slice(0, LONGEST_PASTE);
  }

  function release(code: string): void {
    if (down.delete(code)) tell({ down: false, code });
  }

  addEventListener("keydown", (event) => {
    if (isCovered() || isForTheBrowser(event) || isInTheField(event)) return;
    event.preventDefault();
    if (event.repeat) return; // the game repeats keys as the Atari does
    const { code, key, shiftKey: shift, altKey: alt } = event;
    down.add(code);
    tell({ down: true, code, key, shift, alt });
  });
  addEventListener("keyup", (event) => release(event.code));
  addEventListener("blur", () => down.forEach(release));
  addEventListener("paste", (event) => {
    if (isInTheField(event)) return;
    paste(event.clipboardData?.getData("text") ?? "");
  });
  addEventListener(PASTED, (event) => paste((event as CustomEvent<string>).detail));
}

/** For a button. A page on plain http cannot read the clipboard, and any page may be refused. */
export async function askForPaste(): Promise<void> {
  let detail: string;
  try {
    detail = await navigator.clipboard.readText();
  } catch {
    detail = prompt("Paste it here:") ?? "";
  }
  dispatchEvent(new CustomEvent(PASTED, { detail }));
}

function isInTheField(event: Event): boolean {
  return event.target instanceof HTMLInputElement;
}

/** Reloading, pasting and the like go on working. AltGr makes letters, and is no shortcut. */
function isForTheBrowser(event: KeyboardEvent): boolean {
  const makesLetter =
    event.getModifierState("AltGraph") || (event.altKey && /^\P{ASCII}$/u.test(event.key));
  const isAltReturn = event.altKey && event.code === "Enter";
  const isShortcut = (event.ctrlKey || event.altKey) && !makesLetter && !isAltReturn;
  const isPaste = event.shiftKey && event.key === "Insert";
  return isShortcut || isPaste || event.metaKey || event.code === "F5";
}
