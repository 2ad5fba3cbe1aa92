"""Pads, plain sticks and things that are neither, under each SDL."""

import json
import subprocess
import sys

import pytest
from window_driver import Stick

pytestmark = pytest.mark.window

PLAIN_GUID = """
import ctypes, pyxel
sdl = ctypes.CDLL(None)
class Guid(ctypes.Structure):
    _fields_ = [("data", ctypes.c_uint8 * 16)]
sdl.SDL_JoystickGetDeviceGUID.restype = Guid
sdl.SDL_Init(0x200)
print(bytes(sdl.SDL_JoystickGetDeviceGUID(sdl.SDL_JoystickAttachVirtual(0, 2, 2, 0))).hex())
"""


def held_by(game, stick, key):
    with stick.holding(key):
        return game.let_pass(3)["held"]


def check_sticks_and_pedals(game):
    pedal = Stick(game, "pedal", modern=False, resting=-32768)
    assert game.let_pass(3)["held"] == []
    game.call(*[("axis", "pedal", 0, value) for value in (-20000, 0, 32767, 0, -32768)])
    assert game.let_pass(3)["held"] == []
    assert held_by(game, pedal, "Return") == ["a"]

    stick = Stick(game, "stick", modern=False)
    assert [held_by(game, stick, key) for key in ("Return", "Left")] == [["a"], ["left"]]
    pad = Stick(game, "pad", modern=True)
    assert [held_by(game, pad, key) for key in ("F4", "Up")] == [["rightshoulder"], ["up"]]


@pytest.mark.usefixtures("each_sdl")
def test_sticks_and_pads_are_read_whole_and_a_pedal_is_not(launch):
    game = launch()
    check_sticks_and_pedals(game)
    late = Stick(game, "held as it was plugged in", modern=False, resting=-32768)
    game.call(late.move("Left", 0))
    game.let_pass(55)
    assert held_by(game, late, "Right") == ["right"]


@pytest.mark.parametrize("each_sdl", ["own SDL"], indirect=True)
def test_the_same_where_sdl_cannot_be_reached(each_sdl, launch, monkeypatch):
    monkeypatch.setenv("PROBE_HIDES_SDL", "1")
    check_sticks_and_pedals(launch())


@pytest.mark.usefixtures("each_sdl")
@pytest.mark.parametrize("by_guid", [False, True])
def test_an_odd_stick_is_mapped_by_the_setting_and_a_known_pad_is_not(launch, home, by_guid):
    guid = "default"
    if by_guid:
        guid = subprocess.check_output([sys.executable, "-c", PLAIN_GUID], text=True).strip()
        assert guid[4:8] != "0000"
    mapping = f"{guid},Swapped,a:b1,b:b0,leftx:a0,lefty:a1"
    (home / "settings.json").write_text(json.dumps({"sdl_mappings": [mapping]}))
    game = launch()
    assert held_by(game, Stick(game, "stick", modern=False), "Tab") == ["a"]
    assert held_by(game, Stick(game, "pad", modern=True), "Tab") == ["b"]
