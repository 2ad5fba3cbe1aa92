"""Playing a game of any mode, with any kind of player. docs/architecture.md shows the way."""

from atari_port.session.match_file import read_match
from atari_port.session.mode import Glance, Mode
from atari_port.session.modes import DEFAULT_MODE, MODES, mode_named
from atari_port.session.seat import Person, Seat, Situation
from atari_port.session.session import Session
from atari_port.session.simulation import AnyCommand, Simulation

__all__ = [
    "DEFAULT_MODE",
    "MODES",
    "AnyCommand",
    "Glance",
    "Mode",
    "Person",
    "Seat",
    "Session",
    "Simulation",
    "Situation",
    "mode_named",
    "read_match",
]
