"""The panels across the top of a field: a strip of the team, and a large view of one actor.

They stand behind all that is in the playfield, so they hide no shell and no hill. A mode draws
them after the field and before its actors.
"""

from collections.abc import Hashable, Sequence
from functools import cache, lru_cache
from typing import NamedTuple, Protocol

import numpy as np

from atari_port.content import narrow_font
from atari_port.core import HEIGHT, WIDTH, Point, Screen
from atari_port.video.areas import PLAYFIELD, Rect, field_of, on_playfield
from atari_port.video.canvas import Canvas
from atari_port.video.colours import BLACK, HUE, WHITE
from atari_port.video.font import NARROW_LETTER, Font
from atari_port.video.marks import YELLOW, Marks, Spot
from atari_port.video.sprites import Mask, SpriteSheet
from atari_port.video.view import Frame, View
from atari_port.video.vitals import bar, draw_lettering, stamp

_HEADROOM, _FOOT = 42, 16  # over an actor, and under a caption
ROWS = 48  # of the playfield
TILES = 6
CARD_LETTERS, CARD_LINES = 15, 4
PLAIN, ARMS, ARMOUR, ALARM, GOOD = 0x0C, 0x1E, 0x9C, 0x3C, 0xCC  # inks for a card's lines

_COLUMNS = 3
_PANEL, _BACKDROP = 0x02, 0xA2
_ACTOR_ROWS = 10
_REACH = 18  # pixels up or down, and half as many across
_MOST_SHELL_PIXELS = 24  # more are a blast or a trail, which need no help to be seen
_ROOTS = 4  # rows of soil under the dashboard, by which a peak is told from a shell
_NARROW = Font(narrow_font(), NARROW_LETTER)


class Portrait(Hashable, Protocol):
    """It is hashable, so that a card is painted only when it changes."""

    def paint(self, view: View) -> tuple[Frame, Mask]: ...


class Icon(NamedTuple):
    sheet: SpriteSheet
    picture: int
    colour: int


class Tile(NamedTuple):
    name: str
    icon: Icon
    health: int  # in per cent
    figure: str  # of up to three letters
    target: Hashable = None  # for the mouse
    is_chosen: bool = False
    is_spent: bool = False
    key: str = ""  # that chooses it


class Line(NamedTuple):
    text: str
    figure: str = ""  # flush right
    ink: int = PLAIN


class Card(NamedTuple):
    title: str
    figure: str
    health: int  # in per cent
    colour: int  # only its hue counts
    portrait: Portrait | None
    lines: tuple[Line, ...]


class _Layout(NamedTuple):
    rows: int
    tile_width: int
    portrait_width: int
    lines: tuple[int, ...]  # the top rows of the title and of each line


_LAYOUTS = {
    View.NATIVE: _Layout(ROWS, 43, 68, (1, 12, 21, 30, 39)),
    View.SMALL: _Layout(38, 21, 35, (0, 9, 16, 23, 30)),
}
_PORTRAIT = PLAYFIELD[View.NATIVE]._replace(
    left=PLAYFIELD[View.NATIVE].left + _COLUMNS * _LAYOUTS[View.NATIVE].tile_width,
    width=_LAYOUTS[View.NATIVE].portrait_width,
    height=ROWS,
)


@cache
def tile_rect(place: int, view: View) -> Rect:
    """In the picture."""
    layout, (row, column) = _LAYOUTS[view], divmod(place, _COLUMNS)
    width, height = layout.tile_width, layout.rows // 2
    left, top, _, _ = PLAYFIELD[view]
    return Rect(left + column * width, top + row * height, width, height)


def pointed_tile(canvas: Canvas) -> int | None:
    at, view = canvas.pointed, canvas.style.view
    return next((n for n in range(TILES) if at and tile_rect(n, view).holds(at)), None)


def pointed_actor(canvas: Canvas, middles: Sequence[Spot]) -> int | None:
    """The number of the nearest to the pointer, if one is near."""
    if not canvas.pointed or not middles:
        return None
    x, y = on_playfield(canvas.pointed, canvas.style.view)
    gap, number = min((2 * abs(a - x) + abs(b - y), n) for n, (a, b) in enumerate(middles))
    return number if gap <= _REACH else None


