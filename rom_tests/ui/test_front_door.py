"""The title's menu, the settings, and the screens before and after a game."""

import numpy as np
import pytest
from ui_desk import Desk, duel

from atari_port.content import built_in
from atari_port.core import Level, Options, Phase
from atari_port.modes.classic.pictures.pages.options import OPTION_ROWS, OptionValue, values_of
from atari_port.modes.classic.pictures.pages.player import Detail
from atari_port.modes.classic.screens.game_over import GameOverStage
from atari_port.modes.classic.screens.options import OptionsStage
from atari_port.ui.host import FRAME_RATE, Entry
from atari_port.ui.input.controls import Control
from atari_port.ui.input.presses import FIRST_REPEAT, LONG_PRESS
from atari_port.ui.settings.values import AIDS
from atari_port.ui.stages.title import TitleStage
from atari_port.video import BOX_COLUMNS, Point, Row, View, last_offset
from atari_port.video.colours import LUMINANCE
from atari_port.video.font import WIDE_LETTER, Font, inverse


def aids(desk):
    return [name for name in AIDS if getattr(desk.settings, name)]


def test_the_aids_have_one_switch_for_all_and_one_for_each():
    desk = Desk()
    desk.click("Settings", "All aids", "Each aid")
    for row, name in enumerate(AIDS, start=1):
        assert name in aids(desk)
        desk.click(Row(row))
        assert name not in aids(desk)
    desk.click("Energy")
    assert desk.box.lines[0] == "All aids\tsome"
    desk.click("All aids")
    assert aids(desk) == list(AIDS)


@pytest.mark.parametrize("view", View)
def test_the_mouse_turns_the_volume_both_ways(view):
    desk = Desk()
    desk.settings.view = view
    desk.click("Settings")
    y, letter = desk.place_of("Volume").y, view.width // 40
    left, right = (Point(view.width // 2 + n * letter + letter // 2, y) for n in (13, 18))
    desk.click(left, left)
    assert desk.settings.volume == 5
    desk.click(right)
    assert desk.settings.volume == 6


@pytest.mark.parametrize("view", View)
@pytest.mark.parametrize("count", [7, 8, 15])
def test_every_line_of_a_long_title_menu_is_reached_by_keys_and_by_the_mouse(view, count):
    desk, chosen = Desk(), []
    desk.settings.view = view
    entries = [Entry(f"Line {n}", lambda n=n: chosen.append(n)) for n in range(count)]
    desk.host.show(TitleStage(desk.host, entries))
    desk.tap(*["return", "down"] * count)
    desk.click(*map(Row, range(count)))
    assert chosen == [*range(count)] * 2


def test_only_a_game_is_paused():
    desk, titles = Desk(), []
    desk.tap("down")
    for _ in range(5):
        desk.tap("f7")
        titles.append(desk.box.title)
        desk.tap("f7", "return")
    assert titles == ["Menu"] * 4 + ["Paused"]


@pytest.mark.parametrize("view", View)
def test_the_mouse_sets_up_a_game(view):
    desk = Desk()
    desk.settings.view = view
    desk.click("Play", OptionValue("players", 4), Control.NEXT, OptionValue("players", 4))
    desk.click(
        OptionValue("rounds", 3), OptionValue("walls", "boxy"), OptionValue("wind"), Control.NEXT
    )
    desk.click(Control.FIRE, Control.BACK, Control.FIRE)
    desk.click(Detail.PORT, Detail.SHAPE, Detail.NAME, "j", "o", "OK", Control.FIRE)
    desk.click(Level.CYBORG, *[Control.FIRE] * 3)
    jo, rival, *_ = desk.game.setup.players
    assert (jo.name, jo.port, jo.shape, rival.level) == ("Jo", 2, 2, Level.CYBORG)
    expected = Options(rounds=3, walls="boxy", teams=True, wind_each_turn=True)
    assert desk.game.setup.options == Desk().settings.options == expected


def test_a_slow_click_counts_once():
    desk = Desk()
    desk.click("Play", OptionValue("wind"))
    for control in (Control.NEXT, Control.FIRE):
        with desk.dragging(control):
            desk.wait(LONG_PRESS if control is Control.FIRE else FIRST_REPEAT)
        assert desk.settings.options == Options(wind_each_turn=True)
    assert desk.page.seat == 0


def test_short_games_lie_to_the_left_of_ten_rounds():
    desk, seen = Desk(), []
    desk.choose("Play")
    desk.tap(*["down"] * OPTION_ROWS.index("rounds"))
    for key in ["left"] * 4 + ["right"] * 4:
        desk.tap(key)
        seen.append(desk.settings.options.rounds)
    assert seen == [5, 3, 1, 1, 3, 5, 10, 20]


def test_the_motto_can_be_read():
    desk = Desk()
    desk.choose("Play")
    assert np.max(desk.app.paint()[204:212] & LUMINANCE) >= 8


def test_the_help_explains_every_option_and_every_opponent():
    def explained():
        desk.tap("f1")
        box = desk.box
        desk.tap("f1")
        assert len(box.lines[0]) > BOX_COLUMNS
        return box

    desk = Desk()
    desk.choose("Play")
    for row in OPTION_ROWS:
        box = explained()
        assert box.title.startswith(row.capitalize())
        if row in ("wind", "seppuku", "mountain", "walls"):
            assert [value for value in values_of(row) if value not in box.lines[0]] == []
        desk.tap("down")
    desk.tap("return")
    for level in Level:
        assert explained().title == level.name.capitalize()
        desk.tap("right")


def test_a_long_help_scrolls():
    desk = Desk()
    desk.host.stage.guide = lambda: [((), str(line)) for line in range(30)]
    desk.tap("f1", *["down"] * 9)
    assert desk.box.first == last_offset(desk.box) > 0
    desk.tap("z")
    assert desk.box is None


@pytest.fixture
def over():
    desk = Desk(duel(rounds=3, cash="8K")).skip_shops()
    desk.play("o", "y")
    assert desk.stage is GameOverStage
    desk.wait(FRAME_RATE)
    return desk


def test_a_rematch_has_the_same_players_and_options_on_new_hills(over, monkeypatch):
    monkeypatch.setattr("atari_port.modes.classic.screens.main.fresh_seed", lambda: 2)
    over.tap("right", "a", pad=0)
    over.settle()
    assert over.game.setup == duel(rounds=3, cash="8K", seed=2)
    assert (over.game.round, over.game.phase) == (1, Phase.SHOP)


@pytest.mark.parametrize(("choice", "stage"), [(0, OptionsStage), (2, TitleStage)])
def test_game_over_also_leads_to_the_options_and_the_title(over, choice, stage):
    over.click(Row(choice))
    assert over.stage is stage


def test_the_shape_s_key_is_named_as_a_pc_has_it():
    assert Desk().host.legend().shape == "F2"


@pytest.mark.parametrize("arrow", "←↑↓→")
def test_an_inverse_arrow_has_paper_all_round_it(arrow):
    paper = Font(built_in().text_font, WIDE_LETTER).set(inverse(arrow))
    assert [edge.all() for edge in (paper[0], paper[-1], paper[:, 0], paper[:, -1])] == [True] * 4
    assert not paper.all()
