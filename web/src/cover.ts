// What stands in place of the game while it loads, or if it cannot run.
import { element } from "./dom";

const cover = element("cover");
const progress = element<HTMLProgressElement>("progress");
const status = element("status");
element("late").remove();

export function showProgress(text: string, share?: number): void {
  if (progress.hidden) return; // one download has failed, and another goes on
  status.textContent = text;
  if (share === undefined) progress.removeAttribute("value");
  else progress.value = share;
}

export function uncover(): void {
  cover.hidden = true;
}

export function isCovered(): boolean {
  return !cover.hidden;
}

export function showFailure(text: string, cause: unknown): void {
  const [details, again] = [element("cause"), element("again")];
  status.textContent = text;
  details.textContent = String(cause);
  cover.hidden = details.hidden = again.hidden = false;
  progress.hidden = true;
  again.onclick = () => location.reload();
  console.error(cause);
}
