"""What the troops do by themselves."""

from atari_port.modes.siege.rules.actors import Fighter, FlashKind
from atari_port.modes.siege.rules.battle import HALF_WIDTH, Battle
from atari_port.modes.siege.rules.figures import DEFENCES, TILE, Kind
from atari_port.plans.maps import PieceKind

TROOP_TICKS = 2  # they move on every second one

_FLASHES = {
    Kind.BARBARIAN: FlashKind.BLOW,
    Kind.ARCHER: FlashKind.ARROW,
    Kind.BALLOON: FlashKind.BOMB,
}


def move_troops(battle: Battle) -> None:
    battle.fighters[1:] = (troop for troop in battle.fighters[1:] if troop.health)
    for troop in battle.fighters[1:]:
        if battle.standing and battle.tick >= troop.ready:
            _move(battle, troop)


def _move(battle: Battle, troop: Fighter) -> None:
    if troop.target < 0 or not battle.buildings[troop.target].health:
        troop.target = _choose(battle, troop)
    target = battle.buildings[troop.target]
    gap = target.gap_to(troop.x)
    if gap:
        troop.facing = 1 if troop.x < target.left else -1
    reach = battle.figures.fighters[troop.kind].reach * TILE
    if gap <= (reach + HALF_WIDTH if troop.kind is Kind.ARCHER else reach):
        _strike(battle, troop, troop.target)
    elif (blocker := battle.walk(troop, TROOP_TICKS)) is not None:
        _strike(battle, troop, blocker)


def _choose(battle: Battle, troop: Fighter) -> int:
    """The nearest building. For a balloon, that is the nearest defence while there is one."""
    return min(
        (troop.kind is Kind.BALLOON and one.kind not in DEFENCES, one.gap_to(troop.x), number)
        for number, one in enumerate(battle.buildings)
        if one.health and one.kind is not PieceKind.WALL
    )[2]


def _strike(battle: Battle, troop: Fighter, number: int) -> None:
    building = battle.buildings[number]
    start = troop.x, troop.y - 3
    end = min(max(troop.x, building.left + 1), building.right - 1), building.foot - 3
    battle.flash(_FLASHES[troop.kind], end if troop.kind is Kind.BARBARIAN else start, end)
    battle.hurt(number, battle.damage_of(troop))
    troop.ready = battle.tick + battle.figures.fighters[troop.kind].rest
