"""The map of the route, briefings, promotions and the ending."""

import textwrap
from dataclasses import replace

import pytest
from campaign_desk import Player

from atari_port.modes.campaign.mode import CAMPAIGN
from atari_port.modes.campaign.rules import promotion, trade
from atari_port.modes.campaign.rules.unit import State
from atari_port.modes.campaign.screens import briefing
from atari_port.modes.campaign.screens.ledger_page import ROWS, Tab
from atari_port.modes.campaign.storage.store import SquadStore
from atari_port.video import Row, View

ROUTE = CAMPAIGN.rules.route


def office(**members):
    SquadStore(pytest.fail).add(replace(trade.new_squad(CAMPAIGN.rules, "Wolves"), **members))
    desk = Player()
    desk.choose("Campaign")
    desk.take("Wolves")
    return desk


def chosen(desk):
    return desk.ledger.selected.label


def test_the_arrows_follow_the_roads_and_reach_back():
    desk = office(missions=("noise-complaint",))
    desk.take("Choose the next")
    seen = [chosen(desk)]
    for key in ("down", "right", "down", "up", *["right"] * 4):
        desk.tap(key)
        seen.append(chosen(desk))
    assert seen[:5] == [
        "King of the Hill\tahead",
        "Lost Property\tahead",
        "Rain Stops Play\tlater",
        "Back",
        "Rain Stops Play\tlater",
    ]
    desk.tap("return")
    assert (desk.ledger.sheet.title[:12], chosen(desk)) == ("Warm Welcome", "Not reached yet")


@pytest.mark.parametrize("view", [View.NATIVE, View.SMALL])
def test_the_mouse_turns_to_a_region_and_begins_a_mission(view):
    desk = office(rung=3)
    desk.settings.view = view
    desk.take("The map")
    desk.click(Tab(2), Tab(3), Tab(2), Tab(1), Row(0), Row(0))
    assert desk.game.setup.mission == "warm-welcome"


def test_a_thumb_turns_to_a_region():
    desk = office()
    desk.take("The map")
    desk.host.stage.thumbs().lines[0].turn(-1)
    assert desk.host.stage.thumbs().lines[-2].label == "The Last Word\tlater"


def test_every_briefing_fits():
    desk = office()
    stage = desk.host.stage
    for mission in ROUTE.missions.values():
        briefing.open_briefing(stage, mission)
        sheet = stage.ledger.sheet
        assert len(textwrap.wrap(sheet.text, 38)) + len(sheet.lines) <= ROWS, mission.id
        for text in (
            mission.hint,
            briefing.summary(stage, mission),
            *(n.about for n in sheet.lines),
        ):
            assert sum(len(textwrap.wrap(row, 38)) for row in text.split("\n")) <= 3, text


def test_the_last_victory_leads_to_the_ending_and_then_to_promotions():
    tanks = trade.new_squad(CAMPAIGN.rules, "Wolves").tanks[:1]
    desk = office(rung=12, tanks=(replace(tanks[0], experience=100),))
    desk.take("Next mission", "Fight")
    desk.ready()
    desk.game.units[desk.game.standing.leader] = desk.game.units[
        desk.game.standing.leader
    ]._replace(state=State.DEAD)
    desk.host.stage.end_turn()
    desk.until(lambda: desk.box and desk.game.verdict)
    desk.wait(30)
    desk.tap("return")
    sheet = desk.ledger.sheet
    assert sheet.text == ROUTE.ending
    assert len(textwrap.wrap(sheet.text, 38)) + len(sheet.lines) <= ROWS
    desk.tap("escape")
    offered = promotion.offered(desk.host.stage.squad.tanks[0])
    desk.tap("down", "return")
    assert SquadStore(pytest.fail).named("Wolves").tanks[0].perks == (offered[1],)
    assert chosen(desk) == "The map\t24 of 24 done"


@pytest.mark.parametrize("way", [("Next mission",), ("Free battle", "Tin Cans")])
def test_a_battle_with_unarmed_tanks_is_asked_about(way):
    desk = office()
    desk.take("Hire", "Scout", "Back", *way, "Fight")
    assert desk.box.title == "Fight with 1 unarmed tank?"
    desk.choose("Yes")
    assert len(desk.game.fighting(0)) == 5


@pytest.mark.parametrize("way", [("Next mission",), ("Free battle", "Tin Cans")])
def test_return_does_not_rush_a_squad_that_gave_up_its_arms_into_the_rematch(way):
    desk = office()
    desk.take(*way, "Fight")
    desk.ready()
    desk.hands_off()
    desk.play("o", "y")
    desk.answer("return")
    assert chosen(desk) == "Fight the rematch"
    desk.tap("return")
    assert desk.box.title == "Fight with 4 unarmed tanks?"
    desk.choose("Yes")
    assert not desk.game.over
