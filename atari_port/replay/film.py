"""A replay as a run of frames that can be entered anywhere. The window and the export play it."""

from bisect import bisect_right
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple, Self

import numpy as np

from atari_port.content import ContentPack
from atari_port.core import Command, EventKind, Game, Phase
from atari_port.core.screen import EVENT
from atari_port.errors import ScorchError
from atari_port.modes.classic.display import CELLS, Display, is_write
from atari_port.modes.classic.pace import Pace, running_total
from atari_port.modes.classic.timing import Events, by_clock, by_pace, hesitation
from atari_port.replay.format import Replay
from atari_port.replay.rerun import rerun, start_game
from atari_port.video import BattlePage, ShopPage

_BOOKMARK_SPACING = 32  # commands
_MAX_BOOKMARKS = 2000
_NO_EVENTS = np.empty(0, EVENT)


class Moment(NamedTuple):
    """One frame. Its page is good only until the next is taken."""

    number: int
    page: BattlePage | ShopPage
    changed: bool  # False if it looks as the one before did
    sounds: Events


class Film:
    """It holds as much of the replay as is sound. `damage` says why the rest is missing."""

    def __init__(self, replay: Replay, content: ContentPack) -> None:
        self.replay, self.content = replay, content
        self.damage: str | None = None
        self._pace = _stored_pace(replay)
        self._commands: list[Command] = []
        self._turn_starts = [0]  # as commands. Turn 1 takes in all that comes before it.
        total = sum(len(stretch.commands) for stretch in replay.stretches)
        self._spacing = max(_BOOKMARK_SPACING, total // _MAX_BOOKMARKS)
        self._bookmarks: list[Game] = []
        lengths = self._survey(start_game(replay, content))
        if self._pace:
            lengths = self._pace.frames_by_command[: len(lengths)].tolist()
        self._starts: list[int] = running_total(np.array(lengths, np.int64)).tolist()

    @classmethod
    def with_frames(cls, replay: Replay, content: ContentPack) -> Self:
        """Refuse a replay of which nothing can be shown."""
        film = cls(replay, content)
        if not film.frames:
            cause = "is cut short" if replay.cut_short else "ends"
            raise ScorchError(film.damage or f"{replay.source}: {cause} before turn 1")
        return film

    @property
    def frames(self) -> int:
        return self._starts[-1]

    @property
    def turns(self) -> int:
        return len(self._turn_starts)

    @property
    def shortfall(self) -> str | None:
        """Why the film stops before the recording did."""
        if self.damage or not self.replay.cut_short:
            return self.damage
        return f"{self.replay.source}: is cut short, and plays as far as turn {self.turns}"

    def start_of(self, turn: int) -> int:
        """A turn's first frame. Turns count from 1, and the one after the last is the end."""
        return self._starts[self._turn_starts[turn - 1]] if turn <= self.turns else self.frames

    def turn_at(self, frame: int) -> int:
        return bisect_right(self._turn_starts, frame, key=self._starts.__getitem__)

    def game_at(self, turn: int) -> Game:
        """As that turn begins, or where the film ends if it does so first."""
        return self._game_before(sum(len(part.commands) for part in self.replay.stretches[:turn]))

    def play(self, first: int = 0) -> Iterator[Moment]:
        # A write can show a frame late, so the frame before has to be gone through too.
        entry = max(bisect_right(self._starts, first - 1) - 1, 0)
        game = self._game_before(entry)
        display, waiting = Display(game), _NO_EVENTS
        if self._pace:
            earlier = slice(self._pace.first_change_of_frame[self._starts[entry]])
            display.screen.data.put(CELLS[self._pace.cells[earlier]], self._pace.values[earlier])
        for number in range(entry, len(self._commands)):
            before, game = game, game.copy()
            events = np.concatenate([waiting, self._step(number, before, game)])
            events = events[events["frame"].argsort(kind="stable")]
            display.follow(before, game)
            start, end = self._starts[number : number + 2]
            skipped = min(max(start, first), end)
            edges = events["frame"].searchsorted(np.arange(skipped, end + 1)).tolist()
            display.screen.play(events[: edges[0]])
            for frame, (low, high) in enumerate(pairwise(edges), skipped):
                yield _moment(display, frame, events[low:high], changed=frame == skipped)
            waiting = events[edges[-1] :]

    def _step(self, number: int, before: Game, game: Game) -> Events:
        command, start = self._commands[number], self._starts[number]
        timeline = game.record(command)
        if not self._pace:
            return by_clock(before, command, game, timeline, start)
        return by_pace(self._pace, number, timeline, start)

    def _game_before(self, number: int) -> Game:
        bookmark = min(number // self._spacing, len(self._bookmarks) - 1)
        game = self._bookmarks[bookmark].copy()
        for command in self._commands[bookmark * self._spacing : number]:
            game.apply(command)
        return game

    def _survey(self, game: Game) -> list[int]:
        """Play it all flat out, and return each command's frames by the port's clock."""
        lengths: list[int] = []
        turns_begun: list[int] = []
        self._bookmarks.append(game.copy())
        try:
            for command in rerun(self.replay, game):
                if game.phase is Phase.TURN:
                    turns_begun.append(len(lengths))
                waited, start = hesitation(game, command), game.frame
                if not self._pace:
                    game.apply(command)
                elif _writes(game, command) < self._pace.writes_by_command[len(lengths)]:
                    raise _misfit(self.replay, max(len(turns_begun), 1))
                lengths.append(waited + game.frame - start)
                self._commands.append(command)
                if len(lengths) % self._spacing == 0:
                    self._bookmarks.append(game.copy())
        except ScorchError as error:
            self.damage = str(error)
            # The turn that went wrong is not the game that was played.
            sound = turns_begun.pop() if turns_begun else 0
            del lengths[sound:], self._commands[sound:]
        self._turn_starts += turns_begun[1:]
        return lengths


def _writes(game: Game, command: Command) -> int:
    """Give the command, and count its changes to the playfield."""
    return int(is_write(game.record(command).events).sum())


def _moment(display: Display, frame: int, events: Events, changed: bool) -> Moment:
    if len(events):
        display.screen.play(events)
        changed, events = True, events[events["kind"] != EventKind.SCREEN]
    flickers = bool(display.screen.byte("flashing"))
    return Moment(frame, display.page(frame), changed or flickers, events)


def _stored_pace(replay: Replay) -> Pace | None:
    if replay.pace is None:
        return None
    pace = Pace.unpack(replay.pace)
    commands = sum(len(stretch.commands) for stretch in replay.stretches)
    if not pace or len(pace.frames_by_command) != commands or (pace.cells >= len(CELLS)).any():
        raise _misfit(replay, 1)
    return pace


def _misfit(replay: Replay, turn: int) -> ScorchError:
    return ScorchError(
        f"{replay.source}: is damaged: from turn {turn} its pace does not fit; delete the line "
        "that begins with 'pace'"
    )
