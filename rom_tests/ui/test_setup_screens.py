from dataclasses import replace

import pytest
from ui_desk import Desk, duel

from atari_port.core import Level, Options, Phase
from atari_port.modes.classic.pictures.pages.options import OPTION_ROWS
from atari_port.modes.classic.screens.options import OptionsStage
from atari_port.modes.classic.screens.player import PlayerStage
from atari_port.ui.input.controls import Control
from atari_port.ui.input.reading import Reading, Switch
from atari_port.ui.stages.title import TitleStage
from atari_port.video import Scheme, View, canvas, font


@pytest.fixture
def desk():
    desk = Desk()
    desk.choose("Play")
    assert desk.stage is OptionsStage
    return desk


@pytest.fixture
def naming(desk):
    desk.tap("return")
    assert desk.stage is PlayerStage
    return desk


def go_to(desk, row):
    desk.tap(*["up"] * len(OPTION_ROWS), *["down"] * OPTION_ROWS.index(row))


def test_return_alone_takes_a_newcomer_to_a_shot_against_a_computer():
    desk = Desk()
    desk.choose("Play")
    desk.tap(*["return"] * 3)
    desk.skip_shops()
    assert [player.level for player in desk.game.setup.players] == [Level.HUMAN, Level.SHOOTER]
    desk.tap("return")
    assert desk.game.phase is not Phase.AIM


def test_rows_and_columns_stop_at_their_ends(desk):
    desk.tap("up", "left", *["down"] * 12, *["right"] * 7)
    assert (desk.page.row, desk.page.player_count) == (8, 2)
    assert desk.page.options == Options(walls="rand")


@pytest.mark.parametrize(
    ("row", "toggle"),
    [
        ("gravity", "fast_soil"),
        ("wind", "wind_each_turn"),
        ("mountain", "random_mountains"),
        ("walls", "black_hole"),
    ],
)
def test_tab_select_the_second_button_and_a_long_press_switch_hidden_toggles(desk, row, toggle):
    go_to(desk, row)
    switched = replace(Options(), **{toggle: True})
    desk.tap("tab")
    assert desk.page.options == switched
    desk.tap("f3")
    assert desk.page.options == Options()
    desk.tap("b", pad=0)
    assert desk.page.options == switched
    desk.hold("a", 30, pad=0)
    assert desk.page.options == Options()


@pytest.mark.parametrize("row", ["cash", "rounds", "missiles", "seppuku"])
def test_tab_on_the_other_rows_and_g_go_through_the_colours(desk, row):
    go_to(desk, row)
    desk.tap("tab")
    assert (desk.settings.colours, desk.page.options) == (Scheme.RAINBOW, Options())
    desk.tap("g")
    assert desk.settings.colours is Scheme.PLAIN


def test_teams_need_4_or_6_players_and_10_or_20_rounds(desk):
    go_to(desk, "rounds")
    desk.tap("right", "right", "right")
    go_to(desk, "players")
    desk.tap("right", "tab")
    assert desk.page.options == Options(rounds=40)
    desk.tap("right", "tab")
    assert desk.page.options == Options(rounds=20, teams=True)
    go_to(desk, "rounds")
    desk.tap("right")
    assert desk.page.options == Options(rounds=10, teams=True)
    go_to(desk, "players")
    desk.tap("right")
    assert (desk.page.player_count, desk.page.options) == (5, Options())


def test_start_and_esc_restore_the_defaults_and_esc_alone_goes_back(desk):
    desk.tap("right", "down", "right")
    with desk.holding("f4"):
        desk.tap("escape")
    assert (desk.page.player_count, desk.page.options) == (2, Options())
    desk.tap("escape")
    assert desk.stage is TitleStage


def test_the_arrows_go_round_the_table_of_levels(naming):
    seen = []
    for key in ("left", "right", "up", "right", "down", "down"):
        naming.tap(key)
        seen.append(naming.page.level.name)
    assert seen == ["UNKNOWN", "HUMAN", "SPOILER", "CYBORG", "MORON", "TOSSER"]


