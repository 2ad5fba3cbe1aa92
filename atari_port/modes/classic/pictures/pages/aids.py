"""The battle aids as they are drawn. An aid that is switched off has nothing here."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from atari_port.core import HEIGHT, WIDTH
from atari_port.video import BattlePage
from atari_port.video.canvas import Canvas
from atari_port.video.colours import WHITE
from atari_port.video.marks import RED, YELLOW, Marks, Spot, Spots

_FULL_ENERGY, _LOW_ENERGY = 99, 25
_TANK_MIDDLE = 4
_GAUGE_DROP, _FIGURE_DROP = 6, 13  # below a tank's tracks
_OVER_THE_SHIELD = 16


class Trace(NamedTuple):
    path: Spots
    impact: Spot | None  # None if it was out of sight
    colour: int


class Outline(NamedTuple):
    shield: Spots
    barrel: Spots
    colour: int


class Energy(NamedTuple):
    corner: Spot
    energy: int
    colour: int


class Damage(NamedTuple):
    corner: Spot
    amount: int
    age: int


class Next(NamedTuple):
    name: str
    colour: int


@dataclass(frozen=True)
class AidsPage:
    trace: Trace | None = None
    outlines: Sequence[Outline] = ()
    energies: Sequence[Energy] = ()
    damages: Sequence[Damage] = ()
    next: Next | None = None
    high_shells: Sequence[int] = ()
    is_fast: bool = False

    def draw(self, canvas: Canvas) -> None:
        marks = Marks(canvas)
        if self.trace:
            marks.dots(self.trace.path, self.trace.colour)
            if self.trace.impact:
                marks.cross(self.trace.impact, self.trace.colour)
        for energy in self.energies:
            _draw_energy(marks, energy)
        for shield, barrel, colour in self.outlines:
            marks.outlined((*shield, *barrel), colour)
            marks.dots(barrel, WHITE)
        if self.next:
            marks.text(f"Next: {self.next.name}", (WIDTH, 0), self.next.colour)
        if self.is_fast:
            marks.text("Fast play", (0, 0), WHITE)
        for x in self.high_shells:
            marks.arrow_up(x, WHITE)
        for (x, y), amount, age in self.damages:
            marks.floating(f"-{amount}", (x + _TANK_MIDDLE, y - _OVER_THE_SHIELD), age, YELLOW)


@dataclass(frozen=True)
class AidedBattlePage(BattlePage):
    aids: AidsPage = AidsPage()

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        self.aids.draw(canvas)


def _draw_energy(marks: Marks, energy: Energy) -> None:
    """Under the tank, or over it where the tank stands too low for that."""
    (x, y), value, colour = energy
    x += _TANK_MIDDLE
    if y + _FIGURE_DROP + _GAUGE_DROP < HEIGHT:
        gauge, figure = y + _GAUGE_DROP, y + _FIGURE_DROP
    else:
        gauge, figure = y - _OVER_THE_SHIELD, y - _OVER_THE_SHIELD - _FIGURE_DROP + _GAUGE_DROP
    marks.gauge((x, gauge), value, _FULL_ENERGY, colour)
    marks.text(str(value), (x, figure), RED if value <= _LOW_ENERGY else WHITE)
