"""The campaign. The computer fights the battles that lead up to each scene."""

from dataclasses import replace

from atari_port.content import built_in
from atari_port.files.memory import Memory
from atari_port.kit.rules.contenders import Skill
from atari_port.kit.rules.orders import TAKE_SEAT, Order
from atari_port.modes.campaign.computer.outfitter import outfitted
from atari_port.modes.campaign.computer.quartermaster import go_shopping
from atari_port.modes.campaign.mode import CAMPAIGN
from atari_port.modes.campaign.rules import muster, trade
from atari_port.modes.campaign.rules.battle import Battle
from atari_port.modes.campaign.rules.series import new_series
from atari_port.modes.campaign.rules.setup import Player, Setup
from atari_port.modes.campaign.rules.spoils import spoils
from atari_port.modes.campaign.rules.squad import Squad
from atari_port.modes.campaign.storage.progress import CampaignProgress
from atari_port.modes.campaign.storage.series_store import SeriesStore
from atari_port.modes.campaign.storage.store import SquadStore
from atari_port.session import Session
from atari_port.terminal import warn
from tools.pictures.desks import CampaignDesk, Desk, session_for
from tools.pictures.studio import still

_RULES = CAMPAIGN.rules
_ARSENAL = _RULES.plans.arsenal


def _fought(setup: Setup) -> Battle:
    session = Session(CAMPAIGN, setup, built_in())
    session.run()
    return session.game


def _wolves() -> Squad:
    """After four missions."""
    squad = trade.new_squad(_RULES, "Wolves")
    for seed in range(4):
        leader = Player(Skill.CYBORG, squad=go_shopping(_RULES, squad, _ARSENAL))
        setup = muster.battle_of(_RULES, _RULES.route.ahead(squad)[0], seed, leader, _ARSENAL)
        squad = spoils(_fought(setup), 0).squad
    return squad


def _in_the_office(*lines: str) -> Desk:
    desk = CampaignDesk()
    desk.choose("Campaign")
    desk.take(*lines)
    return desk


@still("campaign", in_both_views=True)
def battle(turn: int = 6) -> Desk:
    players = [{"level": "cyborg", "rung": rung} for rung in (6, 5)]
    session = session_for({"mode": "campaign", "seed": 1, "map": "Meadow", "players": players})
    next(game for game in session.steps() if game.turn == turn)
    session.give(Order(TAKE_SEAT, 0))
    Memory(CAMPAIGN.name, CampaignProgress, warn).update(lambda _: CampaignProgress(taught=True))
    desk = CampaignDesk(session=session)
    desk.hands_off()
    return desk


@still("campaign-condition")
def condition() -> Desk:
    desk = battle(turn=8)
    desk.tap("3", "i", "right")
    return desk


@still("campaign-squad")
def squad_menu() -> Desk:
    SquadStore(warn).add(_wolves())
    return _in_the_office("Wolves")


@still("campaign-route")
def route() -> Desk:
    desk = squad_menu()
    desk.take("Choose the next")
    return desk


@still("campaign-briefing")
def briefing() -> Desk:
    desk = route()
    desk.tap("return")
    return desk


@still("series")
def between_two_battles() -> Desk:
    series = new_series(_RULES, ("Ann", "Bob"), 2, 120_000, _ARSENAL)
    for side in range(2):
        series = series.shopped(side, outfitted(series, side))
    setup = series.battle()
    players = tuple(replace(player, level=Skill.CYBORG) for player in setup.players)
    SeriesStore(warn).add(series.after(_fought(replace(setup, players=players))))
    return _in_the_office("A series", "Ann")
