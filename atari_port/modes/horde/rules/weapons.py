"""What each weapon does, and the abilities that are used along with a shot."""

from collections.abc import Callable, Collection
from functools import partial

from atari_port.audio import Effect
from atari_port.core import HEIGHT, WIDTH, Ending, Launch, MarkKind, Outcome, Point, Weapon
from atari_port.modes.horde.rules import pits
from atari_port.modes.horde.rules.actors import (
    Deed,
    Fire,
    Glimpse,
    Mine,
    Robot,
    Sentry,
    Sight,
    Tank,
)
from atari_port.modes.horde.rules.arena import Arena
from atari_port.modes.horde.rules.figures import ROUND, Ability, Action, Kind, Upgrade
from atari_port.modes.horde.rules.gunnery import boxes_of, foresee, heading_of, launch_of, muzzle

SPLASH = 3  # pixels by which a blast reaches beyond its crater
PUDDLE = 9  # to each side of where napalm lands
FLAME_GAP = 6
SHELLS = {
    Action.ROLLER: Weapon.HEAVY_ROLLER,
    Action.LEAPFROG: Weapon.LEAPFROG,
    Action.MIRV: Weapon.MIRV,
    Action.FUNKY_BOMB: Weapon.FUNKY_BOMB,
    Action.NUKE: Weapon.NUKE,
    Action.DEATHS_HEAD: Weapon.DEATHS_HEAD,
}

_BURIAL_DEPTH = 5
_SALVO_SPREAD = 8  # of force, between one rocket and the next
_FLOW_FRAMES = 20


