"""Measures the help for a series' loser, for docs/balance.md."""

import argparse
from collections import Counter
from dataclasses import replace
from statistics import median

from atari_port.content import built_in
from atari_port.kit.rules.contenders import Skill
from atari_port.kit.rules.orders import Order
from atari_port.modes.campaign.computer.outfitter import outfitted
from atari_port.modes.campaign.mode import CAMPAIGN
from atari_port.modes.campaign.rules import audit, trade
from atari_port.modes.campaign.rules.battle import YIELD
from atari_port.modes.campaign.rules.figures import Model
from atari_port.modes.campaign.rules.series import Series, new_series
from atari_port.modes.campaign.rules.setup import SIDES
from atari_port.modes.campaign.rules.squad import Squad
from atari_port.session import Session

GOAL = 2


def begun(seed: int, budget: int) -> Series:
    rules = CAMPAIGN.rules
    return replace(new_series(rules, ("Ann", "Bob"), GOAL, budget, rules.plans.arsenal), id=seed)


def fought(series: Series, thrower: int | None = None) -> Series:
    """A thrower brings one bare tank, keeps the rest of the money, and gives up at once."""
    for side in SIDES:
        squad = outfitted(series, side) if side != thrower else _token_squad(series, side)
        series = series.shopped(side, squad)
    setup = series.battle()
    players = tuple(replace(player, level=Skill.CYBORG) for player in setup.players)
    session = Session(CAMPAIGN, replace(setup, players=players), built_in(), checksums=False)
    while not session.game.verdict:
        is_thrown = session.game.side == thrower
        session.give(Order(YIELD, thrower) if is_thrown else session.next_command())
    return series.after(session.game)


def _token_squad(series: Series, side: int) -> Squad:
    return trade.hire(series.rules, series.friends[side].squad, Model.SCOUT)


def measure(seeds: range, budget: int, *, is_thrown: bool) -> None:
    counts, shares = Counter[str](), []
    for seed in seeds:
        series = fought(begun(seed, budget), seed % 2 if is_thrown else None)
        if (winner := series.leader) is None:
            continue
        worths = [audit.worth(series.rules, series.arsenal, one.squad) for one in series.friends]
        shares.append(worths[1 - winner] / worths[winner])
        while not series.is_over:
            series = fought(series)
        counts.update(all=1, next=int(series.results[1].winner == 1 - winner))
        counts.update(series=int(series.leader == 1 - winner))
    print(
        f"of {counts['all']} who {'threw' if is_thrown else 'lost'} the first battle, "
        f"{counts['next']} won the next, and {counts['series']} the series; "
        f"they had a median of {median(shares):.0%} of the winner's worth"
    )


def main() -> None:
    rules = CAMPAIGN.rules
    assert rules.series
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--first", type=int, default=2000, help="seed")
    parser.add_argument("--count", type=int, default=40)
    parser.add_argument("--budget", type=int, default=rules.series.usual_budget)
    parser.add_argument("--help-share", type=int, default=rules.series.help, help="per cent")
    parser.add_argument("--thrown", action="store_true", help="one side throws the first battle")
    given = parser.parse_args()
    rules.series = replace(rules.series, help=given.help_share)
    measure(range(given.first, given.first + given.count), given.budget, is_thrown=given.thrown)


if __name__ == "__main__":
    main()
