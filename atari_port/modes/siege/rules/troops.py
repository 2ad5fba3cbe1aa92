"""What the troops do by themselves."""

from atari_port.modes.siege.rules import crowd
from atari_port.modes.siege.rules.actors import Fighter, FlashKind
from atari_port.modes.siege.rules.battle import HALF_WIDTH, Battle
from atari_port.modes.siege.rules.figures import DEFENCES, TILE, WALLS, Kind

TROOP_TICKS = 2  # they move on every second one

_HUNTERS = (Kind.BALLOON, Kind.GIANT)  # of defences
_MISSILES = {Kind.ARCHER: FlashKind.ARROW, Kind.BALLOON: FlashKind.BOMB}


def move_troops(battle: Battle) -> None:
    battle.fighters[1:] = (troop for troop in battle.fighters[1:] if troop.health)
    for troop, room in zip(battle.fighters[1:], crowd.room_ahead(battle)[1:], strict=True):
        if room < 0:
            _step_back(battle, troop, -room)
        if battle.standing and troop.health and battle.tick >= troop.ready:
            _move(battle, troop, room)
    if battle.waiting:
        crowd.let_in(battle)


def _step_back(battle: Battle, troop: Fighter, pixels: int) -> None:
    troop.facing = -troop.facing
    battle.walk(troop, TROOP_TICKS, pixels)
    troop.facing = -troop.facing


def _move(battle: Battle, troop: Fighter, room: int) -> None:
    if troop.target < 0 or not battle.buildings[troop.target].health:
        troop.target = _choose(battle, troop)
    target = battle.buildings[troop.target]
    gap = target.gap_to(troop.x)
    if gap:
        troop.facing = 1 if troop.x < target.left else -1
    reach = battle.figures.fighters[troop.kind].reach * TILE
    if gap <= (reach + HALF_WIDTH if troop.kind is Kind.ARCHER else reach):
        _strike(battle, troop, troop.target)
    elif room <= 0:
        _strike_from_the_rear(battle, troop, gap)
    elif (blocker := battle.walk(troop, TROOP_TICKS, room)) is not None:
        _strike(battle, troop, blocker)


def _choose(battle: Battle, troop: Fighter) -> int:
    """The nearest building. For a hunter, that is the nearest defence while there is one."""
    return min(
        (troop.kind in _HUNTERS and one.kind not in DEFENCES, one.gap_to(troop.x), number)
        for number, one in enumerate(battle.buildings)
        if one.health and one.kind not in WALLS
    )[2]


def _strike_from_the_rear(battle: Battle, troop: Fighter, gap: int) -> None:
    """The first few in a file can all reach what has stopped it."""
    reach = battle.figures.fighters[troop.kind].rear_reach * TILE
    if troop.kind in _MISSILES and gap <= reach:
        _strike(battle, troop, troop.target)
    elif troop.kind is not Kind.BALLOON and (ahead := battle.first_ahead(troop, reach)) is not None:
        _strike(battle, troop, ahead)


def _strike(battle: Battle, troop: Fighter, number: int) -> None:
    building, own = battle.buildings[number], battle.figures.fighters[troop.kind]
    if own.blast:
        troop.health = 0
        battle.blast_buildings(troop.x, own.blast * TILE, battle.damage_of(troop))
        return
    end = min(max(troop.x, building.left + 1), building.right - 1), building.foot - 3
    if missile := _MISSILES.get(troop.kind):
        battle.flash(missile, (troop.x, troop.y - 3), end)
    else:
        battle.flash(FlashKind.BLOW, end)
    battle.hurt(number, battle.damage_of(troop))
    troop.ready = battle.tick + own.rest
