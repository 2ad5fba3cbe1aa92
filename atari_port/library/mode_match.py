"""The public face of a game of any mode but the classic one."""

from typing import Any

from atari_port.errors import IllegalCommandError, ScorchError
from atari_port.kit.mode import FieldMode
from atari_port.kit.rules.game import FieldGame
from atari_port.kit.rules.orders import Order
from atari_port.library.arguments import AnyPath, Players, content_of, match_file_of
from atari_port.library.base_match import BaseMatch
from atari_port.session import Mode, Session
from atari_port.session.match_file import match_from_json


class ModeMatch(BaseMatch[FieldGame]):
    """It moves only when told to, by commands that are spelled as in its replays."""

    __slots__ = ()

    def __init__(
        self,
        mode: str,
        players: Players,
        *,
        seed: int | None = None,
        original: AnyPath | None = None,
        **members: object,
    ) -> None:
        """`members` are any others that the mode's match files have, such as `options`."""
        match = match_file_of("ModeMatch", players, mode=mode, seed=seed, **members)
        found, setup = match_from_json(match)
        self._require_mode(found, "ModeMatch")
        self._session = Session(found, setup, content_of(original), checksums=False)

    @property
    def mode(self) -> str:
        return self._session.mode.name

    @property
    def seed(self) -> int:
        return self._game.seed

    @property
    def deciders(self) -> tuple[int, ...]:
        """The seats, from 0, that may give a command now."""
        return self._game.deciders

    @property
    def score(self) -> int:
        return self._game.score

    @property
    def winner(self) -> int | None:
        """A seat, or 0 if the players have beaten the game. Otherwise, and until then, None."""
        verdict = self._game.verdict
        return verdict.winner if verdict else None

    def allows(self, command: str) -> bool:
        order = self._read(command)
        return order is not None and self._game.allows(order)

    def apply(self, command: str) -> None:
        self._session.give(self._order(command))

    def step(self) -> str | None:
        """Give a computer's command, or else let time pass. None if the game waits, or is over."""
        order = self._session.next_command()
        if order is None:
            return None
        self._session.give(order)
        return self._session.mode.write_command(order)

    def advance(self) -> None:
        """Step until a human seat may decide, or the game is over."""
        while set(self.deciders).isdisjoint(self._game.people) and self.step():
            pass

    def __reduce__(self) -> tuple[Any, ...]:
        return self._pickled_for(ModeMatch._unpickle)

    def __repr__(self) -> str:
        return f"<ModeMatch {self.mode}, seed {self.seed}, score {self.score}>"

    @staticmethod
    def _require_mode(mode: Mode[Any, Any], source: str) -> None:
        if not isinstance(mode, FieldMode):
            raise ScorchError(f"{source}: is a {mode.name} game, which needs a Match")

    def _read(self, command: str) -> Order | None:
        return self._session.mode.read_command(command) if isinstance(command, str) else None

    def _order(self, command: str) -> Order:
        if (order := self._read(command)) is None:
            raise IllegalCommandError(f"{command!r:.80} is not a command")
        return order
