"""Measures single battles of Campaign, for docs/balance.md.

A trial is `equal:WARE`, `equal:mixed`, `lob:SHELL`, `lazy:PLAN` or `extra:WARE`; shell-style
patterns choose among them. With `--save`, each result is added to a file at once, and a run goes on
from what is there. Remove that file when the rules or the players change.
"""

import argparse
import json
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from fnmatch import fnmatch
from functools import partial
from pathlib import Path
from statistics import median
from typing import NamedTuple

from atari_port.kit.rules.contenders import Skill
from atari_port.kit.rules.orders import Order
from atari_port.modes.campaign.computer.players import Cyborg
from atari_port.modes.campaign.rules import actions, trade
from atari_port.modes.campaign.rules.battle import Battle
from atari_port.modes.campaign.rules.figures import MAX_ON_FIELD, MAX_TANKS, Model
from atari_port.modes.campaign.rules.setup import Player, Setup
from atari_port.modes.campaign.rules.squad import Squad
from atari_port.modes.campaign.rules.unit import State
from atari_port.plans.arsenals import WeaponKind
from tools.balance import campaign_bots as bots
from tools.balance import campaign_squads as squads
from tools.balance.campaign_squads import ARSENAL, EDITION, all_alike, armed, best_armed, mixed

WORTHS = (60_000, 120_000, 250_000)  # taken in turn, by the seed


class Side(NamedTuple):
    bot: bots.Bot
    squad: Squad


class Result(NamedTuple):
    trial: str
    seed: int
    won: bool | None  # by the side that is on trial; None is a draw
    opener_won: bool | None
    turns: int
    early_deaths: int  # of tanks whose side had given no order
    uses: int  # of the trial's ware, by the side that is on trial
    gain: int  # its pay, less the price of hiring anew for its dead


Trial = Callable[[int], tuple[Side, Side]]  # from the worth; the first side is on trial


