"""The pictures at the top of ledgers. They are laid out in the small view's pixels."""

from collections.abc import Sequence
from functools import partial

import numpy as np

from atari_port.core import HEIGHT
from atari_port.modes.campaign.rules.figures import MAX_TANKS, Ground, Model, Part
from atari_port.modes.campaign.rules.scene import SHEET, SIDE_COLOURS
from atari_port.modes.campaign.rules.tank import Tank
from atari_port.modes.campaign.rules.terrain import Terrain
from atari_port.modes.campaign.screens.ledger_page import (
    GOLD,
    GREEN,
    GREY,
    PICTURE_HEIGHT,
    SKY,
    Picture,
    write,
)
from atari_port.plans.arsenals import ArsenalPlan
from atari_port.plans.maps import MapPlan
from atari_port.video import Frame, View
from atari_port.video.canvas import Canvas
from atari_port.video.colours import BLACK, HUE, WHITE
from atari_port.video.font import LETTER_HEIGHT
from atari_port.video.scenery.painting import before_battle
from atari_port.video.vitals import health_colour

_WIDTH = 160
_NIGHT, _SOIL, _WALL, _GONE = 0x70, 0x06, 0x26, 0x02
_IN_A_ROW = MAX_TANKS // 2
# Left, top, width and height.
_PARTS = {
    Part.TURRET: (13, 2, 16, 10),
    Part.HULL: (9, 14, 24, 13),
    Part.TRACKS: (3, 29, 36, 9),
    Part.LEFT: (1, 11, 6, 14),
    Part.RIGHT: (35, 11, 6, 14),
}
_BARREL = (29, 5, 12, 3)
_TEXT_COLUMN = 12


def parade(tanks: Sequence[Tank], chosen: int | None = None, side: int = 0) -> Picture:
    def draw(canvas: Canvas, top: int) -> None:
        strip = _strip(canvas, top)
        strip[:] = _NIGHT
        rows = [tanks[start : start + _IN_A_ROW] for start in range(0, len(tanks), _IN_A_ROW)]
        zoom = 1 if len(rows) > 1 else 2
        for row, members in enumerate(rows or [()]):
            ground = PICTURE_HEIGHT - 5 if zoom > 1 or not rows else 17 + 20 * row
            _fill(strip, (0, ground, _WIDTH, 5 if zoom > 1 or not rows else 3), _SOIL)
            pitch = min(_WIDTH // max(len(members), 1), 24)
            for place, tank in enumerate(members):
                x = _WIDTH // 2 + (2 * place + 1 - len(members)) * pitch // 2
                is_chosen = row * _IN_A_ROW + place == chosen
                colour = GOLD - 2 if is_chosen else GREY if tank.at_home else SIDE_COLOURS[side]
                _stand(strip, tank.model, (x, ground), colour, zoom, mirrored=bool(side))
                above = ground - 11 * zoom - 1
                _fill(
                    strip,
                    (x - 4, above, max(tank.health * 8 // 100, 1), zoom),
                    health_colour(tank.health),
                )
                for pip in range(tank.rank):
                    _fill(strip, (x - 4 + pip % 5 * 2, above - 3 - pip // 5 * 3, 1, 2), GOLD)

    return draw


def portrait(tank: Tank, arsenal: ArsenalPlan, lit: Part | None = None) -> Picture:
    """Each part is filled as far as it is whole, and has a bright edge if it has armour."""

    def draw(canvas: Canvas, top: int) -> None:
        strip = _strip(canvas, top)
        _fill(strip, _BARREL, GREY + 2)
        for part, (x, y, width, height) in _PARTS.items():
            condition, colour = tank.condition(part), health_colour(tank.condition(part)) & HUE
            edge = GOLD if part is lit else WHITE if tank.plate(part, arsenal) else colour | 4
            _fill(strip, (x, y, width, height), edge if condition else _GONE)
            _fill(strip, (x + 1, y + 1, width - 2, height - 2), BLACK)
            level = -(-(height - 2) * condition // 100)
            _fill(strip, (x + 1, y + height - 1 - level, width - 2, level), colour | 8)
        for wheel in range(6, 37, 5):
            _fill(strip, (wheel, 32, 3, 4), _GONE)
        ranks = tank.figures.ranks[tank.rank + 1 :]
        goal = f" of {ranks[0].experience:,}" if ranks else ""
        rows = (
            (f"{tank.rank_name} {tank.name}", GOLD),
            (f"{tank.model.value.capitalize()}, health {tank.health}%", SKY),
            (f"{tank.points(arsenal)} points, accuracy {tank.accuracy}", SKY),
            (f"Experience {tank.experience:,}{goal}", SKY),
            (" + ".join(one.name for one in tank.weapons(arsenal).values()) or "Unarmed", GREEN),
        )
        for number, (text, ink) in enumerate(rows):
            write(canvas, text, _TEXT_COLUMN, top + number * LETTER_HEIGHT, ink)

    return draw


def card(rows: Sequence[str]) -> Picture:
    """Up to five rows of text, of which the first is its title."""

    def draw(canvas: Canvas, top: int) -> None:
        for number, text in enumerate(rows):
            write(canvas, text, 1, top + number * LETTER_HEIGHT, SKY if number else GOLD)

    return draw


def landscape(figures: Ground, plan: MapPlan) -> Picture:
    return partial(_draw_landscape, figures, plan)


def _draw_landscape(figures: Ground, plan: MapPlan, canvas: Canvas, top: int) -> None:
    strip, terrain, shrink = _strip(canvas, top), Terrain.of(figures, plan), 4
    style = canvas.style
    whole = before_battle(plan.shown_scenery, plan.all_heights, style.view, style.standard)
    strip[:] = whole[(np.arange(PICTURE_HEIGHT) + 10) * shrink * len(whole) // HEIGHT]
    for square, stack in enumerate(terrain.stacks):
        y = terrain.ground[square] // shrink - 10 - 2 * len(stack)
        _fill(strip, (square * 4, max(y, 0), 4, 2 * len(stack)), _WALL)
    for place in plan.places:
        y = plan.all_heights[place.x] // shrink - 13
        _fill(strip, (max(place.x // 2 - 1, 0), max(y - 1, 0), 5, 5), BLACK)
        _fill(strip, (place.x // 2, max(y, 0), 3, 3), SIDE_COLOURS[place.side - 1])


def _strip(canvas: Canvas, top: int) -> Frame:
    width = _WIDTH if canvas.small else 2 * _WIDTH
    left = (canvas.style.view.width - width) // 2
    return canvas.frame[top : top + PICTURE_HEIGHT, left : left + width]


def _fill(strip: Frame, rect: tuple[int, int, int, int], colour: int) -> None:
    (x, y, width, height), scale = rect, strip.shape[1] // _WIDTH
    strip[y : y + height, x * scale : (x + width) * scale] = colour


def _stand(
    strip: Frame, model: Model, feet: tuple[int, int], colour: int, zoom: int, mirrored: bool
) -> None:
    """At twice the size, the native view's art suits the small view too."""
    scale = strip.shape[1] // _WIDTH
    view = View.NATIVE if zoom * scale > 1 else View.SMALL
    pixels, solid = SHEET.picture(SHEET.number(model.value), view, colour, mirrored)
    across = max(zoom * scale // 2, 1)
    big, mask = (each.repeat(zoom, axis=0).repeat(across, axis=1) for each in (pixels, solid))
    left = feet[0] * scale - big.shape[1] // 2
    area = strip[feet[1] - len(big) : feet[1], left : left + big.shape[1]]
    np.copyto(area, big, where=mask.astype(np.bool_))
