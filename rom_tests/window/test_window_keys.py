"""Keyboard layouts, and pyxel's own shortcuts, under each SDL."""

import numpy as np
import pytest
from window_driver import Stick
from window_moves import leave_shops, take_over, write_match

pytestmark = pytest.mark.window

# X's numbers for the places on a keyboard, by what a US one has there.
ROWS = {10: "1234567890-=", 24: "qwertyuiop[]", 38: "asdfghjkl;'`", 52: "zxcvbnm,./"}
PLACES = {key: first + step for first, row in ROWS.items() for step, key in enumerate(row)}
PLACES |= {"shift": 50, "altgr": 108}

# The places to press for: Y, M, quieter, louder, INVERSE; then a name, and the places that type it.
LAYOUTS = {
    "ru": ("y m - = `", "Qo.7", "shift+q o / - 7"),
    "gr": ("y m - = `", "Qo.7", "q shift+o . - 7"),
    "de": ("z m / shift+0 `", "Zoe.ss7o", "shift+y o =,e / . - 7 ;"),
    "fr": ("y ; 6 = `", "Zoe.7e", "shift+w o shift+[,e 6 shift+, shift+7 2"),
    "pl": ("y m - = `", "Lez", "shift+altgr+l altgr+e - altgr+z"),
}


def strike(game, *strokes):
    """A stroke is a place, a chord such as shift+q, or a dead key, a comma and its letter."""
    for stroke in strokes:
        chords = stroke.split(",") if stroke[-1] != "," else [stroke]
        codes = ["+".join(str(PLACES[key]) for key in chord.split("+")) for chord in chords]
        game.xdotool("key", "--delay", 0, *codes)
        game.let_pass(2)
        game.tap("F5")  # which does nothing, but arrives after the stroke


@pytest.mark.usefixtures("each_sdl")
@pytest.mark.parametrize("name", LAYOUTS)
def test_every_control_works_and_a_name_can_be_typed(layout, launch, tmp_path, name):
    controls, expected, strokes = LAYOUTS[name]
    yes, music, quieter, louder, inverse = controls.split()
    layout(name)
    game = launch("play", write_match(tmp_path))
    strike(game, music, quieter, quieter, louder)
    settings = game.state["settings"]
    assert (settings["music"], settings["volume"]) == (False, 6)
    with game.holding("F4"):
        leave_shops(game, game)
    game.tap("Escape")
    game.wait(phase="CONFIRM", busy=False)
    strike(game, yes)
    game.wait(stage="Options")
    game.tap("Return")
    game.wait(stage="Player", shape=1)
    strike(game, *strokes.split())
    assert (game.state["name"], game.state["settings"]) == (expected, settings)
    strike(game, inverse)
    assert game.state["shape"] == 2


def start_still(launch, tmp_path):
    """A screen on which nothing moves, and an empty working folder."""
    folder = tmp_path / "work"
    folder.mkdir()
    game = launch("play", write_match(tmp_path), cwd=folder)
    take_over(game, game)
    game.let_pass(10)
    return game


@pytest.mark.usefixtures("each_sdl")
def test_pyxels_shortcuts_do_nothing(launch, tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))  # pyxel writes pictures to the desktop
    game = start_still(launch, tmp_path)
    before = game.picture()
    for keys in ("alt+0", "alt+1", "alt+3", "alt+8", "alt+9", "alt+shift+1", "Alt_R+r", "alt+r"):
        game.xdotool("key", "--delay", 0, keys)
        game.let_pass(2)
        game.tap("F5")
    game.let_pass(10)
    assert np.array_equal(game.picture(), before)
    assert [path.name for path in tmp_path.rglob("*") if path.suffix in (".png", ".gif")] == []

    Stick(game, "pad", modern=True)
    game.call(("chord", "pad", [0, 1, 2, 3, 4]))  # A, B, X, Y and Back, in one frame
    assert "back" in game.let_pass(5)["held"]
    game.xdotool("key", "--delay", 0, "alt+Return")
    game.wait(lambda state: state["settings"]["fullscreen"])


@pytest.mark.parametrize("each_sdl", ["own SDL"], indirect=True)
def test_the_same_where_sdl_cannot_be_reached(each_sdl, layout, launch, tmp_path, monkeypatch):
    monkeypatch.setenv("PROBE_HIDES_SDL", "1")
    layout("ru")
    game = start_still(launch, tmp_path)
    strike(game, "m")
    assert not game.state["settings"]["music"]
    layout("us")
    game.xdotool("keydown", "alt")
    try:
        game.wait(alt=True)
        game.xdotool("key", PLACES["r"])
    finally:
        game.xdotool("keyup", "alt")
    game.wait(alt=False)
    game.let_pass(2)
    game.tap("F5")

    Stick(game, "pad", modern=True)
    game.call(("chord", "pad", [0, 1, 2, 3]), ("idle",), ("button", "pad", 4, 1))
    assert "back" in game.let_pass(5)["held"]
