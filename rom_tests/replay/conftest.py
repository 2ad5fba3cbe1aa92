from dataclasses import replace

import pytest

from atari_port.replay import write_replay
from rom_tests.support.golden import films, manifest

FILM = "taking-a-seat"


@pytest.fixture(scope="session")
def short_replay():
    """Four turns and a shop, in under 20 seconds."""
    return films.replay_of(manifest.matches("films")[FILM])


@pytest.fixture(scope="session")
def emulated():
    return films.load(FILM)


@pytest.fixture(scope="session")
def paced_replay(short_replay, emulated):
    return replace(short_replay, pace=emulated.pace)


@pytest.fixture
def game_file(paced_replay, tmp_path):
    write_replay(paced_replay, tmp_path / "game")
    return tmp_path / "game"
