"""The part of online play that is the same for every FieldGame."""

import unicodedata

from atari_port.kit.rules.contenders import MAX_NAME
from atari_port.kit.rules.game import F
from atari_port.kit.rules.orders import STOP, TAKE_SEAT, Order
from atari_port.session.online import OWNER, Online


class FieldOnline(Online[F]):
    def fit_name(self, name: str) -> str:
        return unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode()[:MAX_NAME]

    def giver(self, game: F, command: Order) -> int | None:
        if command == STOP:
            return OWNER
        return None if command.verb == TAKE_SEAT else command.seat

    def take_over(self, game: F, seat: int) -> Order | None:
        return order if game.allows(order := Order(TAKE_SEAT, seat)) else None

    def ending(self, game: F) -> Order | None:
        return STOP if game.allows(STOP) else None
