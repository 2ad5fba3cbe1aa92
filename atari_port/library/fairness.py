"""Copies of a game that cannot foretell its random numbers."""

import hashlib
from dataclasses import replace
from typing import Any

from atari_port.session import Session

HIDDEN_SEED = 0


class VeiledSession(Session[Any]):
    """A game as it stands, with no history, no seed and other random numbers.

    The game must have a `reseed`, as the classic game and every FieldGame do.
    """

    __slots__ = ()

    def __init__(self, session: Session[Any], variant: int | None = None) -> None:
        """Each `variant` has other random numbers again."""
        game = session.game.copy()
        # It comes from the real seed, so that a fair tournament can be repeated too.
        secret = f"{session.setup.seed} {game.checksum()}".encode()
        secret += b"" if variant is None else f" {variant}".encode()
        stream = int.from_bytes(hashlib.blake2b(secret, digest_size=8).digest())
        game.reseed(HIDDEN_SEED, stream)
        self.mode, self.content, self.seats = session.mode, session.content, {}
        self.start_from(game, replace(session.setup, seed=HIDDEN_SEED))
