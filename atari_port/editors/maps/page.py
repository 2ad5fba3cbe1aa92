"""The map editor's picture: three lines of text, the tools, and the map as a battle shows it."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from importlib.resources import files
from typing import NamedTuple

from atari_port.content import ContentPack
from atari_port.core import HEIGHT, WIDTH, Screen
from atari_port.core.map import MAP_TOP
from atari_port.editors.maps.layout import Standing, Thing, lay_out, size_of
from atari_port.editors.maps.tools import TOOLS
from atari_port.kit.rules.painted_field import PaintedField
from atari_port.plans.maps import Facing, MapPlan, Piece, PieceKind
from atari_port.video import BattlePage, Point, Rect, in_picture
from atari_port.video.areas import PLAYFIELD
from atari_port.video.canvas import Canvas
from atari_port.video.colours import BLACK, WHITE
from atari_port.video.font import LINE_LETTERS, marked_up
from atari_port.video.marks import YELLOW, Marks
from atari_port.video.sprites import MAX_SPRITES, Sprite, SpriteSheet, with_sprites

ICONS = (*(tool.name for tool in TOOLS), "undo", "menu")
ICON_WIDTH, BAR_HEIGHT = WIDTH // len(ICONS), MAP_TOP - 2

_PAPERS = (0x72, 0x72, 0x02)
_BAR, _POINTED_AT, _CHOSEN = 0x70, 0x74, 0x1C
_SOIL, _PLAIN = 0x1A, 0x0C
_COLOURS = {
    **dict.fromkeys(("draw", "line", "smooth", "fill", "width"), _SOIL),
    "side 1": 0x8A,
    "side 2": 0x38,
    "wall": 0x26,
    "gate": 0xA8,
    "crate": 0x18,
    **dict.fromkeys(("town hall", "hut", "cannon", "tower"), 0xC8),
    "entry": 0x5A,
    "hatch": 0xEA,
}
_GHOST = 0x0A
_ARMS = (2, 3, 4, 5)


class Icon(NamedTuple):
    """The mouse's target."""

    number: int


@dataclass(frozen=True)
class MapPage:
    content: ContentPack
    plan: MapPlan
    lines: tuple[str, ...]
    tool: int
    cursor: Point | None
    ghost: Standing | None = None  # where the tool would put its thing
    framed: Standing | None = None

    def draw(self, canvas: Canvas) -> None:
        screen = _screen(self.content, self.plan.all_heights, self.plan.shown_scenery)
        BattlePage(screen).draw(canvas)
        canvas.top = 0
        canvas.skip(8, small=2)
        for line, paper in zip(self.lines, _PAPERS, strict=True):
            canvas.line(marked_up(line).ljust(LINE_LETTERS)[:LINE_LETTERS], paper, WHITE)
        standing = lay_out(self.plan)
        ghosts = [_sprite(self.ghost, _GHOST)] if self.ghost else []
        _draw_sprites(canvas, screen, [*ghosts, *map(_sprite, standing)])
        marks = Marks(canvas)
        _number(marks, standing)
        if self.plan.width < WIDTH:
            marks.dots([(self.plan.width, y) for y in range(MAP_TOP, HEIGHT, 3)], _GHOST)
        self._draw_icons(canvas, screen)
        if self.framed:
            marks.dots(_outline(self.framed.rect), YELLOW)
        if self.cursor and not canvas.pointer:
            x, y = self.cursor
            across = [(x + side * 2 * arm - side * 1, y) for arm in _ARMS for side in (-1, 1)]
            down = [(x, y + side * arm) for arm in _ARMS for side in (-1, 1)]
            marks.outlined([(x, y), *across, *down], YELLOW)

    def _draw_icons(self, canvas: Canvas, screen: Screen) -> None:
        view, icons = canvas.style.view, []
        for number, name in enumerate(ICONS):
            x = number * ICON_WIDTH
            left, top = in_picture(Point(x, 0), view)
            right, bottom = in_picture(Point(x + ICON_WIDTH, BAR_HEIGHT), view)
            is_lit = canvas.mark(Icon(number), Rect(left, top, right - left, bottom - top))
            cell = canvas.frame[top : bottom + 1, left:right]
            cell[:] = _CHOSEN if number == self.tool else BLACK
            cell[1:-1, 1 : None if canvas.small and number != self.tool else -1] = (
                _POINTED_AT if is_lit else _BAR
            )
            thing = TOOLS[number].places if number < len(TOOLS) else None
            width, height = size_of(thing) if thing else (12, 10)
            corner = (x + (ICON_WIDTH - width) // 2, (BAR_HEIGHT + height) // 2 - 1)
            icons.append(Sprite(_picture(name), *corner, _COLOURS.get(name, _PLAIN)))
        _draw_sprites(canvas, screen, icons)


@cache
def _sheet() -> SpriteSheet:
    return SpriteSheet((files(__package__) / "sprites.txt").read_text(encoding="utf-8"))


@lru_cache(maxsize=1)
def _screen(content: ContentPack, heights: tuple[int, ...], scenery: str) -> Screen:
    field = PaintedField(content, 0)
    field.paint_as(scenery)
    field.lay_out(heights)
    return field.screen


def _name(thing: Thing) -> str:
    return thing.kind.value if isinstance(thing, Piece) else f"side {thing.side}"


def _picture(name: str) -> int:
    return _sheet().number(name)


def _sprite(standing: Standing, colour: int | None = None) -> Sprite:
    thing, _, (left, top, _, height) = standing
    faces_left = not isinstance(thing, Piece) and thing.facing is Facing.LEFT
    name = _name(thing)
    foot, colour = top + height - 1, colour or _COLOURS[name]
    has_edge = not isinstance(thing, Piece)  # pieces touch each other
    return Sprite(_picture(name), left, foot, colour, faces_left, has_edge)


def _draw_sprites(canvas: Canvas, screen: Screen, sprites: Sequence[Sprite]) -> None:
    view = canvas.style.view
    left, top, width, height = PLAYFIELD[view]
    field = canvas.frame[top : top + height, left : left + width]
    for first in range(0, len(sprites), MAX_SPRITES):
        _sheet().draw(field, with_sprites(screen, sprites[first : first + MAX_SPRITES]), view)


def _number(marks: Marks, standing: Sequence[Standing]) -> None:
    """The things whose order counts."""
    counts = Counter[str]()
    for thing, _, (left, top, width, height) in standing:
        if not isinstance(thing, Piece) or thing.kind is PieceKind.ENTRY:
            counts[name := _name(thing)] += 1
            y = top + height + 6 if isinstance(thing, Piece) else top - 6
            marks.text(str(counts[name]), (left + width // 2, y), _COLOURS[name] | 0x0C)


def _outline(rect: Rect) -> list[tuple[int, int]]:
    left, top, right, bottom = (
        rect.left - 2,
        rect.top - 2,
        rect.left + rect.width + 1,
        rect.top + rect.height + 1,
    )
    across = [(x, y) for x in range(left, right + 1) for y in (top, bottom)]
    return across + [(x, y) for x in (left, right) for y in range(top, bottom)]
