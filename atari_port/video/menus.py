"""The options, player and shop screens."""

from atari_port.core import CHOICES, Item, Level
from atari_port.core.items import MONEY_SCALE
from atari_port.core.setup import MAX_PLAYERS, NAME_LENGTH
from atari_port.video.canvas import Canvas
from atari_port.video.colours import (
    BLACK,
    BLUE_HEADING,
    GREEN_HEADING,
    flicker,
    ground_colours,
    side_colour,
)
from atari_port.video.font import JOYSTICK, LINE_LETTERS, TANK, inverse, marked_up, symbol
from atari_port.video.pages import LIST_ROWS, OPTION_ROWS, OptionsPage, PlayerPage, ShopPage
from atari_port.video.scenery import Scenery, tints

LANDSCAPE_ROWS = (140, 162)  # of the playfield, as Scene.TITLE draws it

_NARROW_LINE = 32  # letters, on the player and shop screens
_VALUE_WIDTH = 6
_TOGGLE_MARKS = {
    "players": ("teams", "t"),
    "gravity": ("fast_soil", "f"),
    "wind": ("wind_each_turn", "?"),
    "mountain": ("random_mountains", "?"),
    "walls": ("black_hole", "↓"),
}
_LEVELS_ACROSS = 3


def amount(money: int, width: int) -> str:
    """The original writes a tenth of it and then a zero, so nothing is "00"."""
    return f"{money // MONEY_SCALE}0".rjust(width)


def draw_options(canvas: Canvas, page: OptionsPage) -> None:
    canvas.skip(8, small=2)
    canvas.heading("scorch", BLUE_HEADING)
    canvas.skip(16, small=4)
    canvas.line(_across("Scorch 1.57, in an unofficial port"))
    canvas.skip(4, small=2)
    keys = page.legend
    arrows, switch = _caps(keys.arrows), _caps(keys.next)
    hint = _fitting(
        f"{arrows} choose, {switch} switches extras,",
        f"{arrows} choose, {switch} extras,",
        f"{arrows} choose,",
    )
    canvas.line(_across(hint))
    canvas.line(_across(f"and {_caps(keys.fire)} calls in the players"))
    canvas.skip(8, small=4)
    for row in OPTION_ROWS:
        canvas.line(_option_line(page, row))
        canvas.skip(2)
    canvas.skip(8, small=0)

    ground = int(ground_colours(page.scheme, canvas.style.standard)[0])
    patches = list(tints(page.landscape, page.team_colours))
    landscape = Scenery.of(page.landscape, ground, 0, patches).rows(*LANDSCAPE_ROWS)
    canvas.add(landscape.shrunk() if canvas.small else landscape.in_full())
    canvas.skip(8, small=3)
    glow = 2 if canvas.style.reduced_flashing else flicker(page.tick) >> 6
    canvas.line("Mind the wind", BLACK, glow)


def _caps(*keys: str) -> str:
    return "/".join(inverse(key) for key in keys if key) or "(no key)"


def _fitting(*wordings: str) -> str:
    """The first that fits on a line, since the names of the keys may be long."""
    return next((text for text in wordings if len(text) <= LINE_LETTERS), wordings[-1])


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
    cells = (_lit(_centred(str(value)), value == chosen) for value in values)
    return f"{_lit(label, row == OPTION_ROWS[page.row])}:{''.join(cells)}"


def _centred(value: str) -> str:
    return (value + " " * ((_VALUE_WIDTH - len(value)) // 2)).rjust(_VALUE_WIDTH)


def _lit(text: str, chosen: bool) -> str:
    return inverse(text) if chosen else text


def draw_player(canvas: Canvas, page: PlayerPage) -> None:
    colour = side_colour(page.seat, page.teams)
    canvas.skip(8)
    canvas.heading("difficulty", BLUE_HEADING)
    canvas.skip(16)
    canvas.line("Who drives this tank?".center(_NARROW_LINE), colour)
    canvas.skip(4)
    team = "AB"[page.seat % 2] if page.teams else " "
    letters = page.name.capitalize().ljust(NAME_LENGTH)
    name = "".join(_lit(letter, place == page.cursor) for place, letter in enumerate(letters))
    canvas.line(
        f"  Tank {team}{page.seat + 1} {JOYSTICK}{page.port}  {TANK}{page.shape}  Name:{name} ",
        colour,
    )
    canvas.skip(4)
    canvas.line("Human/Atari (difficulty level)".center(_NARROW_LINE))
    canvas.skip(2)
    cells = [_lit(f" {_level_name(level):9}", level is page.level) for level in Level]
    for first in range(0, len(cells), _LEVELS_ACROSS):
        canvas.line(f" {''.join(cells[first : first + _LEVELS_ACROSS])} ")
    canvas.skip(4)
    keys = page.legend
    port, arrows = _caps(keys.next.upper()), _caps(keys.arrows)
    shape, fire = _caps(keys.shape), _caps(keys.fire)
    canvas.line(_fitting(f"{port} - Port nr  {arrows} - Difficulty", f"{port} Port {arrows} Level"))
    canvas.line(_fitting(f"  {shape} - Shape {fire} - Proceed  ", f"{shape} Shape {fire} Proceed"))


def _level_name(level: Level) -> str:
    return level.name if level is Level.HUMAN else level.name.capitalize()


def draw_shop(canvas: Canvas, page: ShopPage) -> None:
    canvas.skip(8, small=0)
    if page.buying:
        canvas.heading("purchase weapons", GREEN_HEADING)
    else:
        canvas.heading("activate weapons", BLUE_HEADING)
    canvas.skip(6, small=0)
    owner = f"{'AB'[page.seat % 2]}-Team" if page.teams else "Player"
    canvas.line(
        f"{owner}:{page.name:{NAME_LENGTH}} {JOYSTICK}{page.port}  Cash:{amount(page.money, 7)}",
        side_colour(page.seat, page.teams),
    )
    canvas.skip(6, small=0)
    canvas.line("↑↑↑  more  ↑↑↑" if page.offset else "", BLACK)
    canvas.skip(2, small=0)
    for place in range(page.offset, page.offset + LIST_ROWS):
        line = _item_line(page, page.items[place]) if place < len(page.items) else ""
        canvas.line(f"{'→' if place == page.cursor else ' '}{line}".ljust(_NARROW_LINE))
        canvas.skip(1, small=0)
    canvas.skip(1, small=0)
    canvas.line("↓↓↓  more  ↓↓↓" if len(page.items) > page.offset + LIST_ROWS else "", BLACK)
    canvas.skip(5, small=0)
    keys = page.legend
    switch, take, fire = _caps(keys.left, keys.next), _caps(keys.right, keys.pick), _caps(keys.fire)
    canvas.line(_fitting(f"  {switch}: Defensives/Offensives  ", f"{switch}: Other list"))
    canvas.skip(1, small=0)
    choose, leave = ("Purchase", "Next") if page.buying else ("Activate", "Exit")
    canvas.line(
        _fitting(
            f"{take}: {choose}   {fire}: {leave}", f"{_caps(keys.right)}: {choose} {fire}: {leave}"
        )
    )


def _item_line(page: ShopPage, item: Item) -> str:
    line = f"{page.stock[item.number]:2} {symbol(item.symbol)} {item.name:16}"
    return f"{line}{item.units:2}/${amount(item.price, 5)}" if page.buying else line
