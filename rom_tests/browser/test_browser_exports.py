from itertools import count
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest
from fake_page import tap
from PIL import Image, ImageSequence

from atari_port.browser import exports
from atari_port.browser.exports import Download
from atari_port.content import built_in
from atari_port.errors import ScorchError
from atari_port.export.orders import FilmOrder
from atari_port.export.rendition import Rendition
from atari_port.export.worker import fulfil
from atari_port.video import Standard, palette
from rom_tests.support.random_replays import random_game, unfinished_game


def test_a_screenshot_is_handed_over_enlarged(page, tab):
    tap(tab, "F12")
    [(name, (picture, colours))] = page.downloads.items()
    assert (picture.shape, colours) == ((480, 672), palette(Standard.PAL).tobytes())
    assert tab.app.host.notice == f"Saved {name} in your downloads"


def test_a_clip_is_made_a_little_in_each_frame_and_is_the_desktops(page, monkeypatch, tmp_path):
    monkeypatch.setattr(exports, "time", SimpleNamespace(perf_counter=count().__next__))
    replay = random_game(1, built_in(), humans=False, turns=2)
    order = FilmOrder(replay, built_in(), 0, Rendition(), tmp_path / "clip.gif")
    download = Download(order, page.files)
    assert not download.done
    assert page.downloads == {}
    assert download.result() == Path("clip.gif")
    with Image.open(fulfil(order)) as film:
        pairs = zip(page.downloads["clip.gif"], ImageSequence.Iterator(film), strict=True)
        for (picture, milliseconds), expected in pairs:
            assert milliseconds == expected.info["duration"]
            assert np.array_equal(palette(Standard.PAL)[picture], expected.convert("RGB"))


def test_a_film_that_cannot_be_made_says_why_and_downloads_nothing(page):
    order = FilmOrder(unfinished_game(1, 1), built_in(), "whole", Rendition(), Path("a.gif"))
    download = Download(order, page.files)
    assert download.done
    with pytest.raises(ScorchError, match="ends before turn 1"):
        download.result()
    assert page.downloads == {}
