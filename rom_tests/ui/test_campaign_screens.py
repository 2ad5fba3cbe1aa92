"""The campaign, played by keys, a stick and the mouse."""

from dataclasses import replace
from random import Random

import pytest
from campaign_desk import DUEL, Player

from atari_port.editors.trials import run_trial
from atari_port.modes.campaign.rules import trade
from atari_port.modes.campaign.rules.figures import Part
from atari_port.modes.campaign.screens import war_room
from atari_port.modes.campaign.screens.ledger_page import Tab
from atari_port.modes.campaign.screens.teaching import Coach
from atari_port.modes.campaign.screens.tips import Topic
from atari_port.modes.campaign.storage.store import SquadStore
from atari_port.ui.input.controls import Control
from atari_port.ui.trials import Trial
from atari_port.video import Point, Row, View, in_picture
from rom_tests.support.campaign import ARSENAL, EDITION, FLOOR, field, tank


@pytest.fixture
def store(home):
    return SquadStore(pytest.fail)


def test_a_newcomer_is_in_a_battle_after_three_presses_and_is_taught(store, monkeypatch):
    monkeypatch.setattr(war_room, "fresh_seed", lambda: 0)
    desk = Player()
    desk.choose("Campaign")
    desk.play("return", "return", "return")
    [coach] = [each for each in desk.host.services if isinstance(each, Coach)]
    assert coach.overlays()[0].text.endswith("Press →.")
    desk.play("right")
    assert coach.learned == {Topic.DRIVING}
    assert store.squads()[0].away


def test_a_one_button_stick_drives_shoots_lobs_cancels_and_ends_the_turn():
    desk = Player(field({5: tank("popgun", "missile")}, {9: tank(), 11: tank()}))
    desk.play("right", "down", "a", "a", "right", pad=0)
    assert desk.host.stage.sight.status()[0] == "60% to hit Tank"
    desk.play("a", "a", "down", "a", "up", pad=0)
    desk.hold("a", 30, pad=0)
    assert desk.host.stage.sight is None
    desk.play("a", "down", "a", "a", pad=0)
    desk.play("a", "down", "a", pad=0)
    assert desk.verbs() == ["go", "go", "shoot", "lob", "end"]


@pytest.mark.parametrize("view", View)
def test_the_mouse_selects_drives_inspects_shoots_and_drags_an_aim(view):
    desk = Player(field({5: tank("missile"), 8: tank("popgun")}, {16: tank()}, [("gate", 10)]))
    desk.settings.view = view
    desk.point_at(8)
    desk.point_at(12)
    assert desk.game.units[1].square == 12
    desk.point_at(16, right=True)
    desk.click(Tab(1))
    assert desk.ledger.selected.label.startswith("Turret")
    desk.click(Row(desk.row("Back")))
    for square in (16, 16, 5):
        desk.point_at(square)
    desk.click(Control.PICK)
    with desk.dragging(in_picture(Point(44, FLOOR - 9), view)):
        desk.hover(in_picture(Point(14, FLOOR - 39), view))
    desk.click(Control.PICK)
    desk.ready()
    desk.click("end")
    desk.ready()
    *_, shot, turn, lob, end = desk.app.flow.live.session.commands_since()
    assert (shot.verb, turn.verb, end.verb) == ("shoot", "turn", "end")
    assert lob.values[2:] == pytest.approx((45, 340), abs=12)


def test_the_inventory_equips_and_primes_and_the_throw_is_aimed():
    desk = Player(field({5: tank(None, None, "popgun", "cracker")}, {10: tank()}))
    desk.play("i")
    desk.take("Popgun")
    desk.choose("Put on the right")
    desk.play("i")
    desk.take("Cracker")
    desk.play("return", "return", "return", "e")
    assert desk.verbs() == ["equip", "prime", "throw", "end"]
    assert desk.game.units[0].tank.mounted == (None, "popgun")
    assert desk.game.units[1].tank.lost > 30


