"""A trained policy in a bot's place."""

from abc import abstractmethod
from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

from atari_port.envs.actions import closing
from atari_port.envs.episode import MOST_STEPS
from atari_port.envs.interface import Interface
from atari_port.library.bot import Bot
from atari_port.library.match import Match


class PolicyBot(Bot):
    """It sees and acts as an agent does in an environment that has these `settings`."""

    settings: Mapping[str, Any] = {}
    _interface: Interface | None = None

    @abstractmethod
    def act(self, observation: Any, mask: NDArray[np.bool_] | None) -> Any:
        """Return an action. The mask is that of `action_masks`, or None for continuous actions."""

    def shop(self, match: Match) -> None:
        if self._interface_for(match).shopping:
            self.take_turn(match)

    def take_turn(self, match: Match) -> None:
        session, seat, interface = match._session, match.mover, self._interface_for(match)
        steps = 0
        while (game := session.game).deciders == (seat,):
            observation, mask = interface.observe(game, seat), interface.mask(game, seat)
            interface.remember(seat, observation)
            action = self.act(observation, None if mask is None else mask.view(np.bool_))
            commands, steps = interface.actions.commands(game, action), steps + 1
            session.give(*(commands if steps < MOST_STEPS else [closing(game)]))

    def _interface_for(self, match: Match) -> Interface:
        self._interface = self._interface or Interface(self.settings, match._session.content)
        return self._interface
