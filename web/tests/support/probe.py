"""Runs inside the page. It tells a test the game's state, and lets frames pass when it is asked.

What the devices report still takes its whole way through the page, but waits here for its frame.
So a busy machine stretches no tap, and a shot's flight takes no longer than its sums.
"""

import sys
from collections.abc import Hashable
from typing import Any

from atari_port.browser.tab import Tab
from atari_port.core import Options
from atari_port.files import storage
from atari_port.kit.rules.game import FieldGame
from atari_port.session import mode_named
from atari_port.ui.play.turns import QUIET_FRAMES, WAITING
from atari_port.ui.settings.values import Settings
from atari_port.video import Box

_SEED = 4
_STRIDE = 25  # frames for each picture
_MOST_STRIDES = 40  # before the page gets a turn, in which messages can arrive


class Probe:
    def __init__(self, tab: Tab) -> None:
        self.polls = 0  # how often the page has wanted to run frames
        self.is_stepped = True
        self.stays_awake = False  # or a room takes a long wait for a frame as sleep
        self._app, self._run = tab.app, tab.run
        self._news: list[str] = []
        self._turn: Hashable = None
        tab.run = self._offer  # type: ignore[method-assign]

    def start_afresh(self) -> None:
        """At the title, with the first settings, but for one round and a fixed seed."""
        host = self._app.host
        for module in list(sys.modules.values()):
            if "fresh_seed" in getattr(module, "__dict__", ()):
                vars(module)["fresh_seed"] = lambda: _SEED
        vars(host.settings).update(vars(Settings(options=Options(rounds=1), aids_offered=True)))
        self._app.flow.end_game()
        self._app.flow.live = None
        storage.remove(storage.data_folder() / "last-game.txt")
        self._app.flow.show_title()
        host.tell("")
        self.step(1)
        while host.warning:
            host.tick()

    def show_demo(self, mode: str) -> None:
        flow = self._app.flow
        flow.mode = mode_named(mode)
        flow.start(flow.screens_of(flow.mode).demo())

    def step(self, frames: int) -> dict[str, Any]:
        """A frame for each piece of news, and then so many more."""
        while self._news:
            self._run(self._news.pop(0), 1)
        self._run("", frames)
        return self.state()

    def hurry(self) -> dict[str, Any]:
        """Through what a person can only sit out, and through the pause before their next turn."""
        self.step(1)
        for _ in range(_MOST_STRIDES):
            if self._is_waiting:
                self._run("", _STRIDE)
            elif (turn := self._app.host.stage.open_turn) not in (None, WAITING, self._turn):
                self._turn = turn
                self._run("", QUIET_FRAMES)
            elif self._app._turns.is_refusing:  # as the hint asks of a person
                self._run("", QUIET_FRAMES)
            else:
                break
        if self._is_waiting:
            self._turn = None
        return self.state()

    def state(self) -> dict[str, Any]:
        host, live = self._app.host, self._app.flow.live
        boxes = (each for each in host.front.overlays() if isinstance(each, Box))
        box = next((each for each in boxes if host.dialogs or each.cursor is not None), None)
        page = host.stage.page()
        state: dict[str, Any] = {
            "stage": type(host.stage).__name__.removesuffix("Stage"),
            "dialog": box and box.title,
            "lines": list(box.lines if box else getattr(page, "menu", ())),
            "cursor": box.cursor if box else getattr(page, "cursor", None),
            "notice": host.notice,
            "warning": host.warning,
            "waiting": self._is_waiting,
            "exporting": bool(self._app.flow.exports.jobs),
            "frame": host.frame,
        }
        if not box and hasattr(page, "seats"):  # a lobby's cursor counts its seats too
            state["lines"] = [*(seat.name for seat in page.seats), *state["lines"]]
        room: Any = self._app.flow.room
        if room:
            state["room"] = room.bars()[0].status.text
        if live:
            game, state["busy"] = live.game, live.playback.busy
            state |= {"over": game.over, "checksum": game.checksum(), "names": list(game.names)}
            state |= _field(game) if isinstance(game, FieldGame) else _classic(game)
        return state

    @property
    def _is_waiting(self) -> bool:
        host, live = self._app.host, self._app.flow.live
        if host.dialogs or not hasattr(host.stage, "listening"):
            return False
        is_busy = bool(live and live.playback.busy)
        return is_busy or not host.stage.listening

    def _offer(self, news: str, frames: int) -> None:
        self.polls += 1
        if not self.is_stepped:
            self._run(news, frames)
        elif news:
            self._news.append(news)
        room: Any = self._app.flow.room
        if self.stays_awake and room:
            room.client.wake()
            room._connection.turn()


def _field(game: Any) -> dict[str, Any]:
    return {"score": game.score, "phase": game.phase.name if hasattr(game, "phase") else None}


def _classic(game: Any) -> dict[str, Any]:
    tank = game.tanks[game.mover % len(game.tanks)]  # between rounds it may be past the last
    aim = {"angle": tank.angle, "force": tank.force, "weapon": tank.weapon}
    return {"phase": game.phase.name, "round": game.round, "mover": game.mover, **aim}
