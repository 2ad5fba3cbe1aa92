"""Recorded games of any mode. A saved game is simply the replay of a game that is not over."""

from atari_port.replay.format import Replay, ReplayMismatchError, write_replay
from atari_port.replay.reader import read_replay
from atari_port.replay.rerun import replay_of, rerun, session_of

__all__ = [
    "Replay",
    "ReplayMismatchError",
    "read_replay",
    "replay_of",
    "rerun",
    "session_of",
    "write_replay",
]
