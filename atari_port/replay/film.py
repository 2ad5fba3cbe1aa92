"""A replay as a run of frames that can be entered anywhere. The window and the export play it."""

from bisect import bisect_right
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import pairwise
from typing import Any, NamedTuple, Self

import numpy as np

from atari_port.audio import FRAME_RATE
from atari_port.content import ContentPack
from atari_port.core.screen import EVENT, sounds_among
from atari_port.errors import ScorchError
from atari_port.replay.format import Replay
from atari_port.replay.projection import Display, Events, Feat, projection_of
from atari_port.replay.rerun import rerun, session_of, start_game
from atari_port.session import AnyCommand, Session, Simulation
from atari_port.video import Page

_BOOKMARK_SPACING = 32  # commands
_MAX_BOOKMARKS = 2000
_MOST_HIGHLIGHTS = 8
_NO_EVENTS = np.empty(0, EVENT)


class Moment(NamedTuple):
    """One frame. Its page is good only until the next is taken."""

    number: int
    page: Page
    changed: bool  # False if it looks as the one before did
    sounds: Events
    tune: int  # for one who comes in here


class FilmedShot(NamedTuple):
    commands: range
    span: range  # the frames of those commands; `Film.frames_of` is more exact, and slower
    round: int
    feat: Feat


class Excerpt(NamedTuple):
    """Some commands from the middle of a game, and the game as it was before them."""

    game: Simulation
    commands: Sequence[AnyCommand]


