"""Boxes and hints, which are drawn over a page."""

import textwrap

import numpy as np

from atari_port.video.canvas import Canvas, coloured
from atari_port.video.colours import BLACK, TEXT_INK
from atari_port.video.font import LETTER_HEIGHT, inverse, marked_up
from atari_port.video.pages import BOX_COLUMNS, BOX_ROWS, Box, Hint, Place

_PAPER, _INK, _TITLE_INK, _FOOTER_INK, _EDGE = 0x70, 0x0C, 0x1E, 0x7A, 0x78
_PADDING = 2
_SECTION_GAP = 3


def draw_hint(canvas: Canvas, hint: Hint) -> None:
    canvas.top = canvas.style.view.height - LETTER_HEIGHT
    canvas.line(f" {_fitted(marked_up(hint.text))} ", BLACK, TEXT_INK)


def last_offset(box: Box) -> int:
    """How far a text can be scrolled."""
    return max(len(_rows(box)) - BOX_ROWS, 0)


def draw_box(canvas: Canvas, box: Box) -> None:
    rows, title = _rows(box), _fitted(marked_up(box.title))
    footer = _wrapped(marked_up(box.footer))[:2] if box.footer else []
    width = max(map(len, [*rows, title, *footer, " "]))
    rows = [_spread(row, width) for row in rows]
    wanted = box.offset
    if box.cursor is not None and rows:
        rows[box.cursor] = inverse(rows[box.cursor])
        wanted = box.cursor - BOX_ROWS // 2
    first = min(max(wanted, 0), last_offset(box))

    font = canvas.style.font
    sections = [
        ([title] if title else [], _TITLE_INK),
        (rows[first : first + BOX_ROWS], _INK),
        (footer, _FOOTER_INK),
    ]
    leading = 0 if canvas.small else 1
    strips = []
    for lines, ink in sections:
        if lines:
            bits = [np.pad(font.set(line.center(width)), ((0, leading), (0, 0))) for line in lines]
            spaced = np.pad(np.vstack(bits), ((_SECTION_GAP, 0), (0, 0)))
            strips.append(coloured(spaced, _PAPER, ink))
    if not strips:
        return
    inside = np.pad(
        np.vstack(strips),
        ((0, _PADDING), (font.width // 2, font.width // 2 - canvas.small)),
        constant_values=_PAPER,
    )
    picture = np.pad(np.pad(inside, 1, constant_values=_EDGE), 1, constant_values=BLACK)

    # An arrow on the edge shows that there is more that way.
    for arrow, top, more in (("↑", 0, first > 0), ("↓", -LETTER_HEIGHT, first < last_offset(box))):
        if more:
            corner = picture[top:][:LETTER_HEIGHT, -3 * font.width : -2 * font.width]
            corner[:] = coloured(font.set(arrow), _PAPER, _TITLE_INK)

    spare = canvas.style.view.height - len(picture)
    canvas.top = spare // 2 if box.place is Place.CENTRE else max(spare - 2, 0)
    canvas.add(picture)


def _rows(box: Box) -> list[str]:
    lines = [marked_up(line) for line in box.lines]
    if box.cursor is not None:
        return [_fitted(line) for line in lines]
    return [row for line in lines for row in _wrapped(line)]


def _wrapped(line: str) -> list[str]:
    if len(line) <= BOX_COLUMNS and "\n" not in line:
        return [line]
    return textwrap.wrap(line.replace("\t", " "), BOX_COLUMNS) or [""]


def _fitted(line: str) -> str:
    """What follows a tab is kept rather than what comes before it."""
    left, tab, right = line.partition("\t")
    return (left[: max(BOX_COLUMNS - len(tab + right), 0)] + tab + right)[:BOX_COLUMNS]


def _spread(row: str, width: int) -> str:
    left, _, right = row.partition("\t")
    return left + right.replace("\t", " ").rjust(width - len(left))
