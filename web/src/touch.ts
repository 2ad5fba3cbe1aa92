// Whether the player is using fingers, or else a keyboard, a mouse or a pad.
import { canvas } from "./display";
import type { Inbox } from "./news";

export class Fingers {
  private inUse = false;

  constructor(private readonly inbox: Inbox) {
    this.use(matchMedia("(pointer: coarse)").matches);
    addEventListener("pointerdown", (event) => this.follow(event), { capture: true });
    canvas.addEventListener("pointermove", (event) => event.movementX && this.follow(event));
  }

  /** Keys and pads are seen in the news, which leaves out what is typed in the field. */
  poll(): void {
    const { keys, pads } = this.inbox.news;
    if (keys?.some((key) => key.down && key.code) || pads?.length) this.use(false);
  }

  private follow(event: PointerEvent): void {
    if (event.pointerType === "mouse") {
      if (event.target === canvas) this.use(false);
    } else if (!this.inUse && event.type === "pointerdown") {
      event.stopPropagation(); // the picture is about to move from under the finger
      this.use(true);
    }
  }

  private use(fingers: boolean): void {
    if (fingers !== this.inUse) this.inUse = this.inbox.news.fingers = fingers;
  }
}
