"""Replays: their list, their player, and what `scorch export` makes of them."""

from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np
from PIL import Image

from atari_port.replay import write_replay
from atari_port.replay.names import write_name
from atari_port.replay.rerun import replay_of
from atari_port.replay.shelf import fresh_id, name_file, path_of
from atari_port.session import Session
from tools.pictures.camera import enlarged, liveliest
from tools.pictures.classic import battle
from tools.pictures.desks import Desk, at, session_for
from tools.pictures.studio import EVENING, export, film, still

_AN_HOUR = 3600


def _played(seed: int, *names: str) -> Session[Any]:
    players = [{"level": "cyborg", "name": name, "inventory": {"Nuke": 1}} for name in names]
    options = {"cash": "2K", "rounds": 3, "missiles": "norm"}
    session = session_for({"seed": seed, "options": options, "players": players})
    session.run()
    return session


def _cup_final() -> Session[Any]:
    return _played(6, "Ann", "Bob", "Cy", "Di")


@film("replay", "--frames 42-832 --colours rainbow --scale 2")
def two_turns() -> Session[Any]:
    """The frames begin once the hills are drawn. The seed is one that makes a small file."""
    return _played(29, "Ann", "Bob", "Cy", "Di")


@still("replay-list")
def replay_list() -> Desk:
    siege = session_for({"mode": "siege", "seed": 1, "players": [{"level": "cyborg"}]})
    siege.run()
    games = (
        ("", _played(2, "Ann", "Cy")),
        ("Cup final", _cup_final()),
        ("", siege),
        ("Di's birthday", _played(3, "Di", "Ann", "Bob")),
        ("", _played(4, "Bob", "Cy", "Di")),
    )
    for age, (name, session) in reversed(list(enumerate(games))):
        replay_id = fresh_id()
        write_replay(replay_of(session, int(EVENING) - age * _AN_HOUR), path_of(replay_id))
        write_name(name_file(replay_id), name)
    desk = at("Replays")
    desk.tap("down")
    desk.wait(200)  # in which it works out the winners
    return desk


@still("replay-player")
def replay_player() -> Desk:
    desk = replay_list()
    desk.tap("return")
    desk.choose("Watch")
    desk.wait(10)
    desk.tap("b")
    desk.wait(101)
    return desk


@still("shot-again")
def shot_again() -> Desk:
    desk = battle()
    desk.until(lambda: desk.app.flow.live.playback.frames_left < 5)
    desk.tap("r")
    desk.wait(100)
    return desk


@still("highlights")
def highlights() -> Image.Image:
    with TemporaryDirectory() as scratch:
        folder = Path(scratch, "frames")
        export(_cup_final(), folder, ["--highlights", "--colours", "rainbow"])
        first_kill = sorted(folder.iterdir())[:300]
        frames = [np.array(Image.open(path)) for path in first_kill]
    return enlarged(liveliest(frames))
