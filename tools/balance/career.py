"""Measures whole careers in Campaign, for docs/balance.md.

With `--save`, each career is added to a file as it ends, and one that is there already is not
played again. Remove that file when the rules or the players change.
"""

import argparse
import json
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from statistics import median
from typing import NamedTuple

from atari_port.content import built_in
from atari_port.kit.rules.contenders import Skill
from atari_port.kit.rules.dice import Dice
from atari_port.modes.campaign.computer import quartermaster
from atari_port.modes.campaign.mode import CAMPAIGN
from atari_port.modes.campaign.rules import muster, promotion, trade
from atari_port.modes.campaign.rules.battle import Battle
from atari_port.modes.campaign.rules.figures import MAX_ON_FIELD, MAX_TANKS, Model
from atari_port.modes.campaign.rules.setup import Player, Setup
from atari_port.modes.campaign.rules.spoils import spoils
from atari_port.modes.campaign.rules.squad import Squad
from atari_port.modes.campaign.rules.unit import State
from atari_port.plans.arsenals import WeaponKind, WeaponPlan
from atari_port.session import Session
from tools.balance import campaign_bots as bots

EDITION = CAMPAIGN.rules
ROUTE, ARSENAL = EDITION.route, EDITION.plans.arsenal
SENSIBLE, FARMER = "sensible", "farmer"
LAZY: dict[str, bots.Bot] = {"charger": bots.Charger, "sentry": bots.Sentry}
NAMED = ", ".join((SENSIBLE, FARMER, *LAZY))
SHELLS = {one.id: one for one in ARSENAL.weapons if one.kind is WeaponKind.SHELL}

MOST_BATTLES, LAZY_BATTLES = 60, 20
FARMED = 10  # battles that a farmer spends on the first mission before it goes on
SHELLS_A_TANK = 10


class Fought(NamedTuple):
    mission: str
    is_new: bool
    is_won: bool
    turns: int
    dead: int
    odds: float  # its might over the enemy's
    wants: int  # the upgrades that it could not yet pay for
    tanks: int
    reached: int  # afterwards


def career(player: str, seed: int, gift: int = 0) -> Iterator[Fought]:
    """`player` is sensible, farmer, one of the lazy, or the id of the one shell that it lobs."""
    shell, dice = SHELLS.get(player), Dice(seed)
    squad = trade.new_squad(EDITION, "Climbers")
    bot = bots.lobber(player) if shell else LAZY.get(player, bots.sensible())
    for number in range(LAZY_BATTLES if shell or player in LAZY else MOST_BATTLES):
        squad = replace(squad, money=squad.money + gift)
        squad = _with_shells(squad, shell) if shell else _shopped(squad)
        squad = promotion.chosen_by_computer(squad)
        id_ = dice.choice(ROUTE.ahead(squad)).id
        if player == FARMER and 0 < number <= FARMED:
            id_ = next(iter(ROUTE.missions))
        ours = Player(Skill.HUMAN, squad=squad)  # a computer's seat would ignore the bot
        setup = muster.battle_of(EDITION, ROUTE.missions[id_], dice.below(2**31), ours, ARSENAL)
        battle = _fight(setup, bot)
        result, wants = spoils(battle, 0), _wants(squad)
        yield Fought(
            id_,
            id_ not in squad.missions,
            result.squad.wins > squad.wins,
            battle.turn,
            battle.count(0, State.DEAD),
            round(_odds(squad, id_), 2),
            wants,
            len(squad.tanks),
            ROUTE.reached(result.squad),
        )
        if ROUTE.is_finished(squad := result.squad):
            break


def _fight(setup: Setup, bot: bots.Bot) -> Battle:
    session = Session(CAMPAIGN, setup, built_in(), checksums=False)
    session.seats[0] = bot(session.game, 0)
    session.run()
    return session.game


def _odds(squad: Squad, mission: str) -> float:
    enemy = muster.enemy(EDITION, mission).squad
    return quartermaster.might(squad, ARSENAL) / quartermaster.might(enemy, ARSENAL)


def _wants(squad: Squad) -> int:
    numbers = range(len(squad.tanks))
    return sum(1 for n in numbers for _ in quartermaster.upgrades(EDITION, squad, ARSENAL, n))


def _shopped(squad: Squad) -> Squad:
    """It hires reserves once its tanks have the best of everything."""
    squad = quartermaster.go_shopping(EDITION, squad, ARSENAL)
    for size in range(len(squad.tanks) + 1, MAX_TANKS + 1):
        if not _wants(squad):
            squad = quartermaster.go_shopping(EDITION, squad, ARSENAL, size)
    return squad


