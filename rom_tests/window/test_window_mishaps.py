"""What goes wrong on real machines."""

import json
import os
import subprocess
import sys

import pytest
from window_driver import PATIENCE, Stick

pytestmark = pytest.mark.window


def test_an_odd_stick_is_mapped_by_the_setting(launch, home):
    home.mkdir()
    mapping = "default,Swapped,a:b1,b:b0,leftx:a0,lefty:a1"
    (home / "settings.json").write_text(json.dumps({"sdl_mappings": [mapping]}))
    game = launch()
    with Stick(game, "stick", modern=False).holding("Tab"):
        assert game.wait(lambda state: state["held"])["held"] == ["a"]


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
