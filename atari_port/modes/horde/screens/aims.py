"""What each person at this window is about to do. The game hears of an aim only as it is fired."""

from atari_port.modes.horde.rules.actors import Shot, Tank
from atari_port.modes.horde.rules.figures import ROUND
from atari_port.ui.input.aim_drag import Aim


class Aims:
    def __init__(self) -> None:
        self.is_driving = False  # so the arrows and the mouse drive, as they do between waves
        self._shots: dict[int, Shot] = {}  # by seat

    def of(self, tank: Tank) -> Shot:
        aim = self._shots.get(tank.seat, tank.aim)
        return aim if aim.arm < len(tank.arms) and tank.rounds(aim.arm) else aim._replace(arm=0)

    def point(self, tank: Tank, aim: Aim) -> None:
        self._shots[tank.seat] = Shot(self.of(tank).arm, *aim)

    def take_up(self, tank: Tank, arm: int) -> None:
        self._shots[tank.seat], self.is_driving = self.of(tank)._replace(arm=arm), False

    def note_fired(self, tank: Tank) -> None:
        """A weapon that has run out is put away, or it would be fired by mistake once reloaded."""
        arm = self.of(tank).arm
        is_spent = tank.rounds(arm) == 1 and tank.arms[arm].reload < ROUND
        self.take_up(tank, 0 if is_spent else arm)