def test_the_orders_lead_to_an_enemys_pack_and_to_the_pause_menu():
    desk = Player(field({5: tank()}, {30: tank("needle", name="Foe")}))
    desk.play("return")
    desk.choose("Look at")
    desk.choose("Foe")
    desk.take("Needle")
    assert desk.ledger.sheet.title.startswith("Foe")
    desk.take("Back")
    desk.play("return")
    desk.choose("Pause menu")
    assert desk.box.title == "Paused"


def test_a_refusal_is_explained():
    desk = Player(field({5: tank("popgun", None, "cracker")}, {30: tank()}, rises={6: 30}))
    for key, reason in (("right", "Too steep"), ("space", "No enemy is in sight and in range")):
        desk.play(key)
        assert desk.host.stage.overlays()[-1].lines[1] == reason


def test_a_squad_is_hired_for_armed_renamed_and_dismissed(store):
    store.add(replace(trade.new_squad(EDITION, "Rich"), money=50_000))
    desk = Player()
    desk.choose("Campaign")
    desk.take("Rich", "Hire", "Brute", "Back", "Shop", "Long Tom", "Thunderclap")
    assert "costs $72,000" in desk.page.problem
    desk.take("Back", "Tanks", store.squads()[0].tanks[4].name, "Left mount", "Long Tom")
    desk.tap("right")
    desk.take("Hull", "Tin Plate")
    desk.tap("right", "right")
    desk.take("Rename")
    desk.tap(*["backspace"] * 10)
    desk.type("Bo")
    desk.tap("return")
    desk.take("Brought along", "Put it first")
    [squad] = store.squads()
    bo = squad.tanks[0]
    assert (bo.name, bo.right, bo.armour, bo.at_home) == (
        "Bo",
        "long-tom",
        {Part.HULL: "tin-plate"},
        True,
    )
    assert squad.money == 50_000 - 11_000 - 5_200 - 900
    desk.take("Bo")
    desk.tap("left")
    desk.take("Dismiss")
    desk.tap("y")
    assert store.squads()[0].stock == {"long-tom": 1, "tin-plate": 1}


def test_a_change_from_another_window_is_not_lost(store):
    store.add(squad := trade.new_squad(EDITION, "Both"))
    desk = Player()
    desk.choose("Campaign")
    desk.take("Both", "Shop")
    store.change(squad, newer := replace(squad, money=77_000))
    desk.take("Popgun")
    assert store.squads() == [newer] == [desk.host.stage.squad]


def test_a_trial_has_the_ware_and_leaves_no_trace(home):
    desk = Player()
    editor = desk.host.stage
    trial = Trial(DUEL.map, ARSENAL, ARSENAL.by_id["needle"])
    run_trial(desk.host, desk.app.flow, "campaign", trial, lambda: desk.host.show(editor))
    assert {unit.tank.left for unit in desk.game.fighting(0)} == {"needle"}
    desk.ready()
    desk.play("e", "e", "o")
    assert desk.host.stage is editor
    assert not [*home.glob("squads/*"), *home.glob("replays/*")]


@pytest.mark.parametrize("in_battle", [False, True])
def test_no_keys_or_clicks_break_it(store, in_battle):
    store.add(replace(trade.new_squad(EDITION, "Rich"), money=90_000, stock={"stranger": 1}))
    desk, random = Player(), Random(1)
    desk.choose("Campaign")
    desk.take("Rich", *(("Next mission", "Fight") if in_battle else ("Tanks",)))
    keys = ["up", "down", "down", "left", "right", "return", "return", "space", "i", "tab", "f8"]
    for _ in range(200):
        if random.random() < 0.2:
            desk.click(Point(random.randrange(160), random.randrange(180)))
        else:
            desk.tap(random.choice(keys))
        if live := desk.app.flow.live:
            live.playback.finish()
        desk.app.paint()
    assert desk.host.warning is None
