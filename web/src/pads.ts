import type { Inbox } from "./news";

// In the order of the standard layout, by the names that settings give them.
const BUTTONS = `a b x y leftshoulder rightshoulder triggerleft triggerright back start
  leftstick rightstick up down left right guide`.split(/\s+/);
const [PUSHED, LET_GO] = [0.5, 0.3]; // the gap stops a resting thumb from chattering

export class Pads {
  private held: [string, number][] = [];

  constructor(private readonly inbox: Inbox) {}

  /** Some browsers show no pads to a page that came by plain http. */
  poll(): void {
    const pads = (navigator.getGamepads?.() ?? []).filter((pad) => pad !== null);
    const held = pads.flatMap((pad) =>
      [...this.namesOn(pad)].map((name): [string, number] => [name, pad.index]),
    );
    if (String(held) !== String(this.held)) this.held = this.inbox.news.pads = held;
  }

  private namesOn(pad: Gamepad): Set<string> {
    const names = new Set(BUTTONS.filter((_, number) => pad.buttons[number]?.pressed));
    const [x = 0, y = 0] = pad.axes;
    const [across, down] = [x < 0 ? "left" : "right", y < 0 ? "up" : "down"];
    const way = Math.abs(x) > Math.abs(y) ? across : down;
    const wasHeld = this.held.some(([name, slot]) => name === way && slot === pad.index);
    if (Math.max(Math.abs(x), Math.abs(y)) > (wasHeld ? LET_GO : PUSHED)) names.add(way);
    return names;
  }
}
