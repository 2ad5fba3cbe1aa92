"""Exported frames against the checksums of the emulator's."""

import zlib
from dataclasses import replace

import pytest
from PIL import Image

from atari_port.content import built_in
from atari_port.core import ITEMS
from atari_port.replay import write_replay
from rom_tests.support.golden import films, manifest
from rom_tests.support.random_replays import items_used

pytestmark = pytest.mark.golden

FILMS = manifest.matches("films")


def digests_in(folder):
    last, digest = None, None
    for path in sorted(folder.iterdir()):
        if (data := path.read_bytes()) != last:
            last, digest = data, zlib.crc32(Image.open(path).tobytes())
        path.unlink()
        yield digest


@pytest.mark.parametrize("name", FILMS)
def test_a_paced_replay_exports_the_emulators_frames(name, scorch, tmp_path):
    expected = films.load(name)
    write_replay(replace(films.replay_of(FILMS[name]), pace=expected.pace), tmp_path / "game")
    assert scorch("export", "game", "frames").status == 0
    pairs = enumerate(zip(digests_in(tmp_path / "frames"), expected.digests, strict=True))
    differing = {frame for frame, (exported, emulated) in pairs if exported != emulated}
    assert differing <= set(expected.excused)


def test_the_films_hold_50000_frames_that_must_be_exact():
    loaded = [films.load(name) for name in FILMS]
    assert sum(len(film.digests) - len(film.excused) for film in loaded) >= 50_000


def test_the_films_use_every_item():
    replays = map(films.replay_of, FILMS.values())
    assert {item for replay in replays for item in items_used(replay, built_in())} == set(ITEMS)
