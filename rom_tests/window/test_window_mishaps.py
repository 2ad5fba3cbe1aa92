"""What goes wrong on real machines."""

import json
import os
import subprocess
import sys

import pytest
from window_driver import PATIENCE
from window_moves import leave_shops, wait_for_human, write_match

pytestmark = pytest.mark.window
resource = pytest.importorskip("resource", reason="needs the resource limits of POSIX")

PLACE = ("phase", "round", "mover", "draws", "angle", "force", "points")


def take_a_turn(game):
    draws = game.state["draws"]
    game.tap("space")
    return game.wait(lambda state: state["draws"] > draws)


def test_a_game_that_is_killed_in_mid_shot_can_be_continued(launch, tmp_path):
    game = launch("play", write_match(tmp_path, missiles="slug"))
    with game.holding("F4"):
        leave_shops(game, game)
    game.tap("Up")
    shooter = wait_for_human(game)["mover"]
    game.call(("stop_in_next_shot",))
    take_a_turn(game)
    assert game.wait(stopped=True)["busy"]
    game.kill()

    game = launch()
    game.wait(stage="Title", dialog=None, warning=None)
    game.tap("Return")
    game.wait(stage="Battle", phase="AIM", mover=1 - shooter, busy=False)
    game.tap("Left", "Down")
    before = wait_for_human(game)
    game.process.terminate()  # as closing the window does, this keeps even the aim
    game.finish()

    game = launch()
    game.tap("Return")
    game.wait(stage="Battle", **{key: before[key] for key in PLACE})


def test_damaged_settings_and_a_damaged_save_are_set_aside(launch, tmp_path, home):
    game = launch("play", write_match(tmp_path))
    game.wait(stage="HandOver")
    game.kill()
    (save,) = home.rglob("*.scorch")
    save.write_bytes(b"\0" * 100)
    (home / "settings.json").write_text('{"volume": ')

    game = launch()
    game.wait(lambda state: "set aside" in state["warning"], stage="Title")
    game.tap("m", "Return", "Down", "Return")
    game.wait(stage="Options")
    assert [line.count(".damaged-1") for line in game.kill().splitlines()] == [1, 1]
    assert {path.read_bytes() for path in home.rglob("*.damaged-1")} == {
        b"\0" * 100,
        b'{"volume": ',
    }
    assert json.loads((home / "settings.json").read_text())["music"] is False


@pytest.mark.parametrize("disk", ["full", "unwritable"])
def test_play_goes_on_when_nothing_can_be_saved(launch, tmp_path, home, disk):
    if disk == "unwritable":
        home.rmdir()
        home.write_text("a file in the folder's place, since permissions do not stop root")
    game = launch("play", write_match(tmp_path))
    if disk == "full":
        resource.prlimit(game.process.pid, resource.RLIMIT_FSIZE, (0, 0))
    game.tap("g")
    with game.holding("F4"):
        leave_shops(game, game)
        assert "not being saved" in take_a_turn(game)["warning"]
    errors = game.kill()
    assert errors.count("The game is not being saved") == 1
    assert errors.count("Settings are not being saved") == 1
    assert not list(home.rglob("*.part"))


@pytest.mark.parametrize("variables", [{}, {"SDL_VIDEODRIVER": "x11"}])
def test_no_display_is_one_clear_line(home, variables):
    about_display = ("DISPLAY", "WAYLAND", "SDL_", "XDG_")
    environment = {k: v for k, v in os.environ.items() if not k.startswith(about_display)}
    result = subprocess.run(
        [sys.executable, "-m", "atari_port"],
        env={**environment, **variables, "SCORCH_HOME": str(home)},
        capture_output=True,
        text=True,
        timeout=PATIENCE,
    )
    assert (result.returncode, result.stdout, result.stderr.count("\n")) == (1, "", 1)
    assert result.stderr.startswith("scorch: cannot open a window")
