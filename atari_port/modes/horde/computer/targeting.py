"""How a cyborg chooses its shot: first what is worth hitting, and then how to hit it."""

from collections.abc import Container, Iterator
from typing import NamedTuple

from atari_port.core import Hitboxes
from atari_port.kit.computer import aiming
from atari_port.kit.computer.thinking import Thought
from atari_port.modes.horde.rules import pits
from atari_port.modes.horde.rules.actors import Robot, Shot, Tank
from atari_port.modes.horde.rules.arena import Arena
from atari_port.modes.horde.rules.figures import Action, Kind, Upgrade
from atari_port.modes.horde.rules.forecast import forecast
from atari_port.modes.horde.rules.gunnery import UNAIMED, boxes_of, foresee, muzzle
from atari_port.modes.horde.rules.weapons import (
    SHELLS,
    SPLASH,
    flow,
    landing_of,
    splashed,
    victim_of,
)

_LOBS = ((50, 1600), (68, 2300), (80, 4600))  # an angle, and force squared over range at it
_NEAR_ENOUGH = 3
_MOST_CONSIDERED = 16  # robots, the foremost
_MOST_TRIED = 4
_FOCUS_REACH = 30  # pixels from the leader's shot
_SHELL_PLACES = 3  # at which one of Scorch's shells is tried
_STEEP = 20  # degrees that the laser's first guess may be off by
_DAMAGING = (Action.BLAST, Action.PIERCE, Action.LASER, Action.NAPALM, Action.TAR, Action.SAPPER)


class Idea(NamedTuple):
    worth: int
    arm: int
    x: int


