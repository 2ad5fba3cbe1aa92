"""The options screen."""

from dataclasses import dataclass
from itertools import accumulate, pairwise
from typing import NamedTuple

from atari_port.core import (
    CHOICES,
    Options,
    Screen,
)
from atari_port.core.setup import MAX_PLAYERS, SHORT_ROUNDS
from atari_port.modes.classic.pictures.pages.lettering import lit
from atari_port.video import literal
from atari_port.video.canvas import Canvas
from atari_port.video.colours import (
    BLACK,
    BLUE_HEADING,
    ground_colours,
)
from atari_port.video.font import LINE_LETTERS, marked_up, symbol
from atari_port.video.legend import caps, fitting
from atari_port.video.playfield import LANDSCAPE_ROWS, Playfield, tints

OPTION_ROWS = ("players", *CHOICES)
VARIANT_LINE = "map and arsenal"  # the mouse's target
_PORT = "Scorch 1.57, in an unofficial port"
_LABEL_LETTERS = 10
_MOTTO_INK = 0x08
_TOGGLE_MARKS = {
    "players": ("teams", "t"),
    "gravity": ("fast_soil", "f"),
    "wind": ("wind_each_turn", "?"),
    "mountain": ("random_mountains", "?"),
    "walls": ("black_hole", symbol(0x5D)),
}


class OptionValue(NamedTuple):
    """The mouse's target on a value, or on the name of its row."""

    row: str
    value: str | int | None = None


@dataclass(frozen=True)
class OptionsPage:
    landscape: Screen  # from Scene.TITLE
    options: Options
    player_count: int
    row: int = 0  # of the cursor, in OPTION_ROWS
    team_colours: bool = False  # of the tanks: whether teams were on when the screen came up
    variant: str = ""  # the map and the arsenal, if they are not the original's

    def draw(self, canvas: Canvas) -> None:
        canvas.skip(8, small=2)
        canvas.heading("scorch", BLUE_HEADING)
        canvas.skip(16, small=4)
        canvas.line(_across("Not the original's game" if self.variant else _PORT))
        canvas.skip(4, small=2)
        keys = canvas.style.legend
        arrows, switch, fire = caps(keys.arrows), caps(keys.next), caps(keys.fire)
        hint = fitting(
            f"{arrows} choose  {switch} extras  {fire} go on",
            f"{arrows} {switch} extras {fire} go on",
            f"{arrows} {fire} go on",
        )
        canvas.line(_across("" if keys.by_touch else hint))
        if self.variant or canvas.pointer:
            names = literal(self.variant or "choose a map or an arsenal")[:LINE_LETTERS]
            canvas.line(_across(names[0].upper() + names[1:]))
            if canvas.mark(VARIANT_LINE):
                canvas.light_up()
        else:
            canvas.line(_across(f"Short games: {caps(keys.left)} on Rounds"))
        canvas.skip(8, small=4)
        for row in OPTION_ROWS:
            _draw_row(canvas, self, row)
            canvas.skip(2)
        canvas.skip(8, small=0)

        ground = int(ground_colours(canvas.style.scheme, canvas.style.standard)[0])
        patches = list(tints(self.landscape, self.team_colours))
        landscape = Playfield.of(self.landscape, ground, 0, patches).rows(*LANDSCAPE_ROWS)
        canvas.add(landscape.shrunk() if canvas.small else landscape.in_full())
        canvas.skip(8, small=3)
        canvas.line("Mind the wind", BLACK, _MOTTO_INK)


def _across(text: str) -> str:
    return marked_up(text).center(LINE_LETTERS)


def values_of(row: str) -> tuple[str | int, ...]:
    if row == "players":
        return tuple(range(2, MAX_PLAYERS + 1))
    return (*SHORT_ROUNDS, *CHOICES[row]) if row == "rounds" else CHOICES[row]


def _draw_row(canvas: Canvas, page: OptionsPage, row: str) -> None:
    values = values_of(row)
    chosen = page.player_count if row == "players" else getattr(page.options, row)
    if row == "rounds" and chosen not in SHORT_ROUNDS and not canvas.pointer:
        values = CHOICES[row]  # as on the Atari
    each, spare = divmod(LINE_LETTERS - _LABEL_LETTERS, len(values))
    edges = accumulate([each] * (len(values) - spare) + [each + 1] * spare, initial=_LABEL_LETTERS)
    spans = [(first, end - first) for first, end in pairwise(edges)]
    cells = (
        lit(_centred(str(value), width), value == chosen)
        for value, (_, width) in zip(values, spans, strict=True)
    )
    toggle, mark = _TOGGLE_MARKS.get(row, ("", ""))
    label = f"{row.capitalize():8}{mark if toggle and getattr(page.options, toggle) else ' '}"
    canvas.line(f"{lit(label, row == OPTION_ROWS[page.row])}:{''.join(cells)}")
    for value, span in zip((None, *values), ((0, len(label)), *spans), strict=True):
        if canvas.mark_letters(OptionValue(row, value), *span):
            canvas.light_up()


def _centred(value: str, width: int) -> str:
    return (value + " " * ((width - len(value)) // 2)).rjust(width)
