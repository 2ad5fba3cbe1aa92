"""The replays of a FieldGame. A mode derives from this to mark its rounds and its shots."""

from typing import Any

from atari_port.replay.projection import Projection


class FieldProjection(Projection):
    def score(self, game: Any) -> int:
        return int(game.score)

    def winner(self, game: Any) -> str:
        return str(game.winner_name)