class Appraisal:
    """The field as one tank sees it, less the damage that its friends have already aimed."""

    def __init__(self, arena: Arena, tank: Tank, shuns: Container[object] = ()) -> None:
        self._arena, self._tank, self._shuns = arena, tank, shuns
        self._aimed: dict[Idea, Shot] = {}
        self._wanted: Container[Robot] | None = None  # if only these count
        self._all = arena.targets
        self._boxes = boxes_of(arena, self._all)
        seen = [robot for robot in self._all if not robot.disguised] or self._all
        self._robots = sorted(seen, key=lambda robot: robot.x)[:_MOST_CONSIDERED]
        self._health = {robot: robot.health for robot in self._robots}
        self._taken: set[Action] = set()
        for friend in arena.tanks:
            if friend.will_fire:
                self._allow_for(friend)

    def follow(self, leader: Tank) -> None:
        """Go only for the robot that is nearest to that tank's shot, of those that it will leave.

        If it has no shot, go for the bomb.
        """
        x = self._arena.bomb
        if leader.will_fire and leader.arms[leader.aim.arm].action not in UNAIMED:
            x = foresee(self._arena, leader, leader.aim, self._boxes).impact.x
        left = [one for one in self._robots if self._health[one] > 0]
        nearest = min(left, key=lambda one: abs(one.x - x), default=None)
        if nearest and abs(nearest.x - x) <= _FOCUS_REACH:
            self._wanted = (nearest,)

    def best_shot(self) -> Thought[Shot | None]:
        ideas = yield from self._shell_ideas()
        for idea in self._ideas():
            if idea.worth > 0:
                ideas.append(idea)
            yield
        ideas.sort(reverse=True)
        for arm in dict.fromkeys(idea.arm for idea in ideas):
            for idea in [idea for idea in ideas if idea.arm == arm][:_MOST_TRIED]:
                if shot := (yield from self._aim(idea)):
                    return shot
        return None

    def mines_are_worth_it(self) -> bool:
        tank = self._tank
        own = [mine for mine in self._arena.mines if mine.seat == tank.seat]
        worth = sum(self._worth(tank, mine.arm, mine.x) for mine in own)
        return bool(own) and worth >= tank.power(own[0].arm) * len(own) // 3

    def _allow_for(self, friend: Tank) -> None:
        arm = friend.aim.arm
        self._taken.add(action := friend.arms[arm].action)
        if action in SHELLS:
            for robot, damage in forecast(self._arena, friend, friend.aim).damage.items():
                self._health[robot] = self._health.get(robot, 0) - damage
        elif action in _DAMAGING:
            at = landing_of(foresee(self._arena, friend, friend.aim, self._boxes))
            for robot, damage in list(self._damage(friend, arm, at.x)) if at else ():
                self._health[robot] -= damage

    def _damage(self, tank: Tank, arm: int, x: int) -> Iterator[tuple[Robot, int]]:
        action, size = tank.arms[arm].action, tank.size(arm)
        power = self._arena.boosted(tank, tank.power(arm))
        power += power * max(tank.salvo(arm) - 1, 0) * tank.edition.figures.follow_up // 100
        if action is Action.NAPALM:
            left, right = flow(self._arena.ground, x, size)
            burnt = (robot for robot in self._robots if left - 4 <= robot.x <= right + 4)
            yield from ((robot, min(power * 4 // 3, self._health[robot])) for robot in burnt)
            return
        for robot in self._robots:
            if (distance := abs(robot.x - x)) <= size + SPLASH + 4:
                damage = splashed(power, max(distance - 4, 0), size)
                if action is Action.LASER and distance:
                    damage //= 4
                if robot.trapped:
                    damage = damage * tank.edition.figures.trapped_damage // 100
                yield robot, min(damage, self._health[robot])

    def _worth(self, tank: Tank, arm: int, x: int) -> int:
        return sum(self._prize(robot, damage) for robot, damage in self._damage(tank, arm, x))

    def _prize(self, robot: Robot, damage: int) -> int:
        if damage <= 0 or (self._wanted is not None and robot not in self._wanted):
            return 0
        if damage >= self._health[robot]:
            damage += 40
        if robot is self._arena.carrier and robot.trapped:
            return damage * (200 + 4 * self._urgency(robot)) // 100
        if robot is self._arena.carrier or robot.kind is Kind.JUGGERNAUT:
            return damage * (100 + 2 * self._urgency(robot)) // 100
        return damage if robot.support < 0 else damage // 2

    def _urgency(self, robot: Robot) -> int:
        """From 0 at the gate to 100 at the hatch."""
        route = self._arena.route
        return 100 * (route.gate - robot.x) // (route.gate - route.hatch)

    def _ideas(self) -> Iterator[Idea]:
        tank = self._tank
        for number, arm in enumerate(tank.arms):
            if not tank.rounds(number) or arm.action in self._shuns:
                continue
            if arm.action in _DAMAGING:
                places = dict.fromkeys(robot.x for robot in self._robots)
                yield from (Idea(self._worth(tank, number, x), number, x) for x in places)
            if arm.action is Action.BLADE and (one := victim_of(self._arena, tank.x, arm.size)):
                yield Idea(min(tank.power(number), one.health) + 40, number, one.x)
            elif arm.action is Action.SENTRY:
                yield Idea(self._worth_of_building(number), number, tank.x)
            elif arm.stakes and not self._arena.is_overtime:
                yield from self._pits(number) if arm.action not in self._taken else ()
            elif arm.action not in self._taken:
                yield from self._hindrances(number, arm.action)

    def _shell_ideas(self) -> Thought[list[Idea]]:
        """Where these shells burst is hard to reckon, so each is tried on the densest places."""
        tank, ideas = self._tank, []
        for number, arm in enumerate(tank.arms):
            if arm.action not in SHELLS or not tank.rounds(number) or arm.action in self._shuns:
                continue
            places = [robot.x for robot in self._robots]
            places.sort(key=lambda x: -self._worth(tank, number, x))
            for x in places[:_SHELL_PLACES]:
                if shot := (yield from self._aim(Idea(0, number, x))):
                    damage = forecast(self._arena, tank, shot).damage
                    worth = sum(
                        self._prize(robot, min(damage.get(robot, 0), self._health[robot]))
                        for robot in self._robots
                    )
                    ideas.append(idea := Idea(worth * 3 // 4, number, x))  # as they are scarce
                    self._aimed[idea] = shot
                    yield
        return ideas

    def _pits(self, arm: int) -> Iterator[Idea]:
        """Under robots, or in their way. Those that are behind it will come to it."""
        arena, tank = self._arena, self._tank
        figures, reach = tank.arms[arm], pits.reach_of(tank, arm)
        stakes = figures.stakes + tank.gain(Upgrade.STAKES, arm)
        free = [one for one in self._robots if pits.can_catch(one) and self._health[one] > 0]
        for x in dict.fromkeys(robot.x + reach // 2 for robot in free):
            if any(abs(pit.x - x) < 3 * reach for pit in arena.pits):
                continue
            caught = [one for one in free if -reach <= one.x - x <= 4 * reach][:stakes]
            damage = arena.boosted(tank, tank.power(arm))
            worth = sum(self._prize(one, min(damage, self._health[one])) for one in caught)
            worth += sum(self._prize(one, self._gain_from_catching(one)) for one in caught)
            if arena.carrier in caught and arena.carrier:
                worth += 5 * self._urgency(arena.carrier)
            yield Idea(worth, arm, x)

    def _gain_from_catching(self, robot: Robot) -> int:
        """It takes double damage, as far as the team can deal that while it is held."""
        arena = self._arena
        volley = sum(arena.boosted(tank, tank.power(0)) for tank in arena.tanks if tank.health)
        return min(self._health[robot] // 2, volley if robot.is_big else volley // 4)

    def _worth_of_building(self, arm: int) -> int:
        tank, bomb = self._tank, self._arena.bomb
        own = (one for one in self._arena.sentries if (one.seat, one.arm) == (tank.seat, arm))
        sentry = next(own, None)
        is_useful = sentry and sentry.x - tank.size(arm) // 2 < max(bomb, tank.x)
        return 0 if is_useful else tank.power(arm) * 15

    def _hindrances(self, arm: int, action: Action) -> Iterator[Idea]:
        """Time is worth more, the nearer the bomb has come."""
        arena, tank, carrier = self._arena, self._tank, self._arena.carrier
        if action is Action.MINE and self._robots:
            leader = carrier if carrier in self._health else self._robots[0]
            assert leader
            stride = (
                leader.figures.speed * (3 if leader is carrier and not leader.giant else 6) // 8
            )
            crowd = sum(max(health, 0) for health in self._health.values())
            worth = min(crowd // 4, tank.power(arm) * 3 // 2)
            yield Idea(worth, arm, max(leader.x - stride, arena.route.hatch))
        if action is Action.DIRT:
            for giant in (one for one in self._robots if one.is_big and not one.buried):
                damage = min(
                    giant.figures.health * tank.edition.figures.smothering // 100, tank.power(arm)
                )
                yield Idea(self._prize(giant, min(damage, self._health[giant])), arm, giant.x)
        if carrier and self._health.get(carrier, 0) > 0 and not arena.is_overtime:
            in_reach = 0 <= carrier.x - tank.x <= tank.size(arm)
            delays = {Action.PIT: 3, Action.TAR: 4, Action.SAPPER: 5, Action.AIR: 7 * in_reach}
            worth = delays.get(action, 0) * (self._urgency(carrier) + 4 * len(self._robots))
            yield Idea(worth, arm, carrier.x - 4 * (action is Action.PIT))

    def _aim(self, idea: Idea) -> Thought[Shot | None]:
        tank, action = self._tank, self._tank.arms[idea.arm].action
        if idea in self._aimed:
            return self._aimed[idea]
        if action in UNAIMED:
            return Shot(idea.arm, 45 if idea.x >= tank.x else 135, tank.aim.force)
        if action is Action.LASER:
            return (yield from self._sight(idea))
        boxes = Hitboxes() if action in (Action.PIT, Action.DIRT) else self._boxes
        heading = 1 if idea.x >= tank.x else -1
        distance = max(abs(idea.x - tank.x), 1)
        near_enough = _NEAR_ENOUGH + 3 * (action in _DAMAGING or action in SHELLS)

        def overshoot(angle: int, force: int) -> int:
            impact = foresee(self._arena, tank, Shot(idea.arm, angle, force), boxes).impact
            return (impact.x - tank.x) * heading - distance

        lobs = (
            (90 - heading * (90 - elevation), aiming.correcting(distance, stiffness, near_enough))
            for elevation, stiffness in _LOBS
        )
        miss, angle, force = yield from aiming.solve(overshoot, lobs, near_enough)
        return Shot(idea.arm, angle, force) if miss <= near_enough else None

    def _sight(self, idea: Idea) -> Thought[Shot | None]:
        arena, tank = self._arena, self._tank
        across, up = idea.x - tank.x, muzzle(arena, tank.x)[1] - arena.ground[idea.x] + 6
        guess = min(max(57 * up // max(abs(across), 1), -60 + _STEEP), 60)
        for turn in (0, 1, -1, 3, -3, 7, -7, _STEEP, -_STEEP):
            shot = Shot(idea.arm, guess + turn if across >= 0 else 180 - guess - turn, 500)
            box = foresee(arena, tank, shot, self._boxes).box
            if box is not None and self._health.get(self._all[box], 0) > 0:
                return shot
            yield
        return None
