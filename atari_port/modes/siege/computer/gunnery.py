"""Where the computer's shells should land, and the aim that takes them there."""

from math import hypot, isqrt

from atari_port.core import HEIGHT
from atari_port.kit.computer import aiming
from atari_port.kit.computer.thinking import Thought
from atari_port.modes.siege.rules.actors import Building
from atari_port.modes.siege.rules.battle import Battle
from atari_port.modes.siege.rules.figures import (
    HIT_FLIERS,
    HIT_WALKERS,
    SHELLS,
    TROOPS,
    WALLS,
    Kind,
    Shell,
    Structure,
)
from atari_port.modes.siege.rules.game import MAX_FORCE, SiegeGame
from atari_port.modes.siege.rules.state import SiegeGun

_ANGLES = (60, 72, 45, 120, 135)
_DAMAGE_A_PIXEL = 8  # of a blast's radius, in Scorch
_EARTHWORKS = (Shell.DIGGER, Shell.DIRT)
_STRAY = 7  # pixels by which one of those may miss, and must still do its work
_THREAT = 3  # a defence that can hit the army counts as so many times its health


def best_spot(game: SiegeGame, shell: int, entries: tuple[int, ...]) -> Thought[int | None]:
    """The column at which that shell would do most for an attack from there, if any."""
    battle, radius = game.battle, game.launch(SiegeGun(shell=shell)).size or 0
    standing = [one for one in battle.buildings if one.health]
    columns = {one.middle for one in standing}
    if shell_moves_soil := SHELLS[shell] in _EARTHWORKS:
        columns |= {min(one.right + 1, battle.width - 1) for one in standing}
    best, least = None, _resistance(game, battle, entries)
    for x in sorted(columns):
        spots = (
            (max(x - _STRAY, 0), min(x + _STRAY, battle.width - 1)) if shell_moves_soil else (x,)
        )
        outcomes = (_after(battle, SHELLS[shell], radius, spot) for spot in spots)
        left = max(_resistance(game, outcome, entries) for outcome in outcomes)
        if left < least:
            best, least = x, left
        yield
    return best


def best_aim(game: SiegeGame, shell: int, x: int) -> Thought[aiming.Solution]:
    boxes, forces = game.targets(shell)[1], aiming.halving(0, MAX_FORCE)

    def overshoot(angle: int, force: int) -> int:
        impact = game.field.trace(game.launch(SiegeGun(angle, force, shell)), boxes).impact
        return (impact.x - x) * (1 if angle < 90 else -1)

    return aiming.solve(overshoot, ((angle, forces) for angle in _ANGLES), near_enough=1)


def _after(battle: Battle, shell: Shell, radius: int, x: int) -> Battle:
    """An estimate, which is many times quicker than the engine."""
    twin = battle.copy()
    if shell in _EARTHWORKS:
        ground, down = bytearray(battle.ground), 1 if shell is Shell.DIGGER else -1
        for column in range(max(x - radius, 0), min(x + radius + 1, battle.width)):
            depth = isqrt(radius**2 - (column - x) ** 2)
            ground[column] = min(max(ground[column] + down * depth, 0), HEIGHT)
        twin.settle(bytes(ground))
        return twin
    roofs = (one.top for one in battle.buildings if one.health and not one.gap_to(x))
    y = min(roofs, default=battle.ground[x])
    for number, one in enumerate(battle.buildings):
        if (inside := radius - hypot(one.gap_to(x), max(one.top - y, y - one.foot, 0))) > 0:
            twin.hurt(
                number, int(inside * _DAMAGE_A_PIXEL * battle.figures.shot(shell).power / 100)
            )
    return twin


def _resistance(game: SiegeGame, battle: Battle, entries: tuple[int, ...]) -> float:
    """The work that the village has left for this army. Half of a building's is its last blow."""
    hires = dict(zip(TROOPS, game.reserves, strict=False))
    fliers, walkers = hires.pop(Kind.BALLOON) * 3, sum(hires.values())
    in_the_air, work = fliers / max(fliers + walkers, 1), 0.0
    for one in battle.buildings:
        if one.health:
            own = battle.figures.buildings[one.kind]
            effort = (one.health + own.health) * 100 / (100 - own.armour)
            if one.kind in WALLS:
                work += effort * (1 - in_the_air) * _bars_the_way(battle, one, entries)
                continue
            threat = in_the_air * (one.kind in HIT_FLIERS)
            threat += (1 - in_the_air) * (one.kind in HIT_WALKERS)
            work += effort * (1 + _THREAT * max(threat, one.kind is Structure.SHRINE))
    return work


def _bars_the_way(battle: Battle, wall: Building, entries: tuple[int, ...]) -> bool:
    """Whether it stands, unburied, between one of those entries and the town hall."""
    hall = next(one.middle for one in battle.buildings if one.kind is Structure.TOWN_HALL)
    for start in (battle.entries[entry] for entry in entries):
        face = wall.left if start < hall else wall.right
        if min(start, hall) < face < max(start, hall) and battle.ground[face] > wall.top:
            return True
    return False
