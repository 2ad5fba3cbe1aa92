"""Finding the aim that lands a shell or a throw on a square. Computers and hints use it."""

import math
from typing import TYPE_CHECKING

from atari_port.core import Weapon
from atari_port.core.shot import MAX_FORCE
from atari_port.kit.computer import aiming
from atari_port.kit.computer.thinking import Thought
from atari_port.kit.rules.dice import Dice
from atari_port.modes.campaign.rules import harm
from atari_port.modes.campaign.rules.figures import SQUARE
from atari_port.modes.campaign.rules.handling import ELEVATIONS
from atari_port.modes.campaign.rules.terrain import middle
from atari_port.modes.campaign.rules.unit import Unit

if TYPE_CHECKING:
    from atari_port.modes.campaign.rules.battle import Battle

_ELEVATIONS = (45, 62, 76, 84)
_WEAKEST = 20
_NEAR_ENOUGH = 4  # pixels
_FORCE_OF_A_PIXEL = 16  # of a Stomp's reach


def solve(battle: "Battle", unit: Unit, square: int, strongest: int) -> Thought[aiming.Solution]:
    """The unit must face that square. The solution's angle is an elevation."""
    boxes, forces = harm.boxes(battle, unit.number), aiming.halving(_WEAKEST, strongest)

    def overshoot(elevation: int, force: int) -> int:
        impact = battle.field.trace(harm.launch(battle, unit, elevation, force), boxes).impact
        return (impact.x - middle(square)) * unit.facing

    return aiming.solve(overshoot, ((each, forces) for each in _ELEVATIONS), _NEAR_ENOUGH)


def beam(battle: "Battle", unit: Unit, square: int) -> aiming.Solution:
    """For a laser, at the tank on that square, which the unit must face."""
    (x, y), boxes = harm.muzzle(battle, unit.square), harm.boxes(battle, unit.number)
    rise = y - battle.terrain.floor[square] + harm.TANK_HEIGHT // 2
    straight = round(math.degrees(math.atan2(rise, abs(middle(square) - x))))
    target = [each.square for each in battle.fighting()].index(square)
    for elevation in (straight, straight + 1, straight - 1):
        shot = harm.launch(battle, unit, elevation, MAX_FORCE)._replace(weapon=Weapon.LASER)
        if elevation in ELEVATIONS and target in battle.field.copy().fire(shot, boxes).damage:
            return aiming.Solution(0, elevation, MAX_FORCE)
    return aiming.Solution(abs(middle(square) - x) + MAX_FORCE, 0, MAX_FORCE)


def stomp(squares: int) -> aiming.Solution:
    return aiming.Solution(0, _ELEVATIONS[0], squares * SQUARE * _FORCE_OF_A_PIXEL)


def usual_error(battle: "Battle", unit: Unit) -> float:
    """In per cent of the force. Its hand is steadier where the rules themselves scatter shells."""
    steadiness = 18 if battle.edition.figures.spotting.scatter else 6
    return max(135 - unit.tank.accuracy, 0) / steadiness


def shaken(force: int, error: float, dice: Dice) -> int:
    """Off by up to `error` per cent, either way."""
    shake = round(force * error / 100)
    return min(max(force + dice.between(-shake, shake), 0), MAX_FORCE)
