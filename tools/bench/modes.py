"""How fast the modes' games are shown and replayed: `python -m tools.bench.modes [MODE...]`.

Times are of the processor, so that a busy machine changes them little.
"""

import sys
import time
from collections.abc import Callable
from itertools import islice

import numpy as np

from atari_port.audio import FRAME_RATE
from atari_port.content import built_in
from atari_port.files.json_input import Field
from atari_port.replay import replay_of
from atari_port.replay.film import Film
from atari_port.replay.format import format_replay
from atari_port.replay.reader import parse_replay
from atari_port.session import Session
from atari_port.session.match_file import match_from_json
from atari_port.video import Painter

_PIECES = [("entry", x) for x in (0, 150, 310)] + [("town hall", 200), ("tower", 230)]
_PIECES += [("wall" if x % 3 else "hut", 20 + x % 14 * 8) for x in range(98)]
_CROWDED_VILLAGE = {
    "name": "Crowded",
    "heights": [180] * 320,
    "pieces": [{"kind": kind, "x": x} for kind, x in _PIECES],
}
_CROWDED_WAVE = {"pace": 30, "robots": [{"kind": kind, "count": 70} for kind in ("heavy", "medic")]}
_GUNNER = {"name": "Gunner", "left": "baby-missile", "pack": {"baby-missile": 99}}
# A long and crowded game of each mode.
MATCHES: dict[str, dict[str, object]] = {
    "campaign": {
        "seed": 1,
        "options": {"turns": 400},
        "map": _CROWDED_VILLAGE
        | {"pieces": [{"kind": "wall", "x": x % 20 * 16} for x in range(88)]},
        "players": [{"level": "moron", "squad": {"name": "Many", "tanks": [_GUNNER] * 20}}] * 2,
    },
    "horde": {
        "seed": 1,
        "options": {"map": {"name": "Crowded", "map": "Causeway", "waves": [_CROWDED_WAVE] * 12}},
        "players": [{"level": "cyborg"}] * 6,
    },
    "siege": {
        "seed": 1,
        "options": {"level": 3, "map": _CROWDED_VILLAGE},
        "players": [{"level": "moron"}],
    },
    "sums": {"seed": 1, "players": [{"level": "cyborg"}]},
}
_SEEKS, _FRAMES_PAINTED = 20, 50


def _seconds(work: Callable[[], object]) -> float:
    start = time.process_time()
    work()
    return time.process_time() - start


def measure(name: str) -> None:
    mode, setup = match_from_json(Field({"mode": name, **MATCHES[name]}, name))
    session, painter = Session(mode, setup, built_in()), Painter(built_in())
    session.run()
    data, films = format_replay(replay_of(session)), list[Film]()
    opening = _seconds(lambda: films.append(Film(parse_replay(data, name), built_in())))
    [film], seeks, frames = films, list[float](), list[float]()
    for first in np.linspace(0, film.frames - 1, _SEEKS, dtype=int).tolist():
        start, moments = time.process_time(), film.play(first)
        for count, moment in enumerate(islice(moments, _FRAMES_PAINTED)):
            painter.paint(moment.page)
            now = time.process_time()
            (frames if count else seeks).append(now - start)
            start = now
    print(
        f"{name}: a replay of {film.frames / FRAME_RATE / 60:.0f} minutes has {len(data):,} bytes, "
        f"opens in {opening:.2f} s and seeks in at most {max(seeks) * 1000:.0f} ms; "
        f"99% of its frames take under {np.percentile(frames, 99) * 1000:.1f} ms"
    )


if __name__ == "__main__":
    for chosen in sys.argv[1:] or MATCHES:
        measure(chosen)
