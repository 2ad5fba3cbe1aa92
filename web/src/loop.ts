// Fifty frames a second on a display of any rate. A slow machine skips pictures, not frames.
const FRAME = 20; // milliseconds
const MOST_AT_ONCE = 10;
const IDLE = 500;

interface Work {
  run(frames: number): void;
  idle(): void; // while the tab is hidden, and gets no animation frames
  fail(error: unknown): void;
}

export function keepRunning(work: Work): void {
  let due = performance.now();
  let request = requestAnimationFrame(animate);
  const timer = setInterval(() => document.hidden && guarded(work.idle), IDLE);

  function animate(now: number): void {
    request = requestAnimationFrame(animate);
    const frames = Math.floor((now - due) / FRAME) + 1;
    if (frames < 1) return;
    // After a longer stop the game goes on from where it was, and does not race to catch up.
    due = frames > 3 * MOST_AT_ONCE ? now + FRAME : due + Math.min(frames, MOST_AT_ONCE) * FRAME;
    guarded(() => work.run(frames > 3 * MOST_AT_ONCE ? 1 : Math.min(frames, MOST_AT_ONCE)));
  }

  function guarded(step: () => void): void {
    try {
      step();
    } catch (error) {
      cancelAnimationFrame(request);
      clearInterval(timer);
      work.fail(error);
    }
  }
}
