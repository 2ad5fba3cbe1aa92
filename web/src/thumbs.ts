// The controls for thumbs. atari_port/ui/thumb_panel.py says which there are, and what they do.
import { element } from "./dom";
import { Field, type FieldLayout } from "./field";
import type { Inbox } from "./news";

interface Thumb {
  place: string;
  label: string;
  value: string;
  about: string;
  lit: boolean;
}

interface Layout {
  screen: number; // changes with the stage or the dialog
  waiting: boolean;
  note: string;
  figures: string[];
  bar: Thumb[];
  main: Thumb[];
  arrows: Thumb[];
  keys: Thumb[][];
  lines: Thumb[][]; // a dial has an arrow on each side
  field: FieldLayout | null;
}

export class Thumbs {
  private readonly root = element("thumbs");
  private readonly lines = element("lines");
  private readonly field: Field;
  private readonly fingers = new Map<number, HTMLElement>(); // by pointer
  private screen = 0;
  private litLine = "";

  constructor(private readonly inbox: Inbox) {
    this.field = new Field(inbox);
    this.root.addEventListener("pointerdown", (event) => this.putDown(event));
    addEventListener("pointerup", (event) => this.lift(event.pointerId, true));
    addEventListener("pointercancel", (event) => this.lift(event.pointerId, false));
    addEventListener("blur", () => {
      for (const pointer of this.fingers.keys()) this.lift(pointer, false);
    });
    // A screen reader clicks with no pointer.
    this.root.addEventListener("click", (event) => event.detail || this.press(buttonOf(event)));
    // These would zoom, open a menu, or take the focus from the field.
    for (const kind of ["touchend", "mousedown", "contextmenu"]) {
      this.root.addEventListener(kind, (event) => {
        if (event.cancelable && !(event.target instanceof HTMLInputElement)) event.preventDefault();
      });
    }
  }

  /** As JSON, which is null while no finger is in use. */
  show(json: string): void {
    const layout: Layout | null = JSON.parse(json);
    const isNew = layout?.screen !== this.screen;
    this.root.hidden = !layout;
    const game = element("game").classList;
    game.toggle("touch", Boolean(layout));
    game.toggle("listing", Boolean(layout?.lines.length));
    game.toggle("typing", Boolean(layout?.field));
    this.field.show(layout?.field ?? null, layout?.note ?? "", isNew);
    this.screen = layout?.screen ?? 0;
    if (!layout) return;
    if (isNew) this.lines.replaceChildren(); // so that a finger on an old line takes no new one
    fillTexts(element("note"), [layout.note, ...layout.figures]);
    fill(element("bar"), layout.bar);
    fill(element("main"), layout.main, layout.waiting);
    fill(element("arrows"), layout.arrows, layout.waiting);
    fillRows(element("keys"), layout.keys);
    fillRows(this.lines, layout.lines);
    if (isNew) this.lines.scrollTop = 0;
    const lit = layout.lines.flat().find((line) => line.lit);
    const litLine = `${layout.screen} ${lit?.place} ${lit?.label}`;
    if (litLine !== this.litLine)
      this.lines.querySelector(".lit")?.scrollIntoView({ block: "nearest" });
    this.litLine = litLine;
  }

  /** A line waits for the finger to lift, as it may be the start of a swipe. */
  private putDown(event: PointerEvent): void {
    const button = buttonOf(event);
    if (!button) return;
    this.fingers.set(event.pointerId, button);
    if (!this.lines.contains(button)) this.press(button);
    button.classList.add("down");
    this.tellOfHolds();
  }

  private lift(pointer: number, isTap: boolean): void {
    const button = this.fingers.get(pointer);
    if (!button) return;
    this.fingers.delete(pointer);
    if (isTap && this.lines.contains(button)) this.press(button);
    button.classList.remove("down");
    this.tellOfHolds();
  }

  private press(button: HTMLElement | null): void {
    if (button) this.inbox.pressThumb(button.dataset.place ?? "");
  }

  private tellOfHolds(): void {
    this.inbox.news.held_thumbs = [...this.fingers.values()].map((one) => one.dataset.place ?? "");
  }
}

function buttonOf(event: Event): HTMLElement | null {
  return event.target instanceof Element ? event.target.closest("button") : null;
}

/** Elements are kept where they can be, since a finger may be on one. */
function childrenOf(parent: Element, count: number, tag: string): HTMLElement[] {
  while (parent.childElementCount > count) parent.lastElementChild?.remove();
  while (parent.childElementCount < count) parent.append(document.createElement(tag));
  return [...parent.children] as HTMLElement[];
}

function fillRows(parent: Element, rows: Thumb[][]): void {
  for (const [at, row] of childrenOf(parent, rows.length, "div").entries()) {
    fill(row, rows[at] ?? []);
  }
}

function fill(parent: Element, thumbs: Thumb[], resting = false): void {
  for (const [at, button] of childrenOf(parent, thumbs.length, "button").entries()) {
    const { place, label, value, about, lit } = thumbs[at] as Thumb;
    button.dataset.place = place;
    button.classList.toggle("lit", lit);
    button.classList.toggle("single", label.length === 1 && !value);
    button.setAttribute("aria-disabled", String(resting));
    fillTexts(button, [label, value, about]);
  }
}

function fillTexts(parent: Element, texts: string[]): void {
  for (const [at, span] of childrenOf(parent, texts.length, "span").entries()) {
    if (span.textContent !== texts[at]) span.textContent = texts[at] ?? "";
  }
}
