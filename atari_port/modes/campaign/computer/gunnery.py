"""Finding the aim that lands a shell or a throw on a square. Computers and hints use it."""

from typing import TYPE_CHECKING, NamedTuple

from atari_port.core import Hitboxes
from atari_port.modes.campaign.rules import harm
from atari_port.modes.campaign.rules.terrain import middle
from atari_port.modes.campaign.rules.unit import Unit

if TYPE_CHECKING:
    from atari_port.modes.campaign.rules.battle import Battle

_ELEVATIONS = (45, 62, 76, 84)
_WEAKEST = 20
_NEAR_ENOUGH = 4  # pixels


class Solution(NamedTuple):
    miss: int  # in pixels
    elevation: int
    force: int


def solve(battle: "Battle", unit: Unit, square: int, strongest: int) -> Solution:
    """The unit must face that square."""
    boxes, found = harm.boxes(battle, unit.number), []
    for elevation in _ELEVATIONS:
        found.append(_bracket(battle, unit, boxes, middle(square), elevation, strongest))
        if found[-1].miss <= _NEAR_ENOUGH:
            break
    return min(found)


def _bracket(
    battle: "Battle", unit: Unit, boxes: Hitboxes, x: int, elevation: int, strongest: int
) -> Solution:
    low, high, tried = _WEAKEST, strongest, []
    shot = harm.launch(battle, unit, elevation, 0)
    while low <= high:
        force = (low + high) // 2
        beyond = (battle.field.trace(shot._replace(force=force), boxes).impact.x - x) * unit.facing
        tried.append(Solution(abs(beyond), elevation, force))
        if not beyond:
            break
        low, high = (low, force - 1) if beyond > 0 else (force + 1, high)
    return min(tried)
