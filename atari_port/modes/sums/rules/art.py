"""The tank, its shells and their bursts. They are sprites, so that no shot holds up the typing."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from atari_port.modes.sums.rules.scene import (
    BLOCK_HEIGHT,
    MUZZLE,
    TANK_FOOT,
    TANK_X,
    TOWER_LEFT,
    TOWER_WIDTH,
)
from atari_port.video.sprites import Sprite, SpriteSheet

FLIGHT_TICKS, BURST_TICKS = 5, 6
SHEET = SpriteSheet(Path(__file__).with_name("sprites.txt").read_text(encoding="utf-8"))

_SHELL, _BOMB = SHEET.number("shell"), SHEET.number("bomb")
_BURSTS = [SHEET.number(name) for name in ("spark", "burst", "smoke")]
_GREEN, _FIRE, _STEEL = 0xC6, 0x28, 0x78
_TANK = Sprite(SHEET.number("tank"), TANK_X, TANK_FOOT, _GREEN)
_BOMBS_LEFT, _BOMBS_FOOT, _BOMB_PITCH, _BOMBS_SHOWN = 236, 48, 13, 6
_BURST_PITCH = 20


def bombs(count: int) -> list[Sprite]:
    lefts = (_BOMBS_LEFT + number * _BOMB_PITCH for number in range(min(count, _BOMBS_SHOWN)))
    return [Sprite(_BOMB, left, _BOMBS_FOOT, _STEEL) for left in lefts]


def firing(shots: Iterable[tuple[int, int]]) -> list[Sprite]:
    """`shots` gives the top of each block that is being shot, and the ticks since its answer."""
    return [_TANK, *(one for top, age in shots for one in _shot(top + BLOCK_HEIGHT // 2, age))]


def surrendering() -> list[Sprite]:
    return [_TANK, Sprite(SHEET.number("flag"), TANK_X + 6, TANK_FOOT - 11, _STEEL)]


def _shot(middle: int, age: int) -> Iterator[Sprite]:
    x, y = MUZZLE
    if age == 0:
        yield Sprite(_BURSTS[0], x - 4, y + 4, _FIRE)
    elif age < FLIGHT_TICKS:
        arc = age * (FLIGHT_TICKS - age) * 3
        across, down = (way * age // FLIGHT_TICKS for way in (TOWER_LEFT - x, middle - y))
        yield Sprite(_SHELL, x + across, y + down - arc, _FIRE)
    else:
        picture = _BURSTS[(age - FLIGHT_TICKS) * len(_BURSTS) // BURST_TICKS]
        for number, left in enumerate(range(TOWER_LEFT, TOWER_LEFT + TOWER_WIDTH, _BURST_PITCH)):
            yield Sprite(picture, left, middle + 2 + number % 2 * 6, _FIRE)
