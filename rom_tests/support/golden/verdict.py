"""Saying how the port differs from the original, in words and in a picture."""

import re
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw

from atari_port.core import HEIGHT, WIDTH
from atari_port.files.storage import replacing
from rom_tests.support.comparing.state import State, differences
from rom_tests.support.golden import ROOT

REPORTS = ROOT / "build" / "differences"

_SOIL, _SKY = (96, 72, 40), (200, 220, 240)
_SAME, MISSING_SOIL, EXTRA_SOIL = (24, 24, 24), (64, 160, 255), (255, 64, 64)
_TITLES = ("expected (original)", "actual (port)", "difference: blue is missing soil, red extra")
_MARGIN = 14


class DisagreementError(AssertionError):
    """The port has done something else than the original."""


def report_path(name: str, suffix: str) -> Path:
    return REPORTS / (re.sub(r"\W+", "-", name).strip("-") + suffix)


def require_same(where: str, expected: State, actual: State) -> None:
    problems = differences(expected, actual)
    if not problems:
        return
    if "playfield" in expected and "playfield" in actual:
        path = report_path(where, ".png")
        with replacing(path) as scratch:
            _picture(expected["playfield"], actual["playfield"]).save(scratch, "PNG")
        problems.append(f"picture: {path}")
    raise DisagreementError("\n  ".join([f"{where}:", *problems]))


def _picture(expected: bytes, actual: bytes) -> Image.Image:
    want, got = (
        np.unpackbits(np.frombuffer(playfield, np.uint8)).reshape(HEIGHT, WIDTH)
        for playfield in (expected, actual)
    )
    scenery = np.array([_SOIL, _SKY], np.uint8)
    marks = np.array([_SAME, MISSING_SOIL, EXTRA_SOIL, _SAME], np.uint8)
    panels = scenery[want], scenery[got], marks[2 * want + got]
    picture = Image.new("RGB", (3 * WIDTH + 4 * _MARGIN, HEIGHT + 2 * _MARGIN), "white")
    for number, (title, panel) in enumerate(zip(_TITLES, panels, strict=True)):
        left = _MARGIN + number * (WIDTH + _MARGIN)
        picture.paste(Image.fromarray(panel), (left, _MARGIN))
        ImageDraw.Draw(picture).text((left, 1), title, "black")
    return picture
