"""Playing a game of any mode, with any kind of player. docs/architecture.md shows the way."""

from atari_port.session.match_file import read_match
from atari_port.session.mode import DEFAULT_MODE, Glance, Mode, mode_named
from atari_port.session.seat import Person, Seat
from atari_port.session.session import Session
from atari_port.session.simulation import AnyCommand, Simulation

__all__ = [
    "DEFAULT_MODE",
    "AnyCommand",
    "Glance",
    "Mode",
    "Person",
    "Seat",
    "Session",
    "Simulation",
    "mode_named",
    "read_match",
]