def _with_shells(squad: Squad, shell: WeaponPlan) -> Squad:
    """It repairs, buys shells, hires, and spends what is left as the quartermaster would."""
    for number in range(len(squad.tanks)):
        if trade.repair_price(squad.tanks[number]) <= squad.money:
            squad = trade.repair(squad, number)
    price = trade.price_of(EDITION, shell)
    while len(squad.tanks) < MAX_ON_FIELD:
        model = Model.RANGER if squad.tanks[2:] else Model.SCOUT
        spare = price * len(squad.tanks) * bool(squad.tanks[2:])
        if trade.hiring_price(EDITION, squad, model) + spare > squad.money:
            break
        squad = trade.hire(EDITION, squad, model)
    wanted = EDITION.figures.shells.heavy if shell.mounts > 1 else SHELLS_A_TANK
    for count in range(wanted):
        for number, tank in enumerate(squad.tanks):
            can_pay = shell.id in squad.stock or price <= squad.money
            if tank.pack.get(shell.id, 0) <= count and tank.room_for(shell.id) and can_pay:
                squad = trade.give(trade.in_stock(EDITION, squad, shell), number, shell)
    squad = quartermaster.go_shopping(EDITION, squad, ARSENAL, len(squad.tanks))
    loaded = (
        tank.equipped(0, shell) if shell.id in tank.pack and tank.fits(shell, 0) else tank
        for tank in squad.tanks
    )
    return replace(squad, tanks=tuple(loaded))


def report(player: str, careers: Sequence[Sequence[Fought]]) -> str:
    battles = [one for each in careers for one in each]
    if player in SHELLS or player in LAZY:
        return f"{player}: reaches {[each[-1].reached for each in careers]} of {ROUTE.length}"
    lengths = sorted(len(each) for each in careers if each[-1].reached == ROUTE.length)
    return (
        f"{player}: {len(lengths)} of {len(careers)} finish, in {lengths} battles. It wins "
        f"{sum(one.is_won for one in battles)} of {len(battles)}, in a median of "
        f"{median(one.turns for one in battles)} turns. It goes into "
        f"{sum(not one.wants for one in battles)} with nothing left to buy, and "
        f"{sum(one.tanks > MAX_ON_FIELD for one in battles)} with reserves."
    )


def by_mission(careers: Sequence[Sequence[Fought]]) -> Iterator[str]:
    for id_ in ROUTE.missions:
        if tries := [one for each in careers for one in each if one.is_new and one.mission == id_]:
            yield (
                f"{ROUTE.steps[id_]:>2} {id_:<18} won {sum(one.is_won for one in tries):>2} of "
                f"{len(tries):>2}, turns {median(one.turns for one in tries):>4}, dead "
                f"{sum(one.dead for one in tries) / len(tries):.1f}, odds "
                f"{median(one.odds for one in tries):.2f}, wants {min(one.wants for one in tries)}"
            )


def _careers(player: str, seeds: range, gift: int, save: Path | None) -> Iterator[list[Fought]]:
    lines = save.read_text().splitlines() if save and save.exists() else []
    saved = {tuple(key): battles for *key, battles in map(json.loads, lines)}
    for seed in seeds:
        if (key := (player, seed, gift)) in saved:
            yield [Fought(*one) for one in saved[key]]
            continue
        battles = list(career(*key))
        if save:
            save.parent.mkdir(parents=True, exist_ok=True)
            with save.open("a") as file:
                print(json.dumps([*key, battles]), file=file)
        yield battles


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("players", nargs="+", help=f"{NAMED}, a shell's id, or shells")
    parser.add_argument("--first", type=int, default=2000, help="the first seed")
    parser.add_argument("--seeds", type=int, default=10)
    parser.add_argument("--gift", type=int, default=0, help="dollars before each battle")
    parser.add_argument("--save", type=Path, help="a file of results, a line for each career")
    arguments = parser.parse_args()
    players = [n for one in arguments.players for n in (SHELLS if one == "shells" else [one])]
    if unknown := set(players) - {SENSIBLE, FARMER, *LAZY, *SHELLS}:
        parser.error(f"no such player: {', '.join(sorted(unknown))}")
    seeds = range(arguments.first, arguments.first + arguments.seeds)
    for player in players:
        careers = list(_careers(player, seeds, arguments.gift, arguments.save))
        print(report(player, careers), flush=True)
        if player == SENSIBLE:
            print(*by_mission(careers), sep="\n")


if __name__ == "__main__":
    main()
