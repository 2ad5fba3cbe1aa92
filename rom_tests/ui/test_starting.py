"""The title's groups, the first start's choices and the quick game."""

import json
from copy import copy
from functools import partial

import numpy as np
import pytest
from ui_desk import Desk, duel

from atari_port.content import built_in
from atari_port.core import Options
from atari_port.files.json_input import Field
from atari_port.modes.classic.mode import CLASSIC
from atari_port.net.invite import Invite
from atari_port.net.membership import Guest, join
from atari_port.session.modes import MODES
from atari_port.session.online import online_part
from atari_port.ui import flow
from atari_port.ui.host import FRAME_RATE
from atari_port.ui.online.arriving import arrive
from atari_port.ui.settings.file import SettingsFile
from atari_port.ui.settings.values import AIDS
from atari_port.video import Point, Scheme, View


def look(settings):
    return settings.colours, [name for name in AIDS if getattr(settings, name)]


LIVELY, ORIGINAL = (Scheme.RAINBOW, list(AIDS)), (Scheme.GREYS, [])


def test_no_page_of_the_title_has_more_than_seven_lines_and_each_is_explained():
    Desk(duel()).skip_shops()
    desk = Desk()
    first = desk.page.menu
    assert first[:3] == ("Continue", "Quick game", "Play")
    for group in (None, *first[3:]):
        if group:
            desk.choose(group)
        lines = desk.host.stage.thumbs().lines
        assert len(lines) <= 7
        assert all(0 < len(line.about) <= 40 for line in lines if line.label != "Back")
    desk.tap("escape")
    assert (desk.box, desk.page.menu, desk.page.cursor) == (None, first, len(first) - 1)


def test_the_screens_of_modes_are_loaded_only_with_their_group(monkeypatch):
    loaded, load = [], flow.class_of_part
    monkeypatch.setattr(flow, "class_of_part", lambda *part: loaded.append(part[0]) or load(*part))
    desk = Desk()
    assert loaded == []
    desk.choose("Other games")
    assert loaded == [line.lower() for line in desk.page.menu[:-1]] == list(MODES)[1:]


@pytest.mark.parametrize("has_unfinished_game", [False, True])
def test_two_presses_lead_from_the_first_start_to_a_lively_game(has_unfinished_game):
    if has_unfinished_game:
        Desk(duel()).skip_shops()
    desk = Desk(first_start=True)
    desk.tap("return", "return")
    desk.skip_shops()
    assert look(SettingsFile().settings) == LIVELY


@pytest.mark.parametrize(
    ("keys", "expected"),
    [
        (["up", "return"], ORIGINAL),
        (["escape"], ORIGINAL),
        (["g", "return"], (Scheme.PLAIN, list(AIDS))),
        (["left", "down", "down", "return", "up", "up", "return"], ORIGINAL),
    ],
)
def test_the_welcome_comes_until_it_is_answered(keys, expected):
    Desk(first_start=True).tap("right")
    desk = Desk(first_start=True)
    desk.click(Point(0, 0))
    desk.tap(*keys)
    again = Desk(first_start=True)
    assert (again.box, look(again.settings)) == (None, expected)


@pytest.mark.parametrize("view", View)
def test_each_scheme_is_shown_and_a_click_chooses_it(view):
    desk = Desk(first_start=True)
    desk.settings.view = view
    frame, shades = desk.app.paint(), []
    for left, top, width, height in (a.rect for a in desk.app.areas() if type(a.target) is Scheme):
        shades.append(len(np.unique(frame[top : top + height, left : left + width])))
    assert len(shades) == len(Scheme)
    assert shades[Scheme.RAINBOW] > 2 * shades[Scheme.PLAIN]
    desk.click(Scheme.PLAIN, "Start")
    assert desk.settings.colours is Scheme.PLAIN


def test_the_welcome_keeps_what_was_stored(home):
    (home / "settings.json").write_text(json.dumps({"colours": "greys", "aid_path": True}))
    desk = Desk(first_start=True)
    desk.tap("return")
    assert (desk.box, look(desk.settings)) == (None, (Scheme.GREYS, ["aid_path"]))


def test_a_quick_game_borrows_its_look_and_changes_nothing_that_is_stored():
    desk = Desk()
    desk.settings.options = Options(cash="20K")
    before = copy(desk.settings)
    desk.tap("return")
    desk.skip_shops()
    assert desk.game.setup.is_original
    assert desk.game.setup.options == Options(**online_part(CLASSIC).quick_options)
    assert desk.game.setup.options.rounds == 3
    lively = desk.app.paint()
    desk.app.flow.show_title()
    assert look(desk.settings.shown) == ORIGINAL

    desk = Desk()
    desk.choose("Continue")
    desk.skip_shops().play("o", "y")
    desk.wait(FRAME_RATE)
    desk.tap("right", "return")  # a rematch
    assert look(desk.skip_shops().settings.shown) == LIVELY
    assert SettingsFile().settings == before
    desk.tap("g")  # goes on from the colours that are shown
    assert look(desk.settings.shown) == (Scheme.PLAIN, list(AIDS))
    assert look(SettingsFile().settings) == (Scheme.PLAIN, [])
    assert len(np.unique(lively)) > len(np.unique(desk.app.paint())) + 8


def test_a_first_start_by_scorch_join_is_welcomed_before_its_name_is_asked():
    invite = Invite.read(Field("127.0.0.1:1/abcdefghjknpqrst", "the invite"))
    desk = Desk(partial(arrive, membership=join(invite, Guest("", built_in()))))
    assert desk.box.title == "Welcome to Scorch!"
    desk.tap("return")
    assert [each.box().title for each in desk.host.dialogs] == ["Your name"]
