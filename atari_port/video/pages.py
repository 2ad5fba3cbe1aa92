"""What each screen shows. A page is plain data: painting it twice gives the same picture."""

from dataclasses import dataclass, field
from enum import Enum, IntEnum
from typing import Self

from atari_port.core import (
    CHOICES,
    DEFENCES,
    WEAPONS,
    Action,
    Command,
    Game,
    Item,
    Level,
    Options,
    Phase,
    Player,
    Screen,
    Side,
)

OPTION_ROWS = ("players", *CHOICES)
LIST_ROWS = 16  # of the shop that are in view at once
BOX_COLUMNS = 38
BOX_ROWS = 18  # lines of a box that are in view at once


class Scheme(IntEnum):
    """The colours of the hills, in the order that the G key goes through them."""

    PLAIN = 0
    GREYS = 1  # the default
    RAINBOW = 2


@dataclass(frozen=True)
class Legend:
    """The keys that a page names in its hints. A control that has no key has an empty name."""

    left: str = "←"
    up: str = "↑"
    down: str = "↓"
    right: str = "→"
    fire: str = "Return"
    pick: str = "Space"
    next: str = "Tab"
    shape: str = "INV"

    @property
    def arrows(self) -> str:
        keys = (self.left, self.up, self.down, self.right)
        return ("" if all(len(key) == 1 for key in keys) else "/").join(keys)


@dataclass(frozen=True)
class MenuPage:
    legend: Legend = field(default=Legend(), kw_only=True)


@dataclass(frozen=True)
class BattlePage:
    screen: Screen
    options: Options  # for teams and the Black Hole
    scheme: Scheme = Scheme.GREYS
    tick: int = 0  # any count of frames: it drives flicker


@dataclass(frozen=True)
class TitlePage(MenuPage):
    landscape: Screen  # from Scene.TITLE
    scheme: Scheme = Scheme.GREYS
    tick: int = 0


@dataclass(frozen=True)
class OptionsPage(MenuPage):
    landscape: Screen  # from Scene.TITLE
    options: Options
    player_count: int
    row: int = 0  # of the cursor, in OPTION_ROWS
    scheme: Scheme = Scheme.GREYS
    tick: int = 0
    team_colours: bool = False  # of the tanks: whether teams were on when the screen came up


@dataclass(frozen=True)
class PlayerPage(MenuPage):
    seat: int  # from 0
    name: str
    cursor: int  # in the name, 0-7
    level: Level
    port: int  # from 1
    shape: int  # from 1; a seat that a computer has had shows 4
    teams: bool = False


@dataclass(frozen=True)
class ShopPage(MenuPage):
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


@dataclass(frozen=True)
class GameOverPage:
    parade: Screen  # from Scene.PARADE_START and PARADE_STEP
    ranking: tuple[Side, ...]
    players: tuple[Player, ...]  # by seat
    tick: int = 0  # frames since the screen came up: it scrolls the credits


Page = BattlePage | TitlePage | OptionsPage | PlayerPage | ShopPage | GameOverPage


class Place(Enum):
    CENTRE = "centre"
    BOTTOM = "bottom"


@dataclass(frozen=True)
class Box:
    """A framed text or list over a page.

    In any text, `{Tab}` is shown in inverse video and ←↑↓→ are arrows. What follows a tab is set
    flush right. A line longer than BOX_COLUMNS wraps, or with a cursor is cut. A list longer than
    BOX_ROWS scrolls to keep its cursor in view; a text starts at line `offset`.
    """

    lines: tuple[str, ...]
    title: str = ""
    footer: str = ""
    cursor: int | None = None
    offset: int = 0
    place: Place = Place.CENTRE


@dataclass(frozen=True)
class Hint:
    """One unframed line at the foot of the picture, marked up as in a Box."""

    text: str


Overlay = Box | Hint
