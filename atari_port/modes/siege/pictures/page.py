"""The picture of a siege: the dashboard, gauges, entry points and spells, over a battlefield."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from atari_port.core import HEIGHT, WIDTH, Screen
from atari_port.kit.rules.look import notes_on
from atari_port.modes.siege.pictures.dashboard import Part, draw_army
from atari_port.modes.siege.rules.look import SHEET, SiegeNotes
from atari_port.video import BattlePage, Button, Point, in_picture
from atari_port.video.areas import Rect, field_of
from atari_port.video.buttons import draw_buttons, gap
from atari_port.video.canvas import Canvas
from atari_port.video.colours import WHITE
from atari_port.video.dashboard import ROWS
from atari_port.video.marks import RED, YELLOW, Marks
from atari_port.video.vitals import Damage, draw_damages, draw_death, draw_gauges

TROOP_LABELS = ("Barb", "Arch", "Bln")
SPELL_LABELS = ("Rage", "Heal")
_FLAG_HEIGHT, _BARREL_LENGTH = 34, 8
_SKY_BLUE = 0x9C


@dataclass(frozen=True)
class SiegePage:
    screen: Screen
    troop: int | None = None  # the kind that would be sent in

    def draw(self, canvas: Canvas) -> None:
        BattlePage(self.screen).draw(canvas)
        scene, marks = SiegeNotes.unpack(notes_on(self.screen)), Marks(canvas)
        draw_army(canvas, self.screen, scene, self.troop)
        SHEET.draw(field_of(canvas.frame, canvas.style.view), self.screen, canvas.style.view)
        draw_gauges(canvas, zip(*[iter(scene.gauges)] * 4, strict=True))
        for number, (x, ground) in enumerate(scene.entries):
            top = max(ground - _FLAG_HEIGHT, ROWS + 18)
            corner = in_picture(Point(max(x - 10, 0), top - 8), canvas.style.view)
            area = Rect(*corner, 10 if canvas.small else 20, 22)
            colour = YELLOW if canvas.mark(Part("entry", number), area) else _SKY_BLUE
            marks.text(str(number + 1), (x, top), colour)
            marks.outlined([(x, y) for y in range(top + 7, ground - 12, 3)], colour)
        for place, (left, top, side) in enumerate(scene.squares):
            edge = range(0, side, 2 if place else 4)
            dots = [(left + step, top + end) for step in edge for end in (0, side)]
            dots += [(left + end, top + step) for step in edge for end in (0, side)]
            marks.outlined(dots, YELLOW if place else _SKY_BLUE)
        _draw_gun(marks, scene)
        for death in scene.deaths:
            draw_death(canvas, *death)
        draw_damages(canvas, map(Damage._make, scene.damages))
        if self.troop is None or not canvas.style.legend.by_touch:
            _draw_spells(canvas, scene.spells)
        if scene.cry:
            canvas.top = in_picture(Point(0, ROWS + 10), canvas.style.view).y
            canvas.line(f" {scene.cry} ", 0x34, WHITE)


def _draw_spells(canvas: Canvas, spells: Sequence[int]) -> None:
    buttons = [
        Button(name, Part("spell", n)) if count else gap(len(name))
        for n, (name, count) in enumerate(zip(SPELL_LABELS, spells, strict=True))
    ]
    draw_buttons(canvas, buttons, in_picture(Point(0, ROWS), canvas.style.view))


def _draw_gun(marks: Marks, scene: SiegeNotes) -> None:
    x, y, angle = scene.barrel
    across, up = math.cos(math.radians(angle)), math.sin(math.radians(angle))
    steps = range(_BARREL_LENGTH)
    marks.outlined(
        [(x + round(across * step), y + 4 - round(up * step)) for step in steps], _SKY_BLUE
    )
    if scene.impact and 0 <= scene.impact[0] < WIDTH:
        marks.cross((scene.impact[0], scene.impact[1]), RED)
    elif scene.impact:
        marks.text("too far", (scene.impact[0], HEIGHT // 3), RED)
