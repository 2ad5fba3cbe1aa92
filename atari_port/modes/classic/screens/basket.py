"""What has been bought in one visit to the shop, and taking it back."""

from typing import NamedTuple

from atari_port.core import Action, Command, Item
from atari_port.modes.classic.rules.simulation import ClassicGame
from atari_port.session import Session


class _Purchase(NamedTuple):
    item: Item
    is_final: bool


class Basket:
    """A purchase that draws on chance, as a Gift does, is final: its buyer has seen the draw.

    Those before it can still be taken back. They drew nothing, so it comes out the same again.
    """

    def __init__(self, session: Session[ClassicGame]) -> None:
        self._empty = session.copy()
        self._purchases: list[_Purchase] = []

    @property
    def returnable(self) -> Item | None:
        """What `take_back` would take."""
        return next((item for item, is_final in reversed(self._purchases) if not is_final), None)

    @property
    def has_gift(self) -> bool:
        return any(purchase.is_final for purchase in self._purchases)

    def add(self, item: Item, before: ClassicGame, after: ClassicGame) -> None:
        """Another pack of free Baby Missiles changes nothing, and is not worth an undo."""
        is_final = before.draws != after.draws
        if is_final or before.moving_tank != after.moving_tank:
            self._purchases.append(_Purchase(item, is_final))

    def take_back(self, item: Item) -> Session[ClassicGame]:
        """The session as it would be, had the last of these never been bought."""
        last = self._purchases[::-1].index(_Purchase(item, is_final=False))
        del self._purchases[-1 - last]
        session = self._empty.copy()
        session.give(*(Command(Action.BUY, kept.item.number) for kept in self._purchases))
        return session
