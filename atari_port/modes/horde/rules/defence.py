"""What the tanks' side does by itself: in each step of a march, after it, and between waves."""

from atari_port.modes.horde.rules.actors import Deed, Glimpse, Sentry, Tank
from atari_port.modes.horde.rules.arena import Arena, heal
from atari_port.modes.horde.rules.figures import (
    LEVEL_COST,
    MARCH_STEPS,
    Role,
    Upgrade,
)
from atari_port.modes.horde.rules.march import in_sight


def defend(arena: Arena) -> None:
    for sentry in arena.sentries:
        if sentry.idle:
            sentry.idle -= 1
        elif sentry.health:
            _guard(arena, sentry)
    for fire in arena.fires:
        for robot in arena.robots:
            if fire.left <= robot.x <= fire.right:
                arena.hurt(robot, fire.damage, arena.tanks[fire.seat])
    for tank in arena.tanks:
        _wait(arena, tank)
    arena.step += 1
    arena.banner = max(arena.banner - 1, 0)
    arena.fires = tuple(fire for fire in arena.fires if fire.ends > arena.step)
    arena.credits = tuple(heap for heap in arena.credits if heap.ends > arena.step)


def after_march(arena: Arena) -> None:
    for tank in arena.tanks:
        tank.interceptions = 0
        if tank.health:
            heal(tank, tank.full_health * tank.gain(Upgrade.REPAIR) // 100)
            tank.ammunition = tuple(
                min(held + tank.improved(arm.reload, Upgrade.RELOAD, number), tank.capacity(number))
                for number, (arm, held) in enumerate(zip(tank.arms, tank.ammunition, strict=True))
            )
        else:
            tank.away -= 1
            if not tank.away:
                tank.x = tank.was = base_of(arena, tank)
                restore(tank)
        tank.is_ready = not tank.health
        refuel(tank)


def before_wave(tank: Tank) -> None:
    restore(tank)
    tank.receipts = ()
    tank.is_ready = tank.concedes = tank.will_fire = tank.will_use_ability = False
    tank.invulnerable = tank.critical = tank.disguised = tank.builds_at_once = 0
    if tank.role is Role.MEDIC:
        tank.charge_up(
            _charge_a_step(tank) * MARCH_STEPS * tank.edition.figures.pause_charge // 100
        )


def restore(tank: Tank) -> None:
    tank.health, tank.away, tank.interceptions, tank.was = tank.full_health, 0, 0, tank.x
    tank.fill_clips()


def refuel(tank: Tank) -> None:
    tank.fuel = tank.improved(tank.figures.drive, Upgrade.ENGINE) * LEVEL_COST


def base_of(arena: Arena, tank: Tank) -> int:
    return arena.route.hatch + 14 + 12 * tank.seat


def patients_of(arena: Arena, medic: Tank) -> list[Tank]:
    """The medic is one of them."""
    standing = (tank for tank in arena.tanks if tank.health)
    return [tank for tank in standing if abs(tank.x - medic.x) <= arena.edition.figures.medic_reach]


def _charge_a_step(tank: Tank) -> int:
    """A medic gets twice as much, as its damage earns it none."""
    return tank.edition.figures.charge_a_step * (2 if tank.role is Role.MEDIC else 1)


def _wait(arena: Arena, tank: Tank) -> None:
    if tank.health:
        tank.charge_up(_charge_a_step(tank))
        if tank.role is Role.MEDIC:
            _nurse(arena, tank)
        if arena.credits:
            arena.collect(tank, tank.x)
    tank.invulnerable, tank.critical = max(tank.invulnerable - 1, 0), max(tank.critical - 1, 0)
    tank.disguised, tank.builds_at_once = (
        max(tank.disguised - 1, 0),
        max(tank.builds_at_once - 1, 0),
    )


def _guard(arena: Arena, sentry: Sentry) -> None:
    owner, x = arena.tanks[sentry.seat], sentry.x
    reach = owner.size(sentry.arm)
    in_range = [one for one in arena.targets if abs(one.x - x) <= reach and not one.disguised]
    in_range.sort(key=lambda one: abs(one.x - x))
    if target := next((one for one in in_range if in_sight(arena, x, one.x)), None):
        arena.glimpse(Glimpse.BULLET, x, target.x)
        sentry.tally += arena.hurt(target, owner.power(sentry.arm), owner)
        if not target.health:
            owner.note(Deed.SENTRY_KILLS)


def _nurse(arena: Arena, medic: Tank) -> None:
    patient = min(patients_of(arena, medic), key=lambda one: one.health * 100 // one.full_health)
    amount = medic.improved(arena.edition.figures.medic_healing, Upgrade.HEALING)
    if healed := heal(patient, amount, arena.edition.figures.overheal):
        medic.note(Deed.HEALING, healed)
        arena.glimpse(Glimpse.CURE, medic.x, patient.x)
