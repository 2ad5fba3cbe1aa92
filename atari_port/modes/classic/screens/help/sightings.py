"""What can be read off the battle's screen and its timelines, which know no tank and no shell."""

from functools import lru_cache

import numpy as np

from atari_port.audio import Effect
from atari_port.core import HEIGHT, WIDTH, EventKind, Screen, Tank, Timeline, screen_codes
from atari_port.core.items import ITEMS_BY_NAME
from atari_port.core.screen import FIELDS, ROW_BYTES
from atari_port.video import Point
from atari_port.video.marks import Spot, Spots
from atari_port.video.tank_marks import BARRELS

_TINT_LEFT, _TINT_TOP = 44, 42  # as in `place_tint`
_LEFT_ARROW, _ELEVATION, _DEFENCE = 62, slice(63, 65), slice(103, 119)  # in the status lines
_MOST_SHELLS = 5  # a MIRV's
_CLEAR_ROWS, _CLEAR_COLUMNS = 4, 8  # round a shell in the top row; snow and blasts have neighbours
_SHIELDS = range(ITEMS_BY_NAME["Mag Deflector"].number, ITEMS_BY_NAME["Bouncy Castle"].number + 1)
_DOME = (
    *((x, -y) for x in (-3, 10) for y in range(1, 8)),
    *((x, -10) for x in range(8)),
    *((-3, 0), (-2, -8), (-1, -9), (8, -9), (9, -8)),
)


def corner_of(screen: Screen, seat: int) -> Spot | None:
    """A tank's lower left corner, to within a pixel. None while the tank is not shown."""
    x, y = int(screen.field("tint_x")[seat]), int(screen.field("tint_y")[seat])
    return (2 * (x - _TINT_LEFT), y - _TINT_TOP) if x and y else None


def pivot_of(tank: Tank) -> Point:
    return Point(tank.x + 3, tank.y - 3)


def as_in_status(tank: Tank, screen: Screen) -> Tank:
    """The tank with the angle and the defence that the status lines show."""
    status = screen.field("status").tobytes()
    figure = screen_codes.decode(status[_ELEVATION]).strip()
    elevation = int(figure) if figure.isdecimal() else 0
    defence = ITEMS_BY_NAME.get(screen_codes.decode(status[_DEFENCE]).strip())
    return tank._replace(
        angle=180 - elevation if status[_LEFT_ARROW] else elevation,
        defence=defence.number if defence else 0,
    )


@lru_cache(maxsize=64)
def fittings_of(tank: Tank, barrel_length: int) -> tuple[tuple[Spot, ...], ...]:
    """The pixels of its shield, if it has one, and of its barrel."""
    shield = _DOME if tank.defence in _SHIELDS else ()
    barrel = BARRELS[tank.angle, :barrel_length].tolist() if tank.angle < len(BARRELS) else ()
    return tuple(tuple((tank.x + x, tank.y + y) for x, y in spots) for spots in (shield, barrel))


def is_drawn(screen: Screen, spots: Spots) -> bool:
    """Whether nearly all of these pixels are set. A neighbour may have cut into them."""
    playfield = screen.field("playfield").data
    inside = [(x, y) for x, y in spots if 0 <= x < WIDTH and 0 <= y < HEIGHT]
    clear = sum(playfield[y * ROW_BYTES + x // 8] >> 7 - x % 8 & 1 for x, y in inside)
    return 4 * clear < len(inside)


def shells_above(screen: Screen) -> list[int]:
    """The columns of shells that are above the screen, which the game shows in its top row."""
    soil = np.unpackbits(~screen.playfield[: _CLEAR_ROWS + 1], axis=1)
    columns: list[int] = np.flatnonzero(soil[0]).tolist()
    if len(columns) > _MOST_SHELLS:
        return []
    return [
        x for x in columns if not soil[1:, max(x - _CLEAR_COLUMNS, 0) : x + _CLEAR_COLUMNS].any()
    ]


def shell_path(before: Screen, timeline: Timeline) -> list[Spot]:
    """Where the shell was seen between the gun and its first blast.

    A shell is a pixel that is set by itself, and that does not stay.
    """
    playfield = before.field("playfield").tolist()
    seen: list[tuple[int, int]] = []  # the byte and the bit
    is_flying = False
    for _, offset, value, kind in timeline.events[: _end_of_flight(timeline)].tolist():
        if kind == EventKind.EFFECT:
            is_flying |= value == Effect.SHOOT
        elif kind == EventKind.SCREEN and offset < HEIGHT * ROW_BYTES:
            added, playfield[offset] = playfield[offset] & ~value, value
            if is_flying and added.bit_count() == 1:
                seen.append((offset, added))
    return [
        (offset % ROW_BYTES * 8 + 8 - bit.bit_length(), offset // ROW_BYTES)
        for offset, bit in seen
        if playfield[offset] & bit
    ]


def _end_of_flight(timeline: Timeline) -> int:
    """The event at which a blast sounds or the taunt is taken down. It is 0 if nothing flies."""
    events = timeline.events
    is_effect = events["kind"] == EventKind.EFFECT
    launches = np.flatnonzero(is_effect & (events["value"] == Effect.SHOOT))
    if not len(launches):
        return 0
    ends = is_effect & (events["value"] != Effect.BOUNCE)
    ends |= events["offset"] >= FIELDS["captions"].start
    ends[: launches[0] + 1] = False
    return int(ends.argmax())
