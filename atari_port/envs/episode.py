"""A game that stops only where an agent must decide, and keeps the agents' rewards."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple

from atari_port.core import CONTINUE, Command, Phase
from atari_port.core.items import ITEMS_BY_NAME
from atari_port.envs.actions import FIRE, LEAVE, closing
from atari_port.errors import ScorchError
from atari_port.library.bot import Bot
from atari_port.library.bot_seat import vetted
from atari_port.library.bot_worker import decision
from atari_port.library.fairness import VeiledSession
from atari_port.library.match import Match
from atari_port.modes.classic.rules.simulation import SHOPPING, WAITS_FOR_NOBODY, ClassicGame
from atari_port.session import Session

MOST_STEPS = 1000  # in a turn or a visit to the shop, so that every episode ends

_IN_PLACE_OF_A_SHOT = {
    ITEMS_BY_NAME[name].number for name in ("White Flag", "Hovercraft", "Nuclear Winter")
}


class Strike(NamedTuple):
    """What a shot did, as `Match.try_shot` tells it."""

    impact: tuple[int, int]
    damage: list[int]


class Episode:
    """It stops at the end of the last round, while the battlefield is still on the screen."""

    def __init__(
        self, session: Session[ClassicGame], shopping: bool, bots: Mapping[int, Bot]
    ) -> None:
        self.session, self.over = session, False
        self.decider: int | None = None  # the seat whose agent acts next
        self.strikes: dict[int, Strike | None] = {}  # by seat, of its agent's last step
        self._rewards = [0.0] * len(session.setup.players)
        self._shopping, self._bots = shopping, bots
        self._steps = 0
        self._play(())

    @property
    def game(self) -> ClassicGame:
        return self.session.game

    def step(self, commands: Sequence[Command]) -> None:
        assert self.decider is not None
        self._steps += 1
        self.strikes[self.decider] = None
        self._play(commands if self._steps < MOST_STEPS else [closing(self.game)])

    def take_reward(self, seat: int) -> float:
        """What the seat has earned since it was last asked."""
        reward, self._rewards[seat] = self._rewards[seat], 0.0
        return reward

    def for_replay(self) -> Session[ClassicGame]:
        """The game so far, with its closing screens if it is over."""
        if isinstance(self.session, VeiledSession):
            raise ScorchError("a fair copy of a game cannot be saved or pickled")
        session = self.session.copy()
        session.run()
        return session

    def __getstate__(self) -> dict[str, Any]:
        """A Match knows how to be copied and pickled."""
        return {**vars(self), "session": Match._of(self.session)}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state, session=state["session"]._session)

    def _play(self, commands: Sequence[Command]) -> None:
        self.session.leap(partial(self._move, commands))
        while self.decider is not None and self.decider in self._bots:
            self.session.leap(partial(self._move, self._plan_of(self.decider)))

    def _plan_of(self, seat: int) -> list[Command]:
        """A bot that fails ends the episode. If it forfeited, the agent would seem to be good."""
        self.over, self.decider = True, None
        bot = self._bots[seat]
        plan = vetted(self.game.copy(), decision(bot, self.session.copy()), fair=False)
        if isinstance(plan, str):
            raise ScorchError(f"bot {type(bot).__name__}: {plan}")
        self.over, self.decider = False, seat
        return plan

    def _move(self, commands: Sequence[Command], game: ClassicGame) -> list[Command]:
        if commands and commands[-1] == FIRE:
            self._fire(game, commands)
        elif commands:
            game.apply_keys(commands)
        unasked = self._to_next_decision(game)
        decider = None if self.over else game.mover
        if unasked or decider != self.decider:
            self.decider, self._steps = decider, 0
        return [*commands, *unasked]

    def _fire(self, game: ClassicGame, commands: Sequence[Command]) -> None:
        assert self.decider is not None
        tanks = list(game.native.tanks[0 : len(self._rewards)])
        is_shot = tanks[self.decider].defence not in _IN_PLACE_OF_A_SHOT
        before = [tank.energy + tank.shield for tank in tanks]
        game.apply_keys(commands)
        if is_shot:
            damage = [old - one.energy - one.shield for old, one in zip(before, tanks, strict=True)]
            self.strikes[self.decider] = Strike(game.impact, damage)

    def _to_next_decision(self, game: ClassicGame) -> list[Command]:
        """Go on without the agents, and return the commands that that took."""
        given: list[Command] = []
        while True:
            given += [CONTINUE] * game.play_turns()
            phase = game.phase
            if phase is Phase.ROUND_END:
                self._reward_round(game)
                self.over = game.round == game.setup.options.rounds
            if phase in SHOPPING and not (self._shopping or game.mover in self._bots):
                command = LEAVE
            elif phase in WAITS_FOR_NOBODY and not self.over:
                command = CONTINUE
            else:
                return given
            game.apply(command)
            given.append(command)

    def _reward_round(self, game: ClassicGame) -> None:
        seats, tanks = range(len(self._rewards)), game.native.tanks
        sides = 2 if game.setup.options.teams else len(seats)
        if standing := {seat % sides for seat in seats if tanks[seat].energy}:
            for seat in seats:
                self._rewards[seat] += 1 if seat % sides in standing else -1
