import pytest
from ui_desk import Desk, duel

from atari_port.core import Phase
from atari_port.core.items import ITEMS_BY_NAME


def shop(**how):
    desk = Desk(duel(**how))
    desk.settle()
    return desk


def names(desk):
    return [item.name for item in desk.page.items]


def test_the_shop_lists_only_what_the_player_can_pay_for():
    desk = shop(cash="none")
    assert names(desk) == ["Baby Missile"]
    desk.tap("left")
    assert names(desk) == ["White Flag"]


@pytest.mark.parametrize("key", ["space", "right", "long return"])
def test_buying_keeps_the_cursor_until_the_money_runs_out(key):
    desk = shop()
    desk.tap("down")
    for money, stock, cursor in ((1040, 5, 1), (80, 10, 0)):
        desk.hold("return", 30) if key == "long return" else desk.tap(key)
        assert (desk.page.money, desk.page.stock[1], desk.page.cursor) == (money, stock, cursor)


def test_the_list_wraps_and_scrolls_sixteen_rows():
    desk, seen = shop(cash="20K"), []
    for keys in (["up"], ["up"] * 15, ["up"], ["tab", "tab"], ["down"] * 16, ["down"] * 16):
        desk.tap(*keys)
        seen.append((desk.page.cursor, desk.page.offset))
    assert seen == [(31, 16), (16, 16), (15, 15), (0, 0), (16, 1), (0, 0)]


def test_each_human_shops_and_then_activates():
    desk, seen = shop(), []
    for key in ("return", "escape", "escape", "return"):
        seen.append((desk.page.seat, desk.page.buying, names(desk)[0]))
        desk.play(key)
    assert seen == [
        (0, True, "Baby Missile"),
        (0, False, "White Flag"),
        (1, True, "Baby Missile"),
        (1, False, "White Flag"),
    ]
    assert desk.game.phase is Phase.AIM


def test_the_inventory_opens_at_what_is_in_use_and_closes_on_a_choice():
    desk = shop(inventory={"Nuke": 1, "Laser": 1, "Shield": 2}).skip_shops()
    desk.play("i", "up", "space")
    assert (desk.game.phase, desk.tank.weapon) == (Phase.AIM, ITEMS_BY_NAME["Laser"].number)
    desk.use("Shield")
    desk.play("i")
    assert (names(desk), desk.page.cursor) == (["Baby Missile", "Nuke", "Laser"], 2)
    desk.tap("tab")
    assert (names(desk), desk.page.cursor) == (["White Flag", "Shield"], 1)
