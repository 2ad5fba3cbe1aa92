"""Games of the modes, played by their computers."""

from typing import Any

from atari_port.content import built_in
from atari_port.files.json_input import Field
from atari_port.session import Session, mode_named
from atari_port.session.online import online_part


def computer_game(name: str, level: str = "cyborg") -> Session[Any]:
    mode = mode_named(name)
    seats = online.seats[0] if (online := online_part(mode)) else 1
    match = {"seed": 1, "players": [{"level": level}] * seats}
    return Session(mode, mode.read_setup(Field(match, "")), built_in())
