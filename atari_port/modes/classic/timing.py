"""Giving each event of a command its frame of the film: by the port's clock, or by a pace."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

from atari_port.audio import FRAME_RATE
from atari_port.core import Action, Command, EventKind, Game, Phase, Timeline
from atari_port.core.screen import EVENT
from atari_port.modes.classic.display import (
    CELLS,
    LIST_PHASES,
    LISTING,
    Listing,
    is_write,
    listing_for,
)
from atari_port.modes.classic.pace import Pace

Events = NDArray[np.void]

_READING_SECONDS = {
    **dict.fromkeys(LIST_PHASES, 0.5),
    Phase.SPY: 1,
    Phase.CONFIRM: 1,
    Phase.RESULTS: 3,
}
_SECONDS_BEFORE_FIRING = 0.3


def hesitation(game: Game, command: Command) -> int:
    """The frames that a person is taken to wait before a command. A replay does not hold them."""
    if command.action is Action.FIRE:
        return round(_SECONDS_BEFORE_FIRING * FRAME_RATE)
    seconds = _READING_SECONDS.get(game.phase, 0)
    return round(seconds * FRAME_RATE) if seconds and game.setup.has_humans else 0


def by_clock(before: Game, command: Command, after: Game, timeline: Timeline, start: int) -> Events:
    """`start` is the command's first frame of the film."""
    acting = start + hesitation(before, command)
    events = timeline.events.copy()
    events["frame"] = events["frame"] - timeline.start + acting
    listing = listing_for(before, command) if before.phase in LIST_PHASES else Listing()
    parts = [_changes(start, LISTING, listing)]
    if after.phase not in LIST_PHASES:
        parts.append(_changes(acting, LISTING, Listing()))
    return np.concatenate([*parts, events])


def by_pace(pace: Pace, number: int, timeline: Timeline, start: int) -> Events:
    """The port's writes and sounds at the emulator's frames, among the emulator's changes."""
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


def _changes(frames: ArrayLike, offsets: NDArray[np.integer], values: ArrayLike) -> Events:
    events = np.empty(len(offsets), EVENT)
    events["frame"], events["offset"], events["value"] = frames, offsets, values
    events["kind"] = EventKind.SCREEN
    return events
