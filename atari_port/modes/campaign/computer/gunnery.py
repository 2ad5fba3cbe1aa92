"""Finding the aim that lands a shell or a throw on a square. Computers and hints use it."""

from typing import TYPE_CHECKING

from atari_port.kit.computer import aiming
from atari_port.kit.computer.thinking import Thought
from atari_port.modes.campaign.rules import harm
from atari_port.modes.campaign.rules.terrain import middle
from atari_port.modes.campaign.rules.unit import Unit

if TYPE_CHECKING:
    from atari_port.modes.campaign.rules.battle import Battle

_ELEVATIONS = (45, 62, 76, 84)
_WEAKEST = 20
_NEAR_ENOUGH = 4  # pixels


def solve(battle: "Battle", unit: Unit, square: int, strongest: int) -> Thought[aiming.Solution]:
    """The unit must face that square. The solution's angle is an elevation."""
    boxes, forces = harm.boxes(battle, unit.number), aiming.halving(_WEAKEST, strongest)

    def overshoot(elevation: int, force: int) -> int:
        impact = battle.field.trace(harm.launch(battle, unit, elevation, force), boxes).impact
        return (impact.x - middle(square)) * unit.facing

    return aiming.solve(overshoot, ((each, forces) for each in _ELEVATIONS), _NEAR_ENOUGH)
