"""What the port adds to the shop: the hand-over, undo, descriptions and the mouse."""

import textwrap
from dataclasses import replace

import numpy as np
import pytest
from ui_desk import Desk, duel

from atari_port.content import built_in
from atari_port.core import ITEMS, Action, Arsenal, Command, Level, Phase
from atari_port.core.items import ITEMS_BY_NAME
from atari_port.emulator.verify import verify
from atari_port.modes.classic.pictures.pages.shop import ShopPage
from atari_port.modes.classic.screens.hand_over import QUIET_FRAMES, HandOverStage
from atari_port.modes.classic.screens.help.descriptions import describe
from atari_port.modes.classic.screens.shop import ShopStage
from atari_port.replay import read_replay
from atari_port.replay.saves import last_game
from atari_port.replay.shelf import summaries
from atari_port.session import Seat
from atari_port.ui.input.controls import Control
from atari_port.video import BOX_COLUMNS, BoxPart, Row, View

GIFT = "Best F...g Gifts"


def shop(**how):
    desk = Desk(duel(**{"cash": "20K", **how}))
    desk.settle()
    return desk


def take(desk, *names):
    for name in names:
        if name not in [item.name for item in desk.page.items]:
            desk.tap("tab")
        while desk.host.stage.topic().name != name:
            desk.tap("down")
        desk.tap("space")


def history(desk):
    return desk.app.flow.live.session.commands_since()


def buying(*names):
    return [Command(Action.BUY, ITEMS_BY_NAME[name].number) for name in names]


@pytest.mark.parametrize("gap", [0, 8, 28])
@pytest.mark.parametrize("key", ["space", "return", "right", "escape", "click"])
def test_mashing_does_not_reach_the_next_persons_shop(key, gap):
    desk = shop(inventory={"Shield": 1})
    desk.tap("return")
    take(desk, "Shield")
    for _ in range(12):
        desk.click(Control.FIRE) if key == "click" else desk.tap(key)
        desk.wait(gap)
    assert (desk.stage, desk.page.name) == (HandOverStage, "HUMAN2")


@pytest.mark.parametrize("key", ["space", "return"])
def test_a_held_key_does_not_either_and_the_press_that_opens_the_shop_does_nothing_in_it(key):
    desk = shop(inventory={"Shield": 1})
    desk.tap("return", "down")
    desk.hold(key, 200)
    assert desk.stage is HandOverStage
    before = history(desk)
    desk.hold(key, 200)
    assert (desk.stage, desk.game.mover, history(desk)) == (ShopStage, 1, before)


def test_another_players_pad_neither_opens_the_shop_nor_holds_it_shut():
    desk = Desk(duel())
    desk.await_human()
    desk.tap("up", pad=0)
    desk.wait(QUIET_FRAMES)
    desk.tap("a", pad=1)
    assert desk.stage is HandOverStage
    desk.tap("a", pad=0)
    assert desk.stage is ShopStage


class Elsewhere(Seat):
    def decide(self, session, wait):
        return None


@pytest.mark.parametrize(("rival", "seats"), [(Level.MORON, {}), (Level.HUMAN, {1: Elsewhere()})])
def test_somebody_who_is_alone_at_the_window_gets_no_hand_over(rival, seats):
    desk = Desk(duel(rival=rival), seats)
    desk.await_human()
    assert desk.stage is ShopStage


def test_undo_leaves_no_trace_in_the_game_or_its_save():
    desk = shop(inventory={"Missile": 97})
    before = desk.game.checksum(), history(desk)
    take(desk, "Missile", "Shield", "Baby Missile", "Baby Missile")
    desk.tap("u")
    assert (desk.tank.money, desk.host.stage.topic().name) == (20000 - 960, "Shield")
    desk.tap("u", "u")
    assert (desk.game.checksum(), history(desk)) == before
    assert last_game(built_in()).session.commands_since() == before[1]


def test_undo_ends_when_the_shop_is_left():
    desk = shop()
    take(desk, "Nuke")
    desk.tap("return", "u")
    desk.play("return")
    desk.tap("u")
    assert [tank.money for tank in desk.game.tanks] == [20000 - 1440, 20000]


