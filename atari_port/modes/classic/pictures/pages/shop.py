"""The lists of the shop and the inventory."""

import textwrap
from dataclasses import dataclass
from typing import Self

from atari_port.core import (
    WEAPONS,
    Action,
    Command,
    Game,
    Item,
    Phase,
)
from atari_port.core.setup import NAME_LENGTH
from atari_port.modes.classic.pictures.pages.lettering import NARROW_LINE, amount
from atari_port.video import BOX_COLUMNS, BoxPart, Row
from atari_port.video.canvas import Canvas
from atari_port.video.colours import (
    BLACK,
    BLUE_HEADING,
    GREEN_HEADING,
    TEXT_INK,
    TEXT_PAPER,
    WHITE,
    side_colour,
)
from atari_port.video.font import JOYSTICK, LINE_LETTERS, symbol
from atari_port.video.legend import caps, fitting

LIST_ROWS = 16  # of the shop that are in view at once
_DESCRIPTION_ROWS = 3
_DESCRIPTION_PAPER = 0x70


def rows_in_view(described: bool) -> int:
    return LIST_ROWS - _DESCRIPTION_ROWS if described else LIST_ROWS


@dataclass(frozen=True)
class ShopPage:
    """One of the two lists of the shop or, if not `buying`, of the inventory."""

    seat: int
    name: str
    port: int  # from 1
    money: int
    stock: bytes  # by item number
    items: tuple[Item, ...]  # the whole list
    cursor: int = 0  # in `items`
    offset: int = 0  # the first of `items` in view
    buying: bool = True
    teams: bool = False
    description: str = ""  # of the item under the cursor

    @classmethod
    def of(cls, game: Game, defences: bool, cursor: int = 0, offset: int = 0) -> Self:
        """The list of what the mover can buy or use."""
        seat, buying = game.mover, game.phase is Phase.SHOP
        tank, action = game.tanks[seat], Action.BUY if buying else Action.ACTIVATE
        shelf = game.items[len(WEAPONS) :] if defences else game.items[: len(WEAPONS)]
        return cls(
            seat,
            game.sides[seat].name,
            game.setup.players[seat].port,
            tank.money,
            tank.stock,
            tuple(item for item in shelf if game.allows(Command(action, item.number))),
            cursor,
            offset,
            buying,
            game.setup.options.teams,
        )

    @property
    def owner_line(self) -> str:
        owner = f"{'AB'[self.seat % 2]}-Team" if self.teams else "Player"
        cash = amount(self.money, 7)
        return f"{owner}:{self.name:{NAME_LENGTH}} {JOYSTICK}{self.port}  Cash:{cash}"

    def item_line(self, item: Item) -> str:
        line = f"{self.stock[item.number]:2} {symbol(item.symbol)} {item.name:16}"
        price = f"${amount(item.price, 5)}"[-6:]  # an arsenal's sixth digit takes the sign's place
        return f"{line}{item.units:2}/{price}" if self.buying else line

    def draw(self, canvas: Canvas) -> None:
        draw_heading(canvas, self.buying, GREEN_HEADING)
        canvas.line(self.owner_line, side_colour(self.seat, self.teams))
        canvas.skip(6, small=0)
        self._draw_list(canvas)
        if self.description:
            self._draw_description(canvas)
        canvas.skip(5, small=0)
        if canvas.style.legend.by_touch:
            canvas.line(f"Tap an item, and then {'Buy' if self.buying else 'Use'}", BLACK)
        elif canvas.pointer:  # whose buttons take the place of the keys
            canvas.line(f"Click an item to {'buy' if self.buying else 'use'} it", BLACK)
        else:
            draw_keys(canvas, self.buying)

    def _draw_list(self, canvas: Canvas) -> None:
        end = self.offset + rows_in_view(bool(self.description))
        _draw_more(canvas, BoxPart.MORE_ABOVE, self.offset > 0)
        canvas.skip(2, small=0)
        for place in range(self.offset, end):
            line = self.item_line(self.items[place]) if place < len(self.items) else ""
            canvas.line(f"{'→' if place == self.cursor else ' '}{line}".ljust(NARROW_LINE))
            canvas.skip(1, small=0)
            if line:
                canvas.mark(Row(place), canvas.last._replace(height=canvas.top - canvas.last.top))
        canvas.skip(1, small=0)
        _draw_more(canvas, BoxPart.MORE_BELOW, len(self.items) > end)

    def _draw_description(self, canvas: Canvas) -> None:
        canvas.skip(3, small=0)
        lines = textwrap.wrap(self.description, BOX_COLUMNS, max_lines=_DESCRIPTION_ROWS)
        for line in (*lines, *[""] * (_DESCRIPTION_ROWS - len(lines))):
            canvas.line(f" {line}".ljust(LINE_LETTERS), _DESCRIPTION_PAPER, WHITE)


def draw_heading(canvas: Canvas, buying: bool, shop_colour: int, paper: int = BLACK) -> None:
    canvas.skip(8, small=0)
    if buying:
        canvas.heading("purchase weapons", shop_colour, paper)
    else:
        canvas.heading("activate weapons", BLUE_HEADING, paper)
    canvas.skip(6, small=0)


def draw_keys(canvas: Canvas, buying: bool, paper: int = TEXT_PAPER, ink: int = TEXT_INK) -> None:
    keys = canvas.style.legend
    switch, take, fire = caps(keys.left, keys.next), caps(keys.right, keys.pick), caps(keys.fire)
    choose, leave = ("Purchase", "Next") if buying else ("Activate", "Exit")
    lists = fitting(f"  {switch}: Defensives/Offensives  ", f"{switch}: Other list")
    choices = fitting(
        f"{take}: {choose}   {fire}: {leave}", f"{caps(keys.right)}: {choose} {fire}: {leave}"
    )
    canvas.line(lists, paper, ink)
    canvas.skip(1, small=0)
    canvas.line(choices, paper, ink)


def more_line(part: BoxPart) -> str:
    arrows = part.value * 3
    return f"{arrows}  more  {arrows}"


def _draw_more(canvas: Canvas, part: BoxPart, is_there: bool) -> None:
    canvas.line(more_line(part) if is_there else "", BLACK)
    if is_there:
        canvas.mark(part)
