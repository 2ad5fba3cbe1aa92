"""The mouse in the shell: its gestures, lists, questions and typing."""

import numpy as np
import pytest
from ui_desk import Desk, duel

from atari_port.core import HEIGHT, WIDTH
from atari_port.errors import ScorchError
from atari_port.ui.host import Stage
from atari_port.ui.input.controls import Control
from atari_port.ui.input.mouse import Gesture
from atari_port.ui.input.presses import LONG_PRESS, Stroke
from atari_port.ui.input.reading import MouseReading, Reading
from atari_port.ui.widgets.text import TextPrompt
from atari_port.video import BattlePage, BoxPart, Point, Rect, Row, View, in_picture, on_playfield


class Spy(Stage):
    def __init__(self):
        self.pointings, self.strokes = [], []

    def draw(self, canvas):
        canvas.mark("pad", Rect(10, 10, 20, 20))
        canvas.mark(Control.FIRE, Rect(40, 10, 20, 20))

    def page(self):
        return self

    def guide(self):
        return ()

    def press(self, press):
        self.strokes.append((press.control, press.stroke))

    def point(self, mouse):
        self.pointings.append(mouse)
        return super().point(mouse)


@pytest.fixture(params=View)
def desk(request):
    desk = Desk(duel()).skip_shops()
    desk.settings.view = request.param
    return desk


@pytest.fixture
def spy(desk):
    desk.host.show(Spy())
    return desk.host.stage


def test_a_stage_is_told_of_a_drag(desk, spy):
    with desk.dragging("pad"):
        desk.hover(Point(99, 77))
    assert [(each.gesture, each.place, each.target) for each in spy.pointings[-4:]] == [
        (Gesture.HOVER, (20, 20), "pad"),
        (Gesture.CLICK, (20, 20), "pad"),
        (Gesture.DRAG, (99, 77), None),
        (Gesture.DROP, (99, 77), None),
    ]
    assert spy.pointings[-1].start == (20, 20)


def test_an_area_of_a_control_is_a_key_that_can_be_tapped_and_held(desk, spy):
    desk.click(Control.FIRE)
    assert spy.strokes == [(Control.FIRE, Stroke.DOWN), (Control.FIRE, Stroke.TAP)]
    with desk.dragging(Control.FIRE):
        desk.wait(LONG_PRESS)
    assert spy.strokes[-1] == (Control.FIRE, Stroke.LONG)
    assert {each.gesture for each in spy.pointings} == {Gesture.HOVER}


def test_a_click_that_closes_a_box_does_not_reach_the_stage(desk, spy):
    desk.click(Control.PAUSE)
    spy.pointings.clear()
    with desk.dragging(Point(11, 11)):
        desk.wait(3)
    assert (desk.box, spy.pointings, spy.strokes) == (None, [], [])


def test_the_pointer_and_its_buttons_go_when_a_key_is_pressed(desk, spy):
    plain = desk.app.paint()
    desk.hover(Point(80, 80))
    assert (desk.app.paint() != plain)[80:90, 80:90].any()
    desk.tap("z")
    assert np.array_equal(desk.app.paint(), plain)


def test_a_place_on_the_playfield_is_where_the_battle_shows_it(desk):
    view, painter, screen = desk.settings.view, desk.host.painter(), desk.game.screen.copy()
    for x, y in ((0, 0), (200, 3), (201, 4), (WIDTH - 1, HEIGHT - 1)):
        screen.playfield[:] = 0xFF
        empty = painter.paint(BattlePage(screen))
        screen.playfield[y, x // 8] ^= 0x80 >> x % 8
        [(row, column)] = np.argwhere(painter.paint(BattlePage(screen)) != empty)
        assert in_picture(Point(x, y), view) == (column, row)
        back = on_playfield(Point(column, row), view)
        assert x - back.x in (0, 1)
        assert y - back.y in (0, 1)


def test_a_long_list_scrolls_by_its_arrows_and_the_wheel_but_not_under_the_pointer(desk):
    desk.click(Control.PAUSE, "Keys")
    desk.hover(Row(16))
    assert (desk.box.cursor, desk.box.first) == (16, 0)
    desk.wheel(-2)
    assert (desk.box.cursor, desk.box.first) == (18, 2)
    desk.click(BoxPart.MORE_BELOW, BoxPart.MORE_BELOW, "Back")
    assert desk.box.title == "Paused"
    desk.click(Point(80, 80), right=True)
    assert desk.box is None


def ask(desk, **rules):
    answers = []

    def take(text):
        if not text:
            raise ScorchError("Type something.")
        answers.append(text)

    desk.host.open(TextPrompt(desk.host, "Name", take, **rules))
    return answers


def test_typed_text_is_only_text(desk):
    answers = ask(desk, limit=9)
    desk.tap("m", "p")
    desk.type("{Zoë}\t 1234")
    desk.tap("backspace", "return")
    assert (answers, desk.settings.music, desk.box) == (["mpZoë 12"], True, None)


def test_text_is_typed_by_the_mouse_and_a_refusal_keeps_the_box(desk):
    answers = ask(desk)
    desk.click("OK", Point(0, 0))
    assert desk.box.footer == "Type something."
    desk.click("Shift", "a", "Space", "7", "x", "Erase", "OK")
    assert answers == ["A 7"]


def test_text_is_typed_by_a_one_button_stick(desk):
    answers = ask(desk, letters="abc")
    desk.tap("right", "a", "left", "a", "up", "a", pad=0)
    assert answers == ["ac"]


def test_the_jumps_of_a_window_that_changes_its_size_do_not_wake_the_mouse():
    desk = Desk()
    for place in (0.5, 0.52, 0.3, 0.52):
        desk.app.update(Reading(mouse=MouseReading(place, 0.5, False)))
    assert not desk.host.mouse.in_use
