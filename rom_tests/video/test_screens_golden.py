"""The painter against pictures that rom_tests/support/screens.py captured from the emulator."""

from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from atari_port.content import built_in
from atari_port.video import Painter, Standard, View, palette
from rom_tests.support.screens import OWN_WORDING, SHOTS, painted

FOLDER = Path(__file__).parents[2] / "fixtures" / "screens"


def captured(name):
    with Image.open(FOLDER / f"{name}.png") as image:
        return np.array(image)


@pytest.mark.golden
@pytest.mark.parametrize("name", SHOTS)
def test_a_screen_equals_the_captured_one(name, tmp_path):
    expected, actual = captured(name), painted(name, built_in())
    wrong = expected != actual
    if wrong.any():
        side_by_side = palette(Standard.PAL)[np.hstack([expected, actual, wrong * 15])]
        Image.fromarray(side_by_side).save(tmp_path / "difference.png")
    assert not wrong.any(), f"first at (y, x) {np.argwhere(wrong)[0]}: see {tmp_path}"


@pytest.mark.golden
@pytest.mark.parametrize(("standard", "mean", "worst"), [("pal", 3.5, 22), ("ntsc", 2.5, 7)])
def test_the_palette_is_close_to_the_emulators(standard, mean, worst):
    expected = captured(f"palette-{standard}").reshape(256, 3)
    error = np.abs(palette(Standard(standard)).astype(int) - expected)
    assert error.mean() < mean
    assert error.max() < worst


@pytest.mark.parametrize("name", ["options", "player", "game-over"])
def test_the_rows_left_out_hold_our_own_wording(name):
    page = SHOTS[name].page(built_in())
    if name == "game-over":
        page = replace(page, tick=300)
    frame = Painter(built_in(), reduced_flashing=True).paint(page)
    for top, bottom in OWN_WORDING[type(page)]:
        assert len(np.unique(frame[top:bottom, 48:288])) == 2


@pytest.mark.parametrize("name", SHOTS)
def test_a_screen_fits_the_small_view(name):
    frame = Painter(built_in(), View.SMALL).paint(SHOTS[name].page(built_in()))
    assert (frame.shape, frame.dtype) == ((192, 160), np.uint8)
    assert len(np.unique(frame)) >= 4
