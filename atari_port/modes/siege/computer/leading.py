"""How the computer steers its hero, and when it casts its spells."""

from collections.abc import Iterator

from atari_port.kit.rules.orders import Order
from atari_port.modes.siege.rules import game as orders
from atari_port.modes.siege.rules.battle import Battle
from atari_port.modes.siege.rules.defences import targets_of
from atari_port.modes.siege.rules.figures import DEFENCES, SPELLS, WALLS, Kind, Spell
from atari_port.modes.siege.rules.game import SiegeGame
from atari_port.modes.siege.rules.hero import has_volley, under, within_reach

_CAUTION = 8  # pixels that the hero looks ahead for fire


def order(verb: str, *values: int) -> Order:
    return Order(verb, 0, values)


def hero_orders(game: SiegeGame) -> Iterator[Order]:
    battle, hero = game.battle, game.battle.hero
    if not (hero.health and battle.standing):
        return
    worthwhile = {
        n for n, one in enumerate(battle.buildings) if one.health and one.kind not in WALLS
    }
    if has_volley(battle) and _is_volley_due(battle):
        yield from (order(orders.GO, 0), order(orders.VOLLEY))
        return
    hit = within_reach(battle)
    if worthwhile.intersection(hit) or (hit and battle.in_the_way(hero) in hit):
        yield from (order(orders.GO, 0), order(orders.STRIKE))
        return
    nearest = min((battle.buildings[n] for n in worthwhile), key=lambda one: one.gap_to(hero.x))
    toward = 1 if hero.x < nearest.middle else -1
    if hero.kind is Kind.QUEEN and not battle.figures.kick_percent:
        yield from _keep_range(battle, toward)
    else:
        yield order(orders.GO, 0 if _would_be_alone(game, toward) else toward)


def spell_orders(game: SiegeGame) -> Iterator[Order]:
    battle = game.battle
    if not any(game.spells):
        return
    living = [one for one in battle.fighters if one.health]
    full = sum(battle.figures.fighters[one.kind].health for one in living)
    if sum(one.health for one in living) * 100 < full * (120 - battle.figures.heal_percent):
        yield order(orders.CAST, SPELLS.index(Spell.HEAL))
    defences = [one for one in battle.buildings if one.kind in DEFENCES and one.health]
    firing = [one for one in defences if targets_of(battle.figures, one, living)]
    busy = sum(one.ready > battle.tick for one in living)
    if firing and busy * 3 > len(living) and battle.tick >= battle.rage_ends:
        yield order(orders.CAST, SPELLS.index(Spell.RAGE))
    is_frozen = all(one.ready > battle.tick + battle.figures.lob_ticks for one in defences)
    if len(firing) >= min(2, len(defences)) and not is_frozen:
        yield order(orders.CAST, SPELLS.index(Spell.FROST))


def _is_volley_due(battle: Battle) -> bool:
    """Where defences mend themselves, volleys from out of their reach would go on for ever."""
    hit = (battle.buildings[number] for number in under(battle, battle.figures.volley))
    defences = [one for one in hit if one.kind in DEFENCES]
    is_pinned = all(one.ready > battle.tick + battle.figures.volley.delay for one in defences)
    return not (battle.figures.mending or battle.showers or is_pinned)


def _would_be_alone(game: SiegeGame, toward: int) -> bool:
    """Whether it would come under fire first, while there are troops who could do that."""
    battle, scout = game.battle, game.battle.hero.copy()
    troops = battle.fighters[1:]
    if not (troops or any(game.reserves)):
        return False
    scout.x = min(max(scout.x + toward * _CAUTION, 0), battle.width - 1)
    scout.y = battle.ground[scout.x] - 1
    return any(
        targets_of(battle.figures, one, [scout])
        and not targets_of(battle.figures, one, [battle.hero, *troops])
        for one in battle.buildings
        if one.kind in DEFENCES and one.health
    )


def _keep_range(battle: Battle, toward: int) -> Iterator[Order]:
    """A queen who cannot kick stops once her arrows reach a wall, or backs off from it."""
    hero, arrows = battle.hero, battle.figures.arrows
    ahead = [
        (one.gap_to(hero.x), number)
        for number, one in enumerate(battle.buildings)
        if one.health and (one.middle - hero.x) * toward > 0
    ]
    gap, first = min(ahead, default=(0, -1))
    if hero.facing == toward and first in within_reach(battle):
        yield from (order(orders.GO, 0), order(orders.STRIKE))
    else:
        yield order(orders.GO, -toward if gap < arrows.nearest else toward)