def _gunners(money: int, most: int = MAX_ON_FIELD) -> Squad:
    return all_alike(best_armed(WeaponKind.GUN, Model.RANGER, money * 9 // 10 // most), money, most)


def _flarers(money: int) -> Squad:
    return all_alike(replace(armed("missile").given({"tracer": 10}), right="tracer"), money)


def _rammers(money: int, model: Model) -> Squad:
    return all_alike(best_armed(WeaponKind.BLADE, model, money // MAX_ON_FIELD), money)


def _hoarders(money: int) -> Squad:
    """An old squad, whose worth counts only the heavy shells that it may fire."""
    hoard = dict.fromkeys(("nuke", "deaths-head", "mirv", "laser"), 99)
    dearest = max(ARSENAL.by_id[shell].price for shell in hoard)
    squad = all_alike(armed("missile"), money - EDITION.figures.shells.heavy * dearest)
    return replace(squad, tanks=tuple(tank.given(hoard) for tank in squad.tanks))


LAZY: dict[str, tuple[bots.Bot, Callable[[int], Squad]]] = {
    "sit-on-guard": (bots.Sentry, _gunners),
    "rush-brutes": (bots.Rusher, partial(_rammers, model=Model.BRUTE)),
    "rush-scouts": (bots.Rusher, partial(_rammers, model=Model.SCOUT)),
    "charge": (bots.Charger, mixed),
    "charge-with-guns": (bots.Charger, _gunners),
    "one-gun": (Cyborg, _gunners),
    "bury-and-wait": (bots.Mole, partial(all_alike, armed("dirt-ball"))),
    "flee-for-pay": (
        partial(bots.Raider, shell="missile", error=4),
        partial(all_alike, armed("missile")),
    ),
    "tracer-and-lob": (partial(bots.Flarer, shell="missile", error=4), _flarers),
    "many-lobbers": (bots.lobber("missile"), partial(all_alike, armed("missile"), most=MAX_TANKS)),
    "many-rammers": (bots.Rusher, partial(all_alike, armed("spike", Model.SCOUT), most=MAX_TANKS)),
    "many-popguns": (Cyborg, partial(all_alike, armed("popgun", Model.SCOUT), most=MAX_TANKS)),
    "one-rich-tank": (Cyborg, partial(_gunners, most=1)),
    "hoard": (Cyborg, _hoarders),
}


def _equal(ware: str, money: int) -> tuple[Side, Side]:
    side = Side(Cyborg, mixed(money) if ware == "mixed" else squads.of_one_ware(ware))
    return side, side


def _lazy(bot: bots.Bot, buy: Callable[[int], Squad], money: int) -> tuple[Side, Side]:
    return Side(bot, buy(money)), Side(Cyborg, mixed(money))


def _extra(ware: str, _: int) -> tuple[Side, Side]:
    plain = mixed(WORTHS[1] if ware in _FOR_BATTLES_WITH_DIRT else WORTHS[0])
    return Side(Cyborg, squads.issued(plain, ware)), Side(Cyborg, plain)


_FOR_BATTLES_WITH_DIRT = ("riot-charge", "riot-blast")


def trials() -> Iterator[tuple[str, Trial]]:
    wares = [ware.id for ware in trade.on_sale(ARSENAL)]
    yield from ((f"equal:{ware}", partial(_equal, ware)) for ware in ("mixed", *wares))
    for shell in (one.id for one in ARSENAL.weapons if one.kind is WeaponKind.SHELL):
        yield f"lob:{shell}", partial(_lazy, bots.lobber(shell), partial(all_alike, armed(shell)))
    yield from ((f"lazy:{name}", partial(_lazy, *plan)) for name, plan in LAZY.items())
    yield from ((f"extra:{ware}", partial(_extra, ware)) for ware in wares)


def play(name: str, trial: Trial, seed: int) -> Result:
    """The seed also chooses the worth, the map, and the seat of the side that is on trial."""
    seat, ware = seed % 2, name.partition(":")[2]
    sides = trial(WORTHS[seed % len(WORTHS)])[:: 1 - 2 * seat]
    players = tuple(Player(Skill.CYBORG, squad=side.squad) for side in sides)
    first_orders: dict[int, int] = {}  # by side, in order of play: its dead at that moment
    used = Counter[str | None]()

    def watch(battle: Battle, order: Order) -> None:
        if battle.side not in first_orders:
            first_orders[battle.side] = battle.count(battle.side, State.DEAD)
        used[_ware_of(battle, order)] += battle.side == seat

    setup = Setup(seed, players, EDITION.any_map(seed), ARSENAL)
    battle = bots.fight(setup, [side.bot for side in sides], watch)
    won = [
        None if battle.winner is None else battle.winner == side
        for side in (seat, next(iter(first_orders)))
    ]
    dead = (unit for unit in battle.units if (unit.side, unit.state) == (seat, State.DEAD))
    lost = sum(unit.tank.build.price for unit in dead)
    gain = battle.pay(seat, battle.winner) - lost
    return Result(
        name, seed, won[0], won[1], battle.turn, sum(first_orders.values()), used[ware], gain
    )


def _ware_of(battle: Battle, order: Order) -> str | None:
    if order.verb in (actions.PRIME, actions.PATCH):
        return battle.arsenal.wares[order.values[1]].id
    if order.verb in (actions.SHOOT, actions.LOB, actions.RAM) and order.values[1] >= 0:
        return battle.units[order.values[0]].tank.mounted[order.values[1]]
    return "spare-clip" if order.verb == actions.RELOAD else None


def summary(name: str, results: Sequence[Result]) -> str:
    count = len(results)
    won = Counter(one.opener_won if name.startswith("equal") else one.won for one in results)
    return (
        f"{name:<22} {count:>5} {won[True] / count:>5.0%} {won[False] / count:>5.0%} "
        f"{won[None]:>5} {median(one.turns for one in results):>5.0f} "
        f"{sum(one.early_deaths for one in results):>5} "
        f"{sum(one.uses for one in results) / count:>5.1f} "
        f"{sum(one.gain for one in results) // count:>7}"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("patterns", nargs="*", default=["*"])
    parser.add_argument("--first", type=int, default=2000, help="the first seed")
    parser.add_argument("--seeds", type=int, default=100, help="for each trial")
    parser.add_argument("--save", type=Path, help="a file of results, a line for each battle")
    arguments = parser.parse_args()
    chosen = {
        name: one for name, one in trials() if any(fnmatch(name, p) for p in arguments.patterns)
    }
    known: dict[str, dict[int, Result]] = defaultdict(dict)
    for line in (
        arguments.save.read_text().splitlines()
        if arguments.save and arguments.save.exists()
        else ()
    ):
        result = Result(**json.loads(line))
        known[result.trial][result.seed] = result
    seeds = range(arguments.first, arguments.first + arguments.seeds)
    print("Of equal squads, wins and losses are those of the side that begins.")
    print(f"{'trial':<22} fights  wins loses draws turns early  uses    gain")
    for name, trial in chosen.items():
        for seed in (seed for seed in seeds if seed not in known[name]):
            known[name][seed] = play(name, trial, seed)
            if arguments.save:
                with arguments.save.open("a") as file:
                    print(json.dumps(known[name][seed]._asdict()), file=file)
        print(summary(name, [known[name][seed] for seed in seeds]), flush=True)


if __name__ == "__main__":
    main()
