"""The emulator's every frame of some short games, as checksums, and the pace that they came at."""

import base64
from pathlib import Path
from typing import NamedTuple

from atari_port.content import built_in
from atari_port.emulator.verify import verify
from atari_port.errors import ScorchError
from atari_port.modes.classic.mode import CLASSIC
from atari_port.replay import Replay
from atari_port.replay import replay_of as replay_of_session
from atari_port.session import Session
from rom_tests.support.golden import FIXTURES, records
from rom_tests.support.golden.matches import Recipe
from rom_tests.support.rig import Machine


class Frames(NamedTuple):
    pace: bytes
    digests: list[int]  # the CRC-32 of each picture


def replay_of(match: Recipe) -> Replay:
    """A film's commands are all of them, CONTINUE included."""
    session = Session(CLASSIC, match.setup, built_in())
    session.give(*match.commands)
    return replay_of_session(session, started=0)


def _path(name: str, fixtures: Path) -> Path:
    return fixtures / "films" / f"{name}{records.SUFFIX}"


def capture(match: Recipe, machine: Machine, fixtures: Path) -> None:
    report = verify(machine, replay_of(match), built_in())
    if not (report.paced and report.paced.pace):
        raise ScorchError(f"{match.name}: the port differs from the original, so it has no pace")
    pace = base64.b64encode(report.paced.pace).decode()
    record = {"pace": pace, "digests": report.digests}
    records.write(_path(match.name, fixtures), [record])


def load(name: str) -> Frames:
    [record] = records.read(_path(name, FIXTURES))
    return Frames(base64.b64decode(record["pace"]), record["digests"])
