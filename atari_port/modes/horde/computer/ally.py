"""The ally, which does as it is told and leaves the decisive moves to the people."""

from atari_port.kit.computer.thinking import Thought
from atari_port.modes.horde.computer import placing
from atari_port.modes.horde.computer.players import Cyborg
from atari_port.modes.horde.computer.targeting import Appraisal
from atari_port.modes.horde.rules.actors import Shot, Tank
from atari_port.modes.horde.rules.figures import Action, Brew, Duty
from atari_port.modes.horde.rules.game import HordeGame
from atari_port.modes.horde.rules.phase import Phase
from atari_port.modes.horde.rules.weapons import SHELLS

_ERRORS = {Duty.FIGHT: 8, Duty.FETCH: 16, Duty.HOLD: 0, Duty.FOCUS: 4}  # percent of its force


class Ally(Cyborg):
    shuns = frozenset((Action.PIT, Action.DIRT, Brew.CRITICALS, *SHELLS))

    def place(self, game: HordeGame, tank: Tank) -> int:
        if tank.duty is Duty.HOLD and game.phase is not Phase.PREPARE:
            return tank.x
        credits = placing.at_any_credits(game, tank) if tank.duty is Duty.FETCH else None
        return placing.facing_the_front(game, tank) if credits is None else credits

    def shot(self, game: HordeGame, tank: Tank) -> Thought[Shot | None]:
        appraisal = Appraisal(game.arena, tank, self.shuns)
        if tank.duty is Duty.FOCUS:
            appraisal.follow(game.tanks[tank.leader])
        shot = yield from appraisal.best_shot()
        return shot and self.shaken(tank, shot, _ERRORS[tank.duty or Duty.FIGHT])