@pytest.mark.parametrize("seed", range(3))
def test_undo_passes_over_gifts_and_they_stay_what_they_were(seed):
    desk, plain = shop(seed=seed), shop(seed=seed)
    take(plain, GIFT, GIFT)
    take(desk, "Nuke", GIFT, "Shield", GIFT)
    for _ in range(4):
        desk.tap("u")
        assert last_game(built_in()).session.game.draws == plain.game.draws
    assert desk.game.checksum() == plain.game.checksum()
    assert desk.app.overlays()[0].text == "A Gift cannot be undone"


def test_leaving_and_continuing_does_not_free_a_gift():
    desk = shop()
    take(desk, "Nuke", GIFT)
    bought = desk.game.checksum()
    desk.app.flow.leave()
    desk = Desk(last_game(built_in()))
    desk.settle()
    desk.tap("u", "u")
    assert desk.game.checksum() == bought


def test_the_pause_menu_undoes_too():
    desk = shop()
    take(desk, "Nuke")
    desk.tap("f7")
    desk.choose("Undo Nuke")
    assert (desk.box, desk.tank.money) == (None, 20000)


def test_prices_are_the_games_own():
    desk = shop()
    setup = replace(duel(), arsenal=Arsenal().changed("Missile", price=500, units=7))
    game = desk.app.flow.live.session.mode.start(setup, built_in())
    game.apply(game.unprompted)
    assert ShopPage.of(game, defences=False).items[1][2:4] == (500, 7)


def test_the_description_takes_three_rows_and_the_cursor_stays_in_view():
    desk = shop()
    desk.settings.aid_shop = False
    desk.tap(*["down"] * 15)
    assert (desk.page.description, desk.page.offset) == ("", 0)
    desk.settings.aid_shop = True
    assert (desk.page.description, desk.page.offset) == (describe(ITEMS[15]).text, 3)
    assert max(len(textwrap.wrap(describe(item).text, BOX_COLUMNS)) for item in ITEMS) <= 3


def test_with_the_aid_off_buying_adds_nothing_to_the_originals_picture():
    desk = shop()
    desk.settings.aid_shop = desk.host.hinting = False
    take(desk, "Nuke", GIFT)
    page = ShopPage.of(desk.game, False, desk.page.cursor, desk.page.offset)
    assert np.array_equal(desk.app.paint(), desk.host.painter().paint(page))


@pytest.mark.parametrize("view", View)
def test_two_people_shop_and_equip_by_mouse_alone(view):
    desk = Desk(duel(cash="20K"))
    desk.settings.view = view
    desk.await_human()
    desk.wait(QUIET_FRAMES)
    desk.click(Control.FIRE, Row(3), Row(1), Control.UNDO, BoxPart.MORE_BELOW, Row(20))
    desk.click(Row(20), right=True)
    desk.wheel(40)
    with desk.dragging(Row(2)):
        desk.wait(60)
    desk.click(Control.NEXT, Row(6))
    assert history(desk)[1:] == buying("Nuke", "Baby Nuke", "Shield")
    desk.click(Control.BACK, Row(0), "No", Row(1))
    desk.wait(QUIET_FRAMES)
    desk.click(Control.FIRE, Control.BACK, Row(0), "Yes")
    desk.await_human()
    assert desk.game.phase is Phase.AIM
    assert [ITEMS[tank.defence].name for tank in desk.game.tanks] == ["Shield", "White Flag"]


@pytest.mark.emulator
def test_a_short_game_with_undo_and_aids_verifies(machine):
    desk = shop(rounds=1, missiles="hare")
    desk.settings.switch_aids(True)
    take(desk, "Nuke", GIFT, "Laser", "Shield")
    desk.tap("u", "u", "u")
    take(desk, "Missile")
    desk.play("return", "return")
    take(desk, "Battery")
    desk.tap("u")
    desk.skip_shops().play("space")
    desk.use("White Flag")
    desk.play("space", "return")
    assert desk.game.over
    assert [each for each in history(desk) if each.action is Action.BUY] == buying(GIFT, "Missile")
    report = verify(machine, read_replay(summaries()[0].path), built_in())
    assert report.paced
    assert report.playfields > 100
