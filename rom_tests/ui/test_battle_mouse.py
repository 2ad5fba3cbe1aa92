import numpy as np
import pytest
from ui_desk import Desk, duel

from atari_port.core import Action, Level, Phase
from atari_port.modes.classic.screens.battle import BattleStage
from atari_port.modes.classic.screens.shop import ShopStage
from atari_port.ui.input.controls import Control
from atari_port.video import Point, View, in_picture


def battle(*inventory, view=View.NATIVE, **how):
    desk = Desk(duel(dict.fromkeys(inventory, 2), **how)).skip_shops()
    desk.settings.view = view
    return desk


def beside_gun(desk, across=0, up=0):
    tank = desk.tank
    return in_picture(Point(tank.x + 3 + across, tank.y - 3 - up), desk.settings.view)


def drag(desk, start, *through):
    with desk.dragging(start):
        for place in through:
            desk.hover(place)
    desk.wait(20)


def aim(desk):
    return desk.tank.angle, desk.tank.force


def commands(desk):
    return desk.app.flow.live.session.commands_since()


def click(desk, *targets):
    for target in targets:
        desk.click(target)
        desk.settle()


@pytest.mark.parametrize("view", View)
@pytest.mark.parametrize(
    ("across", "up", "angle", "force"),
    [(30, 30, 45, 339), (-20, 0, 180, 160), (0, 40, 90, 320), (20, -15, 0, 200)],
)
def test_a_drag_from_the_tank_aims_at_the_pointer(view, across, up, angle, force):
    desk = battle(view=view)
    drag(desk, beside_gun(desk), beside_gun(desk, across, up))
    slack = (3, 16) if view is View.SMALL else (0, 0)  # its pixels are coarser
    assert desk.tank.angle == pytest.approx(angle, abs=slack[0])
    assert desk.tank.force == pytest.approx(force, abs=slack[1])


def test_a_drag_from_elsewhere_shifts_the_aim_as_far_as_the_tank_s_force_allows():
    desk = battle()
    drag(desk, beside_gun(desk), beside_gun(desk, up=40))
    drag(desk, Point(300, 200), Point(300, 190))
    assert aim(desk) == (90, 400)
    drag(desk, Point(300, 220), Point(300, 40))
    assert aim(desk) == (90, 990)


def test_only_the_steps_to_the_last_aim_are_recorded():
    straight, wandering = battle(), battle()
    start, end = beside_gun(straight), beside_gun(straight, 30, 30)
    drag(straight, start, end)
    drag(wandering, start, *(Point(x, 50 + x % 90) for x in range(10, 330, 7)), end)
    assert commands(wandering) == commands(straight)


def test_a_click_changes_nothing_and_the_right_button_or_a_menu_gives_up_a_drag():
    desk = battle()
    before = commands(desk)
    drag(desk, Point(100, 100), Point(101, 101))
    with desk.dragging(Point(100, 100)):
        desk.click(Point(150, 60), right=True)
    with desk.dragging(Point(100, 100)):
        desk.hover(Point(150, 60))
        desk.tap("p", "p")
    desk.wait(20)
    assert commands(desk) == before


def test_a_click_on_fire_waits_for_the_dragged_aim_however_long_it_is_held():
    desk = battle()
    mover = desk.game.mover
    with desk.dragging(beside_gun(desk)):
        desk.hover(beside_gun(desk, up=1 + 3 * 4))
    with desk.dragging(Control.PICK):
        desk.wait(40)
    tank = desk.game.tanks[mover]
    assert (tank.angle, tank.force) == (90, 104)
    assert [command.action for command in commands(desk)].count(Action.FIRE) == 1


def test_a_slow_click_on_an_arrow_or_a_notch_of_the_wheel_is_one_step():
    desk = battle()
    angle, force = aim(desk)
    with desk.dragging(Control.LEFT):
        desk.wait(10)
    desk.wheel(3)
    desk.wait(20)
    assert aim(desk) == (angle + 1, force + 3)


def test_the_buttons_change_weapon_and_open_the_inventory():
    desk = battle("Missile")
    click(desk, Control.NEXT)
    assert desk.host.stage.topic().name == "Missile"
    click(desk, Control.INVENTORY)
    assert desk.stage is ShopStage


def test_the_hovercraft_flies_and_lands():
    desk = battle("Hovercraft")
    desk.use("Hovercraft")
    click(desk, Control.PICK)
    x = desk.tank.x
    with desk.dragging(Control.LEFT if x > 160 else Control.RIGHT):
        desk.wait(30)
    assert (desk.game.phase, abs(desk.tank.x - x) > 3) == (Phase.HOVER, True)
    click(desk, Control.PICK)
    assert desk.game.phase is Phase.AIM


def test_spying():
    desk = battle("Spy Hard")
    desk.use("Spy Hard")
    click(desk, Control.RIGHT, Control.PICK)
    assert [command.action for command in commands(desk)[-2:]] == [Action.SPY_NEXT, Action.LEAVE]


def test_the_right_button_asks_whether_to_leave():
    desk = battle()
    for answer, stays in ((Control.BACK, True), (Control.YES, False)):
        desk.click(Point(100, 100), right=True)
        desk.settle()
        assert desk.game.phase is Phase.CONFIRM
        click(desk, answer)
        assert (desk.stage is BattleStage) == stays


def test_a_held_button_speeds_a_shot_up_and_does_not_dismiss_the_results():
    def frames_to_the_results(hurry):
        desk = battle("Best F...g Gifts", rival=Level.MORON)
        click(desk, Control.NEXT)
        desk.click(Control.PICK)
        if not hurry:
            return desk.settle()
        with desk.dragging(Point(100, 100)):
            frames = desk.settle()
            desk.wait(60)
        assert desk.game.phase is Phase.RESULTS
        desk.hands_off()
        click(desk, Point(100, 100))
        assert desk.game.round == 2
        return frames

    assert frames_to_the_results(hurry=True) < frames_to_the_results(hurry=False) / 5


def test_nothing_of_the_mouse_shows_until_it_is_used_or_after_a_key():
    desk = battle()
    desk.host.hinting = False

    def is_plain():
        return np.array_equal(desk.app.paint(), desk.host.painter().paint(desk.page))

    assert is_plain()
    desk.hover(Point(100, 100))
    assert (len(desk.app.overlays()), is_plain()) == (1, False)
    desk.play("up")
    assert is_plain()
