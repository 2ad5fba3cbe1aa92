"""The campaign, played by keys, a stick and the mouse."""

from dataclasses import replace
from random import Random

import pytest
from ui_desk import Desk

from atari_port.content import built_in
from atari_port.kit.contenders import Skill
from atari_port.modes.campaign import trade
from atari_port.modes.campaign.figures import Part
from atari_port.modes.campaign.mode import CAMPAIGN
from atari_port.modes.campaign.stages import war_room
from atari_port.modes.campaign.stages.battle import BattleStage
from atari_port.modes.campaign.stages.ledger import Ledger
from atari_port.modes.campaign.stages.ledger_page import Tab
from atari_port.modes.campaign.stages.office import OfficeStage
from atari_port.modes.campaign.stages.paymaster import Paymaster
from atari_port.modes.campaign.store import SquadStore
from atari_port.replay import read_replay, session_of
from atari_port.replay.film import Film
from atari_port.replay.saves import Save
from atari_port.replay.shelf import find_replay
from atari_port.session import Session
from atari_port.ui.controls import Control
from atari_port.ui.lesson import Lesson
from atari_port.video import Point, Row, View, in_picture
from rom_tests.support.campaign import ARSENAL, FLOOR, field, led_by, tank

FRAIL = tank(damage={Part.HULL: 84, Part.TURRET: 44})
DUEL = field({5: tank("spike", experience=99)}, {6: FRAIL})


@pytest.fixture
def store(home):
    return SquadStore(pytest.fail)


class Player(Desk):
    def __init__(self, setup=None):
        super().__init__(setup and Save(Session(CAMPAIGN, setup, built_in())))
        self.ready()

    @property
    def ledger(self):
        front = self.host.front
        return front if isinstance(front, Ledger) else front.ledger

    def row(self, start):
        lines = enumerate(self.ledger.sheet.lines)
        return next(row for row, line in lines if line.label.strip().startswith(start))

    def take(self, *starts):
        for start in starts:
            while self.ledger.selected is not self.ledger.sheet.lines[self.row(start)]:
                self.tap("down")
            self.tap("return")

    def ready(self):
        self.wait()
        with self.holding("f4"):
            self.until(
                lambda: (
                    self.stage is not BattleStage
                    or self.host.dialogs
                    or (self.host.stage.is_listening and not self.app.flow.live.playback.busy)
                )
            )

    def play(self, *names, pad=None):
        for name in names:
            self.tap(name, pad=pad)
            self.ready()

    def point_at(self, square, **how):
        self.click(in_picture(Point(square * 8 + 4, FLOOR - 4), self.settings.shown_view), **how)
        self.ready()

    def answer(self, *keys):
        self.wait(30)
        self.play(*keys)

    def verbs(self):
        return [order.verb for order in self.app.flow.live.session.commands_since()]


def test_a_newcomer_is_in_a_battle_after_three_presses_and_is_taught(store, monkeypatch):
    monkeypatch.setattr(war_room, "fresh_seed", lambda: 0)
    desk = Player()
    desk.choose("Campaign")
    desk.play("return", "return", "return")
    [lesson] = [each for each in desk.host.services if isinstance(each, Lesson)]
    for keys in (["right"], ["space", "space"], ["up", "right"], ["e"], ["e"]):
        assert lesson.overlays()
        desk.play(*keys)
        desk.wait(60)
    assert lesson.is_over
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


def test_a_refusal_is_explained():
    desk = Player(field({5: tank("popgun")}, {30: tank()}, rises={6: 30}))
    for key, reason in (("right", "Too steep"), ("space", "No enemy is in sight and in range")):
        desk.play(key)
        assert desk.host.stage.overlays()[-1].lines[1] == reason


def test_a_squad_is_hired_for_armed_renamed_and_dismissed(store):
    store.add(replace(trade.new_squad("Rich"), money=50_000))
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
    store.add(squad := trade.new_squad("Both"))
    desk = Player()
    desk.choose("Campaign")
    desk.take("Both", "Shop")
    store.change(squad, newer := replace(squad, money=77_000))
    desk.take("Popgun")
    assert store.squads() == [newer] == [desk.host.stage.squad]


@pytest.fixture
def stored_duel(store):
    for player in DUEL.players:
        store.add(player.squad)
    return lambda: [(squad.money, squad.wins + squad.losses) for squad in store.squads()]


PAID = [(30_000, 1), (0, 1)]


def test_a_battle_that_is_watched_again_or_taken_over_pays_no_more(store, stored_duel):
    desk = Player(led_by(DUEL, Skill.HUMAN, Skill.CYBORG))
    desk.play("right")
    assert (desk.box.title, stored_duel()) == ("Victory for Ours", PAID)
    assert any("now Trooper" in line for line in desk.box.lines)
    replay = read_replay(find_replay("last"))
    desk.app.flow.watch(Film(replay, built_in()))
    desk.wait(200)
    desk.app.flow.play(Save(session_of(replay, built_in(), turn=0)))
    desk.play("right")
    assert (desk.game.over, stored_duel()) == (True, PAID)


def test_a_game_that_is_killed_at_its_end_pays_when_it_is_continued(stored_duel, monkeypatch):
    desk = Player(DUEL)
    desk.play("left", "right")
    with monkeypatch.context() as patch:
        patch.setattr(Paymaster, "attend", lambda _: None)
        desk.tap("right")
    assert desk.game.verdict
    assert stored_duel() == [(0, 0)] * 2
    for _ in range(2):
        desk = Player()
        desk.choose("Campaign")
        desk.take("Theirs")
        if desk.host.stage.squad.away:
            desk.take("Go back to its battle")
            desk.ready()
        assert stored_duel() == PAID


def test_of_two_windows_on_one_battle_only_the_first_to_finish_pays(stored_duel):
    first = Player(DUEL)
    first.play("left", "right")
    first.app.flow.save()
    second = Player()
    second.choose("Continue")
    first.play("right")
    second.play("o", "y")
    assert (second.box.title, stored_duel()) == ("Victory for Theirs", PAID)


def test_the_loser_is_offered_a_rematch_and_can_hire_for_it(store, stored_duel):
    desk = Player(DUEL)
    desk.play("right")
    desk.answer("return")
    assert desk.stage is OfficeStage
    desk.take("Hire", "Scout", "Back", "Fight the rematch")
    assert [player.squad for player in desk.game.players] == store.squads()
    assert desk.game.setup.map == DUEL.map


def test_a_trial_has_the_ware_and_leaves_no_trace(home):
    desk, left = Player(), []
    CAMPAIGN.screens()(desk.host, desk.app.flow).trial(
        DUEL.map, ARSENAL, lambda: left.append(1), "needle"
    )
    desk.ready()
    assert {unit.tank.left for unit in desk.game.fighting(0)} == {"needle"}
    desk.play("e", "o")
    assert left == [1]
    assert not [*home.glob("squads/*"), *home.glob("replays/*")]


@pytest.mark.parametrize("in_battle", [False, True])
def test_no_keys_or_clicks_break_it(store, in_battle):
    store.add(replace(trade.new_squad("Rich"), money=90_000, stock={"stranger": 1}))
    desk, random = Player(), Random(1)
    desk.choose("Campaign")
    desk.take("Rich", "Fight" if in_battle else "Tanks")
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