def draw_dashboard(
    canvas: Canvas, screen: Screen, colour: int, tiles: Sequence[Tile], card: Card | None
) -> None:
    view, font, tiles = canvas.style.view, canvas.style.font, tuple(tiles[:TILES])
    is_all_sky = screen.playfield[: ROWS + _ACTOR_ROWS + 1].min() == 0xFF
    if card and not is_all_sky and _is_overrun(screen, _PORTRAIT):
        card = card._replace(portrait=None)  # an actor could not be made out in front of it
    panels = _panels(view, font, colour & HUE, tiles, card)
    area = field_of(canvas.frame, view)[: len(panels)]
    for place, tile in enumerate(tiles):
        is_clear = is_all_sky or not _is_overrun(screen, tile_rect(place, View.NATIVE))
        if tile.target is not None and is_clear:
            canvas.mark(tile.target, tile_rect(place, view))
    if is_all_sky:
        area[:] = panels
        return
    drawn = np.unpackbits(screen.playfield[: ROWS + _ROOTS], axis=1) == 0
    loose = np.argwhere(drawn[:ROWS] & ~drawn[ROWS:].all(axis=0))
    if canvas.small:
        rows = np.arange(len(area)) * HEIGHT // PLAYFIELD[view].height
        drawn = drawn[rows] | drawn[rows + 1]
        drawn = drawn[:, ::2] | drawn[:, 1::2]
    np.copyto(area, panels, where=~drawn[: len(area)])
    if 0 < len(loose) <= _MOST_SHELL_PIXELS:
        marks = Marks(canvas)
        for reach, ink in ((4, BLACK), (2, WHITE)):
            marks.dots(
                [(x + dx, y + dy) for y, x in loose.tolist() for dx, dy in _disc(reach)], ink
            )


def draw_tiles(canvas: Canvas, colour: int, tiles: Sequence[Tile], columns: int) -> None:
    """In place of the dashboard: two rows of tiles, and no large view."""
    view, font = canvas.style.view, canvas.style.font
    field, (_, _, width, height) = PLAYFIELD[view], tile_rect(0, view)
    field_of(canvas.frame, view)[: _LAYOUTS[view].rows] = BLACK
    first = field.left + (field.width - columns * width) // 2
    for place, tile in enumerate(tiles):
        row, column = divmod(place, columns)
        corner = Point(first + column * width, field.top + row * height)
        canvas.put(_tile(view, font, colour & HUE, tile), corner)
        canvas.mark(tile.target, Rect(*corner, width, height))


