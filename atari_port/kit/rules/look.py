"""What a mode shows besides its terrain, as bytes of the screen, so that timelines carry it."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from atari_port.core import EventKind, Screen, screen_codes
from atari_port.core.screen import EVENT, FIELDS, ROW_BYTES
from atari_port.video.colours import TEXT_INK, TEXT_PAPER
from atari_port.video.scenery.land import LAND
from atari_port.video.sprites import Sprite, with_sprites

MAX_NOTES = 6144
_NOTES_LENGTH = 2  # bytes


class Look(NamedTuple):
    sprites: Sequence[Sprite] = ()
    status: Sequence[str] = ()  # up to three lines of 40 ASCII characters
    paper: int = TEXT_PAPER  # of the status lines
    notes: bytes = b""  # whatever else the mode's page needs, such as gauges, in its own layout


def dressed(terrain: Screen, look: Look) -> Screen:
    if len(look.notes) > MAX_NOTES:
        raise ValueError(f"there are {len(look.notes)} bytes of notes; the limit is {MAX_NOTES}")
    notes = look.notes.ljust(MAX_NOTES, b"\0") + len(look.notes).to_bytes(_NOTES_LENGTH)
    field = with_sprites(terrain, look.sprites).data[: LAND.stop]
    tail = bytes(LAND.stop - len(field)) + notes
    screen = Screen(np.concatenate([field, np.frombuffer(tail, np.uint8)]))
    write_status(screen, look.status)
    screen.field("status_paper")[:], screen.field("status_ink")[:] = look.paper, TEXT_INK
    return screen


def write_status(screen: Screen, lines: Sequence[str]) -> None:
    status = screen.field("status")
    text = "".join(f"{line:{ROW_BYTES}.{ROW_BYTES}}" for line in lines).ljust(len(status))
    status[:] = np.frombuffer(screen_codes.encode(text), np.uint8)


def notes_offset(screen: Screen) -> int:
    return len(screen.data) - MAX_NOTES - _NOTES_LENGTH


def notes_on(screen: Screen) -> bytes:
    tail = screen.data[notes_offset(screen) :].tobytes()
    return tail[: int.from_bytes(tail[MAX_NOTES:])]


def changes(before: Screen, after: Screen, frame: int) -> NDArray[np.void]:
    """The events that lead from one look to the other. The engine gives those of the terrain."""
    start = FIELDS["playfield"].stop
    return byte_changes(before.data[start:], after.data[start:], start, frame)


def byte_changes(
    before: NDArray[np.uint8], after: NDArray[np.uint8], start: int, frame: int
) -> NDArray[np.void]:
    """The same for a part of a screen, which begins at that offset."""
    offsets = np.flatnonzero(before != after)
    events = np.empty(len(offsets), EVENT)
    events["frame"], events["kind"] = frame, EventKind.SCREEN
    events["offset"], events["value"] = start + offsets, after[offsets]
    return events
