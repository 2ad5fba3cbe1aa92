"""The options screen."""

from dataclasses import dataclass

from atari_port.core import (
    CHOICES,
    Options,
    Screen,
)
from atari_port.core.setup import MAX_PLAYERS
from atari_port.modes.classic.pages.lettering import lit
from atari_port.video.canvas import Canvas
from atari_port.video.colours import (
    BLACK,
    BLUE_HEADING,
    flicker,
    ground_colours,
)
from atari_port.video.font import LINE_LETTERS, marked_up
from atari_port.video.legend import caps, fitting
from atari_port.video.scenery import LANDSCAPE_ROWS, Scenery, tints

OPTION_ROWS = ("players", *CHOICES)
_VALUE_WIDTH = 6
_TOGGLE_MARKS = {
    "players": ("teams", "t"),
    "gravity": ("fast_soil", "f"),
    "wind": ("wind_each_turn", "?"),
    "mountain": ("random_mountains", "?"),
    "walls": ("black_hole", "↓"),
}


@dataclass(frozen=True)
class OptionsPage:
    landscape: Screen  # from Scene.TITLE
    options: Options
    player_count: int
    row: int = 0  # of the cursor, in OPTION_ROWS
    tick: int = 0
    team_colours: bool = False  # of the tanks: whether teams were on when the screen came up

    def draw(self, canvas: Canvas) -> None:
        canvas.skip(8, small=2)
        canvas.heading("scorch", BLUE_HEADING)
        canvas.skip(16, small=4)
        canvas.line(_across("Scorch 1.57, in an unofficial port"))
        canvas.skip(4, small=2)
        keys = canvas.style.legend
        arrows, switch = caps(keys.arrows), caps(keys.next)
        hint = fitting(
            f"{arrows} choose, {switch} switches extras,",
            f"{arrows} choose, {switch} extras,",
            f"{arrows} choose,",
        )
        canvas.line(_across(hint))
        canvas.line(_across(f"and {caps(keys.fire)} calls in the players"))
        canvas.skip(8, small=4)
        for row in OPTION_ROWS:
            canvas.line(_option_line(self, row))
            canvas.skip(2)
        canvas.skip(8, small=0)

        ground = int(ground_colours(canvas.style.scheme, canvas.style.standard)[0])
        patches = list(tints(self.landscape, self.team_colours))
        landscape = Scenery.of(self.landscape, ground, 0, patches).rows(*LANDSCAPE_ROWS)
        canvas.add(landscape.shrunk() if canvas.small else landscape.in_full())
        canvas.skip(8, small=3)
        glow = 2 if canvas.style.reduced_flashing else flicker(self.tick) >> 6
        canvas.line("Mind the wind", BLACK, glow)


def _across(text: str) -> str:
    return marked_up(text).center(LINE_LETTERS)


def _option_line(page: OptionsPage, row: str) -> str:
    if row == "players":
        values: tuple[str | int, ...] = tuple(range(2, MAX_PLAYERS + 1))
        chosen = page.player_count
    else:
        values, chosen = CHOICES[row], getattr(page.options, row)
    toggle, mark = _TOGGLE_MARKS.get(row, ("", ""))
    label = f"{row.capitalize():8}{mark if toggle and getattr(page.options, toggle) else ' '}"
    cells = (lit(_centred(str(value)), value == chosen) for value in values)
    return f"{lit(label, row == OPTION_ROWS[page.row])}:{''.join(cells)}"


def _centred(value: str) -> str:
    return (value + " " * ((_VALUE_WIDTH - len(value)) // 2)).rjust(_VALUE_WIDTH)
