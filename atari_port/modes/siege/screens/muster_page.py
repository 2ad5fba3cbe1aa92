"""How a muster is drawn: a tile for each thing that can be hired, over the village."""

from collections.abc import Sequence
from dataclasses import dataclass

from atari_port.core import Screen
from atari_port.modes.siege.pictures.dashboard import OURS, pointed_at
from atari_port.modes.siege.pictures.page import draw_village
from atari_port.modes.siege.pictures.wording import WORDS
from atari_port.modes.siege.rules.look import COLOURS
from atari_port.modes.siege.rules.notes import SiegeNotes
from atari_port.video import Point, in_picture
from atari_port.video.canvas import Canvas, coloured
from atari_port.video.colours import BLACK, WHITE
from atari_port.video.dashboard import ROWS, Tile, draw_tiles
from atari_port.video.font import LINE_LETTERS

COLUMNS = 7
_GOLD, _ALARM = 0x1E, 0x3C


@dataclass(frozen=True)
class MusterPage:
    screen: Screen
    tiles: Sequence[Tile]
    heading: str  # of the chosen tile
    about: str
    is_refusal: bool
    spied: str | None  # the kind of building that is described in place of the tile

    def draw(self, canvas: Canvas) -> None:
        draw_village(canvas, self.screen, lambda scene: self._draw_panel(canvas, scene))

    def _draw_panel(self, canvas: Canvas, scene: SiegeNotes) -> None:
        draw_tiles(canvas, OURS, self.tiles, COLUMNS)
        lines = (self.heading, _GOLD), (self.about, _ALARM if self.is_refusal else WHITE)
        pointed = pointed_at(canvas, scene)
        if name := pointed[0] if pointed else self.spied:
            health, damage, _ = scene.figures_of(name)
            heading = f"{name.capitalize()}: health {health}" + f", hits for {damage}" * (
                damage > 0
            )
            lines = (heading, COLOURS.get(name, _GOLD)), (WORDS[name].line, WHITE)
        draw_lines(canvas, lines)


def draw_lines(canvas: Canvas, lines: Sequence[tuple[str, int]]) -> None:
    """Under the panel, each in its ink."""
    canvas.top = in_picture(Point(0, ROWS - 1), canvas.style.view).y + (not canvas.small)
    for text, ink in lines:
        canvas.add(coloured(canvas.style.font.set(f" {text}".ljust(LINE_LETTERS)), BLACK, ink))
