"""The painter against the running emulator."""

from dataclasses import replace
from pathlib import Path
from random import Random

import numpy as np
import pytest
from PIL import Image

from atari_port.content import built_in
from atari_port.emulator import RigError
from atari_port.video import Meteors, Painter, Scheme, Standard
from atari_port.video.colours import ground_colours
from rom_tests.support.rig import the_machine
from rom_tests.support.screens import SHOTS, capture, painted, take

pytestmark = pytest.mark.emulator

FOLDER = Path(__file__).parents[2] / "fixtures" / "screens"


@pytest.fixture
def machine():
    try:
        return the_machine()
    except RigError as error:
        pytest.skip(str(error))


def battle(machine, name="battle"):
    SHOTS[name].reach(machine, built_in())
    return SHOTS[name].page(built_in())


def settled(machine):
    machine.run_frame()
    machine.run_frame()
    return machine.picture()


def playfield_of(machine):
    return machine.ram[machine.address("display") :][:8000].reshape(200, 40)


@pytest.mark.parametrize("name", SHOTS)
def test_a_screen_equals_the_emulators_with_the_originals_content(machine, name):
    content = machine.parts.content
    actual = painted(name, content)
    np.testing.assert_array_equal(actual, take(machine, SHOTS[name], content))


def test_capturing_again_gives_the_same_pictures(machine, tmp_path):
    capture(tmp_path)
    assert {path.name for path in tmp_path.iterdir()} == {path.name for path in FOLDER.iterdir()}
    for path in tmp_path.iterdir():
        with Image.open(path) as fresh, Image.open(FOLDER / path.name) as kept:
            np.testing.assert_array_equal(fresh, kept, err_msg=path.name)


@pytest.mark.parametrize("name", ["battle", "battle-teams"])
@pytest.mark.parametrize(("left", "top"), [(150, 120), (0, 1), (310, 194)])
def test_tints_overlap_and_reach_the_border_as_in_the_emulator(machine, name, left, top):
    page, random = battle(machine, name), Random(left)
    for _ in range(20):
        for seat in range(6):
            x, y = left + random.randrange(10), top + random.randrange(6)
            machine.poke("xtankstableL", x % 256, seat)
            machine.poke("xtankstableH", x // 256, seat)
            machine.poke("ytankstable", y, seat)
            machine.poke("eXistenZ", 1, seat)
            page.screen.field("tint_x")[seat] = 44 + x // 2
            page.screen.field("tint_y")[seat] = 42 + y
        machine.poke("TypeChar.Fast", 0x60)  # an RTS, as stencils near the top spill over memory
        machine.call("drawtanks")
        page.screen.playfield[:] = playfield_of(machine)
        painter = Painter(built_in(), scheme=SHOTS[name].scheme)
        np.testing.assert_array_equal(painter.paint(page), settled(machine))


def test_the_dark_screen_keeps_the_borders_colour(machine):
    page = battle(machine)
    machine.call("MakeDarkScreen")
    page.screen.field("lit")[:] = 0
    np.testing.assert_array_equal(Painter(built_in()).paint(page), settled(machine))


def test_flashing_goes_through_the_emulators_four_pictures(machine):
    page = battle(machine, "battle-teams")
    page.screen.field("flashing")[:] = 1
    painter = Painter(built_in())
    ours = {painter.paint(replace(page, tick=tick)).tobytes() for tick in range(50)}

    # The rig serves interrupts a constant, so let this one read the seeded stream.
    start, end = machine.address("DLIinterruptBFG"), machine.address("BFGblink")
    machine.write(start, machine.ram[start:end].tobytes().replace(b"\x2a\xd2", b"\x0a\xd2"))
    frames = []
    machine.after_frame = lambda: frames.append(machine.picture().tobytes())
    machine.call("BFGblink")
    assert set(frames[2:-2]) == ours
    assert len(ours) == 4


@pytest.mark.parametrize(("x", "y"), [(0, 0), (255, 31)])
def test_a_meteor_flies_as_in_the_emulator(machine, x, y):
    screen, meteors = battle(machine).screen, Meteors()
    screen.field("meteors")[:] = 0
    for point in "12":
        machine.poke(f"Mpoint{point}X", bytes([x, 0]))
        machine.poke(f"Mpoint{point}Y", y)
    machine.poke("Mcounter", 10)
    meteors.launch(x, y)
    for _ in range(80):
        machine.run_frame()
        np.testing.assert_array_equal(meteors.over(screen).playfield, playfield_of(machine))
        meteors.advance(screen)


def test_the_ntsc_rainbow_is_the_originals(machine):
    ours = ground_colours(Scheme.RAINBOW, Standard.NTSC).tolist()
    theirs = [machine.peek("dliColorsFore2", band) for band in range(1, 21)]
    assert list(dict.fromkeys(ours)) == list(dict.fromkeys(theirs))
