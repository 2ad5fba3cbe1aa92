"""An arena as whole numbers, for the checksum."""

import zlib
from collections.abc import Iterator
from itertools import chain

from atari_port.modes.horde.rules.arena import Arena


def numbers_of(arena: Arena) -> Iterator[int]:
    yield from (arena.bomb, arena.carried, arena.step, arena.arrived, arena.pressure)
    yield from (arena.destroyed, arena.collected, arena.banner)
    for tank in arena.tanks:
        levels = sorted(f"{role} {arm} {name} {n}" for (role, arm, name), n in tank.levels.items())
        yield _number(" ".join((tank.role, tank.brew, *levels)))
        yield from (tank.x, tank.health, tank.fuel, *tank.ammunition, *tank.aim, tank.away)
        yield from (tank.is_ready, tank.will_fire, tank.will_use_ability, tank.concedes)
        yield from (tank.charge, tank.interceptions, tank.invulnerable, tank.critical)
        yield from (tank.disguised, tank.builds_at_once, tank.charges, tank.spent)
    for robot in arena.robots:
        yield from (_number(robot.kind), robot.x, robot.health, robot.giant, robot.critical)
        yield from (robot.support, robot.credits, robot.lead, robot.post, robot.disguised)
        yield from (robot.effort, robot.work, robot.slowed, robot.sapped, robot.buried)
        yield from (robot.entered, robot is arena.carrier)
    for one in arena.sentries:
        yield from (one.seat, one.arm, one.x, one.health, one.idle, one.tally)
    yield from chain(*arena.mines, *arena.fires, *arena.credits)
    yield from _additions(arena)


def _additions(arena: Arena) -> Iterator[int]:
    """Each is there only while it is in use, so an edition without it keeps its checksums."""
    yield from chain(*arena.pits)
    for number, robot in enumerate(arena.robots):
        if robot.is_wary:
            yield from (number, robot.trapped)
    for tank in arena.tanks:
        if tank.duty:
            yield from (tank.seat, _number(tank.duty), tank.leader)
        yield from (receipt.spent for receipt in tank.receipts)


def _number(text: str) -> int:
    return zlib.crc32(text.encode())
