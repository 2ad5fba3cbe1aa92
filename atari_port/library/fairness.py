"""Copies of a game that cannot foretell its random numbers."""

import hashlib
from dataclasses import replace
from typing import Any

from atari_port.core import Game
from atari_port.kit.rules.dice import Dice
from atari_port.kit.rules.game import FieldGame
from atari_port.session import Session

HIDDEN_SEED = 0


class VeiledSession(Session[Any]):
    """A game as it stands, with no history, no seed and other random numbers."""

    __slots__ = ()

    def __init__(self, session: Session[Any]) -> None:
        game = session.game.copy()
        # It comes from the real seed, so that a fair tournament can be repeated too.
        secret = f"{session.setup.seed} {game.checksum()}".encode()
        stream = int.from_bytes(hashlib.blake2b(secret, digest_size=8).digest())
        (_veil_classic if isinstance(game, Game) else _veil_mode)(game, stream)
        self.mode, self.content, self.seats = session.mode, session.content, {}
        self.start_from(game, replace(session.setup, seed=HIDDEN_SEED))


def _veil_classic(game: Game, stream: int) -> None:
    game.opening = replace(game.opening, seed=HIDDEN_SEED)
    game.setup = replace(game.setup, seed=HIDDEN_SEED)
    game.native.setup.seed, game.native.field.random_state = HIDDEN_SEED, stream


def _veil_mode(game: FieldGame, stream: int) -> None:
    game.seed = HIDDEN_SEED  # which the computers' own dice come from
    game.dice, game.field._state.random_state = Dice(stream, 1), stream
