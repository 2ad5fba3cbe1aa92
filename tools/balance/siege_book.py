"""Finds the plans in the book of Siege's computer: `python -m tools.balance.siege_book [N...]`.

It prints the line of book.json for each level and for each of those villages of the war, or all.
A plan uses only what the loot of the villages before it could have unlocked, so that a player who
watches it can do the same.
"""

import json
import sys
from collections.abc import Iterator
from itertools import product

from atari_port.files.records import write_record
from atari_port.modes.siege.computer.plans import Plan, Route, book
from atari_port.modes.siege.mode import SIEGE
from atari_port.modes.siege.rules.army import Camp
from atari_port.modes.siege.rules.setup import Hero, SiegeOptions
from tools.balance.siege_bots import SHAKY, Tally, new_game, play, ranking

_SEEDS = range(1, 8)
_FINALISTS = 3


def affordable_armies(village: int) -> Iterator[str]:
    war = SIEGE.rules.war
    loot = sum(one.loot for one in war.villages[: village - 1])
    for name, recipe in book().armies.items():
        if war.worth(Camp(tuple(recipe.shares))) <= loot:
            yield name


def _level_plan(level: int) -> tuple[Tally, Plan]:
    """The player chooses the hero, so the route must suit both."""

    def tally(route: Route) -> Tally:
        games = product(_SEEDS[:3], (Plan(hero=hero, route=route) for hero in Hero))
        return Tally.of(play(SiegeOptions(level), *game, hands=SHAKY) for game in games)

    return min(((tally(route), Plan(route=route)) for route in Route), key=lambda one: one[0])


def _village_plan(village: int) -> tuple[Tally, Plan]:
    options = SiegeOptions(village=village)
    best = ranking(options, affordable_armies(village), _SEEDS[:2], SHAKY)[:_FINALISTS]
    finals = (
        (Tally.of(play(options, seed, plan, hands=SHAKY) for seed in _SEEDS), plan)
        for _, plan in best
    )
    return min(finals, key=lambda one: one[0])


def _print(options: SiegeOptions, tally: Tally, plan: Plan) -> None:
    print(f'"{new_game(options, 0).village.name}": {json.dumps(write_record(plan))},', flush=True)
    print(f"  {tally}", file=sys.stderr, flush=True)


def main(*villages: int) -> None:
    for level in () if villages else SIEGE.rules.levels:
        _print(SiegeOptions(level), *_level_plan(level))
    for village in villages or range(1, len(SIEGE.rules.war.villages) + 1):
        _print(SiegeOptions(village=village), *_village_plan(village))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
