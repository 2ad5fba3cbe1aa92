"""The large tank, which shows what it has mounted, its plates and its damage."""

from collections.abc import Iterator
from importlib.resources import files
from typing import NamedTuple

from atari_port.video import Frame, View
from atari_port.video.portraits import Drawings, Easel
from atari_port.video.sprites import Mask

_DRAWINGS = Drawings((files(__package__) / "tanks.txt").read_text(encoding="utf-8"))
_WRECKED = 0x04
_PLATES = (0x08, 0x0C, 0x1C)  # by the grades 1 to 3
_TURRET, _HULL, _TRACKS, _LEFT, _RIGHT = range(5)  # as in PARTS
# For each part, where its damage shows, or where a mount stands.
_PLACES = {
    "scout": ((26, 18), (32, 27), (30, 35), (33, 14), (38, 22)),
    "ranger": ((25, 17), (30, 26), (26, 36), (35, 13), (38, 22)),
    "brute": ((24, 14), (30, 25), (26, 35), (37, 12), (38, 21)),
}
_DENTED, _HOLED, _BURNING = 90, 55, 30  # per cent


class _Layer(NamedTuple):
    drawing: str
    part: int = _HULL  # whose plate it may show
    at: tuple[int, int] = (0, 0)


class LargeTank(NamedTuple):
    model: str
    colour: int
    conditions: tuple[int, ...]  # of each part, in per cent
    plates: tuple[int, ...]  # the grade of each part's, or 0
    weapons: tuple[str, ...]  # the drawing on each mount, if any
    is_leaking: bool = False
    is_buried: bool = False
    perks: int = 0

    def paint(self, view: View) -> tuple[Frame, Mask]:
        easel, is_wreck = Easel(view), not min(self.conditions[:_TRACKS])
        medals = (_Layer("medal", at=(n % 2 * 6, n // 2 * 7)) for n in range(min(self.perks, 4)))
        body = _WRECKED if is_wreck else self.colour
        for name, part, at in (*self._body(), *self._mounts(), *self._troubles(), *medals):
            shapes = (shape.moved(*at) for shape in _DRAWINGS[name])
            easel.paint(shapes, body=body, plate=_PLATES[self.plates[part] - 1])
        return easel.pixels, easel.solid

    def _body(self) -> Iterator[_Layer]:
        for part, name in ((_TRACKS, "tracks"), (_HULL, "hull"), (_TURRET, "turret")):
            yield _Layer(f"{self.model} {name}")
            if self.plates[part]:
                yield _Layer(f"{self.model} {name} plate", part)
            if self.conditions[part] < _DENTED:
                mark = "hole" if self.conditions[part] < _HOLED else "dent"
                yield _Layer(mark, at=_PLACES[self.model][part])

    def _mounts(self) -> Iterator[_Layer]:
        for part, weapon in zip((_LEFT, _RIGHT), self.weapons, strict=True):
            x, y = _PLACES[self.model][part]
            if weapon:
                yield _Layer(weapon, at=(x, y))
            whole = "mount plate" if self.plates[part] else "mount"
            yield _Layer(whole if self.conditions[part] else "stump", part, (x, y))
            if 0 < self.conditions[part] < _HOLED:
                yield _Layer("dent", at=(x + 3, y + 3))

    def _troubles(self) -> Iterator[_Layer]:
        for part in (_HULL, _TURRET):
            if self.conditions[part] < _BURNING:
                yield _Layer("fire", at=_PLACES[self.model][part])
        if self.is_leaking:
            yield _Layer("leak")
        if self.is_buried:
            yield _Layer("soil")