class Volley:
    """One tank's part in a volley. `animate` shows what has changed, over so many frames."""

    def __init__(self, arena: Arena, tank: Tank, animate: Callable[[int], None]) -> None:
        self._arena, self._tank, self._animate = arena, tank, animate
        self._figures, self._shot = arena.edition.figures, tank.aim
        self._arm = tank.arms[tank.aim.arm]
        self._power, self._size = tank.power(tank.aim.arm), tank.size(tank.aim.arm)

    def play(self) -> None:
        arena, tank = self._arena, self._tank
        healths = [(robot, robot.health) for robot in arena.robots]
        if tank.will_use_ability:
            (self._detonate if tank.figures.ability is Ability.DETONATE else self._rage)()
        if tank.will_fire:
            self._fire()
        tank.will_fire = tank.will_use_ability = False
        pits.catch(arena)
        hurt = [
            (robot, health - robot.health) for robot, health in healths if robot.health < health
        ]
        tank.note_best(Deed.MOST_DAMAGE, sum(damage for _, damage in hurt))
        tank.note_best(Deed.MOST_KILLS, sum(not robot.health for robot, _ in hurt))
        arena.clear_away()

    def _fire(self) -> None:
        tank, number = self._tank, self._shot.arm
        salvo, held = tank.salvo(number), list(tank.ammunition)
        held[number] -= salvo * ROUND
        tank.ammunition = tuple(held)
        tank.note(Deed.SHOTS)
        if self._arm.action not in (Action.SAPPER, Action.BLADE):
            tank.disguised = 0
        for rocket in range(salvo):
            spread = _SALVO_SPREAD * (0, 1, -1)[rocket % 3]
            self._shot = tank.aim._replace(force=min(max(tank.aim.force + spread, 0), 1000))
            _ACTIONS[self._arm.action](self)
            self._power = tank.power(number) * self._figures.follow_up // 100
            self._size = tank.size(number) // 2

    def _gain(self, upgrade: Upgrade) -> int:
        return self._tank.gain(upgrade, self._shot.arm)

    def _launch(self, weapon: Weapon, passed: Collection[Robot] = ()) -> Outcome:
        arena = self._arena
        size = None if weapon is Weapon.TRACER else self._size
        launch = launch_of(arena, self._tank, self._shot, weapon, size)
        return arena.field.fire(launch, boxes_of(arena, arena.targets, passed))

    def _fly(self, weapon: Weapon = Weapon.TRACER, passed: Collection[Robot] = ()) -> Point | None:
        """Return where it landed, unless it was lost."""
        return landing_of(self._launch(weapon, passed))

    def _in_the_way(self, most: int) -> list[Robot]:
        """The first so many robots that the shot would meet, if none of them stopped it."""
        arena, robots, passed = self._arena, self._arena.targets, list[Robot]()
        while len(passed) < most:
            box = foresee(arena, self._tank, self._shot, boxes_of(arena, robots, passed)).box
            if box is None:
                break
            passed.append(robots[box])
        return passed

    def _level(self) -> None:
        self._arena.ground = self._arena.field.heights

    def _cover(self, at: tuple[int, int], radius: int) -> None:
        self._arena.sights.append(Sight(Glimpse.AREA, at, at, radius))

    def _splash(self, at: tuple[int, int], power: int, size: int) -> list[Robot]:
        """Return the robots that it has reached."""
        self._cover(at, size + SPLASH)
        reached = list(self._arena.near(*at, size + SPLASH))
        for robot, distance in reached:
            self._arena.hurt(robot, splashed(power, distance, size), self._tank)
        return [robot for robot, _ in reached]

    def _blast(self) -> None:
        arena, tank = self._arena, self._tank
        passed = self._in_the_way(self._gain(Upgrade.PIERCING))
        at = self._fly(Weapon.MISSILE, passed)
        for robot in passed:
            arena.hurt(robot, self._power * self._figures.piercing_damage // 100, tank)
        reached = self._splash(at, self._power, self._size) if at else []
        self._level()
        if at and (embers := self._gain(Upgrade.EMBERS)):
            left, right = max(at.x - self._size, 0), min(at.x + self._size, WIDTH - 1)
            self._ignite(left, right, self._power * embers // 100, self._figures.embers_last)
        if pixels := self._gain(Upgrade.KNOCKBACK):
            for robot in sorted(reached, key=lambda robot: -robot.x):
                if robot.health and not robot.trapped:
                    arena.push(robot, pixels, tank)

    def _ignite(self, left: int, right: int, damage: int, lasts: int) -> None:
        arena = self._arena
        arena.fires += (Fire(self._tank.seat, left, right, damage // lasts, arena.step + lasts),)

    def _shell(self) -> None:
        for mark in self._launch(SHELLS[self._arm.action]).marks:
            if mark.kind is MarkKind.BLAST:
                self._splash(mark.at, self._power, mark.size)
        self._level()

    def _pierce(self) -> None:
        arena, tank = self._arena, self._tank
        passed = self._in_the_way(self._figures.pierced + self._gain(Upgrade.PIERCING))
        at = self._fly(Weapon.MISSILE, passed)
        for robot in passed:
            arena.hurt(robot, self._power, tank)
        if at:
            self._splash(at, self._power // 2, self._size)
        self._level()
        tank.interceptions = self._figures.interceptions

    def _hinder(self, stops: bool) -> None:
        arena, lasts = self._arena, self._arm.lasts
        if at := self._fly():
            arena.field.sound(Effect.PLASMA if stops else Effect.LIQUID_DIRT)
            self._cover(at, self._size)
            for robot, _ in list(arena.near(*at, self._size)):
                if stops and not robot.is_big:
                    robot.sapped = lasts
                elif robot.kind is not Kind.JUGGERNAUT:
                    robot.slowed = max(robot.slowed, lasts)
                arena.hurt(robot, self._power, self._tank)
            arena.sights += (
                Sight(Glimpse.GUST, at, (at.x + side * self._size, at.y)) for side in (-1, 1)
            )

    def _napalm(self) -> None:
        arena, tank = self._arena, self._tank
        if not (at := self._fly()):
            return
        arena.field.sound(Effect.NAPALM)
        left, right = flow(arena.ground, at.x, self._size)
        for x in range(left, right + 1, FLAME_GAP):
            arena.glimpse(Glimpse.FLAME, at.x, x)
        self._animate(_FLOW_FRAMES)
        self._ignite(left, right, self._power, self._arm.lasts)
        burnt = [one for one in arena.targets if left - 4 <= one.x <= right + 4]
        tank.note_best(Deed.MOST_BURNT, len(burnt))
        for robot in burnt:
            arena.hurt(robot, self._power, tank)

    def _blow(self, heading: int, reach: int, pixels: int) -> None:
        arena, tank = self._arena, self._tank
        arena.field.sound(Effect.THRUST)
        x, y = muzzle(arena, tank.x)
        arena.sights += (
            Sight(Glimpse.GUST, (x, y), (x + heading * reach, y + rise)) for rise in (-8, 0, 8)
        )
        for robot in arena.targets:
            if -robot.half_width <= (robot.x - tank.x) * heading <= reach:
                arena.push(robot, heading * pixels, tank)

    def _air(self) -> None:
        self._blow(heading_of(self._shot), self._size, self._power)

    def _rage(self) -> None:
        """It comes after the shot would have been aimed, so the shot goes first."""
        if self._tank.will_fire:
            self._fire()
            self._tank.will_fire = False
        self._blow(1, self._figures.rage_reach, self._figures.rage_push)

    def _lay_mine(self) -> None:
        arena, seat = self._arena, self._tank.seat
        if at := self._fly():
            own = [mine for mine in arena.mines if mine.seat == seat]
            own = [*own, Mine(seat, self._shot.arm, at.x)][-self._figures.most_mines :]
            arena.mines = (*(mine for mine in arena.mines if mine.seat != seat), *own)
            arena.field.sound(Effect.BUMP)
            self._cover(arena.middle(at.x, 2), self._size + SPLASH)

    def _detonate(self) -> None:
        arena, tank = self._arena, self._tank
        own = [(arena.middle(one.x, 2), one.arm) for one in arena.mines if one.seat == tank.seat]
        arena.mines = tuple(mine for mine in arena.mines if mine.seat != tank.seat)
        for at, arm in own:
            self._splash(at, tank.power(arm), tank.size(arm))
        for at, arm in own:
            arena.field.set_off(Launch(at, weapon=Weapon.MISSILE, size=tank.size(arm) // 2))
        self._level()

    def _build(self) -> None:
        build(self._arena, self._tank, self._shot.arm, at_once=bool(self._tank.builds_at_once))

    def _laser(self) -> None:
        arena, tank = self._arena, self._tank
        robots, passed = arena.targets, self._in_the_way(self._gain(Upgrade.PIERCING) + 1)[:-1]
        outcome = foresee(arena, tank, self._shot, boxes_of(arena, robots, passed))
        arena.field.sound(Effect.LASER)
        arena.sights.append(Sight(Glimpse.BEAM, muzzle(arena, tank.x), outcome.impact))
        self._animate(20)
        for robot in passed:
            arena.hurt(robot, self._power * 3 // 4, tank)
        if outcome.box is not None:
            arena.hurt(robots[outcome.box], self._power * 3 // 4, tank)
            self._splash(outcome.impact, self._power // 4, self._size)

    def _stab(self) -> None:
        arena, tank = self._arena, self._tank
        if victim := victim_of(arena, tank.x, self._size):
            arena.field.sound(Effect.MISSILE_HIT)
            arena.glimpse(Glimpse.BEAM, tank.x, victim.x)
            arena.hurt(victim, self._power, tank, pierces=True)
            tank.disguised = 0

    def _dig(self) -> None:
        """The shell passes through robots, so that the pit opens under their feet."""
        arena, before = self._arena, self._arena.ground
        at = self._fly(Weapon.RIOT_BOMB, arena.robots)
        self._level()
        if at:
            self._cover(at, self._size)
            self._tank.note(Deed.PITS)
            pits.set_stakes(arena, self._tank, self._shot.arm, at.x)
            pits.catch(arena)
        for robot in arena.targets:
            if not robot.trapped:
                arena.fall(robot, before[robot.x], self._tank)

    def _bury(self) -> None:
        arena, before = self._arena, self._arena.ground
        if at := self._fly(Weapon.DIRT_BALL, arena.robots):
            self._cover(at, self._size)
            pits.fill_in(arena, at.x, self._size // 2)
        self._level()
        for robot in arena.targets:
            if before[robot.x] - arena.ground[robot.x] >= _BURIAL_DEPTH:
                robot.buried = 0 if robot.kind is Kind.JUGGERNAUT else self._arm.lasts
                self._tank.note(Deed.BURIALS, robot.giant)
                damage = min(robot.figures.health * self._figures.smothering // 100, self._power)
                arena.hurt(robot, damage, self._tank, pierces=True)


_ACTIONS: dict[Action, Callable[[Volley], None]] = {
    Action.BLAST: Volley._blast,
    Action.TAR: partial(Volley._hinder, stops=False),
    Action.NAPALM: Volley._napalm,
    Action.AIR: Volley._air,
    Action.MINE: Volley._lay_mine,
    Action.PIERCE: Volley._pierce,
    Action.SENTRY: Volley._build,
    Action.LASER: Volley._laser,
    Action.SAPPER: partial(Volley._hinder, stops=True),
    Action.BLADE: Volley._stab,
    Action.PIT: Volley._dig,
    Action.DIRT: Volley._bury,
    **dict.fromkeys(SHELLS, Volley._shell),
}


def landing_of(outcome: Outcome) -> Point | None:
    x, y = outcome.impact
    is_lost = outcome.ending is Ending.LOST or not 0 <= x < WIDTH
    return None if is_lost else Point(x, min(y, HEIGHT - 1))


def splashed(power: int, distance: int, size: int) -> int:
    """It falls to a third at the edge."""
    return power - 2 * power * distance // (3 * (size + SPLASH))


def flow(ground: bytes, x: int, reach: int) -> tuple[int, int]:
    """The ends of a fire: it runs on for as long as the ground is below where it landed."""

    def end(heading: int) -> int:
        place, last = x + heading * PUDDLE, x + heading * reach
        while place != last and 0 <= place < WIDTH and ground[place] > ground[x]:
            place += heading
        return min(max(place, 0), WIDTH - 1)

    return end(-1), end(1)


def victim_of(arena: Arena, x: int, reach: int) -> Robot | None:
    beside = (one for one in arena.targets if abs(one.x - x) - one.half_width <= reach)
    return max(beside, key=lambda one: one.health, default=None)


def build(arena: Arena, tank: Tank, arm: int, *, at_once: bool) -> None:
    """A sentry that stands already is moved. The big one goes before the tank, the small behind."""
    figures = tank.arms[arm]
    x = min(max(tank.x + (11 if arm == 1 else -11), 0), arena.route.gate)
    sentry = Sentry(tank.seat, arm, x, figures.health, 0 if at_once else figures.lasts)
    for old in arena.sentries:
        if (old.seat, old.arm) == (tank.seat, arm):
            sentry.tally, old.health = old.tally, 0
    arena.sentries = [*(one for one in arena.sentries if one.health), sentry]
    arena.field.sound(Effect.LONG_BARREL)