def draw_caption(canvas: Canvas, text: str, ink: int = YELLOW, highest: int = HEIGHT) -> None:
    """A line under the dashboard. It has no paper, so a shell shows behind it.

    It goes to the foot of the field if what is over the `highest` actor would cover it.
    """
    is_covered = highest < ROWS + _HEADROOM
    draw_lettering(canvas, text, WIDTH // 2, HEIGHT - _FOOT if is_covered else ROWS + 5, ink)


def _is_overrun(screen: Screen, panel: Rect) -> bool:
    """Whether a hill is so high that it, or an actor on it, is in front of that native panel."""
    left, top, width, height = panel
    x, y = on_playfield(Point(left, top + height), View.NATIVE)
    under = screen.playfield[y + _ACTOR_ROWS :][:_ROOTS, x // 8 : (x + width) // 8 + 1]
    return bool(np.bitwise_or.reduce(under).min() < 0xFF)


@cache
def _disc(radius: int) -> list[Spot]:
    span = range(-radius, radius + 1)
    return [(x, y) for x in span for y in span if x * x + y * y <= radius * radius + 1]


@lru_cache(maxsize=4)
def _panels(view: View, font: Font, hue: int, tiles: tuple[Tile, ...], card: Card | None) -> Frame:
    layout, corner = _LAYOUTS[view], PLAYFIELD[view]
    panels = np.full((layout.rows, corner.width), BLACK, np.uint8)
    for place in range(TILES):
        left, top, width, height = tile_rect(place, view)
        area = panels[top - corner.top :, left - corner.left :][: height - 1, : width - 1]
        area[:] = _tile(view, font, hue, tiles[place] if place < len(tiles) else None)
    if card:
        start = _COLUMNS * layout.tile_width
        text = start + layout.portrait_width
        panels[:-1, start : text - 1] = _stage(view, card.portrait) if card.portrait else _BACKDROP
        _write_card(panels[:-1, text:], layout, font, card)
        width, height = layout.portrait_width - 1, 6 if view is View.NATIVE else 5
        panels[-height:, start : text - 1] = bar(width, height, card.health)
    return panels


@lru_cache(maxsize=64)
def _tile(view: View, font: Font, hue: int, tile: Tile | None) -> Frame:
    _, _, width, height = tile_rect(0, view)
    area = np.full((height - 1, width - 1), BLACK, np.uint8)
    if not tile:
        area[::2, ::2] = area[1::2, 1::2] = hue | _PANEL
        return area
    is_native, is_dim = view is View.NATIVE, tile.is_spent or not tile.health
    area[:] = _PANEL if is_dim else hue | _PANEL
    area[: 7 + is_native] = YELLOW if tile.is_chosen else 0x04 if is_dim else hue | 0x04
    ink, left = BLACK if tile.is_chosen else WHITE, int(is_native or tile.is_chosen)
    if tile.key and is_native:
        area[:8, :6], left = BLACK, 7
        _write(area, _NARROW, tile.key, 1, 0, YELLOW)
    _write(
        area,
        _NARROW,
        _shortened(tile.name, (area.shape[1] + 1 - left) // NARROW_LETTER),
        left,
        0,
        ink,
    )
    gauge, (sheet, picture, colour) = bar(area.shape[1], 4 + is_native, tile.health), tile.icon
    if tile.key and not is_native:
        _write(area, _NARROW, tile.key, 0, 7, hue | 0x0A)
    else:
        pixels, solid = sheet.picture(picture, view, colour, False, is_native)
        room = area[7 + is_native : 1 - len(gauge)]
        stamp(room, pixels, solid, 0, max(len(room) - len(pixels) + is_native, -is_native))
    area[-len(gauge) :] = gauge
    left = area.shape[1] - len(tile.figure) * font.width - 1
    _write(area, font, tile.figure, left, 9 if is_native else 7, 0x08 if is_dim else WHITE)
    return area


@lru_cache(maxsize=64)
def _stage(view: View, portrait: Portrait) -> Frame:
    """The portrait, in front of a glow."""
    layout = _LAYOUTS[view]
    height, width = layout.rows - 1, layout.portrait_width - 1
    down, across = np.linspace(-1.1, 0.7, height)[:, np.newaxis], np.linspace(-1, 1, width)
    dither = (np.arange(height)[:, np.newaxis] + np.arange(width)) % 2 * 0.12
    glow = np.hypot(across, down) + dither
    area = (_BACKDROP + 2 * (glow < 1.1) + 2 * (glow < 0.7)).astype(np.uint8)
    floor = height - (5 if view is View.NATIVE else 4)
    pixels, solid = portrait.paint(view)
    stamp(area, pixels, solid, (width - pixels.shape[1]) // 2, max(floor - len(pixels) + 1, -1))
    return np.asarray(area)


def _shortened(name: str, letters: int) -> str:
    """A digit at its end stays, as it may be all that tells two names apart."""
    keeps_last = len(name) > letters and name[-1].isdigit()
    return name[: letters - 1] + name[-1] if keeps_last else name[:letters]


def _write_card(area: Frame, layout: _Layout, font: Font, card: Card) -> None:
    hue = card.colour & HUE
    area[:] = _PANEL
    area[: layout.lines[1] - (1 if font.width == NARROW_LETTER else 2)] = hue | 0x04
    lines = Line(card.title, card.figure, WHITE), *card.lines
    for top, (text, figure, ink) in zip(layout.lines, lines, strict=False):
        room = CARD_LETTERS - len(figure) - bool(figure)
        line = text[:room].ljust(CARD_LETTERS - len(figure)) + figure
        _write(area, font, line, 2 if font.width > NARROW_LETTER else 0, top, ink)


def _write(area: Frame, font: Font, text: str, left: int, top: int, ink: int) -> None:
    bits = _lettered(font, text)
    room = area[top : top + len(bits), max(left, 0) :][:, : bits.shape[1]]
    room[bits[: len(room), : room.shape[1]]] = ink


@lru_cache(maxsize=256)
def _lettered(font: Font, text: str) -> Mask:
    return font.set(text or " ").astype(np.bool_)
