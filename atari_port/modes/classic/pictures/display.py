"""All that a replay's picture is made from: the core's screen, and the list that may cover it."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from atari_port.audio import Tune
from atari_port.core import HEIGHT, WEAPONS, Action, Command, EventKind, Game, Phase
from atari_port.core.screen import FIELDS, ROW_BYTES, Screen
from atari_port.modes.classic.pictures.pages.shop import LIST_ROWS, ShopPage
from atari_port.modes.classic.rules.simulation import LIST_PHASES
from atari_port.replay.projection import Display
from atari_port.video import BattlePage, Page

PLAYFIELD_BYTES = HEIGHT * ROW_BYTES


class Listing(NamedTuple):
    """The state of the shop's or the inventory's list, which the rules know nothing of."""

    shown: int = 0
    defences: int = 0
    cursor: int = 0
    offset: int = 0


_SCREEN_BYTES = max(field.stop for field in FIELDS.values())
_PACED_FIELDS = (
    *("status", "tint_x", "tint_y", "panel_end", "lit"),
    *("border", "status_paper", "status_ink", "flashing"),
)
LISTING = _SCREEN_BYTES + np.arange(len(Listing._fields))
# The offset in a Display of each byte that a pace stores. The order is part of the format.
CELLS = np.r_[(*(FIELDS[name] for name in _PACED_FIELDS), LISTING)]


def is_write(events: NDArray[np.void]) -> NDArray[np.bool_]:
    return np.asarray((events["kind"] == EventKind.SCREEN) & (events["offset"] < PLAYFIELD_BYTES))


def listing_for(game: Game, command: Command) -> Listing:
    """The list as it stands when a person gives this command in it."""
    if command.action not in (Action.BUY, Action.ACTIVATE):
        return Listing(shown=True, defences=game.phase is Phase.EQUIP)
    defences = command.item >= len(WEAPONS)
    cursor = [item.number for item in ShopPage.of(game, defences).items].index(command.item)
    return Listing(True, defences, cursor, max(cursor + 1 - LIST_ROWS, 0))


def battle_page(game: Game, screen: Screen, tick: int = 0) -> BattlePage:
    options = game.setup.options
    return BattlePage(screen, options.teams, options.black_hole, tick)


class ClassicDisplay(Display):
    def __init__(self, game: Game) -> None:
        self.screen = Screen(np.append(game.screen.data, np.array(Listing(), np.uint8)))
        self._shopper = game.copy()

    @property
    def tune(self) -> int:
        return Tune.SHOP if self._shows_list else Tune.BATTLE

    def follow(self, before: Game, after: Game) -> None:
        self._shopper = before if before.phase in LIST_PHASES else after

    def page(self, tick: int = 0) -> Page:
        if not self._shows_list:
            return battle_page(self._shopper, self.screen, tick)
        listing = Listing(*self.screen.data[LISTING].tolist())
        return ShopPage.of(self._shopper, bool(listing.defences), listing.cursor, listing.offset)

    @property
    def _shows_list(self) -> bool:
        return bool(self.screen.data[_SCREEN_BYTES]) and self._shopper.phase in LIST_PHASES
