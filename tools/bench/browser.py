"""The built site in Chromium: `make web-bench`, or `python -m tools.bench.browser [MODE...]`."""

import statistics
import sys
from http.server import SimpleHTTPRequestHandler
from typing import Any

import numpy as np
from playwright.sync_api import Browser

from atari_port.audio import FRAME_RATE
from atari_port.session import MODES
from web.tests.support.chromium import chromium
from web.tests.support.file_server import FileServer, serving
from web.tests.support.game_page import GamePage

_VISITS, _SECONDS, _THROTTLED_SECONDS, _THROTTLE = 5, 30, 20, 4
_SEATS = {"classic": 4, "campaign": 2, "horde": 4, "siege": 1, "sums": 1}
_PHONE = {"has_touch": True, "is_mobile": True, "viewport": {"width": 360, "height": 740}}
_WATCH = """
new MutationObserver(() => {
  if (document.getElementById("cover")?.hidden) globalThis.titleAt ??= performance.now();
}).observe(document, { attributes: true, subtree: true });

// The clips of sound that were in time to be heard whole.
globalThis.clips = new Set();
const start = AudioBufferSourceNode.prototype.start;
AudioBufferSourceNode.prototype.start = function (when) {
  if (when >= this.context.currentTime) clips.add(Math.round(when * 50));
  return start.call(this, when);
};
"""
_TIMER = """
import time
from atari_port.files.json_input import Field
from atari_port.replay.saves import Save
from atari_port.session import Session
from atari_port.session.match_file import match_from_json

def timed(news, frames, run=tab.run):
    start = time.perf_counter()
    run(news, frames)
    runs.append((start, frames, time.perf_counter() - start))

def play(match):
    app.flow.play(Save(Session(*match_from_json(Field(match, "")), host.content)))

tab.run, runs = timed, []
"""


def _opened(browser: Browser, server: FileServer, **device: Any) -> GamePage:
    game = GamePage(browser.new_context(**device))
    game.page.add_init_script(_WATCH)
    if failure := game.visit(server.url):
        raise SystemExit(failure)
    return game


def first_visits(browser: Browser, server: FileServer) -> None:
    """Until the worker has all that it needs for playing offline."""
    sent: list[int] = []

    def counted(handler: SimpleHTTPRequestHandler) -> None:
        if file := handler.send_head():
            with file:
                sent.append(handler.wfile.write(file.read()))

    server.mishaps["*"], seconds = counted, []
    for _ in range(_VISITS):
        game = _opened(browser, server)
        seconds.append(game.page.evaluate("titleAt") / 1000)
        game.page.evaluate("navigator.serviceWorker.ready.then(() => true)")
        game.page.context.close()
    server.mishaps.clear()
    print(
        f"a first visit: {sum(sent) / _VISITS / 1e6:.1f} MB (target 12); the title after "
        f"{statistics.median(seconds):.1f} s (median), {max(seconds):.1f} s (slowest; target 4)"
    )


def _watch(game: GamePage, seconds: int) -> tuple[Any, int]:
    """Each call's start, frames and seconds; and how many clips of sound were missed."""
    game.run("runs.clear()")
    game.page.wait_for_timeout(seconds * 1000)
    clips = sorted(game.page.evaluate("[...clips]"))
    assert len(clips) > seconds * FRAME_RATE // 2, "the sound is not playing"
    return np.array(game.ask("runs")), clips[-1] + 1 - clips[0] - len(clips)


def modes(browser: Browser, server: FileServer, names: list[str], by_touch: bool = False) -> None:
    game = _opened(browser, server, **(_PHONE if by_touch else {}))
    if by_touch:  # either press starts the sound
        game.page.tap("#picture")
    else:
        game.page.keyboard.press("Shift")
    game.run(_TIMER)
    processor = game.page.context.new_cdp_session(game.page)
    for name in names:
        match = {"mode": name, "seed": 1, "players": [{"level": "cyborg"}] * _SEATS[name]}
        for rate, seconds in ((1, _SECONDS), (_THROTTLE, _THROTTLED_SECONDS)):
            game.run(f"play({match!r})")
            game.page.evaluate("clips.clear()")
            processor.send("Emulation.setCPUThrottlingRate", {"rate": rate})
            runs, gaps = _watch(game, seconds)
            processor.send("Emulation.setCPUThrottlingRate", {"rate": 1})
            assert game.page.is_visible("#thumbs") == by_touch
            speed = runs[1:, 1].sum() / (runs[-1, 0] - runs[0, 0]) / FRAME_RATE
            median, high, worst = np.percentile(runs[:, 2], (50, 99, 100)) * 1000
            print(
                f"{name}{' by touch' * by_touch}, processor slowed {rate} times: "
                f"{speed:.1%} of true speed, "
                f"{len(runs) / seconds:.0f} pictures a second, {gaps} gaps in the sound; "
                f"median {median:.1f} ms, 99% under {high:.1f} ms, worst {worst:.0f} ms",
                flush=True,
            )
    game.page.context.close()


if __name__ == "__main__":
    with serving() as site, chromium() as program:
        if not sys.argv[1:]:
            first_visits(program, site)
        modes(program, site, sys.argv[1:] or list(MODES))
        modes(program, site, sys.argv[1:2] or ["siege"], by_touch=True)
