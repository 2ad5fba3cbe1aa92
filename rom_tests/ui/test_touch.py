import json

import pytest
from campaign_desk import Player
from online_desks import OnlineDesk
from phone import Phone
from ui_desk import Desk, duel

from atari_port.browser.devices import Devices
from atari_port.core import Action, Phase
from atari_port.modes.classic.screens.options import OptionsStage
from atari_port.net.messages import Opening
from atari_port.ui.input.controls import Control
from atari_port.ui.input.reading import TouchReading
from atari_port.ui.stages.title import TitleStage
from atari_port.video import Point, Row, in_picture
from atari_port.video.aim_line import AimLine
from rom_tests.support.campaign import FLOOR, field, tank
from rom_tests.support.online_wires import Network


def in_battle():
    phone = Phone(Desk(duel()).skip_shops())
    phone.await_("Fire")
    return phone


def actions(phone, since):
    return [command.action for command in phone.desk.app.flow.live.session.commands_since(since)]


def started(mode):
    phone = Phone(Desk())
    phone.play(mode, "Play")
    return phone


def test_thumbs_are_shown_only_while_fingers_are_in_use():
    desk, devices = Desk(), Devices()
    for news, is_shown in (
        ({}, False),
        ({"fingers": True}, True),
        ({}, True),
        ({"fingers": False}, False),
    ):
        desk.app.update(devices.read(json.dumps(news)))
        assert (desk.app.thumbs() is not None) is is_shown


def test_a_hold_lasts_until_the_page_ends_it_and_a_press_and_a_text_come_once():
    devices = Devices()
    news = {"fingers": True, "thumbs": ["left"], "held_thumbs": ["left"], "text": ""}
    assert devices.read(json.dumps(news)).touch == TouchReading(("left",), {"left"}, "")
    assert devices.read("").touch == TouchReading(held={"left"})
    assert devices.read('{"held_thumbs": []}').touch == TouchReading()


@pytest.mark.parametrize("frames", [1, 14])
def test_in_classic_a_tap_is_one_of_the_originals_steps(frames):
    phone = in_battle()
    mark = phone.desk.app.flow.live.session.history
    for start in ("← Angle", "Angle →", "↑ Force", "↓ Force"):
        phone.tap(start, frames=frames)
        phone.desk.wait(10)
    steps = [Action.ANGLE_LEFT, Action.ANGLE_RIGHT, Action.FORCE_UP, Action.FORCE_DOWN]
    assert actions(phone, mark) == steps
    phone.tap("↑ Force", frames=60)
    assert set(actions(phone, mark)[4:]) == {Action.FORCE_UP, Action.FORCE_UP_FAST}


def test_in_the_other_modes_a_tap_is_one_degree_or_one_unit():
    phone = started("Siege")
    phone.play("Gun")
    angle, force, *_ = phone.desk.game.gun
    phone.play("← Angle", "↑ Force")
    assert phone.desk.game.gun[:2] == (angle + 1, force + 1)
    assert phone.layout["figures"] == [f"Angle {angle + 1}", f"Force {force + 1}"]


def test_a_run_of_taps_on_fire_takes_one_turn():
    phone = in_battle()
    mark, first = phone.desk.app.flow.live.session.history, phone.desk.game.mover
    for _ in range(100):
        phone.tap("Fire", frames=10)
    assert actions(phone, mark).count(Action.FIRE) == 1
    assert phone.desk.game.mover != first
    phone.play("Fire")
    assert actions(phone, mark).count(Action.FIRE) == 2


def test_a_second_tap_on_done_does_not_fire_from_under_it():
    phone = Phone(Desk(duel()))
    phone.play(*["Ready", "Done", "Done"] * 2)
    mark = phone.desk.app.flow.live.session.history
    for _ in range(100):
        phone.send(pressed=(phone.place_of("Fire"),))
        phone.desk.wait(10)
    assert phone.desk.game.phase is Phase.AIM
    assert Action.FIRE not in actions(phone, mark)


def test_a_press_that_was_meant_for_another_screen_or_for_nothing_is_dropped():
    phone = Phone(Desk())
    play = phone.place_of("Play")
    phone.send(pressed=("nowhere", "line 99"), text="no field")
    phone.desk.tap("p")
    phone.send(pressed=(play,))
    assert phone.host.dialogs
    assert phone.desk.stage is TitleStage


def test_a_hero_walks_while_other_fingers_send_troops():
    phone = started("Siege")
    before = phone.desk.game.battle.hero.x, sum(phone.desk.game.reserves)
    with phone.holding("Walk →"):
        phone.tap("Send at 1", "Arch", "Send at 2")
        midway = phone.desk.game.battle.hero.x
        phone.desk.wait(20)
    assert before[0] < midway < phone.desk.game.battle.hero.x
    assert sum(phone.desk.game.reserves) == before[1] - 2


