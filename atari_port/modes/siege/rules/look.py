"""What is shown of a siege: its sprites, its status lines and the notes for its page."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple, Self

from atari_port.audio import FRAME_RATE
from atari_port.kit.rules.look import Look
from atari_port.modes.siege.rules.actors import FlashKind
from atari_port.modes.siege.rules.battle import FLASH_TICKS, Battle
from atari_port.modes.siege.rules.figures import SHELLS, TICK_FRAMES, Kind
from atari_port.modes.siege.rules.hero import shower_of
from atari_port.modes.siege.rules.state import SiegeState
from atari_port.plans.maps import PieceKind
from atari_port.video.sprites import MAX_SPRITES, Sprite, SpriteSheet

SHEET = SpriteSheet(Path(__file__).with_name("sprites.txt").read_text(encoding="utf-8"))

_VILLAGE = (0x38, 0xEA, 0xC8)  # red, yellow and green, by health
_WALLS = (0x34, 0x16, 0x08)
_ARMY = (0x4A, 0x6A, 0x9A)  # pink, violet and blue
_FLASHES = {  # each one's colour, and the ticks for which it is seen
    FlashKind.BLOW: (0x0E, 3),
    FlashKind.ARROW: (0x0E, 5),
    FlashKind.BOMB: (0x2A, 6),
    FlashKind.BALL: (0x0E, 3),
    FlashKind.BOLT: (0x58, 5),
    FlashKind.RUIN: (0x28, 8),
    FlashKind.GHOST: (0x0A, FLASH_TICKS),
}
_HALF_WIDTHS = {Kind.BARBARIAN: 3, Kind.ARCHER: 3}  # of their pictures; the others' are 4
_HEIGHTS = {Kind.BARBARIAN: 7, Kind.ARCHER: 7}  # the others' are 10
_CRY_TICKS = 60
_PAPER, _RAGE_PAPER = 0x74, 0x34


class SiegeNotes(NamedTuple):
    """It travels in the screen's notes, so that a replay's frames have it too."""

    gauges: list[int]  # in fours: the middle, the row, the width, and the percent that is left
    entries: list[tuple[int, int]]
    squares: list[tuple[int, int, int]]  # where the queen's arrows would land, and will
    reserves: tuple[int, ...]
    spells: tuple[int, ...]
    shells: int
    cry: str
    barrel: tuple[int, int, int]  # its muzzle and its angle
    impact: tuple[int, int] | None  # while the gun is manned

    def pack(self) -> bytes:
        return json.dumps(self, separators=(",", ":")).encode()

    @classmethod
    def unpack(cls, notes: bytes) -> Self:
        return cls(*json.loads(notes))


def look_of(game: SiegeState) -> Look:
    battle, gun = game.battle, game.gun
    showers = list(battle.showers)
    if battle.hero.kind is Kind.QUEEN and battle.hero.health:
        showers.insert(0, shower_of(battle, battle.figures.arrows))
    scene = SiegeNotes(
        [figure for gauge in _gauges(battle) for figure in gauge],
        [(x, battle.ground[x]) for x in battle.entries],
        [shower[1:4] for shower in showers],
        game.reserves,
        game.spells,
        sum(game.shells),
        game.cry[1] if battle.tick - game.cry[0] < _CRY_TICKS else "",
        (*game.muzzle, gun.angle),
        game.field.trace(game.launch(gun), game.targets()[1]).impact if gun.is_manned else None,
    )
    x = battle.entries[0]
    sprites = [Sprite(SHEET.number("gun"), x - 6, battle.ground[x] - 1, _ARMY[-1] - 4)]
    sprites += (*_actors(battle), *_flashes(battle))
    paper = _RAGE_PAPER if battle.percent > 100 else _PAPER
    return Look(sprites[:MAX_SPRITES], _status(game), paper, scene.pack())


def _status(game: SiegeState) -> tuple[str, ...]:
    battle, gun = game.battle, game.gun
    minutes, seconds = divmod(battle.tick * TICK_FRAMES // FRAME_RATE, 60)
    hero = f"{battle.hero.kind.capitalize()}: {battle.hero.health or 'down'}"
    last = f"{hero:14}Troops in the field: {len(battle.fighters) - 1}"
    if gun.is_manned:
        shell = f"{SHELLS[gun.shell].value.capitalize()} ({game.shells[gun.shell]})"
        last = f"{shell:14}Angle: {gun.angle:<6}Force: {gun.force}"
    return (
        f"Level {game.options.level:<8}{game.village.name:20.20}{minutes:3}:{seconds:02}",
        f"Score: {game.score:<7}Buildings left: {battle.standing}",
        last,
    )


def _gauges(battle: Battle) -> Iterator[tuple[int, int, int, int]]:
    """A whole wall has none, as it would hide the one that stands on it."""
    for one in battle.buildings:
        percent = _percent(one.health, battle.figures.buildings[one.kind].health)
        if percent and (percent < 100 or one.kind is not PieceKind.WALL):
            yield one.middle + 1, one.top - 3, one.right + 1 - one.left, percent
    for fighter in battle.fighters:
        if percent := _percent(fighter.health, battle.figures.fighters[fighter.kind].health):
            width = 10 if fighter is battle.hero else 6
            yield fighter.x, fighter.y - _HEIGHTS.get(fighter.kind, 10) - 2, width, percent


def _actors(battle: Battle) -> Iterator[Sprite]:
    for one in battle.buildings:
        if one.health:
            colours = _WALLS if one.kind is PieceKind.WALL else _VILLAGE
            colour = colours[_band(one.health, battle.figures.buildings[one.kind].health)]
            looks_left = one.kind is PieceKind.CANNON and battle.hero.x < one.left
            yield Sprite(SHEET.number(one.kind.value), one.left, one.foot, colour, looks_left)
        elif one.kind is not PieceKind.WALL:
            yield Sprite(
                SHEET.number("rubble"), one.middle - 3, battle.ground[one.middle] - 1, 0x08
            )
    for fighter in reversed(battle.fighters):
        if fighter.health:
            colour = _ARMY[_band(fighter.health, battle.figures.fighters[fighter.kind].health)]
            left, bob = fighter.x - _HALF_WIDTHS.get(fighter.kind, 4), fighter.x // 3 % 2
            yield Sprite(
                SHEET.number(fighter.kind), left, fighter.y - bob, colour, fighter.facing < 0
            )


def _flashes(battle: Battle) -> Iterator[Sprite]:
    for kind, tick, start, end in battle.flashes:
        (colour, life), age = _FLASHES[kind], battle.tick - tick
        if age < life:
            x, y = (a + (b - a) * (age + 1) // life for a, b in zip(start, end, strict=True))
            half = 6 if kind is FlashKind.RUIN else 2
            yield Sprite(SHEET.number(kind.name.lower()), x - half, y + 1, colour)


def _percent(health: int, full: int) -> int:
    return -(-health * 100 // full)


def _band(health: int, full: int) -> int:
    """0 up to a fifth, 1 up to a half, and then 2."""
    return (health * 5 > full) + (health * 2 > full)
