"""A series whose battles end at once."""

from dataclasses import replace

from atari_port.content import built_in
from atari_port.kit.rules.orders import Order
from atari_port.modes.campaign.mode import CAMPAIGN
from atari_port.modes.campaign.rules import trade
from atari_port.modes.campaign.rules.battle import Battle
from atari_port.modes.campaign.rules.figures import Model
from atari_port.modes.campaign.rules.series import Series, new_series
from atari_port.modes.campaign.rules.squad import Squad
from atari_port.session import Session

RULES = CAMPAIGN.in_edition(2).rules
ARSENAL = RULES.plans.arsenal
BUDGET = 100_000


def begun(goal: int = 2, names: tuple[str, ...] = ("Ann", "Bob"), id_: int = 7) -> Series:
    return replace(new_series(RULES, names, goal, BUDGET, ARSENAL), id=id_)


def with_a_tank(squad: Squad) -> Squad:
    return squad if squad.tanks else trade.hire(RULES, squad, Model.RANGER)


def ready(series: Series) -> Series:
    for side, friend in enumerate(series.friends):
        series = series.shopped(side, with_a_tank(friend.squad))
    return series


def lost_by(series: Series, loser: int) -> Battle:
    session = Session(CAMPAIGN.in_edition(2), ready(series).battle(), built_in())
    if session.game.side != loser:
        session.give(Order("end", 1 - loser))
    session.give(Order("yield", loser))
    battle: Battle = session.game
    return battle


def after_losses(series: Series, *losers: int) -> Series:
    for loser in losers:
        series = series.after(lost_by(series, loser))
    return series
