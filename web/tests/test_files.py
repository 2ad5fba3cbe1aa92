"""Files and links that leave the page, and that come to it."""

import json

import numpy as np
from PIL import Image, ImageSequence

from atari_port.content import built_in
from atari_port.export.orders import FilmOrder
from atari_port.export.rendition import Rendition
from atari_port.export.worker import fulfil
from atari_port.video import Scheme
from web.tests.support import ROOT
from web.tests.support.game_page import GamePage
from web.tests.support.moves import begin_classic, download, saved_file, saved_replay

FORMATS = ROOT / "rom_tests" / "formats"


def drop(game, path):
    """As the system does it, from outside the page."""
    session = game.page.context.new_cdp_session(game.page)
    data = {"items": [], "files": [str(path)], "dragOperationsMask": 1}
    for kind in ("dragEnter", "dragOver", "drop"):
        session.send("Input.dispatchDragEvent", {"type": kind, "x": 300, "y": 200, "data": data})


def pictures_of(path):
    with Image.open(path) as film:
        frames = ImageSequence.Iterator(film)
        return [(each.info["duration"], hash(each.convert("RGB").tobytes())) for each in frames]


def said(state):
    return " ".join(state["lines"])


def test_a_screenshot_is_the_picture_at_twice_its_size(game, tmp_path):
    begin_classic(game)
    game.run("host.hinting = False")  # a screenshot leaves the hint out
    game.step()
    shown = np.array(game.picture())
    path = download(game, lambda: game.press("F12"), tmp_path)
    with Image.open(path) as picture:
        assert (path.suffix, picture.format) == (".png", "PNG")
        assert np.array_equal(picture.convert("RGB"), shown.repeat(2, axis=0).repeat(2, axis=1))


def test_a_clip_has_the_pictures_and_the_pace_of_the_desktops(game, tmp_path):
    begin_classic(game)
    game.press("Space")
    path = download(game, lambda: game.press("c"), tmp_path)
    rendition = Rendition(scheme=Scheme(game.ask("host.settings.colours.value")), scale=2)
    last_shot = -1
    order = FilmOrder(saved_replay(game), built_in(), last_shot, rendition, tmp_path / "own.gif")
    expected = pictures_of(fulfil(order))
    assert path.suffix == ".gif"
    assert len(expected) > 10
    assert pictures_of(path) == expected


def test_a_dropped_replay_is_kept_and_shown(game):
    drop(game, path := FORMATS / "replay-2-sums.scorch")
    game.until(stage="Replay")
    assert path.read_bytes() in game.files("replays/*").values()


def test_a_dropped_file_of_no_use_is_refused_by_name(game, tmp_path):
    path = tmp_path / "huge.scorch"
    with path.open("wb") as file:
        file.truncate(2**30)
    drop(game, path)
    assert "huge.scorch: is larger than the limit" in said(game.until(dialog="Files"))


def test_a_dropped_folder_is_refused_by_name(game, tmp_path):
    (tmp_path / "holiday").mkdir()
    drop(game, tmp_path / "holiday")
    assert "holiday: cannot be read" in said(game.until(dialog="Files"))


def test_a_file_is_chosen_from_the_menu(game):
    with game.page.expect_file_chooser() as chooser:
        game.choose("Files", "Take a file in")
    chooser.value.set_files(FORMATS / "map-1.json")
    game.until(lambda state: "Took in the map" in said(state))


def test_a_backup_moves_to_the_desktop_and_on_to_another_browser(
    game, new_profile, site, desktop, home, tmp_path
):
    begin_classic(game)
    game.press("F8", "Space")
    name, replay = saved_file(game)
    game.run("app.flow.show_title()")
    backup = download(game, lambda: game.choose("Files", "Back up"), tmp_path)

    desktop("restore", backup).finish()
    assert (home / "replays" / name).read_bytes() == replay
    assert json.loads((home / "settings.json").read_text())["view"] == "160x192"
    desktop("backup", "back.zip").finish()

    other = GamePage(new_profile()).open(site.url)
    drop(other, tmp_path / "back.zip")
    other.until(dialog="Files")
    assert other.files("replays/*.scorch") == game.files("replays/*.scorch")
    assert other.picture().size == (160, 192)


def test_a_moments_link_opens_at_its_turn_in_another_browser(game, new_profile, site):
    drop(game, ROOT / "rom_tests/formats/replay-1.scorch")
    game.until(stage="Replay")
    game.press("Space", "ArrowRight", "ArrowRight", "ArrowRight", "Escape")
    turn = game.ask("host.stage.turn")
    game.choose("Copy a link")
    link = game.page.evaluate("navigator.clipboard.readText()")
    assert link.startswith(f"{site.url}#")
    original = game.ask("host.stage._film.session_at(host.stage.turn).game.checksum()")

    friend = GamePage(new_profile()).open(link)
    assert friend.step(50)["stage"] == "Replay"
    assert friend.ask("host.stage.turn") == turn > 1
    assert friend.ask("host.stage._film.session_at(host.stage.turn).game.checksum()") == original
    friend.press("Escape")
    assert friend.page.url == link
    taken = friend.choose("Take over")
    assert taken["stage"] == "Battle"
    friend.press("Space")
    friend.wait_until_stored()
    assert friend.open().step()["stage"] == "Title"  # after a reload
    assert friend.choose("Start", "Continue")["names"] == taken["names"]

    friend.page.goto(link)  # as when it is clicked on once more
    friend.until(stage="Replay")
    friend.page.goto(link[:-20])
    assert "cut short" in said(friend.until(dialog="This link cannot be opened"))
