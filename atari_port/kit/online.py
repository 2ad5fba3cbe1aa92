"""The part of online play that is the same for every FieldGame."""

import unicodedata
from typing import Any

from atari_port.files.json_input import Field
from atari_port.kit.mode import FieldMode
from atari_port.kit.rules.contenders import MAX_NAME
from atari_port.kit.rules.game import F
from atari_port.kit.rules.orders import STOP, TAKE_SEAT, Order
from atari_port.plans.maps import without_scenery
from atari_port.session.online import OWNER, Online


class FieldOnline(Online[F]):
    mode: FieldMode[Any, F, Any]

    def set_up(self, match: Field) -> Any:
        setup = super().set_up(match)
        return setup if self.mode.rules.plans.names_sceneries else without_scenery(setup)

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