def test_a_drag_aims_and_its_figures_are_away_from_the_finger():
    phone = in_battle()
    desk = phone.desk
    before = phone.layout["figures"]
    with desk.dragging(Point(160, 150)):
        desk.hover(Point(150, 120))
        desk.wait(5)
        figures = phone.layout["figures"]
        (line,) = (each for each in desk.app.overlays() if isinstance(each, AimLine))
        assert line.is_label_high
    desk.wait(50)
    assert before != figures == phone.layout["figures"]
    assert figures[1] == f"Force {desk.tank.force}"
    assert not {Control.PICK, Control.HELP} & {area.target for area in desk.app.areas()}


def test_a_tap_on_a_thin_line_of_the_picture_first_selects_it():
    phone = Phone(Desk())
    for row, stage in ((2, TitleStage), (1, TitleStage), (1, OptionsStage)):
        phone.desk.click(Row(row))
        assert (phone.desk.stage, phone.host.dialogs) == (stage, [])


def test_in_the_shop_only_buy_buys():
    phone = Phone(Desk(duel(cash="8K")))
    phone.play("Ready", "Missile", "Missile")
    phone.desk.click(Row(1), Row(1))
    assert phone.desk.tank.money == 8000
    phone.play("Buy")
    assert phone.desk.tank.money < 8000


def test_the_campaigns_shop_shows_a_wares_card_before_a_second_tap_buys_it():
    phone = Phone(Desk())
    phone.play("Campaign", "Start a new squad", "OK", "Back", "Shop", "Rattler")
    assert phone.layout["note"] == "Shop: $12,000"
    phone.play("Rattler")
    assert phone.layout["note"] == "Shop: $8,400"


def test_in_the_campaign_a_finger_slides_to_its_square_and_drives_as_it_lifts():
    phone = Phone(desk := Player(field({5: tank("missile")}, {20: tank()})))
    desk.hands_off()
    wrong, right = (in_picture(Point(8 * n + 4, FLOOR), desk.settings.shown_view) for n in (9, 7))
    with desk.dragging(wrong):
        desk.hover(right)
        desk.wait(5)
        assert phone.layout["note"].startswith("Drive there: 8 of 54 points")
    desk.ready()
    assert desk.host.stage.unit.square == 7


def test_the_oldest_of_many_replays_can_be_reached():
    for seed in range(25):
        Desk(duel(seed=seed)).skip_shops().app.flow.save()
    phone = Phone(Desk())
    phone.play("Replays", "Older")
    *_, (oldest,), (back,) = phone.layout["lines"]
    assert back["label"] == "Back"
    phone.send(pressed=(oldest["place"],))
    assert phone.host.dialogs[0].box().title == "Replays, 25 of 25"


def test_a_dial_turns_both_ways_whichever_line_is_selected():
    phone = Phone(Desk())
    phone.play("Settings")
    volume = phone.desk.settings.volume
    for way in ("less", "less", "more"):
        phone.turn("Volume", way)
    assert phone.desk.settings.volume == volume - 1


@pytest.mark.parametrize(
    ("typed", "name", "note"),
    [
        ("Zoë", "Zoe", ""),
        ("Al\N{RIGHT SINGLE QUOTATION MARK}s", "Als", "' is left out"),
        ("{b}", "B", "{ is left out"),
        ("Bartholomew", "Bartholo", "Only the first 8 letters are kept"),
    ],
)
def test_the_field_replaces_the_whole_text_and_says_what_is_not_taken(typed, name, note):
    phone = Phone(Desk())
    phone.play("Play", "Go on", "Name")
    phone.type("a word that is then corrected")
    phone.type(typed)
    assert phone.layout["note"] == f"Name of tank 1\n{note}".strip()
    phone.play("OK", "Go on")
    assert phone.desk.settings.players[0].name == name


def test_a_room_gives_its_invite_and_chat_takes_the_letters_that_come_with_ok(tmp_path):
    network, match = Network(tmp_path), {"players": [{"level": "human"}] * 2}
    ann = OnlineDesk(network, "Ann", opening=Opening(match, 0, False))
    phone = Phone(OnlineDesk(network, "Bob"))
    phone.play("Copy the invite", "Chat")
    assert phone.host.platform.clipboard == str(phone.desk.room.membership.invite)
    assert phone.layout["field"]["prose"]
    phone.send(text="<b>hi</b>", pressed=(phone.place_of("OK"),))
    ann.wait(5)
    assert ann.client.chat[-1][1].text == "<b>hi</b>"
