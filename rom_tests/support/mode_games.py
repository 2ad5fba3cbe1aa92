"""Games of the modes, played by their computers."""

from typing import Any

from atari_port.content import built_in
from atari_port.files.json_input import Field
from atari_port.session import Session, mode_named


def computer_game(name: str, level: str = "cyborg") -> Session[Any]:
    mode, match = mode_named(name), {"seed": 1, "players": [{"level": level}]}
    return Session(mode, mode.read_setup(Field(match, "")), built_in())
