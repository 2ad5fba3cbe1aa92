"""Giving each event of a command its frame of the film: by the port's clock, or by a pace."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

from atari_port.audio import FRAME_RATE
from atari_port.core import Action, Command, EventKind, Game, Phase, Timeline
from atari_port.core.screen import EVENT, FIELDS
from atari_port.errors import ScorchError
from atari_port.modes.classic import feats
from atari_port.modes.classic.display import (
    CELLS,
    LISTING,
    ClassicDisplay,
    Listing,
    is_write,
    listing_for,
)
from atari_port.modes.classic.pace import Pace
from atari_port.modes.classic.simulation import LIST_PHASES
from atari_port.replay import Replay
from atari_port.replay.projection import Events, Feat, Projection

_READING_SECONDS = {
    **dict.fromkeys(LIST_PHASES, 0.5),
    Phase.SPY: 1,
    Phase.CONFIRM: 1,
    Phase.RESULTS: 3,
}
_SECONDS_BEFORE_FIRING = 0.3
_STATUS = np.r_[FIELDS["status"], FIELDS["status_paper"]]
_WHOSE_TURN = np.r_[_STATUS[:18], FIELDS["status_paper"]]  # the name, the level and the colour
_STATUS_FRAMES = 2  # the longest that the status lines take to be written


def hesitation(game: Game, command: Command) -> int:
    """The frames that a person is taken to wait before a command. A replay does not hold them."""
    if command.action is Action.FIRE:
        return round(_SECONDS_BEFORE_FIRING * FRAME_RATE)
    seconds = _READING_SECONDS.get(game.phase, 0)
    return round(seconds * FRAME_RATE) if seconds and game.setup.has_humans else 0


class _ClassicProjection(Projection):
    def display(self, game: Game, frame: int) -> ClassicDisplay:
        return ClassicDisplay(game)

    def opening(self, events: Events) -> int:
        """The original redraws its tanks before it puts the next player on the status lines."""
        changes = events[events["kind"] == EventKind.SCREEN]
        naming = changes["frame"][np.isin(changes["offset"], _WHOSE_TURN)]
        if not len(naming):
            return 0
        writing = changes["frame"][np.isin(changes["offset"], _STATUS)]
        return int(writing[writing <= naming.min() + _STATUS_FRAMES].max())

    def round_of(self, game: Game) -> int:
        return game.round

    def winner(self, game: Game) -> str:
        best = game.ranking[0]
        return best.name if best.points else ""

    def begins_shot(self, game: Game, command: Command) -> bool:
        return feats.is_shot(game, command)

    def ends_shot(self, game: Game) -> bool:
        return True

    def judge(self, before: Game, after: Game) -> Feat:
        return feats.judge(before, after)

    def trim(self, frames: range, sounds: Events) -> range:
        return feats.trim(frames, sounds)


class ByClock(_ClassicProjection):
    """By the port's clock, with short waits in place of people's thinking."""

    def measure(self, number: int, turn: int, game: Game, command: Command) -> int:
        return hesitation(game, command) + super().measure(number, turn, game, command)

    def place(
        self,
        number: int,
        before: Game,
        command: Command,
        after: Game,
        timeline: Timeline,
        start: int,
    ) -> Events:
        acting = start + hesitation(before, command)
        events = super().place(number, before, command, after, timeline, acting)
        listing = listing_for(before, command) if before.phase in LIST_PHASES else Listing()
        parts = [_changes(start, LISTING, listing)]
        if after.phase not in LIST_PHASES:
            parts.append(_changes(acting, LISTING, Listing()))
        return np.concatenate([*parts, events])


class ByPace(_ClassicProjection):
    """The port's writes and sounds at the emulator's frames, among the emulator's changes."""

    def __init__(self, replay: Replay, packed: bytes) -> None:
        super().__init__(replay)
        self._source = replay.source
        pace = Pace.unpack(packed)
        if not pace or len(pace.frames_by_command) != replay.command_count:
            raise self._misfit(1)
        if (pace.cells >= len(CELLS)).any():
            raise self._misfit(1)
        self._pace = pace

    def measure(self, number: int, turn: int, game: Game, command: Command) -> int:
        if is_write(game.record(command).events).sum() < self._pace.writes_by_command[number]:
            raise self._misfit(turn)
        return int(self._pace.frames_by_command[number])

    def display(self, game: Game, frame: int) -> ClassicDisplay:
        display, pace = super().display(game, frame), self._pace
        earlier = slice(pace.first_change_of_frame[frame])
        display.screen.data.put(CELLS[pace.cells[earlier]], pace.values[earlier])
        return display

    def place(
        self,
        number: int,
        before: Game,
        command: Command,
        after: Game,
        timeline: Timeline,
        start: int,
    ) -> Events:
        pace = self._pace
        end = start + int(pace.frames_by_command[number])
        events = timeline.events
        events = events[(events["kind"] != EventKind.SCREEN) | ~np.isin(events["offset"], CELLS)]
        writes = np.flatnonzero(is_write(events))
        counted = np.arange(*pace.first_write_of_command[number : number + 2])
        # The first round's field is cleared in the dark, before the pace begins to count.
        unseen = np.full(len(writes) - len(counted), start)
        write_frames = np.concatenate([unseen, pace.frames_showing(counted)])

        # Whatever else happens keeps its distance from the last write, or else from the next.
        paced = np.concatenate([[start], write_frames, [end]])
        clocked = np.concatenate([[timeline.start], events["frame"][writes], [timeline.end]])
        last = writes.searchsorted(np.arange(len(events)), "right")
        anchor = np.maximum(last, 1)
        frames = paced[anchor] + events["frame"] - clocked[anchor]
        events["frame"] = np.maximum(np.minimum(frames, paced[last + 1]), paced[last])

        changes = slice(*pace.first_change_of_frame[[start, end]])
        change_frames = np.arange(start, end).repeat(pace.changes_by_frame[start:end])
        shown = _changes(change_frames, CELLS[pace.cells[changes]], pace.values[changes])
        return np.concatenate([events, shown])

    def _misfit(self, turn: int) -> ScorchError:
        return ScorchError(
            f"{self._source}: is damaged: from turn {turn} its pace does not fit; delete the line "
            "that begins with 'pace'"
        )


def _changes(frames: ArrayLike, offsets: NDArray[np.integer], values: ArrayLike) -> Events:
    events = np.empty(len(offsets), EVENT)
    events["frame"], events["offset"], events["value"] = frames, offsets, values
    events["kind"] = EventKind.SCREEN
    return events
