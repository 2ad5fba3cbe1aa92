"""What the modes share in the window behaves alike in each of them."""

from dataclasses import replace

import pytest
from campaign_desk import Player
from ui_desk import Desk

from atari_port.editors.trials import modes_for
from atari_port.kit.rules.orders import TAKE_SEAT, Order
from atari_port.plans.arsenals import ItemKind
from atari_port.plans.maps import MapPlan, Piece, PieceKind
from atari_port.plans.shipped import built_in_arsenal
from atari_port.session import mode_named
from atari_port.ui.trials import Trial
from rom_tests.support.campaign import field, tank


def aiming_in_the_campaign():
    desk = Player(field({5: tank("missile")}, {20: tank()}))
    desk.play("space")
    return desk, lambda: tuple(desk.host.stage.sight.aim)


def aiming_in_horde():
    desk = Desk()
    desk.choose("Horde")
    for keys in (["return"], ["space", "space"]):
        desk.tap(*keys)
        desk.wait(2)
        desk.until(lambda: desk.host.stage.tank)
        desk.hands_off()
    stage = desk.host.stage
    return desk, lambda: stage._aims.of(stage.tank)[1:]


def aiming_in_siege():
    desk = Desk()
    desk.choose("Siege")
    desk.tap("return", "i")
    return desk, lambda: desk.game.gun[:2]


@pytest.mark.parametrize(
    ("begin", "limit"),
    [(aiming_in_the_campaign, 225), (aiming_in_horde, 240), (aiming_in_siege, 180)],
)
def test_a_tap_aims_finely_and_a_held_key_gathers_speed_up_to_the_limit(begin, limit):
    desk, aim = begin()

    def change(key, frames):
        before = aim()
        desk.hold(key, frames)
        return tuple(now - then for now, then in zip(aim(), before, strict=True))

    assert [change("left", 11), change("down", 11)] == [(1, 0), (0, -2)]
    assert change("left", 42) == (1 + 15, 0)
    assert change("right", 52) == (-1 - 15 - 5 * 2, 0)
    assert change("up", 52) == (0, 2 + 15 * 5 + 5 * 10)
    desk.hold("down", 150)
    desk.hold("left", 200)
    assert aim() == (limit, 0)


@pytest.mark.parametrize(
    ("pieces", "modes"),
    [
        ([], "campaign classic horde siege"),
        ([PieceKind.HATCH], "horde campaign classic siege"),
        ([PieceKind.HATCH, PieceKind.TOWN_HALL], "siege campaign classic horde"),
    ],
)
def test_a_map_is_tried_first_in_the_mode_that_it_was_made_for(pieces, modes):
    placed = tuple(Piece(kind, 80 * n) for n, kind in enumerate(pieces, start=1))
    plan = MapPlan("Mine", (150,) * 320, pieces=placed)
    assert modes_for(Desk().app.flow, Trial(plan)) == modes.split()


def test_a_ware_is_tried_first_where_it_is_sold():
    flow, arsenal = Desk().app.flow, built_in_arsenal()
    defence = next(item for item in arsenal.items if item.kind is ItemKind.CLASSIC)
    assert modes_for(flow, Trial(None, arsenal, defence)) == ["classic", "campaign"]
    assert modes_for(flow, Trial(None, arsenal, arsenal.armour[0])) == ["campaign", "classic"]


def test_a_siege_that_was_taken_over_from_the_computer_sets_no_record():
    desk = Desk()
    screens = desk.app.flow.screens_of(mode_named("siege"))
    screens.start(replace(screens.demo(), seed=1))
    desk.app.flow.live.overrule(Order(TAKE_SEAT, 0))
    for number in range(len(desk.game.battle.buildings)):
        desk.game.battle.hurt(number, 10_000)
    desk.until(lambda: desk.box)
    assert (desk.box.title, desk.game.people) == ("The village is yours!", (0,))
    assert screens.memory.read().needs_lesson
