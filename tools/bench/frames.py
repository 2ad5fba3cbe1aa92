"""How long the App's frames take in whole games: `python -m tools.bench.frames [WORD...]`.

The words pick the games that have them all in their names. Times are the main thread's on the
processor, so that a busy machine changes them little.
"""

import gc
import os
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

import numpy as np

from atari_port.content import built_in
from atari_port.desktop.platform import Desktop
from atari_port.editors.start import offer_editors
from atari_port.files.json_input import Field
from atari_port.modes.classic.computer.stand_in import StandIn
from atari_port.replay.saves import Save
from atari_port.session import Seat, Session
from atari_port.session.match_file import match_from_json
from atari_port.ui.app import App
from atari_port.ui.input.reading import Reading, Switch
from atari_port.ui.settings.file import SettingsFile
from tools.bench.modes import MATCHES

_LATE_SECONDS = 0.020
_MOST_FRAMES = 30_000  # ten minutes, for the crowded games, which may go on for hours
_PRESS_FRAMES = 50  # between two presses that clear the classic game's results
_SPACE = Switch("space")
_SEATS = {"classic": 4, "campaign": 2, "horde": 4, "siege": 1, "sums": 1}
_CYBORG = {"level": "cyborg"}
_CROWDED_CLASSIC = {
    "options": {"missiles": "hare", "walls": "boxy"},
    "players": [_CYBORG | {"inventory": {"Death's Head": 99}}] * 6,
}


class Trial(NamedTuple):
    name: str
    match: dict[str, Any]
    has_person: bool = False  # in the first seat, for whom a cyborg chooses between the frames
    is_crowded: bool = False


class _Silence:
    meter = 0

    def __getattr__(self, name: str) -> Callable[..., None]:
        return lambda *_: None


class _TimedDesktop(Desktop):
    def clock(self) -> float:
        """By the wall's, a busy machine would do less in a frame, and seem the faster for it."""
        return time.thread_time()


def trials() -> Iterator[Trial]:
    for mode, seats in _SEATS.items():
        match = {"mode": mode, "seed": 1, "players": [_CYBORG] * seats}
        yield Trial(f"{mode}, computers", match)
        yield Trial(f"{mode}, a person", match, has_person=True)
        if mode != "sums":  # which has no options that crowd it
            crowded: dict[str, Any] = match | MATCHES.get(mode, _CROWDED_CLASSIC)
            crowded["players"] = [player | _CYBORG for player in crowded["players"]]
            yield Trial(f"{mode}, crowded", crowded, has_person=True, is_crowded=True)


def _session(match: dict[str, Any]) -> Session[Any]:
    return Session(*match_from_json(Field(match, "the match")), built_in())


def _seated(trial: Trial) -> tuple[Session[Any], Seat | None]:
    """The session, and who chooses the commands that are asked for at the window."""
    computers = _session(trial.match)
    if not trial.has_person:
        return computers, None
    first, *others = trial.match["players"]
    session = _session(trial.match | {"players": [first | {"level": "human"}, *others]})
    if trial.match["mode"] != "classic":
        return session, computers.seat(0)
    session.seats[0] = StandIn()  # the classic stages follow keys, and not commands
    return session, None


def _open(session: Session[Any]) -> App:
    """As `desktop.launch` does, in a process that is rid of the games before."""
    gc.unfreeze()
    gc.collect()
    app = App(_TimedDesktop(_Silence()), built_in(), SettingsFile(), offer_editors, Save(session))
    gc.freeze()
    return app


def frame_times(trial: Trial) -> Iterator[float]:
    session, adviser = _seated(trial)
    app, frame = _open(session), 0
    live = app.flow.live
    assert live
    while live.playback.busy or not live.game.over:
        frame += 1
        if trial.is_crowded and frame > _MOST_FRAMES:
            break
        is_asked = live.deciding_here and (live.game.unprompted or not live.playback.busy)
        command = adviser.decide(session, True) if adviser and is_asked else None
        presses = trial.has_person and not adviser and frame % _PRESS_FRAMES == 0
        start = time.thread_time()
        if command is not None:
            live.ask(command)
        app.update(Reading((_SPACE,), frozenset([_SPACE])) if presses else Reading())
        app.paint()
        yield time.thread_time() - start
    app.flow.shut_down()


def whole_games(*words: str) -> None:
    for trial in trials():
        if all(word in trial.name for word in words):
            with tempfile.TemporaryDirectory() as home:
                os.environ["SCORCH_HOME"] = home
                times = np.fromiter(frame_times(trial), float)
            median, high, worst = np.percentile(times, (50, 99, 100)) * 1000
            print(
                f"{trial.name}: {(times > _LATE_SECONDS).sum()} of {len(times):,} frames over "
                f"20 ms; median {median:.1f} ms, 99% under {high:.1f} ms, worst {worst:.1f} ms",
                flush=True,
            )


if __name__ == "__main__":
    whole_games(*sys.argv[1:])
