"""What is shown of a siege: its sprites, its status lines and the notes for its page."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple, Self

from atari_port.audio import FRAME_RATE
from atari_port.kit.rules.look import Look
from atari_port.modes.siege.rules.actors import Building, Fighter, FlashKind
from atari_port.modes.siege.rules.battle import FLASH_TICKS, Battle
from atari_port.modes.siege.rules.figures import (
    SHELLS,
    TICK_FRAMES,
    TROOPS,
    BuildingFigures,
    FighterFigures,
    Kind,
)
from atari_port.modes.siege.rules.hero import shower_of, within_reach
from atari_port.modes.siege.rules.state import SiegeState
from atari_port.plans.maps import PieceKind
from atari_port.video.sprites import MAX_SPRITES, Sprite, SpriteSheet
from atari_port.video.vitals import HURT, HURT_OURS, Gauge

SHEET = SpriteSheet(Path(__file__).with_name("sprites.txt").read_text(encoding="utf-8"))

VILLAGE = (0x3A, 0xEC, 0xCC)  # red, yellow and green, by health
_WALLS = (0x3A, 0x1A, 0x0A)
ARMY = (0x4C, 0x6C, 0x9C)  # pink, violet and blue
_FLASHES = {  # each one's colour, and the ticks for which it is seen
    FlashKind.BLOW: (0x0E, 3),
    FlashKind.ARROW: (0x0E, 5),
    FlashKind.BOMB: (0x2A, 6),
    FlashKind.BALL: (0x0E, 3),
    FlashKind.BOLT: (0x58, 5),
    FlashKind.GHOST: (0x0A, FLASH_TICKS),
}
_HALF_WIDTHS = {Kind.BARBARIAN: 3, Kind.ARCHER: 3}  # of their pictures; the others' are 4
_HEIGHTS = {Kind.BARBARIAN: 7, Kind.ARCHER: 7}  # the others' are 10
_INKS = {FlashKind.DAMAGE: HURT, FlashKind.WOUND: HURT_OURS}
_MOST_DAMAGES, _MOST_DEATHS = 8, 12
_DAMAGE_PITCH = 24  # pixels within which damage is added up
_RADII = {FlashKind.RUIN: 12, FlashKind.GHOST: 6}  # of a death
_CRY_TICKS = 60
_PAPER, _RAGE_PAPER = 0x74, 0x34


class SiegeNotes(NamedTuple):
    """It travels in the screen's notes, so that a replay's frames have it too."""

    kinds: list[tuple[str, int, int, int]]  # each one's name, full health, damage and reach
    gauges: list[int]  # in fours: the middle, the row, the width, and the percent that is left
    actors: list[int]  # in pairs, for each gauge: the number of its kind, and its health
    entries: list[tuple[int, int]]
    squares: list[tuple[int, int, int]]  # where the queen's arrows would land, and will
    reserves: tuple[int, ...]
    spells: tuple[int, ...]
    shells: int
    cry: str
    barrel: tuple[int, int, int]  # its muzzle and its angle
    impact: tuple[int, int] | None  # while the gun is manned
    hero: tuple[str, int, int]  # its kind, its health, and that in per cent
    quarry: tuple[str, int, int] | None  # the same, of a building that it can strike
    shares: list[int]  # the per cent that is left of each troop, of the shells and of the village
    standing: int
    damages: list[tuple[str, int, int, int]]  # a text, its place and its colour
    deaths: list[tuple[int, int, int, int]]  # a place, a radius, and how far on it is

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
    figures, hero, gauges = battle.figures, battle.hero, list(_gauges(battle))
    kinds: list[tuple[Kind | PieceKind, FighterFigures | BuildingFigures]]
    kinds = [*figures.fighters.items(), *figures.buildings.items()]
    numbers = {kind: number for number, (kind, _) in enumerate(kinds)}
    reached = within_reach(battle) if hero.health else ()
    scene = SiegeNotes(
        [(kind.value, own.health, own.damage, own.reach) for kind, own in kinds],
        [figure for gauge, _ in gauges for figure in gauge],
        [figure for _, one in gauges for figure in (numbers[one.kind], one.health)],
        [(x, battle.ground[x]) for x in battle.entries],
        [shower[1:4] for shower in showers],
        game.reserves,
        game.spells,
        sum(game.shells),
        game.cry[1] if battle.tick - game.cry[0] < _CRY_TICKS else "",
        (*game.muzzle, gun.angle),
        game.field.trace(game.launch(gun), game.targets()[1]).impact if gun.is_manned else None,
        (hero.kind, hero.health, _percent(hero.health, figures.fighters[hero.kind].health)),
        _quarry(battle, battle.buildings[reached[0]]) if reached else None,
        list(_shares(game)),
        battle.standing,
        _damages(battle)[:_MOST_DAMAGES],
        [
            (*start, _RADII[kind], 100 * (battle.tick - tick) // FLASH_TICKS)
            for kind, tick, start, *_ in battle.flashes
            if kind in _RADII and battle.tick - tick < FLASH_TICKS
        ][:_MOST_DEATHS],
    )
    x = battle.entries[0]
    sprites = [
        Sprite(SHEET.number("gun"), x - 6, battle.ground[x] - 1, ARMY[-1] - 2, has_edge=True)
    ]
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


def _quarry(battle: Battle, building: Building) -> tuple[str, int, int]:
    full = battle.figures.buildings[building.kind].health
    return building.kind.value, building.health, _percent(building.health, full)


def _shares(game: SiegeState) -> Iterator[int]:
    battle, figures = game.battle, game.battle.figures
    for kind, waiting in zip(TROOPS, game.reserves, strict=True):
        own = figures.fighters[kind]
        health = waiting * own.health + sum(
            one.health for one in battle.fighters if one.kind is kind
        )
        yield _percent(health, max(own.reserve * own.health, 1))
    yield _percent(sum(game.shells), max(sum(figures.shells.values()), 1))
    village = [one for one in battle.buildings if one.kind is not PieceKind.WALL]
    full = sum(figures.buildings[one.kind].health for one in village)
    yield _percent(sum(one.health for one in village), max(full, 1))


def _damages(battle: Battle) -> list[tuple[str, int, int, int]]:
    sums: dict[tuple[FlashKind, int], tuple[int, int, int]] = {}
    for kind, tick, (x, y), _, amount in battle.flashes:
        if amount and (age := battle.tick - tick) < FLASH_TICKS:
            x, y, before = sums.get(key := (kind, x // _DAMAGE_PITCH), (x, y - 12 - age // 2, 0))
            sums[key] = x, y, before + amount
    return [(f"-{amount}", x, y, _INKS[kind]) for (kind, _), (x, y, amount) in sums.items()]


def _gauges(battle: Battle) -> Iterator[tuple[Gauge, Building | Fighter]]:
    """A whole wall has none, as it would hide the one that stands on it."""
    for one in battle.buildings:
        percent = _percent(one.health, battle.figures.buildings[one.kind].health)
        if percent and (percent < 100 or one.kind is not PieceKind.WALL):
            yield Gauge(one.middle + 1, one.top - 1, one.right - 1 - one.left, percent), one
    for fighter in battle.fighters:
        if percent := _percent(fighter.health, battle.figures.fighters[fighter.kind].health):
            row = fighter.y - _HEIGHTS.get(fighter.kind, 10)
            yield Gauge(fighter.x, row, 10 if fighter is battle.hero else 4, percent), fighter


def _actors(battle: Battle) -> Iterator[Sprite]:
    for one in battle.buildings:
        if one.health:
            colours = _WALLS if one.kind is PieceKind.WALL else VILLAGE
            colour = colours[_band(one.health, battle.figures.buildings[one.kind].health)]
            looks_left = one.kind is PieceKind.CANNON and battle.hero.x < one.left
            yield Sprite(SHEET.number(one.kind.value), one.left, one.foot, colour, looks_left, True)
        elif one.kind is not PieceKind.WALL:
            yield Sprite(
                SHEET.number("rubble"),
                one.middle - 3,
                battle.ground[one.middle] - 1,
                0x08,
                False,
                True,
            )
    for fighter in reversed(battle.fighters):
        if fighter.health:
            colour = ARMY[_band(fighter.health, battle.figures.fighters[fighter.kind].health)]
            left, bob = fighter.x - _HALF_WIDTHS.get(fighter.kind, 4), fighter.x // 3 % 2
            yield Sprite(
                SHEET.number(fighter.kind), left, fighter.y - bob, colour, fighter.facing < 0, True
            )


def _flashes(battle: Battle) -> Iterator[Sprite]:
    for kind, tick, start, end, _ in battle.flashes:
        (colour, life), age = _FLASHES.get(kind, (0, 0)), battle.tick - tick
        if age < life:
            x, y = (a + (b - a) * (age + 1) // life for a, b in zip(start, end, strict=True))
            yield Sprite(SHEET.number(kind.name.lower()), x - 2, y + 1, colour, False, True)


def _percent(health: int, full: int) -> int:
    return -(-health * 100 // full)


def _band(health: int, full: int) -> int:
    """0 up to a fifth, 1 up to a half, and then 2."""
    return (health * 5 > full) + (health * 2 > full)