def test_letters_are_typed_whatever_they_do_elsewhere(naming):
    naming.tap("p", "m", "space", "g", "period", "kp_7", "minus")
    assert naming.page.name == "Pm g.7  "
    assert (naming.box, naming.settings.music, naming.settings.colours) == (
        None,
        True,
        Scheme.GREYS,
    )


def test_the_last_letter_is_overtyped_and_is_erased_first(naming):
    naming.tap(*"abcdefghij")
    assert (naming.page.name, naming.page.cursor) == ("Abcdefgj", 7)
    naming.tap("backspace")
    assert (naming.page.name, naming.page.cursor) == ("Abcdefg ", 7)
    naming.tap("backspace")
    assert (naming.page.name, naming.page.cursor) == ("Abcdef  ", 6)


def test_a_stick_spells_a_name_while_its_button_is_held(naming):
    with naming.holding("a", pad=0):
        naming.wait(25)
        naming.tap("up", "up", "right", "down", "down", "right", "up", "left", pad=0)
    assert (naming.page.name, naming.page.cursor) == ("B9      ", 1)
    naming.tap("right", pad=0)
    assert (naming.page.seat, naming.page.level) == (0, Level.MORON)


def test_a_name_typed_as_t800_brings_everything(naming):
    naming.tap("t", "period", *"800", "return", "return")
    naming.settle()
    assert set(naming.game.tanks[0].stock) == {99}


def test_choices_reach_the_match_and_the_next_run(desk):
    desk.tap("right", "down", "right", "f8", "return")
    desk.tap(*"ann", "tab", "f2", "backquote", "return", "left", "return", "return")
    for setup in (desk.game.setup, Desk().settings):
        ann, rival = setup.players[:2]
        assert (ann.name, ann.port, ann.shape, rival.level) == ("Ann", 2, 3, Level.MORON)
        assert setup.options == Options(cash="8K")
    assert (Desk().settings.player_count, Desk().settings.view) == (3, View.SMALL)


def test_marks_typed_in_a_name_do_nothing_else(naming):
    naming.settings.keys = {"comma": Control.BACK, "kp_plus": Control.LOUDER}
    naming.tap("a", "minus", "minus", "equals", "comma", "kp_plus", "kp_plus", "b")
    assert (naming.page.name, naming.settings.volume) == ("Ab      ", 7)


@pytest.mark.parametrize(
    ("typed", "name"),
    [("Zoë", "Zoe"), ("Łukaß", "Lukass"), ("Søren", "Soren"), ("Æþİıđœ", "Aethiide"), ("李-", "")],
)
def test_letters_lose_their_accents(naming, typed, name):
    for letter in typed:
        naming.app.update(Reading((Switch("", text=letter),)))
    assert naming.page.name.strip() == name


def test_hints_name_the_keys_that_are_bound(monkeypatch):
    def shown(desk):
        lines.clear()
        desk.app.paint()
        return "".join(lines)

    def names(desk, *keys):
        return [key for key in keys if font.inverse(key, as_original=True) in shown(desk)]

    lines = []
    monkeypatch.setattr(
        canvas.Canvas, "line", lambda _, text, *__: lines.append(font.marked_up(text))
    )
    desk = Desk()
    gone = dict.fromkeys(("return", "tab", "space", "left", "backquote"), Control.NOTHING)
    desk.settings.keys = gone | {"f9": Control.FIRE, "f10": Control.LEFT, "b": Control.PICK}
    old = ("Return", "Tab", "TAB", "Space", "←", "INV")
    desk.tap("down", "f9")
    assert names(desk, *old, "F9", "F3", "F10") == ["F9", "F3", "F10"]
    desk.tap("f9")
    assert names(desk, *old, "F9", "F3", "F10", "F2") == ["F9", "F3", "F10", "F2"]
    desk = Desk(duel())
    desk.settle()
    assert names(desk, *old, "F9", "F3", "F10", "B") == ["F9", "F3", "F10", "B"]
