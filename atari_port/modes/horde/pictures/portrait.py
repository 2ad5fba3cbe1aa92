"""The large tank of each class."""

from importlib.resources import files
from typing import NamedTuple

from atari_port.modes.horde.rules.figures import Role
from atari_port.video import Frame, View
from atari_port.video.portraits import Easel, read_shapes
from atari_port.video.sprites import Mask

_DRAWINGS = read_shapes((files(__package__) / "tanks.txt").read_text(encoding="utf-8"))


class LargeTank(NamedTuple):
    role: str
    colour: int
    is_wreck: bool

    def paint(self, view: View) -> tuple[Frame, Mask]:
        easel, gear = Easel(view), "wheels" if self.role == Role.SCOUT else "tracks"
        for name in (gear, "wreck") if self.is_wreck else (gear, "hull", self.role):
            easel.paint(_DRAWINGS[name], body=self.colour - 2)
        return easel.pixels, easel.solid
