"""The lists of the shop and the inventory."""

from dataclasses import dataclass
from typing import Self

from atari_port.core import (
    DEFENCES,
    WEAPONS,
    Action,
    Command,
    Game,
    Item,
    Phase,
)
from atari_port.core.setup import NAME_LENGTH
from atari_port.modes.classic.pages.lettering import NARROW_LINE, amount
from atari_port.video.canvas import Canvas
from atari_port.video.colours import (
    BLACK,
    BLUE_HEADING,
    GREEN_HEADING,
    side_colour,
)
from atari_port.video.font import JOYSTICK, symbol
from atari_port.video.legend import caps, fitting

LIST_ROWS = 16  # of the shop that are in view at once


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

    @classmethod
    def of(cls, game: Game, defences: bool, cursor: int = 0, offset: int = 0) -> Self:
        """The list of what the mover can buy or use."""
        seat, buying = game.mover, game.phase is Phase.SHOP
        tank, action = game.tanks[seat], Action.BUY if buying else Action.ACTIVATE
        shelf = DEFENCES if defences else WEAPONS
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

    def draw(self, canvas: Canvas) -> None:
        canvas.skip(8, small=0)
        if self.buying:
            canvas.heading("purchase weapons", GREEN_HEADING)
        else:
            canvas.heading("activate weapons", BLUE_HEADING)
        canvas.skip(6, small=0)
        owner = f"{'AB'[self.seat % 2]}-Team" if self.teams else "Player"
        cash = amount(self.money, 7)
        canvas.line(
            f"{owner}:{self.name:{NAME_LENGTH}} {JOYSTICK}{self.port}  Cash:{cash}",
            side_colour(self.seat, self.teams),
        )
        canvas.skip(6, small=0)
        canvas.line("↑↑↑  more  ↑↑↑" if self.offset else "", BLACK)
        canvas.skip(2, small=0)
        for place in range(self.offset, self.offset + LIST_ROWS):
            line = _item_line(self, self.items[place]) if place < len(self.items) else ""
            canvas.line(f"{'→' if place == self.cursor else ' '}{line}".ljust(NARROW_LINE))
            canvas.skip(1, small=0)
        canvas.skip(1, small=0)
        canvas.line("↓↓↓  more  ↓↓↓" if len(self.items) > self.offset + LIST_ROWS else "", BLACK)
        canvas.skip(5, small=0)
        keys = canvas.style.legend
        switch, take, fire = (
            caps(keys.left, keys.next),
            caps(keys.right, keys.pick),
            caps(keys.fire),
        )
        canvas.line(fitting(f"  {switch}: Defensives/Offensives  ", f"{switch}: Other list"))
        canvas.skip(1, small=0)
        choose, leave = ("Purchase", "Next") if self.buying else ("Activate", "Exit")
        canvas.line(
            fitting(
                f"{take}: {choose}   {fire}: {leave}",
                f"{caps(keys.right)}: {choose} {fire}: {leave}",
            )
        )


def _item_line(page: ShopPage, item: Item) -> str:
    line = f"{page.stock[item.number]:2} {symbol(item.symbol)} {item.name:16}"
    return f"{line}{item.units:2}/${amount(item.price, 5)}" if page.buying else line
