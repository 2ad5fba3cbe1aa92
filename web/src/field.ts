// Text from the device's own keyboard. Its keys tell nothing, so the whole text is passed on.
import { element } from "./dom";
import type { Inbox } from "./news";

export interface FieldLayout {
  text: string;
  number: boolean;
  prose: boolean;
}

const LONGEST = 4000; // the game cuts a text to its own limit, and says so

export class Field {
  private readonly form = element("field");
  private readonly input = element<HTMLInputElement>("text");

  constructor(inbox: Inbox) {
    this.input.addEventListener("input", () => {
      inbox.news.text = this.input.value.slice(0, LONGEST);
    });
    this.form.addEventListener("submit", (event) => {
      event.preventDefault();
      inbox.pressThumb("main");
    });
  }

  /** The text is written only once, as writing it would break a word that is being composed. */
  show(layout: FieldLayout | null, title: string, isNew: boolean): void {
    if (!layout) this.input.blur();
    this.form.hidden = !layout;
    if (!layout || !isNew) return;
    const { input } = this;
    input.value = layout.text;
    input.inputMode = layout.number ? "numeric" : "text";
    input.spellcheck = layout.prose;
    input.setAttribute("autocorrect", layout.prose ? "on" : "off");
    input.setAttribute("autocapitalize", layout.prose ? "sentences" : "off");
    input.setAttribute("aria-label", title);
    input.focus(); // an iPhone still waits for a tap on it
  }
}
