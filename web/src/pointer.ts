// The mouse, or one finger, on the picture.
import { canvas } from "./display";
import type { Inbox, MouseNews } from "./news";

const NOTCH = 40; // pixels of a touchpad's scrolling that count as one

export function listenToPointer(inbox: Inbox): void {
  let held = false;
  let holder: number | undefined; // not always the first finger, which may be on a thumb control
  let scrolled = 0;

  function tell(event: MouseEvent, what: Partial<MouseNews> = {}): void {
    const box = canvas.getBoundingClientRect();
    const x = (event.clientX - box.left) / box.width;
    const y = (event.clientY - box.top) / box.height;
    const earlier = inbox.news.mouse ?? { clicked: false, right_clicked: false, wheel: 0 };
    inbox.news.mouse = { ...earlier, x, y, held, ...what };
  }

  function isAnother(event: PointerEvent): boolean {
    return held && event.pointerId !== holder;
  }

  canvas.addEventListener("pointerdown", (event) => {
    if (isAnother(event)) return;
    [held, holder] = [event.button === 0, event.pointerId];
    canvas.setPointerCapture(event.pointerId);
    tell(event, { clicked: held, right_clicked: event.button === 2 });
  });
  canvas.addEventListener("pointermove", (event) => isAnother(event) || tell(event));
  for (const end of ["pointerup", "pointercancel"] as const) {
    canvas.addEventListener(end, (event) => {
      if (isAnother(event)) return;
      held = false;
      tell(event);
    });
  }
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  canvas.addEventListener("wheel", (event) => {
    if (event.ctrlKey) return; // which zooms
    event.preventDefault();
    scrolled -= event.deltaY;
    if (Math.abs(scrolled) < NOTCH) return;
    tell(event, { wheel: Math.sign(scrolled) });
    scrolled = 0;
  });
}
