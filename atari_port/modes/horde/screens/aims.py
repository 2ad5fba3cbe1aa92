"""What each person at this window is about to do. The game hears of an aim only as it is fired."""

from atari_port.modes.horde.rules.actors import Shot, Tank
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
