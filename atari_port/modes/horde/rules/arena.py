"""The field during one try at a wave, and what can happen to those on it."""

import copy
from collections.abc import Iterator, Sequence
from typing import Self

from atari_port.audio import Effect
from atari_port.core import Battlefield
from atari_port.kit.rules.dice import Dice
from atari_port.modes.horde.rules.actors import (
    Credits,
    Deed,
    Fire,
    Glimpse,
    Mine,
    Pit,
    Robot,
    Sentry,
    Sight,
    Tank,
)
from atari_port.modes.horde.rules.figures import MARCH_STEPS, Kind, Role
from atari_port.modes.horde.rules.missions import Route
from atari_port.modes.horde.rules.roster import Roster
from atari_port.modes.horde.rules.spacing import nearest_room

SHIELDS, HEALS, CRITICALS = 1, 2, 3  # the bomb's stages
LATE_SAVE = 30  # pixels from the hatch

_NEWS_STEPS = MARCH_STEPS + 1


class Arena:
    def __init__(
        self, field: Battlefield, dice: Dice, route: Route, roster: Roster, tanks: Sequence[Tank]
    ) -> None:
        field.lay_out(route.heights)
        self.field, self.dice, self.route, self.roster = field, dice, route, roster
        self.edition = roster.edition
        self._overtime = self.edition.figures.patience * MARCH_STEPS
        self.ground = field.heights
        self.tanks = list(tanks)
        self.robots: list[Robot] = []
        self.sentries: list[Sentry] = []
        self.mines: tuple[Mine, ...] = ()
        self.pits: tuple[Pit, ...] = ()
        self.fires: tuple[Fire, ...] = ()
        self.credits: tuple[Credits, ...] = ()
        self.bomb = route.entry
        self.carrier: Robot | None = None
        self.carried = 0  # steps, by this carrier
        self.step = 0
        self.arrived = 0  # of the roster
        self.pressure = 0  # builds up until the next of them comes
        self.destroyed = 0  # of the roster
        self.collected = 0
        self.banner = 0  # steps left
        self.is_breached = False
        self.sights: list[Sight] = []
        self._news = "", 0

    def copy(self, field: Battlefield, dice: Dice) -> Self:
        twin = copy.copy(self)
        twin.field, twin.dice, twin.sights = field, dice, self.sights.copy()
        twin.tanks = [tank.copy() for tank in self.tanks]
        twin.robots = [robot.copy() for robot in self.robots]
        twin.sentries = [sentry.copy() for sentry in self.sentries]
        twin.carrier = self.carrier and twin.robots[self.robots.index(self.carrier)]
        return twin

    @property
    def left(self) -> int:
        return len(self.roster.recruits) - self.destroyed

    @property
    def bomb_stage(self) -> int:
        return sum(self.carried >= steps for steps in self.edition.stage_steps)

    @property
    def is_overtime(self) -> bool:
        """Then every robot makes for the hatch, and nothing holds it up. So each wave ends."""
        return self.step >= self._overtime

    @property
    def news(self) -> str:
        return self._news[0] if self.step < self._news[1] else ""

    @property
    def targets(self) -> list[Robot]:
        return [robot for robot in self.robots if robot.entered and robot.health]

    def announce(
        self, news: str, sound: Effect = Effect.NEXT_PLAYER, about: Robot | None = None
    ) -> None:
        self._news = news, self.step + _NEWS_STEPS
        for robot in self.robots:
            robot.is_announced = robot is about
        self.field.sound(sound)

    def middle(self, x: int, height: int = 8) -> tuple[int, int]:
        return x, max(self.ground[x] - height // 2 - 1, 0)

    def glimpse(self, glimpse: Glimpse, start: int, end: int, amount: int = 0) -> None:
        self.sights.append(Sight(glimpse, self.middle(start, 12), self.middle(end), amount))

    def near(self, x: int, y: int, radius: int) -> Iterator[tuple[Robot, int]]:
        """The robots that can be hurt within that circle, each with its distance."""
        for robot in self.targets:
            across = abs(robot.x - x) - robot.half_width
            if across <= radius:
                foot = self.ground[robot.x]
                down = max(foot - robot.height - y, y - foot, 0)
                distance = max(across, down) + max(min(across, down), 0) // 2
                if distance <= radius:
                    yield robot, distance

    def boosted(self, tank: Tank, damage: int) -> int:
        if tank.duty and (allies := self.edition.figures.allies):
            damage = damage * allies.damage // 100
        damage += damage * self.edition.figures.banner_boost // 100 if self.banner else 0
        return damage * self.edition.figures.critical // 100 if tank.critical else damage

    def after_armour(self, robot: Robot, damage: int) -> int:
        carrier, bomb = self.carrier, self.edition.figures.bomb
        is_shielded = (
            carrier and carrier is not robot and self.carried >= self.edition.stage_steps[0]
        )
        if carrier and is_shielded and abs(robot.x - carrier.x) <= bomb.shield_reach:
            damage = damage * (100 - bomb.shield) // 100
        return damage * (100 - robot.figures.armour) // 100

    def hurt(self, robot: Robot, damage: int, by: Tank | None, *, pierces: bool = False) -> int:
        """Return the damage that was done."""
        if not (robot.entered and robot.health):
            return 0
        if by:
            damage = self.boosted(by, damage)
        if robot.trapped:
            damage = damage * self.edition.figures.trapped_damage // 100
        damage = min(damage if pierces else self.after_armour(robot, damage), robot.health)
        robot.health -= damage
        robot.disguised = False
        self.glimpse(Glimpse.DAMAGE, robot.x, robot.x, damage)
        if by:
            by.note(Deed.DAMAGE, damage)
            by.charge_up(0 if by.role is Role.MEDIC else damage)
        if not robot.health:
            self._destroy(robot, by)
        return damage

    def hurt_ours(self, target: Tank | Sentry, damage: int) -> None:
        if not target.health or (isinstance(target, Tank) and target.invulnerable):
            return
        self.glimpse(Glimpse.WOUND, target.x, target.x, min(damage, target.health))
        target.health = max(target.health - damage, 0)
        if not target.health:
            self.glimpse(Glimpse.BURST, target.x, target.x)
            self.field.sound(Effect.BLAST)
            if isinstance(target, Tank):
                target.away, target.disguised = target.figures.away, 0
                target.note(Deed.WRECKS)

    def push(self, robot: Robot, pixels: int, by: Tank) -> None:
        if robot.figures.speed and robot.kind is not Kind.JUGGERNAUT and not self.is_overtime:
            level, pixels = self.ground[robot.x], pixels // 2 if robot.giant else pixels
            places = range(self.route.hatch + 1, self.route.gate + 1)
            robot.x = min(max(robot.x + pixels, places[0]), places[-1])
            robot.x = nearest_room(self.robots, robot, self.edition.figures.spacing, places)
            robot.buried = robot.trapped = robot.effort = 0
            if robot is self.carrier:
                self.bomb = robot.x
            self.fall(robot, level, by)

    def fall(self, robot: Robot, level: int, by: Tank) -> None:
        """`level` is the height of the ground on which it stood."""
        if (depth := self.ground[robot.x] - level) > self.edition.figures.harmless_fall:
            by.note(Deed.PITFALLS, robot is self.carrier)
            self.hurt(robot, depth * self.edition.figures.fall_damage, by)

    def collect(self, tank: Tank, start: int) -> None:
        """The credits within its reach, all along the way from there."""
        reach = tank.figures.collects
        left, right = min(start, tank.x) - reach, max(start, tank.x) + reach
        found = [heap for heap in self.credits if left <= heap.x <= right]
        if found and tank.health:
            self.credits = tuple(heap for heap in self.credits if heap not in found)
            amount = sum(heap.amount for heap in found)
            self.collected += amount
            tank.note(Deed.CREDITS, amount)
            self.glimpse(Glimpse.CASH, tank.x, tank.x, amount)
            self.field.sound(Effect.PURCHASE)
            if tank.role is Role.SCOUT:
                heal(
                    tank,
                    self.edition.figures.scout_healing * len(found),
                    self.edition.figures.overheal,
                )

    def settle(self) -> None:
        """All that has happened has been shown."""
        self.sights.clear()
        for robot in self.robots:
            robot.was = robot.x
        for tank in self.tanks:
            tank.was = tank.x

    def clear_away(self) -> None:
        self.robots = [robot for robot in self.robots if robot.health]
        self.sentries = [sentry for sentry in self.sentries if sentry.health]

    def _destroy(self, robot: Robot, by: Tank | None) -> None:
        self.destroyed += robot.listed
        self.glimpse(Glimpse.BURST, robot.x, robot.x)
        if robot.credits:
            self.credits += (
                Credits(robot.x, robot.credits, self.step + self.edition.figures.credit_life),
            )
        if by:
            by.note(Deed.KILLS)
            for deed, counts in (
                (Deed.GIANTS, robot.giant),
                (Deed.JUGGERNAUTS, robot.kind is Kind.JUGGERNAUT),
                (Deed.SPIES, robot.kind is Kind.SPY),
                (Deed.LATE_SAVES, robot is self.carrier and robot.x < self.route.hatch + LATE_SAVE),
            ):
                if counts:
                    by.note(deed)
        if robot is self.carrier:
            self.carrier, self.carried = None, 0
            if robot.trapped:
                self.bomb = self.route.entry
                self.announce("The pit has the bomb! It starts again", Effect.AUTO_DEFENSE)
                if by:
                    by.note(Deed.BOMBS_SUNK)
        if robot.kind is Kind.SPY:
            self.count_spies()

    def count_spies(self) -> None:
        spies = sum(robot.kind is Kind.SPY and robot.health > 0 for robot in self.robots)
        words = {0: "No spies are left", 1: "One spy is among us"}
        self.announce(words.get(spies, f"{spies} spies are among us"))


def heal(tank: Tank, amount: int, percent: int = 100) -> int:
    """Up to that share of its full health. Return how much it took."""
    amount = max(min(amount, tank.full_health * percent // 100 - tank.health), 0)
    tank.health += amount
    return amount
