"""Exported frames against the checksums of the emulator's."""

import zlib
from dataclasses import replace
from itertools import groupby

import pytest
from PIL import Image

from atari_port.content import built_in
from atari_port.core import ITEMS, screen_codes
from atari_port.export.reel import Cut, Reel
from atari_port.replay import write_replay
from atari_port.replay.film import Film
from atari_port.video import BattlePage
from rom_tests.support.golden import films, manifest
from rom_tests.support.random_replays import items_used

pytestmark = pytest.mark.golden

FILMS = manifest.matches("films")


def paced(name):
    return replace(films.replay_of(FILMS[name]), pace=films.load(name).pace)


def check(name, digests):
    pairs = enumerate(zip(digests, films.load(name).digests, strict=True))
    assert not [frame for frame, (exported, emulated) in pairs if exported != emulated]


@pytest.mark.parametrize("name", FILMS)
def test_a_paced_replay_gives_the_exporters_the_emulators_frames(name):
    film = Film(paced(name), built_in())
    reel, digests = Reel(film, [Cut(range(film.frames))]), []
    for moment in reel:
        picture = reel.new_picture(moment)
        digests.append(digests[-1] if picture is None else zlib.crc32(picture))
    check(name, digests)


def test_the_command_writes_those_frames_as_pngs(scorch, tmp_path):
    name = min(FILMS, key=lambda name: len(films.load(name).digests))
    write_replay(paced(name), tmp_path / "game")
    assert scorch("export", "game", "frames").status == 0
    paths = sorted((tmp_path / "frames").iterdir())
    check(name, [zlib.crc32(Image.open(path).tobytes()) for path in paths])


def test_a_turn_opens_with_the_port_of_whoever_last_had_the_controls():
    """By the port's own clock, since a pace holds the status lines."""

    def digits(replay):
        shown = (moment.page for moment in Film(replay, built_in()).play())
        status = (page.screen.field("status") for page in shown if isinstance(page, BattlePage))
        lines = (screen_codes.decode(bytes(codes[7:18])) for codes in status)
        return [line for line, _ in groupby(line for line in lines if line[-1].isdigit())]

    emulated = digits(paced("two-joysticks"))
    assert digits(films.replay_of(FILMS["two-joysticks"])) == emulated
    assert len({line[:8] for line in emulated}) == 2 < len(set(emulated))


def test_the_films_hold_50000_frames_that_must_be_exact():
    assert sum(len(films.load(name).digests) for name in FILMS) >= 50_000


def test_the_films_use_every_item():
    replays = map(films.replay_of, FILMS.values())
    assert {item for replay in replays for item in items_used(replay, built_in())} == set(ITEMS)
