"""What the ground does to a tank: falls, burial and digging."""

from typing import NamedTuple

from atari_port.modes.campaign.rules import deployment
from atari_port.modes.campaign.rules.figures import Soil
from atari_port.modes.campaign.rules.state import BattleState
from atari_port.modes.campaign.rules.unit import Unit


class Footing(NamedTuple):
    fall: int  # pixels
    depth: int


def level(battle: BattleState, unit: Unit) -> int:
    """The y on which it stands, which is under the surface if it is buried."""
    return battle.terrain.floor[unit.square] + unit.depth


def deepest(battle: BattleState, unit: Unit) -> int:
    """That it can be buried in this turn."""
    is_sheltered = deployment.shelter(battle, battle.turn)
    return unit.depth if is_sheltered else battle.edition.figures.soil.deepest


def footing(battle: BattleState, unit: Unit, old_level: int) -> Footing:
    """Of a tank that was at that level. It rides up on a little soil, and on a wall."""
    soil, cover = battle.edition.figures.soil, old_level - battle.terrain.floor[unit.square]
    depth = min(max(cover, 0), deepest(battle, unit))
    is_buried = depth >= soil.burial and not battle.terrain.walls[unit.square]
    return Footing(max(-cover, 0), depth if is_buried else 0)


def fall_harm(soil: Soil, pixels: int) -> int:
    """When the ground goes from under a tank, or it is pushed down. Armour is no help."""
    return max(pixels - soil.safe_fall, 0) * soil.fall // 100


def drive_harm(battle: BattleState, start: int, end: int) -> int:
    """For driving between those squares. A tank can go down as steeply as it can climb."""
    floor, figures, way = battle.terrain.floor, battle.edition.figures, 1 if end > start else -1
    drops = (floor[s + way] - floor[s] - figures.field.climb for s in range(start, end, way))
    return sum(drop * figures.soil.fall // 100 for drop in drops if drop > 0)


def dig_cost(soil: Soil, pixels: int) -> int:
    return -(-pixels * soil.dig // 100)


def bank_cost(battle: BattleState, start: int, end: int) -> int:
    """The extra points for digging a way up soil that is too steep to climb. 0 if it cannot."""
    terrain, figures = battle.terrain, battle.edition.figures
    excess = terrain.floor[start] - terrain.floor[end] - figures.field.climb
    if excess <= 0 or terrain.walls[end]:
        return 0
    return min(dig_cost(figures.soil, excess), figures.soil.bank)
