from dataclasses import replace

import pytest
from PIL import Image
from ui_desk import Desk, duel

from atari_port import Match
from atari_port.modes.classic.screens.battle import BattleStage
from atari_port.replay import outcomes, read_replay, write_replay
from atari_port.replay.shelf import path_of, summaries
from atari_port.ui.menus.replay_list import ReplayList
from atari_port.ui.stages.replay import ReplayStage
from atari_port.video import BOX_ROWS, Row, View


def listing(games=1):
    """Games g0, g1 and so on, from the top down."""
    match = Match(["tosser", "cyborg"], seed=1, options={"rounds": 1})
    match.advance()
    match.save_replay(path_of("g0"))
    replay = read_replay(path_of("g0"))
    for number in range(games):
        write_replay(replace(replay, started=1000 - number), path_of(f"g{number}"))
    return opened()


def opened():
    desk = Desk()
    desk.host.dialogs.clear()
    desk.host.open(ReplayList(desk.host, desk.app.flow))
    return desk


def test_only_the_games_in_view_are_played_through(monkeypatch):
    read = []
    monkeypatch.setattr(outcomes, "read_replay", lambda at: read.append(at.stem) or read_replay(at))
    desk = listing(BOX_ROWS + 5)
    assert desk.box.lines[0].split() == ["Tosser1,", "Cyborg2", "..."]
    desk.until(lambda: "won" in desk.box.lines[BOX_ROWS - 1])
    desk.wait(5)
    assert read == [f"g{number}" for number in range(BOX_ROWS)]


def test_the_mouse_finds_the_right_game_in_a_list_that_has_scrolled():
    desk = listing(BOX_ROWS + 9)
    desk.hover(Row(0))
    desk.wheel(-5)
    desk.click(Row(desk.box.first + 2))
    assert desk.box.title == "Game g7"
    desk.click("Watch")
    assert desk.stage is ReplayStage


def test_a_game_is_named():
    desk = listing()
    desk.tap("return")
    desk.choose("Name")
    desk.type("Cup final")
    desk.tap("return")
    assert (desk.box.lines[0][:9], summaries()[0].name) == ("Cup final", "Cup final")


def test_a_stick_deletes_a_game_but_only_after_a_question():
    desk = listing(2)
    desk.tap("down", "a", "up", "up", "a", pad=0)
    assert desk.box.title == "Delete game g1 for good?"
    desk.tap("a", pad=0)
    assert len(summaries()) == 2
    desk.tap("a", "up", "up", "a", "down", "a", pad=0)
    assert ([game.id for game in summaries()], desk.box.title) == (["g0"], "Replays, 1 of 1")
    desk.tap("a", "up", "up", "a", "down", "a", pad=0)
    assert (summaries(), desk.box.title) == ([], "No replays")


def test_an_unfinished_game_is_marked_and_can_be_continued():
    Desk(duel()).skip_shops()
    desk = opened()
    assert "unfinished" in desk.box.lines[0]
    desk.tap("return")
    desk.choose("Continue")
    assert desk.stage is BattleStage


def test_the_title_stops_offering_a_game_that_is_deleted():
    Desk(duel()).skip_shops()
    desk = opened()
    desk.tap("return")
    desk.choose("Delete")
    desk.tap("y", "escape")
    assert (desk.page.menu[0], desk.host.warning) == ("Quick game", None)


@pytest.mark.parametrize("view", View)
def test_a_full_list_fits_the_picture(view):
    desk = listing(BOX_ROWS + 2)
    desk.settings.view = view
    assert all(area.rect.top + area.rect.height <= view.height for area in desk.app.areas())


def test_highlights_are_exported_in_the_view_in_sight(home):
    desk = listing()
    desk.settings.view = View.SMALL
    desk.tap("return")
    desk.choose("Export")
    desk.choose("Highlights as GIF")
    [path] = (home / "pictures").iterdir()
    with Image.open(path) as film:
        assert (film.size, film.is_animated) == ((640, 384), True)


def test_leaving_a_replay_comes_back_to_its_line_in_the_list():
    desk = listing(3)
    desk.tap("down", "return")
    desk.choose("Watch")
    desk.tap("escape")
    desk.choose("Leave")
    assert desk.box.title == "Replays, 2 of 3"
