"""Games that are played and not kept, or not yet."""

from collections.abc import Callable
from typing import Any

from atari_port.replay.saves import Save
from atari_port.session import Session


class Unsaved(Save):
    """For practice, which is no replay and does not displace the game to be continued."""

    def write(self, moment: Session[Any] | None = None) -> None:
        pass


class Rematch(Save):
    """One press starts it, often by mistake, so it is kept only once there is something to keep."""

    def __init__(self, session: Session[Any], has_begun: Callable[[Session[Any]], bool]) -> None:
        super().__init__(session)
        self._has_begun = has_begun
        self._is_kept = not session.game.people

    def write(self, moment: Session[Any] | None = None) -> None:
        self._is_kept = self._is_kept or self._has_begun(moment or self.session)
        if self._is_kept:
            super().write(moment)
