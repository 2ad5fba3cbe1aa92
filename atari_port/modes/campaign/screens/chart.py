"""How a region of the campaign's route is drawn. It is laid out in the small view's pixels."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum
from functools import cache, lru_cache
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from atari_port.kit.rules.dice import Dice
from atari_port.modes.campaign.screens.ledger_page import (
    GOLD,
    GREEN,
    LedgerPage,
    Tab,
    write,
)
from atari_port.video import Frame, Row
from atari_port.video.areas import Rect
from atari_port.video.canvas import Canvas
from atari_port.video.colours import BLACK, WHITE
from atari_port.video.font import LETTER_HEIGHT, LINE_LETTERS

WIDTH, HEIGHT = 160, 128

Spot = tuple[int, int]

_DISC = (7, 11)  # a stop's radii
_CLEARING = 11  # pixels round a road or a stop in which nothing grows
_PROPS = 70


class Status(Enum):
    WON = "won"
    AHEAD = "ahead"
    PASSED = "passed by"
    LATER = "later"


class Stop(NamedTuple):
    at: Spot
    icon: str
    status: Status


class Road(NamedTuple):
    start: Spot
    end: Spot
    status: Status


class _Country(NamedTuple):
    levels: tuple[int, ...]  # the colours of the land, from the lowest, which is water or the like
    props: tuple[tuple[str, int, int], ...]  # each an icon and its two colours
    road: int


_COUNTRIES = {
    "pasture": _Country(
        (0x84, 0x98, 0xC4, 0xC6, 0xD6, 0xD8),
        (*[("tree", 0xC2, 0xBA)] * 3, ("house", 0x34, 0x0E)),
        0xEA,
    ),
    "desert": _Country(
        (0x96, 0xC6, 0x1A, 0x18, 0x26, 0x24),
        (*[("cactus", 0xC2, 0xC6)] * 2, ("peak", 0x22, 0x2A)),
        0x1E,
    ),
    "glacier": _Country(
        (0x84, 0x9A, 0x98, 0x9C, 0x0C, 0x0E),
        (*[("pine", 0xB2, 0x0E)] * 2, ("peak", 0x74, 0x0E)),
        0x76,
    ),
    "volcano": _Country(
        (0x1C, 0x36, 0x30, 0x02, 0x04, 0x06),
        (("crater", BLACK, 0x0A), ("peak", BLACK, 0x38)),
        0x08,
    ),
}
# A stop's rim, its face and its icon.
_INKS = {
    Status.WON: (GOLD, 0x14, GOLD + 2),
    Status.AHEAD: (WHITE, 0x34, WHITE),
    Status.PASSED: (0x04, 0x02, 0x06),
    Status.LATER: (0x08, 0x82, 0x0A),
}


@dataclass(frozen=True)
class ChartPage:
    ledger: LedgerPage  # whose lines are the stops and then Back, and whose tabs are the regions
    scenery: str
    stops: Sequence[Stop]
    roads: tuple[Road, ...]
    squad: Spot | None  # where it stands
    is_lit: bool  # the blink of the cursor

    def draw(self, canvas: Canvas) -> None:
        ledger, scale = self.ledger, 1 if canvas.small else 2
        ledger.draw_title(canvas)
        left, top = (canvas.style.view.width - WIDTH * scale) // 2, canvas.top
        canvas.add(_land(self.scenery, self.roads, scale))
        chart = canvas.frame[top : top + HEIGHT, left : left + WIDTH * scale]
        for number, stop in enumerate(self.stops):
            (x, y), (across, down) = stop.at, (_DISC[0] + 3, _DISC[1] + 4)
            if number == ledger.cursor:
                _disc(chart, stop.at, 3, BLACK)
                _disc(chart, stop.at, 2, WHITE if self.is_lit else GREEN)
            rim, face, ink = _INKS[stop.status]
            for grown, colour in ((1, BLACK), (0, rim), (-1, face)):
                _disc(chart, stop.at, grown, colour)
            stamp(chart, stop.icon, stop.at, ink, face)
            corner = left + (x - across) * scale, top + y - down
            canvas.mark(Row(number), Rect(*corner, 2 * across * scale, 2 * down))
        if self.squad:
            stamp(chart, "squad", (self.squad[0], self.squad[1] - _DISC[1] - 5), BLACK, GOLD + 2)
        self._draw_foot(canvas)

    def _draw_foot(self, canvas: Canvas) -> None:
        ledger, top, back = self.ledger, canvas.top + 2, len(self.stops)
        width = canvas.style.font.width
        left = (canvas.style.view.width - LINE_LETTERS * width) // 2

        def button(text: str, column: int, target: Tab | Row, *inks: int) -> None:
            write(canvas, text, column, top, *inks)
            canvas.mark(target, Rect(left + column * width, top, len(text) * width, LETTER_HEIGHT))

        write(canvas, ledger.tabs[ledger.tab].center(20), 4, top, GOLD)
        for arrow, column, tab in ((" ← ", 1, ledger.tab - 1), (" → ", 24, ledger.tab + 1)):
            if tab in range(len(ledger.tabs)):
                button(arrow, column, Tab(tab), WHITE, 0x02)
        inks = (BLACK, GOLD) if ledger.cursor == back else (WHITE, 0x02)
        button(" Back ", LINE_LETTERS - 7, Row(back), *inks)
        canvas.top = top + LETTER_HEIGHT + 2
        ledger.draw_selected(canvas)


def stamp(frame: Frame, icon: str, middle: Spot, ink: int, second: int) -> None:
    """On a frame that is as wide as a chart in its view. What does not fit is left out."""
    scale = frame.shape[1] // WIDTH
    art = _icons()[icon].repeat(scale, axis=1)
    left, top = middle[0] * scale + scale // 2 - art.shape[1] // 2, middle[1] - len(art) // 2
    area = frame[max(top, 0) : top + len(art), max(left, 0) : left + art.shape[1]]
    if area.shape == art.shape:
        area[art == "#"], area[art == "o"] = ink, second


@cache
def _icons() -> dict[str, NDArray[np.str_]]:
    blocks = Path(__file__).with_name("icons.txt").read_text().strip().split("\n\n")
    drawn = (block.splitlines() for block in blocks)
    return {name: np.array([list(row) for row in rows]) for name, *rows in drawn}


def _disc(chart: Frame, middle: Spot, grown: int, colour: int) -> None:
    scale = chart.shape[1] // WIDTH
    mask = _oval(_DISC[0] + grown, _DISC[1] + grown * 3 // 2, scale)
    top, left = middle[1] - len(mask) // 2, middle[0] * scale + scale // 2 - mask.shape[1] // 2
    chart[top : top + len(mask), left : left + mask.shape[1]][mask] = colour


@cache
def _oval(across: int, down: int, scale: int) -> NDArray[np.bool_]:
    y, x = np.ogrid[-1 : 1 : (2 * down + 1) * 1j, -1 : 1 : (2 * across + 1) * scale * 1j]
    return np.asarray(x * x + y * y <= 1.06)


def _course(road: Road) -> list[tuple[float, float]]:
    (left, top), (right, bottom) = road.start, road.end
    along = np.linspace(0, 1, 2 * (right - left + abs(bottom - top)))
    eased = (1 - np.cos(along * np.pi)) / 2
    ys = top + (bottom - top) * eased + 3 * np.sin(along * 2 * np.pi)
    return list(zip(left + (right - left) * along, ys, strict=True))


@lru_cache(maxsize=4)
def _land(scenery: str, roads: tuple[Road, ...], scale: int) -> Frame:
    """Hills in bands of colour, which rise towards the roads so that none runs under water."""
    country, dice = _COUNTRIES.get(scenery, _COUNTRIES["pasture"]), Dice(*scenery.encode())
    y, x = np.mgrid[:HEIGHT, : WIDTH * scale] / np.array([1, scale]).reshape(2, 1, 1)
    height = np.zeros(y.shape)
    for size in (34, 27, 19, 13, 9, 5):
        turn, phase = dice.below(628) / 100, dice.below(628) / 100
        height += size / 44 * np.sin((1.7 * x * np.cos(turn) + y * np.sin(turn)) / size + phase)
    courses = [_course(road) for road in roads]
    gap = np.full(y.shape, np.inf)
    for along, down in (spot for course in courses for spot in course[::12]):
        gap = np.minimum(gap, np.hypot(1.7 * (x - along), y - down))
    dither = (np.indices(y.shape).sum(axis=0) % 2) * 0.16
    level = np.maximum(3 + 1.5 * height, 3.4 - gap / 8) + dither
    bands = np.digitize(level, (1.3, 1.65, 2.7, 3.6, 4.5))
    land: Frame = np.array(country.levels, np.uint8)[bands]
    sites = ((dice.between(4, WIDTH - 5), dice.between(6, HEIGHT - 7)) for _ in range(_PROPS))
    for across, down in sorted(sites, key=lambda site: site[1]):
        if gap[down, across * scale] > _CLEARING and bands[down, across * scale] > 1:
            icon, *inks = dice.choice(country.props)
            stamp(land, icon, (across, down), *inks)
    _pave(land, roads, country.road)
    return land


def _pave(land: Frame, roads: Sequence[Road], usual: int) -> None:
    """One that has been driven is gold, one that is open is white, and the rest are tracks."""
    scale, inks = land.shape[1] // WIDTH, {Status.WON: GOLD, Status.AHEAD: WHITE}
    for is_edge in (True, False):
        for road in roads:
            is_track = road.status not in inks
            for number, ((x, y), _) in enumerate(pairwise(_course(road))):
                if not (is_track and number // 7 % 2):
                    left, top, reach = round(x * scale), round(y), is_edge + (not is_track)
                    area = land[top - reach : top + reach + 1, max(left - is_edge, 0) :]
                    area[:, : scale + 2 * is_edge] = (
                        BLACK if is_edge else inks.get(road.status, usual)
                    )
