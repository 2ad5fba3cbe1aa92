"""A battlefield that keeps what its scenery is painted from. None of that is in its digest."""

from collections.abc import Iterable, Sequence
from typing import Self

import numpy as np

from atari_port.core import WIDTH, Battlefield, Hitbox, Launch, MarkKind, Outcome, Screen, Weapon
from atari_port.core.map import check_heights
from atari_port.kit.rules.look import byte_changes
from atari_port.video.scenery.land import LAND, Land

_DIRT = range(Weapon.DIRT_CLOD, Weapon.PROPAGANDA + 1)
_FIERY = (MarkKind.BLAST, MarkKind.BURN, MarkKind.BEAM)
_SINGE = 5  # how far beyond its reach a blast still leaves soot
_SHALLOWEST, _DEEPEST = 6, 16
_BURYING = 3  # so much more soil covers a scorch mark
_COLUMNS = np.arange(WIDTH)


class PaintedField(Battlefield):
    land = Land()

    def copy(self) -> Self:
        twin = super().copy()
        twin.land = self.land
        return twin

    @property
    def screen(self) -> Screen:
        return self.land.added_to(super().screen)

    def paint_as(self, scenery: str) -> None:
        self._repaint(self.land._replace(scenery=scenery))

    def lay_out(self, heights: Sequence[int]) -> None:
        check_heights("heights", heights, 0)
        self._repaint(self.land.laid_out(heights))  # first, since drawing the hills takes time
        super().lay_out(heights)

    def generate(self, roughness: int = 2, ledges: Sequence[int] = ()) -> None:
        super().generate(roughness, ledges)
        self._repaint(self.land.laid_out(self.heights))

    def fire(self, launch: Launch, boxes: Iterable[Hitbox] = ()) -> Outcome:
        self._repaint(self.land._replace(is_dirt_flying=launch.weapon in _DIRT))
        return self._marked(super().fire(launch, boxes))

    def set_off(self, launch: Launch, boxes: Iterable[Hitbox] = ()) -> Outcome:
        self._repaint(self.land._replace(is_dirt_flying=launch.weapon in _DIRT))
        return self._marked(super().set_off(launch, boxes))

    def _marked(self, outcome: Outcome) -> Outcome:
        heights = self.heights
        scorch = _scorch(self.land, heights, outcome)
        self._repaint(self.land._replace(is_dirt_flying=False, heights=heights, scorch=scorch))
        return outcome

    def _repaint(self, land: Land) -> None:
        """A timeline has the change at once, since the game may not be shown until later."""
        if self._recording and land != self.land:
            old, new = (np.frombuffer(one.pack(), np.uint8) for one in (self.land, land))
            self._recording.add(byte_changes(old, new, LAND.start, self.frame), self.frame)
        self.land = land


def _scorch(land: Land, heights: bytes, outcome: Outcome) -> bytes:
    before, after = (np.frombuffer(one, np.uint8).astype(int) for one in (land.heights, heights))
    scorch = np.frombuffer(land.scorch, np.uint8) * (before - after < _BURYING)
    for kind, (x, y), size, *_ in outcome.marks:
        if kind in _FIERY:
            # Soil that has slid into the crater is burnt too, though it may end up out of reach.
            down = np.where((after > before) | (kind is MarkKind.BURN), 0, after - y)
            inside = (size + _SINGE) ** 2 - (_COLUMNS - x) ** 2 - down**2
            depth = min(_SHALLOWEST + size // 3, _DEEPEST)
            scorch = np.maximum(scorch, np.minimum(inside // (size + _SINGE), depth))
    return bytes(scorch.astype(np.uint8))