class Film:
    """It holds as much of the replay as is sound. `damage` says why the rest is missing."""

    def __init__(
        self,
        replay: Replay,
        content: ContentPack,
        only: Excerpt | None = None,
        *,
        in_steps: bool = False,
    ) -> None:
        """If it is made `in_steps`, it is of no use until `steps` has been run to its end."""
        self.replay, self.content = replay, content
        self.damage: str | None = None
        self.shots: list[FilmedShot] = []
        self.round_starts = [0]  # as frames
        self.projection = projection_of(replay)
        self._commands: list[AnyCommand] = []
        self._starts = [0]  # of each command, as frames, and then the end
        self._turn_starts = [0]  # as commands. Turn 1 takes in all that comes before it.
        self._openings = {1: 0}  # each turn's first frame, once it has been asked for
        self._spacing = max(_BOOKMARK_SPACING, replay.command_count // _MAX_BOOKMARKS)
        self._bookmarks: list[Simulation] = []
        game = only.game.copy() if only else start_game(replay, content)
        steps = self._survey(game, only.commands if only else rerun(replay, game))
        if not in_steps:
            deque(steps, maxlen=0)
        self.steps: Iterable[None] = steps if in_steps else ()

    @classmethod
    def with_frames(cls, replay: Replay, content: ContentPack) -> Self:
        """Refuse a replay of which nothing can be shown."""
        film = cls(replay, content)
        if not film.frames:
            cause = "is cut short" if replay.cut_short else "ends"
            raise ScorchError(film.damage or f"{replay.source}: {cause} before turn 1")
        return film

    @property
    def share_made(self) -> float:
        return len(self._commands) / max(self.replay.command_count, 1)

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

    @cached_property
    def kills(self) -> list[FilmedShot]:
        return [shot for shot in self.shots if shot.feat.kills]

    @cached_property
    def best_shot(self) -> FilmedShot | None:
        return max((shot for shot in self.shots if _worth(shot) > 0), key=_worth, default=None)

    @cached_property
    def highlights(self) -> list[FilmedShot]:
        """The best shot and the best of the kills, in the order of play."""
        notable = [shot for shot in self.shots if shot.feat.kills or shot is self.best_shot]
        best = sorted(notable, key=_worth, reverse=True)[:_MOST_HIGHLIGHTS]
        return sorted(best, key=lambda shot: shot.commands.start)

    def frames_of(self, shot: FilmedShot) -> range:
        """There is always at least one."""
        game, sounds = self._game_before(shot.commands.start), []
        for number in shot.commands:
            game, events = self._step(number, game)
            sounds.append(sounds_among(events))
        return self.projection.trim(shot.span, np.concatenate(sounds)) or shot.span

    def caption_of(self, shot: FilmedShot) -> str:
        if len(self.round_starts) == 1:
            return shot.feat.caption
        return f"{self.projection.round_name.capitalize()} {shot.round}: {shot.feat.caption}"

    def round_at(self, frame: int) -> int:
        return bisect_right(self.round_starts, frame)

    def start_of(self, turn: int) -> int:
        """The first frame that shows a turn. They count from 1, and after the last is the end."""
        if turn > self.turns:
            return self.frames
        if turn not in self._openings:
            number = self._turn_starts[turn - 1]
            start, end = self._starts[number : number + 2]
            _, events = self._step(number, self._game_before(number))
            self._openings[turn] = max(min(self.projection.opening(events), end - 1), start)
        return self._openings[turn]

    def turn_at(self, frame: int) -> int:
        turn = bisect_right(self._turn_starts, frame, key=self._starts.__getitem__)
        return turn - (frame < self.start_of(turn))

    def game_at(self, turn: int) -> Any:
        """As that turn begins, or where the film ends if it does so first."""
        before = self.replay.stretches[: self._stretches_before(turn)]
        return self._game_before(sum(len(part.commands) for part in before))

    def session_at(self, turn: int) -> Session[Any]:
        """For playing on from where that turn begins."""
        return session_of(self.replay, self.content, self._stretches_before(turn))

    def play(self, first: int = 0) -> Iterator[Moment]:
        # A write can show a frame late, so the frame before has to be gone through too.
        entry = max(bisect_right(self._starts, first - 1) - 1, 0)
        game = self._game_before(entry)
        display, waiting = self.projection.display(game, self._starts[entry]), _NO_EVENTS
        for number in range(entry, len(self._commands)):
            before = game
            game, events = self._step(number, before)
            events = np.concatenate([waiting, events])
            events = events.take(events["frame"].argsort(kind="stable"))
            display.follow(before, game)
            start, end = self._starts[number : number + 2]
            skipped = min(max(start, first), end)
            edges = events["frame"].searchsorted(np.arange(skipped, end + 1)).tolist()
            display.screen.play(events[: edges[0]])
            for frame, (low, high) in enumerate(pairwise(edges), skipped):
                yield _moment(display, frame, events[low:high], changed=frame == skipped)
            waiting = events[edges[-1] :]

    def _stretches_before(self, turn: int) -> int:
        return turn - 1 + self.replay.mode.has_prelude

    def _step(self, number: int, before: Simulation) -> tuple[Simulation, Events]:
        command, start, after = self._commands[number], self._starts[number], before.copy()
        timeline = after.record(command)
        return after, self.projection.place(number, before, command, after, timeline, start)

    def _game_before(self, number: int) -> Simulation:
        bookmark = min(number // self._spacing, len(self._bookmarks) - 1)
        game = self._bookmarks[bookmark].copy()
        for command in self._commands[bookmark * self._spacing : number]:
            game.apply(command)
        return game

    def _survey(self, game: Simulation, commands: Iterable[AnyCommand]) -> Iterator[None]:
        """Play it all flat out, and note where each command, shot, turn and round starts."""
        mode, projection, turns_begun = self.replay.mode, self.projection, list[int]()
        round_now = projection.round_of(game)
        shot: tuple[int, Simulation] | None = None  # its first command, and the game before that
        self._bookmarks.append(game.copy())
        try:
            for number, command in enumerate(commands):
                if number and game.at_checkpoint and command != mode.epilogue:
                    turns_begun.append(number)
                if round_now != (round_now := projection.round_of(game)):
                    self.round_starts.append(self.frames)
                if not shot and projection.begins_shot(game, command):
                    shot = number, game.copy()
                length = projection.measure(number, len(turns_begun) or 1, game, command)
                self._starts.append(self._starts[-1] + length)
                self._commands.append(command)
                if shot and projection.ends_shot(game):
                    self._note_shot(*shot, game)
                    shot = None
                if len(self._commands) % self._spacing == 0:
                    self._bookmarks.append(game.copy())
                yield
        except ScorchError as error:
            self.damage = str(error)
            # The turn that went wrong is not the game that was played.
            sound = turns_begun.pop() if turns_begun else 0
            del self._starts[sound + 1 :], self._commands[sound:]
            self.shots = [shot for shot in self.shots if shot.commands.stop <= sound]
        self._turn_starts += turns_begun[mode.has_prelude :]
        self.round_starts[1:] = [start for start in self.round_starts[1:] if start < self.frames]

    def _note_shot(self, first: int, before: Simulation, after: Simulation) -> None:
        if span := range(self._starts[first], self.frames):
            commands, feat = (
                range(first, len(self._commands)),
                self.projection.judge(before, after),
            )
            self.shots.append(FilmedShot(commands, span, len(self.round_starts), feat))


def duration(frames: int) -> str:
    """In minutes and seconds."""
    minutes, seconds = divmod(round(frames / FRAME_RATE), 60)
    return f"{minutes}:{seconds:02}"


def _worth(shot: FilmedShot) -> int:
    return shot.feat.worth


def _moment(display: Display, frame: int, events: Events, changed: bool) -> Moment:
    if len(events):
        display.screen.play(events)
        changed, events = True, sounds_among(events)
    changed = changed or display.flickers(frame)
    return Moment(frame, display.page(frame), changed, events, display.tune)
