"""What a siege's page needs besides the sprites. It travels in the screen, so replays have it."""

import json
from collections.abc import Iterator
from typing import NamedTuple, Self

from atari_port.modes.siege.rules.actors import Building, Fighter, FlashKind, Shower
from atari_port.modes.siege.rules.army import Ware
from atari_port.modes.siege.rules.battle import FLASH_TICKS, Battle
from atari_port.modes.siege.rules.defences import zone_of
from atari_port.modes.siege.rules.figures import (
    SHELLS,
    SPELLS,
    TILE,
    TROOPS,
    WALLS,
    BuildingFigures,
    FighterFigures,
    Kind,
    Structure,
)
from atari_port.modes.siege.rules.hero import has_volley, shower_of, within_reach
from atari_port.modes.siege.rules.state import SiegeState
from atari_port.video.vitals import HURT, HURT_OURS, percent_of

AIMED, FAR, FALLING = range(3)  # what a square is for: her arrows, her volley, or one in the air
GUN, VOLLEY = "gun", "volley"

_HEIGHTS = {Kind.BARBARIAN: 7, Kind.ARCHER: 7, Kind.SAPPER: 7, Kind.GIANT: 13}  # others' are 10
_INKS = {FlashKind.DAMAGE: HURT, FlashKind.WOUND: HURT_OURS}
_MOST_DAMAGES, _MOST_DEATHS = 6, 12
_DAMAGE_PITCH = 32  # pixels within which damage is added up
_RADII = {FlashKind.RUIN: 12, FlashKind.GHOST: 4, FlashKind.BURST: 0}  # 0 is the flash's own
_ELBOW_ROOM, _LIFT_A_PIXEL, _MOST_LIFT = 7, 4, 10
_CRY_TICKS = 60
_NUMBERS = {kind: number for number, kind in enumerate((*Kind, *Structure))}
_STONE_HINTS = {
    Structure.RAMPART: "Stone! Bury a rampart in dirt",
    Structure.BASTION: "Stone! Dig under a bastion",
}


class SiegeNotes(NamedTuple):
    figures: list[tuple[int, int, int]]  # by the number of a kind: full health, damage and reach
    gauges: list[int]  # in fours: the middle, the row, the width, and the percent that is left
    actors: list[int]  # in pairs, for each gauge: the number of its kind, and its health
    zones: list[tuple[int, ...]]  # the number of a building's kind, its middle, and a Zone
    entries: list[tuple[int, int]]  # each one's column, and the troops who wait there
    squares: list[tuple[int, int, int, int]]  # the left, the top, the side, and what it is for
    troops: list[tuple[int, int, int]]  # each one's number, its reserve, and the percent left
    stocks: list[tuple[str, int]]  # what is left of the gun's shells, the volleys and each spell
    stars: tuple[bool, ...]  # none outside the war
    cry: str
    hint: str
    barrel: tuple[int, int, int]  # its muzzle and its angle
    impact: tuple[int, int, int] | None  # and the shell's radius, while the gun is manned
    marker: tuple[int, int] | None  # over the hero, by which it is found in a crowd
    hero: tuple[str, int, int]  # its kind, its health, and that in per cent
    quarry: tuple[str, int, int] | None  # the same, of a building that it can strike
    village: tuple[int, int]  # the buildings that stand, and the percent of their health
    damages: list[tuple[str, int, int, int]]  # a text, its place and its colour
    deaths: list[tuple[int, int, int, int]]  # a place, a radius, and how far on it is
    lobs: list[int]  # the columns on which mortars' shells will fall

    def pack(self) -> bytes:
        return json.dumps(self, separators=(",", ":")).encode()

    @classmethod
    def unpack(cls, notes: bytes) -> Self:
        return cls(*json.loads(notes))

    def figures_of(self, name: str) -> tuple[int, int, int]:
        return self.figures[KINDS.index(name)]


KINDS: tuple[str, ...] = tuple(_NUMBERS)  # by number


def notes_of(game: SiegeState) -> SiegeNotes:
    battle, hero, figures = game.battle, game.battle.hero, game.battle.figures
    reached = within_reach(battle) if hero.health else ()
    return SiegeNotes(
        _figures(battle),
        *_gauges(battle),
        list(_zones(battle)),
        [(x, sum(at == n for _, at in battle.waiting)) for n, x in enumerate(battle.entries)],
        [] if game.is_mustering else list(_squares(battle)),
        list(_troops(game)),
        list(_stocks(game)),
        game.raid.stars(battle) if game.raid else (),
        game.cry[1] if battle.tick - game.cry[0] < _CRY_TICKS else "",
        _hint(game),
        (*game.muzzle, game.gun.angle),
        _impact(game) if game.gun.is_manned else None,
        (hero.x, shown_feet(battle, hero) - 18) if hero.health else None,
        (hero.kind, hero.health, percent_of(hero.health, figures.fighters[hero.kind].health)),
        _quarry(battle, battle.buildings[reached[0]]) if reached else None,
        (battle.standing, _village_percent(battle)),
        _damages(battle)[:_MOST_DAMAGES],
        list(_deaths(battle))[:_MOST_DEATHS],
        [lob.end for lob in battle.lobs],
    )


def shown_feet(battle: Battle, fighter: Fighter) -> int:
    """A hero is shown over the heads of troops whom it would hide. The rules know nothing of it."""
    if fighter is not battle.hero:
        return fighter.y
    gaps = (abs(one.x - fighter.x) for one in battle.fighters[1:] if one.kind is not Kind.BALLOON)
    overlap = max(_ELBOW_ROOM - min(gaps, default=_ELBOW_ROOM), 0)
    return fighter.y - min(overlap * _LIFT_A_PIXEL, _MOST_LIFT)


