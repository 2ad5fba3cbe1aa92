"""What is shown of a siege: its sprites and its status lines."""

from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path

from atari_port.kit.rules.look import Look
from atari_port.modes.siege.rules.actors import Building, FlashKind
from atari_port.modes.siege.rules.battle import FLASH_TICKS, Battle
from atari_port.modes.siege.rules.figures import SHELLS, TICKS_A_SECOND, WALLS, Kind, Structure
from atari_port.modes.siege.rules.notes import notes_of, shown_feet
from atari_port.modes.siege.rules.raid import Raid
from atari_port.modes.siege.rules.state import SiegeState
from atari_port.video.sprites import MAX_SPRITES, Sprite, SpriteSheet

SHEET = SpriteSheet(Path(__file__).with_name("sprites.txt").read_text(encoding="utf-8"))

VILLAGE = (0x3A, 0xEC, 0xCC)  # red, yellow and green, by health
ARMY = (0x4C, 0x6C, 0x9C)  # pink, violet and blue
COLOURS: dict[str, int] = {  # of each kind's trim and range
    Structure.CANNON: 0x1C,
    Structure.TOWER: 0x5A,
    Structure.MORTAR: 0xEE,
    Structure.BALLISTA: 0xAE,
    Structure.BASTION: 0x0E,
    Structure.POWDER: 0x2A,
    Structure.SHRINE: 0xBE,
}
_PAPER = 0x74
_STONE = (0x3A, 0x1A, 0x0A)
_GREY = frozenset({*WALLS, Structure.BASTION})
_TURNING = frozenset({Structure.CANNON, Structure.MORTAR, Structure.BALLISTA})
_PINNED = 0x8C
_FLASHES = {  # each one's colour, and the ticks for which it is seen
    FlashKind.BLOW: (0x0E, 3),
    FlashKind.ARROW: (0x0E, 5),
    FlashKind.BOMB: (0x2A, 6),
    FlashKind.BALL: (0x0E, 3),
    FlashKind.BOLT: (0x58, 5),
    FlashKind.SPEAR: (0x1C, 4),
    FlashKind.MENDING: (0xCC, 8),
    FlashKind.GHOST: (0x0A, FLASH_TICKS),
}
# Of their pictures. The others' are 4.
_HALF_WIDTHS = {Kind.BARBARIAN: 3, Kind.ARCHER: 3, Kind.SAPPER: 3, Kind.GIANT: 6}
_LOB_HEIGHT = 44
_RAGE_PAPER = 0x34


def look_of(game: SiegeState) -> Look:
    battle = game.battle
    x = battle.entries[0]
    gun = Sprite(SHEET.number("gun"), x - 6, battle.ground[x] - 1, ARMY[-1] - 2, has_edge=True)
    sprites = [gun, *_buildings(battle), *_fighters(battle), *_lobs(battle), *_flashes(battle)]
    status = _muster_status(game, game.raid) if game.raid and game.is_mustering else _status(game)
    paper = _RAGE_PAPER if battle.percent > 100 else _PAPER
    return Look(sprites[:MAX_SPRITES], status, paper, notes_of(game).pack())


def clock(seconds: int) -> str:
    return f"{seconds // 60}:{seconds % 60:02}"


def _status(game: SiegeState) -> tuple[str, ...]:
    battle, gun, raid = game.battle, game.gun, game.raid
    time = clock((battle.last_ruin if game.is_won else battle.tick) // TICKS_A_SECOND)
    hero = f"{battle.hero.kind.capitalize()}: {battle.hero.health or 'down'}"
    last = f"{hero:14}Troops in the field: {len(battle.fighters) - 1}"
    if gun.is_manned:
        shell = f"{SHELLS[gun.shell].capitalize()} ({game.shells[gun.shell]})"
        last = f"{shell:14}Angle: {gun.angle:<6}Force: {gun.force}"
    if raid:
        time = f"{time}/{clock(raid.objective.par)}"
    gain = f"Loot: {raid.loot(battle)}" if raid else f"Score: {game.score}"
    return (
        f"{game.title:14}{game.village.name:{25 - len(time)}.{25 - len(time)}} {time}",
        f"{gain:14}Buildings left: {battle.standing}",
        last,
    )


def _muster_status(game: SiegeState, raid: Raid) -> tuple[str, ...]:
    return (
        f"{game.title:14}{game.village.name}",
        f"Loot: {raid.objective.loot:<8}Third star within {clock(raid.objective.par)}",
        f"Budget: {raid.budget:<6}Left to spend: {raid.budget - raid.war.cost(game.army)}",
    )


def _buildings(battle: Battle) -> Iterator[Sprite]:
    figures, tick, hero_x = battle.figures.buildings, battle.tick, battle.hero.x
    for one in battle.buildings:
        if one.health:
            own = figures[one.kind]
            is_pinned = one.ready > tick + own.rest
            yield from _building(
                one, own.health, is_pinned, one.kind in _TURNING and hero_x < one.left
            )
        elif one.kind not in WALLS:
            foot = battle.ground[one.middle] - 1
            yield Sprite(SHEET.number("rubble"), one.middle - 3, foot, 0x08, False, True)


@lru_cache(maxsize=512)  # most are as they were
def _building(one: Building, full: int, is_pinned: bool, looks_left: bool) -> list[Sprite]:
    colours = _STONE if one.kind in _GREY else VILLAGE
    colour = _PINNED if is_pinned else colours[_band(one.health, full)]
    sprites = [Sprite(SHEET.number(one.kind), one.left, one.foot, colour, looks_left, True)]
    if one.kind in COLOURS and one.kind not in _GREY:
        trim, colour = f"{one.kind} trim", _PINNED if is_pinned else COLOURS[one.kind]
        sprites.append(Sprite(SHEET.number(trim), one.left, one.foot, colour, looks_left))
    return sprites


def _fighters(battle: Battle) -> Iterator[Sprite]:
    for one in reversed(battle.fighters):
        if one.health:
            colour = ARMY[_band(one.health, battle.figures.fighters[one.kind].health)]
            left, bob = one.x - _HALF_WIDTHS.get(one.kind, 4), one.x // 3 % 2
            foot = shown_feet(battle, one) - bob
            yield Sprite(SHEET.number(one.kind), left, foot, colour, one.facing < 0, True)


def _lobs(battle: Battle) -> Iterator[Sprite]:
    whole = battle.figures.lob_ticks
    for lands, start, end, *_ in battle.lobs:
        left = max(lands - battle.tick, 0)
        x = end + (start - end) * left // whole
        y = battle.ground[end] + (battle.ground[start] - 8 - battle.ground[end]) * left // whole
        y -= 4 * _LOB_HEIGHT * left * (whole - left) // whole**2
        yield Sprite(SHEET.number("ball"), x - 2, y, 0x0E, False, True)


def _flashes(battle: Battle) -> Iterator[Sprite]:
    for kind, tick, (left, top), (right, bottom), _ in battle.flashes:
        (colour, life), age = _FLASHES.get(kind, (0, 0)), battle.tick - tick + 1
        if age <= life:
            x, y = left + (right - left) * age // life, top + (bottom - top) * age // life
            yield Sprite(SHEET.number(kind.name.lower()), x - 2, y + 1, colour, False, True)


def _band(health: int, full: int) -> int:
    """0 up to a fifth, 1 up to a half, and then 2."""
    return (health * 5 > full) + (health * 2 > full)
