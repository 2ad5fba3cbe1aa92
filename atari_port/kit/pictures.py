"""The replays of a FieldGame. A mode derives from this to mark its rounds and its shots."""

from typing import TYPE_CHECKING, Any

from atari_port.replay import Replay
from atari_port.replay.projection import Display, Projection

if TYPE_CHECKING:
    from atari_port.kit.mode import FieldMode


class _ThemedDisplay(Display):
    _mode: "FieldMode[Any, Any]"

    @property
    def tune(self) -> int:
        return self._mode.theme


class FieldProjection(Projection):
    def __init__(self, replay: Replay, mode: "FieldMode[Any, Any]") -> None:
        super().__init__(replay)
        self.mode = mode

    def display(self, game: Any, frame: int) -> Display:
        return _ThemedDisplay(self.mode, game)

    def score(self, game: Any) -> int:
        return int(game.score)

    def winner(self, game: Any) -> str:
        winner = game.verdict.winner if game.verdict else None
        return "" if winner is None else self.mode.winner_name(game, winner)