def _figures(battle: Battle) -> list[tuple[int, int, int]]:
    known: dict[str, FighterFigures | BuildingFigures]
    known = {**battle.figures.fighters, **battle.figures.buildings}  # type: ignore[dict-item]
    owns = map(known.get, KINDS)
    return [(own.health, own.damage, own.reach) if own else (0, 0, 0) for own in owns]


def _gauges(battle: Battle) -> tuple[list[int], list[int]]:
    """A whole wall has none, as it would hide the one that stands on it."""
    gauges, actors, figures = list[int](), list[int](), battle.figures
    for kind, left, right, foot, height, health, _ in battle.buildings:
        if health and (health < (full := figures.buildings[kind].health) or kind not in WALLS):
            gauges += (
                (left + right) // 2 + 1,
                foot - height,
                right - 1 - left,
                percent_of(health, full),
            )
            actors += _NUMBERS[kind], health
    for number, one in enumerate(battle.fighters):
        if one.health:
            percent = percent_of(one.health, figures.fighters[one.kind].health)
            gauges += (
                one.x,
                shown_feet(battle, one) - _HEIGHTS.get(one.kind, 10),
                4 if number else 10,
                percent,
            )
            actors += _NUMBERS[one.kind], one.health
    return gauges, actors


def _zones(battle: Battle) -> Iterator[tuple[int, ...]]:
    for one in battle.buildings:
        own = battle.figures.buildings[one.kind]
        if one.health and (own.reach or own.blast):
            zone = zone_of(battle.figures, one)
            if not own.reach:
                zone = zone._replace(
                    left=one.middle - own.blast * TILE, right=one.middle + own.blast * TILE
                )
            yield _NUMBERS[one.kind], one.middle, *zone


def _squares(battle: Battle) -> Iterator[tuple[int, int, int, int]]:
    def square(shower: Shower, purpose: int) -> tuple[int, int, int, int]:
        return shower.left, shower.top, shower.side, purpose

    if battle.hero.kind is Kind.QUEEN and battle.hero.health:
        yield square(shower_of(battle, battle.figures.arrows), AIMED)
        if has_volley(battle):
            yield square(shower_of(battle, battle.figures.volley), FAR)
    yield from (square(shower, FALLING) for shower in battle.showers)


def _troops(game: SiegeState) -> Iterator[tuple[int, int, int]]:
    """Those that were brought."""
    battle = game.battle
    for number, (kind, reserve) in enumerate(zip(TROOPS, game.reserves, strict=False)):
        if brought := game.army[Ware(kind)]:
            full = battle.figures.fighters[kind].health
            health = full * (reserve + sum(each is kind for each, _ in battle.waiting))
            health += sum(one.health for one in battle.fighters if one.kind is kind)
            yield number, reserve, percent_of(health, brought * full)


def _stocks(game: SiegeState) -> Iterator[tuple[str, int]]:
    """Of what was brought."""
    battle = game.battle
    if any(game.army.get(Ware(shell)) for shell in SHELLS):
        yield GUN, sum(game.shells)
    if battle.hero.kind is Kind.QUEEN and battle.quiver is not None:
        yield VOLLEY, battle.quiver
    yield from (one for one in zip(SPELLS, game.spells, strict=False) if game.army[Ware(one[0])])


def _hint(game: SiegeState) -> str:
    battle, hero = game.battle, game.battle.hero
    if not hero.health and len(battle.fighters) == 1 and any(game.reserves):
        return "Your hero is down. Send troops in"
    if hero.kind is Kind.QUEEN and hero.health and battle.in_the_way(hero) is not None:
        if battle.figures.kick_percent:
            return "Too near for arrows: she kicks it"
        return "Too near for arrows: step back"
    for flash in battle.flashes:
        if flash.kind is FlashKind.CLANG and battle.tick - flash.tick < FLASH_TICKS:
            return _STONE_HINTS.get(battle.buildings[flash.amount].kind, "")
    return ""


def _impact(game: SiegeState) -> tuple[int, int, int]:
    launch = game.launch(game.gun)
    return *game.field.trace(launch, game.targets(game.gun.shell)[1]).impact, launch.size or 0


def _quarry(battle: Battle, building: Building) -> tuple[str, int, int]:
    full = battle.figures.buildings[building.kind].health
    return building.kind, building.health, percent_of(building.health, full)


def _village_percent(battle: Battle) -> int:
    village = [one for one in battle.buildings if one.kind not in WALLS]
    full = sum([battle.figures.buildings[one.kind].health for one in village])
    return percent_of(sum([one.health for one in village]), full)


def _damages(battle: Battle) -> list[tuple[str, int, int, int]]:
    sums: dict[tuple[FlashKind, int], tuple[int, int, int]] = {}
    for kind, tick, (x, y), _, amount in battle.flashes:
        if kind in _INKS and amount and (age := battle.tick - tick) < FLASH_TICKS:
            x, y, before = sums.get(key := (kind, x // _DAMAGE_PITCH), (x, y - 12 - age // 2, 0))
            sums[key] = x, y, before + amount
    return [(f"-{amount}", x, y, _INKS[kind]) for (kind, _), (x, y, amount) in sums.items()]


def _deaths(battle: Battle) -> Iterator[tuple[int, int, int, int]]:
    for kind, tick, start, _, amount in battle.flashes:
        if kind in _RADII and (age := battle.tick - tick) < FLASH_TICKS:
            yield *start, _RADII[kind] or amount, 100 * age // FLASH_TICKS
