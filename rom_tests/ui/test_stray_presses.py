"""No press that was meant for one turn, or for the wait before it, acts in the next."""

from functools import partial

import pytest
from campaign_desk import Player
from ui_desk import Desk, duel

from atari_port.content import built_in
from atari_port.core import Action
from atari_port.files.json_input import Field
from atari_port.modes.horde.rules import orders
from atari_port.replay.saves import Save
from atari_port.session import Session
from atari_port.session.match_file import match_from_json
from atari_port.ui.input.controls import Control
from atari_port.video import Point
from rom_tests.support.campaign import field, tank
from rom_tests.support.mode_games import computer_game


def shots(desk):
    commands = desk.app.flow.live.session.commands_since()
    return sum(command.action is Action.FIRE for command in commands)


def twice_a_second(desk, press, seconds):
    for _ in range(2 * seconds):
        press()
        desk.wait(22)


@pytest.mark.parametrize("device", ["space", "return", "pad", "mouse"])
def test_a_run_of_presses_fires_one_shot_and_a_pause_frees_the_next(device):
    desk = Desk(duel()).skip_shops()
    if device == "mouse":
        desk.hover(Point(9, 60))
        press = partial(desk.click, desk.place_of(Control.PICK))
    else:
        press = partial(desk.tap, "a", pad=3) if device == "pad" else partial(desk.tap, device)
    twice_a_second(desk, press, 8)
    assert (shots(desk), desk.host.stage.listening) == (1, True)
    assert "hands off" in desk.app.overlays()[-1].text
    desk.hands_off()
    press()
    assert shots(desk) == 2


def test_fire_does_not_appear_where_the_shot_was_sped_up():
    desk = Desk(duel()).skip_shops()
    desk.hover(Point(9, 60))
    [fire] = (area.rect for area in desk.app.areas() if area.target is Control.PICK)
    desk.click(Control.PICK)
    [hurry] = (area.rect for area in desk.app.areas() if area.target is Control.START)
    assert hurry.left >= fire.left + fire.width


def test_an_arrow_that_is_still_held_does_not_turn_the_next_barrel():
    desk = Desk(duel()).skip_shops()
    rival = 1 - desk.game.mover
    angle = desk.game.tanks[rival].angle
    with desk.holding("left"):
        desk.tap("space")
        desk.until(lambda: desk.game.mover == rival)
        desk.settle()
    assert desk.tank.angle == angle


def test_in_horde_a_second_tap_does_not_fire_for_the_next_person():
    session = computer_game("horde", "human")
    match = session.mode.write_setup(session.setup) | {"players": [{"level": "human"}] * 2}
    desk = Desk(Save(Session(*match_from_json(Field({"mode": "horde", **match}, "")), built_in())))
    for _ in range(2):
        desk.until(lambda: desk.host.stage.tank)
        desk.host.stage.order(orders.READY)
    desk.until(lambda: desk.host.stage.tank)
    twice_a_second(desk, partial(desk.tap, "space"), 2)
    verbs = [order.verb for order in desk.app.flow.live.session.commands_since()]
    assert verbs.count(orders.FIRE) == 1


def test_in_a_campaign_battle_a_second_tap_does_not_end_the_rivals_turn():
    desk = Player(field({5: tank()}, {20: tank()}))
    turn = desk.game.turn
    twice_a_second(desk, partial(desk.tap, "e"), 4)
    assert desk.game.turn == turn + 1
