"""Recorded games. A saved game is simply the replay of a game that is not over."""

from atari_port.replay.format import Replay, ReplayMismatchError, read_replay, write_replay
from atari_port.replay.recorder import Recorder, unfinished
from atari_port.replay.rerun import rerun

__all__ = [
    "Recorder",
    "Replay",
    "ReplayMismatchError",
    "read_replay",
    "rerun",
    "unfinished",
    "write_replay",
]
