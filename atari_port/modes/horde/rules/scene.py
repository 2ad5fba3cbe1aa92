"""All that is drawn over the terrain. It travels in the screen's notes, so replays have it too.

Each figure says where it has come from. So a move is animated by changing one byte, the progress.
"""

import json
import struct
from collections.abc import Sequence
from functools import lru_cache
from itertools import starmap
from typing import NamedTuple

from atari_port.kit.rules.look import MAX_NOTES

DONE = 100  # percent
NO_BARREL = -128

_FIGURE = struct.Struct("<BBhhhhB?bIIBB")


class Trait:
    """The bits of a robot's traits. Plain numbers, as an IntFlag is slow."""

    OUTSIDE, CARRIES, BURIED, SAPPED, CRITICAL, SLOWED, TRAPPED = (1 << bit for bit in range(7))


FigureRow = tuple[int, ...]  # a Figure, or all its members


class Figure(NamedTuple):
    picture: int
    colour: int
    x: int  # of its middle, once it has arrived
    y: int  # of its foot
    across: int = 0  # how far it has come
    down: int = 0
    gauge: int = 0  # percent; 0 for none
    mirrored: bool = False
    barrel: int = NO_BARREL  # half its angle
    health: int = 0  # this and the rest are a robot's, for the dashboard
    damage: int = 0
    armour: int = 0
    traits: int = 0


class Member(NamedTuple):
    """One of the team, for the dashboard."""

    name: str
    role: str
    x: int
    y: int
    health: int
    full_health: int
    percent: int
    credits: int
    weapon: str
    rounds: str
    state: str
    duty: str  # an ally's, unless it is the usual one
    away: int  # the marches until a wreck comes back


class Icon(NamedTuple):
    picture: int
    colour: int
    number: str
    is_giant: bool
    is_critical: bool


class Captions(NamedTuple):
    left: int  # of the wave, in percent
    icons: Sequence[Icon]
    news: str
    briefing: Sequence[str]
    gate: int
    labels: Sequence[tuple[str, int, int, int]]  # a text, its place and its colour
    beams: Sequence[tuple[int, int, int, int]]
    crosses: Sequence[tuple[int, int, int]]  # where the shots that are ready will land
    team: Sequence[Member]
    shooter: int | None  # a seat, in a volley
    deaths: Sequence[tuple[int, int]]


def pack(captions: Captions, figures: Sequence[FigureRow]) -> bytes:
    """The last of the figures are left out if there is no room."""
    head = bytes([DONE]) + json.dumps(captions, separators=(",", ":")).encode() + b"\n"
    room = (MAX_NOTES - len(head)) // _FIGURE.size
    return head + b"".join(starmap(_FIGURE.pack, figures[:room]))


def unpack(notes: bytes) -> tuple[int, Captions, Sequence[Figure]]:
    return notes[0], *_unpack(notes[1:])


@lru_cache(maxsize=2)
def _unpack(notes: bytes) -> tuple[Captions, Sequence[Figure]]:
    head, _, rows = notes.partition(b"\n")
    return Captions(*json.loads(head)), list(map(Figure._make, _FIGURE.iter_unpack(rows)))
