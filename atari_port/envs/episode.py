"""A game that stops only where an agent must decide, and keeps the agents' rewards."""

from collections.abc import Iterator, Sequence
from itertools import chain
from typing import Any

from atari_port.content import ContentPack
from atari_port.core import CONTINUE, Action, Command, Phase, Setup
from atari_port.envs.actions import closing
from atari_port.library.match import Match
from atari_port.modes.classic.mode import CLASSIC
from atari_port.modes.classic.rules.simulation import WAITS_FOR_NOBODY, ClassicGame
from atari_port.session import Session

MOST_STEPS = 1000  # in a turn or a visit to the shop, so that every episode ends
FULL_ENERGY = 99
SHOPPING = (Phase.SHOP, Phase.EQUIP)

_SHOWING_STATUS = frozenset((Phase.TURN, Phase.AIM, Phase.SPY))
_LEAVE = Command(Action.LEAVE)


class Episode:
    """It stops at the end of the last round, while the battlefield is still on the screen."""

    def __init__(self, setup: Setup, content: ContentPack, shopping: bool) -> None:
        self.session = Session(CLASSIC, setup, content, checksums=False)
        self.over = False
        self.decider: int | None = None  # the seat whose agent acts next
        seats = len(setup.players)
        self.shown_energy = [FULL_ENERGY] * seats  # as the status line last showed each tank's
        self._rewards = [0.0] * seats
        self._sides = 2 if setup.options.teams else seats
        self._shopping = shopping
        self._steps = 0
        self.session.follow(self._to_next_decision)

    @property
    def game(self) -> ClassicGame:
        return self.session.game

    def step(self, commands: Sequence[Command]) -> None:
        self._steps += 1
        if self._steps >= MOST_STEPS:
            commands = [closing(self.game)]
        self.session.follow(lambda game: chain(commands, self._to_next_decision(game)))

    def take_reward(self, seat: int) -> float:
        """What the seat has earned since it was last asked."""
        reward, self._rewards[seat] = self._rewards[seat], 0.0
        return reward

    def for_replay(self) -> Session[ClassicGame]:
        """The game so far, with its closing screens if it is over."""
        session = self.session.copy()
        session.run()
        return session

    def __getstate__(self) -> dict[str, Any]:
        """A Match knows how to be copied and pickled."""
        return {**vars(self), "session": Match._of(self.session)}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state, session=state["session"]._session)

    def _to_next_decision(self, game: ClassicGame) -> Iterator[Command]:
        while (command := self._unasked(game)) is not None:
            self._steps = 0
            yield command
        decider = None if self.over else game.mover
        if decider != self.decider:
            self.decider, self._steps = decider, 0

    def _unasked(self, game: ClassicGame) -> Command | None:
        """Take note of where the game has stopped, and say how it goes on without an agent."""
        phase = game.phase
        if phase in _SHOWING_STATUS:
            self._read_status_line(game, phase)
        elif phase in SHOPPING:
            self.shown_energy = [FULL_ENERGY] * len(self.shown_energy)
            return None if self._shopping else _LEAVE
        elif phase is Phase.ROUND_END:
            self._reward_round(game)
            self.over = game.round == game.setup.options.rounds
            return None if self.over else CONTINUE
        return CONTINUE if phase in WAITS_FOR_NOBODY else None

    def _read_status_line(self, game: ClassicGame, phase: Phase) -> None:
        state = game.native
        seat = state.spied if phase is Phase.SPY else game.mover
        tank = state.tanks[seat]
        # Auto Defense may use a battery between now and the showing.
        if not (tank.auto_defence and phase is Phase.TURN):
            self.shown_energy[seat] = tank.energy

    def _reward_round(self, game: ClassicGame) -> None:
        seats, tanks = range(len(self._rewards)), game.native.tanks
        if standing := {seat % self._sides for seat in seats if tanks[seat].energy}:
            for seat in seats:
                self._rewards[seat] += 1 if seat % self._sides in standing else -1
