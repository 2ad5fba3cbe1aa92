"""Giving each event of a command its frame of the film, by the port's clock."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

from atari_port.audio import FRAME_RATE
from atari_port.core import Action, Command, EventKind, Game, Phase, Timeline
from atari_port.core.screen import EVENT, FIELDS
from atari_port.modes.classic.pictures import feats
from atari_port.modes.classic.pictures.display import (
    LISTING,
    ClassicDisplay,
    Listing,
    listing_for,
)
from atari_port.modes.classic.rules.simulation import LIST_PHASES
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


class ClassicProjection(Projection):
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


class ByClock(ClassicProjection):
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
        parts = [changes_at(start, LISTING, listing)]
        if after.phase not in LIST_PHASES:
            parts.append(changes_at(acting, LISTING, Listing()))
        return np.concatenate([*parts, events])


def changes_at(frames: ArrayLike, offsets: NDArray[np.integer], values: ArrayLike) -> Events:
    events = np.empty(len(offsets), EVENT)
    events["frame"], events["offset"], events["value"] = frames, offsets, values
    events["kind"] = EventKind.SCREEN
    return events
