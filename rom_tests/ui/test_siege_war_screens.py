import numpy as np
import pytest
from phone import Phone
from ui_desk import Desk

from atari_port.content import built_in
from atari_port.modes.siege.pictures.dashboard import Part
from atari_port.modes.siege.pictures.main import SiegePictures
from atari_port.modes.siege.pictures.page import SiegePage
from atari_port.modes.siege.rules.army import Camp, Ware
from atari_port.modes.siege.rules.defences import targets_of
from atari_port.modes.siege.rules.figures import Kind, Structure
from atari_port.modes.siege.rules.look import COLOURS
from atari_port.modes.siege.screens.muster import MusterStage
from atari_port.modes.siege.screens.stage import SiegeStage
from atari_port.modes.siege.screens.war_map import WarMap
from atari_port.modes.siege.storage.war_record import Best, WarRecord, war_memory
from atari_port.replay.saves import last_game
from atari_port.ui.input.controls import Control
from atari_port.video import Painter, View
from atari_port.video.areas import field_of
from rom_tests.support.siege import raze, village


def at_war(*bests):
    """With the first village taken, unless told otherwise."""
    war_memory(pytest.fail).update(lambda _: WarRecord(bests or (Best(3, 100, 40),)))
    desk = Desk()
    desk.choose("Siege")
    desk.tap("return")
    assert desk.stage is WarMap
    return desk


def army(desk):
    return {ware.value: count for ware, count in desk.game.army.items() if count}


def result(desk):
    desk.until(lambda: desk.box)
    desk.wait(30)
    return desk.box


def test_a_stick_hires_an_army_takes_a_village_and_goes_on_to_the_next():
    desk = at_war()
    desk.tap("a", "up", "up", "up", "down", "right", "up", "left", "left", "down", pad=0)
    desk.tap("left", "up", "a", "a", pad=0)
    hero = desk.game.battle.hero
    assert (desk.stage, army(desk)) == (SiegeStage, {"barbarian": 2, "archer": 1})
    assert (hero.kind, hero.x) == (Kind.QUEEN, desk.game.battle.entries[2])
    assert desk.speaker.tune.call_args.args == (SiegePictures.tune,)
    raze(desk.game)
    assert "To spend in the camp  \t250" in result(desk).lines
    desk.tap("a", pad=0)
    assert (desk.page.chosen, [stop.stars for stop in desk.page.stops[:3]]) == (3, [3, 3, 0])


@pytest.mark.parametrize("view", View)
def test_the_mouse_hires_an_army(view):
    desk = at_war()
    desk.settings.view = view
    desk.click(Part("village", 3), Part("village", 3), *[Part("tile", 3)] * 3, Part("entry", 1))
    desk.click(Part("tile", 3), right=True)
    desk.click(Control.FIRE, "March")
    assert (desk.game.title, army(desk), desk.game.entry) == ("Village 3", {"archer": 2}, 1)


def test_fingers_hire_an_army_and_are_offered_only_what_was_hired():
    phone = Phone(at_war())
    phone.tap("Attack")
    for line, way in (
        ("Balloon", "more"),
        ("Balloon", "more"),
        ("Balloon", "less"),
        ("Heal", "more"),
    ):
        phone.turn(line, way)
    phone.tap("March", "March", "Send at 2", "Heal")
    assert (army(phone.desk), phone.desk.game.spells[1]) == ({"balloon": 1, "heal": 1}, 0)
    assert phone.desk.game.battle.fighters[1].kind is Kind.BALLOON
    assert not [label for label in phone.labels if label.startswith(("Barb", "Rage", "Gun"))]


def test_once_all_are_sent_an_entrys_key_calls_over_one_who_waits():
    desk = at_war()
    desk.tap("return", "up", "up", "return", "return", "1", "1", "3")
    assert [one.facing for one in desk.game.battle.fighters[1:]] == [1, -1]


def test_the_muster_says_why_it_refuses_and_an_empty_army_is_not_marched_by_a_slip():
    desk = at_war()
    desk.tap("return", "return", "return")
    assert desk.stage is MusterStage
    desk.tap(*["up"] * 20)
    assert desk.page.about == "Only 0 is left to spend"
    desk.tap("right", "right", "right")
    assert desk.page.heading == "Giant: unlock in camp, 500 loot"


def test_a_village_that_is_not_open_can_be_seen_but_not_attacked():
    desk = at_war()
    desk.tap("right", "right", "return")
    assert (desk.stage, desk.page.chosen, desk.host.notice) == (WarMap, 4, "Take village 2 first")


def test_another_try_begins_with_the_last_army_and_a_muster_alone_is_not_saved():
    desk = at_war()
    desk.tap("return", "up", "escape")
    assert (desk.stage, last_game(desk.host.content)) == (WarMap, None)
    desk.tap("return", "up", "return", "return", "o", "y")
    assert result(desk).title == "The village holds"
    desk.tap("return")
    assert (desk.stage, army(desk)) == (MusterStage, {"barbarian": 2})


@pytest.mark.parametrize(
    "keys", [("escape", "down", "return"), ("return", "up", "return", "return")]
)
def test_a_siege_that_is_left_for_later_is_first_in_the_menu(keys):
    desk = at_war()
    desk.tap(*keys, "1")
    desk.wait(20)
    desk.tap("escape")
    left = desk.game.checksum()
    desk.choose("Leave the game")
    assert desk.host.stage.overlays()[0].lines[0] == "Continue"
    desk.host.stage._form.selected.choose()
    assert (desk.stage, desk.game.checksum()) == (SiegeStage, left)


def test_the_camp_unlocks_what_the_loot_pays_for():
    desk = at_war(Best(3, 600, 40))
    desk.tap("down", "return", "return", "down", "return")
    assert (desk.box.title, desk.host.notice) == ("Camp: 100 loot to spend", "That takes more loot")
    assert war_memory(pytest.fail).read().camp == Camp((Ware.GIANT,))
    desk.tap("escape", "return", "right", "right", "right", "up")
    assert army(desk) == {"giant": 1}


def test_watching_the_computer_win_earns_nothing():
    desk = at_war()
    desk.tap("down", "down", "return")
    desk.until(lambda: desk.stage is SiegeStage)
    raze(desk.game)
    assert result(desk).lines[-1] == "This raid is no part of your war."
    assert war_memory(pytest.fail).read().taken == 1


@pytest.mark.parametrize("kind", [Structure.CANNON, Structure.TOWER, Structure.MORTAR])
def test_a_defences_bracket_is_under_just_the_ground_on_which_it_hits(kind):
    game = village((kind, 140), heights=[min(100 + max(x - 150, 0) * 2, 180) for x in range(320)])
    battle, hero, hit = game.battle, game.battle.hero.copy(), set()
    for hero.x in range(320):
        hero.y = battle.ground[hero.x] - 1
        hit |= {one.x for one in targets_of(battle.figures, battle.buildings[0], [hero])}
    field = field_of(Painter(built_in()).paint(SiegePage(game.screen)), View.NATIVE)
    in_the_soil = np.arange(200)[:, np.newaxis] > np.frombuffer(battle.ground, np.uint8) + 1
    marked = set(np.flatnonzero(((field == COLOURS[kind]) & in_the_soil).any(axis=0)))
    assert marked == hit | {battle.buildings[0].middle}
