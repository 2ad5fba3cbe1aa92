"""The picture of a siege: the dashboard, ranges, gauges, entries and spells, over a battlefield."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from atari_port.core import HEIGHT, WIDTH, Screen
from atari_port.kit.rules.look import notes_on
from atari_port.modes.siege.pictures.dashboard import Part, draw_army
from atari_port.modes.siege.pictures.ranges import draw_ranges
from atari_port.modes.siege.rules.figures import SPELLS
from atari_port.modes.siege.rules.look import SHEET
from atari_port.modes.siege.rules.notes import FALLING, FAR, GUN, VOLLEY, SiegeNotes
from atari_port.video import BattlePage, Button, Point, View, in_picture
from atari_port.video.areas import Rect, field_of
from atari_port.video.buttons import draw_buttons, gap
from atari_port.video.canvas import Canvas
from atari_port.video.colours import BLACK, WHITE
from atari_port.video.dashboard import ROWS
from atari_port.video.marks import POINTER, RED, YELLOW, Marks
from atari_port.video.scenery.land import Land
from atari_port.video.vitals import Damage, draw_damages, draw_death, draw_gauges, stamp

_STARS = {View.NATIVE: Point(310, 20), View.SMALL: Point(150, 14)}  # in the status lines
_FLAG_HEIGHT, _BARREL_LENGTH = 34, 8
_SKY_BLUE, _GOLD = 0x9C, 0xEE
_CRY_PAPER, _HINT_PAPER = 0x34, 0x52
_CORNER = 4  # pixels


@dataclass(frozen=True)
class SiegePage:
    screen: Screen
    troop: int | None = None  # the kind that would be sent in

    def draw(self, canvas: Canvas) -> None:
        scene = draw_village(
            canvas, self.screen, lambda notes: draw_army(canvas, self.screen, notes, self.troop)
        )
        marks = Marks(canvas)
        for x in scene.lobs:
            marks.cross((x, Land.on(self.screen).heights[x] + 1), YELLOW)
        _draw_impact(marks, scene)
        for death in scene.deaths:
            draw_death(canvas, *death)
        draw_damages(canvas, map(Damage._make, scene.damages))
        if self.troop is None or not canvas.style.legend.by_touch:
            draw_buttons(canvas, [*_buttons(scene)], in_picture(Point(0, ROWS), canvas.style.view))
        draw_stars(canvas, scene.stars, _STARS[canvas.style.view])
        if text := scene.cry or scene.hint:
            canvas.top = in_picture(Point(0, ROWS + 12), canvas.style.view).y
            canvas.line(f" {text} ", _CRY_PAPER if scene.cry else _HINT_PAPER, WHITE)


def draw_village(
    canvas: Canvas, screen: Screen, draw_panel: Callable[[SiegeNotes], None]
) -> SiegeNotes:
    """The field with all who stand on it, in front of whatever is across its top."""
    BattlePage(screen).draw(canvas)
    scene, marks, view = SiegeNotes.unpack(notes_on(screen)), Marks(canvas), canvas.style.view
    ground = Land.on(screen).heights
    draw_panel(scene)
    draw_ranges(marks, ground, scene.zones)
    for number, (x, waiting) in enumerate(scene.entries):
        top = max(ground[x] - _FLAG_HEIGHT, ROWS + 18)
        corner = in_picture(Point(max(x - 10, 0), top - 8), view)
        area = Rect(*corner, 10 if canvas.small else 20, 22)
        colour = YELLOW if canvas.mark(Part("entry", number), area) else _SKY_BLUE
        marks.text(str(number + 1), (x, top), colour)
        marks.outlined([(x, y) for y in range(top + 7, ground[x] - 12, 3)], colour)
        if waiting:
            marks.text(f"+{waiting}", (x, top - 10), WHITE)
    for square in scene.squares:
        _draw_square(marks, *square)
    SHEET.draw(field_of(canvas.frame, view), screen, view)
    draw_gauges(canvas, zip(*[iter(scene.gauges)] * 4, strict=True))
    x, y, angle = scene.barrel
    marks.ray((x, y + 4), angle, range(_BARREL_LENGTH), _SKY_BLUE)
    if scene.marker:
        marks.shape(POINTER[1:, 1:-1] if canvas.small else POINTER, scene.marker, WHITE)
    return scene


def draw_stars(canvas: Canvas, stars: Sequence[bool], middle: Point) -> None:
    """In a row, round that place of the picture."""
    for place, is_earned in enumerate(stars):
        colour = _GOLD if is_earned else BLACK
        pixels, solid = SHEET.picture(SHEET.number("star"), canvas.style.view, colour, False)
        height, width = pixels.shape
        left = middle.x + (2 * place - len(stars)) * (width + 1) // 2
        stamp(canvas.frame, pixels, solid, left, middle.y - height // 2)


def _buttons(scene: SiegeNotes) -> Iterator[Button]:
    """What has run out leaves a gap, so that no other button moves under the pointer."""
    for name, count in scene.stocks:
        label = f"{name.capitalize()}:{count}"
        part = Part(name) if name in (GUN, VOLLEY) else Part("spell", SPELLS.index(name))
        is_lit = name == GUN and scene.impact is not None
        yield Button(label, part, is_lit) if count else gap(len(label))


def _draw_square(marks: Marks, left: int, top: int, side: int, purpose: int) -> None:
    """Of the volley's square, only the corners are shown until it is shot."""
    edge: Sequence[int] = range(0, side, 2 if purpose == FALLING else 4)
    if purpose == FAR:
        edge = (*range(_CORNER), *range(side + 1 - _CORNER, side + 1))
    dots = [(left + step, top + end) for step in edge for end in (0, side)]
    dots += [(left + end, top + step) for step in edge for end in (0, side)]
    marks.outlined(dots, YELLOW if purpose == FALLING else _SKY_BLUE)


def _draw_impact(marks: Marks, scene: SiegeNotes) -> None:
    if not scene.impact:
        return
    x, y, radius = scene.impact
    if 0 <= x < WIDTH:
        marks.ring((x, y), radius, WHITE)
        marks.cross((x, y), RED)
    else:
        marks.text("too far", (x, HEIGHT // 3), RED)
