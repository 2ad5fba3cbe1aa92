"""The window's size and the shape of its pixels, under a window manager."""

import json
import time

import pytest
from window_driver import PATIENCE

pytestmark = pytest.mark.window


@pytest.fixture
def display(managed_display):
    return managed_display


def wait_for_size(game, size):
    """It has that size, and still has it when all that was asked for has been done."""
    deadline = time.monotonic() + PATIENCE
    for _ in range(2):
        game.let_pass(3)
        while f"Geometry: {size}" not in (found := game.xdotool("getwindowgeometry", game.window)):
            assert time.monotonic() < deadline, found


@pytest.mark.parametrize("hides_sdl", ["", "yes"])
def test_the_view_and_fullscreen_keep_the_size_that_the_user_chose(launch, monkeypatch, hides_sdl):
    monkeypatch.setenv("PROBE_HIDES_SDL", hides_sdl)
    game = launch()
    game.xdotool("windowsize", "--sync", game.window, 700, 410, "windowmove", game.window, 0, 0)
    wait_for_size(game, "700x410")
    for key, size in (("F8", "700x410"), ("F11", "800x600"), ("F8", "800x600"), ("F11", "700x410")):
        game.tap(key)
        wait_for_size(game, size)
    game.tap("F8")
    wait_for_size(game, "700x410")
    assert game.state["size"] == ([336, 240] if hides_sdl else [320, 192])

    # The 160x192 picture is in the middle of the window, at the largest whole scale.
    scale = 1 if hides_sdl else 2
    x, y = 350 + (30 - 80) * 2 * scale + 1, 205 + (40 - 96) * scale
    game.point(x, y, [30, 40], "--window", game.window)


def test_square_pixels_are_a_setting(launch, home):
    settings = {"version": 2, "view": "160x192", "square_pixels": True}
    (home / "settings.json").write_text(json.dumps(settings))
    assert launch().state["size"] == [160, 192]


def test_a_window_that_opens_on_the_small_view_is_filled_by_the_native_one(launch, home):
    (home / "settings.json").write_text('{"version": 2, "view": "160x192", "aids_offered": true}')
    game = launch()
    game.tap("F8")
    game.wait(size=[336, 240])
    assert "Geometry: 336x240" in game.xdotool("getwindowgeometry", game.window)
