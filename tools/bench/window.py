"""For tools.bench: runs `scorch WORDS...` for so many frames, and prints their times as JSON."""

import json
import os
import runpy
import subprocess
import sys
import time
from collections.abc import Callable

_STARTED = "SCORCH_BENCH_STARTED"


def _time_frames(frames: int) -> None:
    import pyxel

    run = pyxel.run
    work: list[float] = []
    first_frame = 0.0

    def timed_run(update: Callable[[], None], draw: Callable[[], None]) -> None:
        def timed_update() -> None:
            start = time.perf_counter()
            update()
            work.append(time.perf_counter() - start)

        def timed_draw() -> None:
            nonlocal first_frame
            start = time.perf_counter()
            draw()
            work[-1] += time.perf_counter() - start
            first_frame = first_frame or time.time() - float(os.environ[_STARTED])
            if len(work) >= frames:
                print(json.dumps({"first_frame": first_frame, "work": work}), flush=True)
                pyxel.quit()

        run(timed_update, timed_draw)

    pyxel.run = timed_run


if __name__ == "__main__":
    if _STARTED in os.environ:
        _time_frames(int(sys.argv.pop(1)))
        runpy.run_module("atari_port", run_name="__main__")
    else:
        # A second process, so that Python's own start counts and the display's does not.
        environment = os.environ | {_STARTED: str(time.time())}
        sys.exit(subprocess.call([sys.executable, *sys.orig_argv[1:]], env=environment))
