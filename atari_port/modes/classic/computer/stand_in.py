"""Who plays online for a person who has gone."""

from collections import deque

from atari_port.core import Action, Command, Phase
from atari_port.core.key_steps import steps_to_aim
from atari_port.modes.classic.rules.simulation import ClassicGame
from atari_port.session import Seat, Situation


class StandIn(Seat):
    """It spends none of the player's money or stock, and is only a middling shot."""

    _ANGLE, _TRIALS = 60, 3

    def __init__(self) -> None:
        self._plan: deque[Command] = deque()

    def decide(self, session: Situation[ClassicGame], wait: bool) -> Command:
        game = session.game
        if game.phase is not Phase.AIM:
            self._plan.clear()
            return Command(Action.LAND) if game.phase is Phase.HOVER else Command(Action.LEAVE)
        if not self._plan:
            self._plan.extend(self._aim(game))
        return self._plan.popleft()

    def _aim(self, game: ClassicGame) -> list[Command]:
        """At the nearest rival, halving the range of forces after each trial."""
        tanks, me = game.tanks, game.moving_tank
        sides = 2 if game.setup.options.teams else len(tanks)
        rivals = [tank for seat, tank in enumerate(tanks) if (seat - game.mover) % sides]
        target = min(rivals, key=lambda tank: (not tank.energy, abs(tank.x - me.x)))
        side = 1 if target.x > me.x else -1
        angle, low, high = 90 - side * (90 - self._ANGLE), 0, me.max_force // 10

        def shot() -> list[Command]:
            return [*steps_to_aim(me, angle, (low + high) // 2 * 10, 0), Command(Action.FIRE)]

        for _ in range(self._TRIALS):
            trial = game.copy()
            for command in shot():
                trial.apply(command)
            middle, falls_short = (low + high) // 2, (target.x - trial.impact[0]) * side > 0
            low, high = (middle, high) if falls_short else (low, middle)
        return shot()
