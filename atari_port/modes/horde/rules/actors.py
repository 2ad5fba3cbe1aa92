"""Whoever and whatever is on the field. Each has an x at its middle, and stands on the ground."""

from dataclasses import dataclass, field
from enum import Enum, StrEnum, auto
from typing import NamedTuple, Self

from atari_port.modes.horde.rules.edition import HordeEdition
from atari_port.modes.horde.rules.figures import (
    ROUND,
    Arm,
    Brew,
    Duty,
    Kind,
    RobotFigures,
    Role,
    RoleFigures,
    Upgrade,
)

HULL = -1  # in place of a weapon's number, for an upgrade of the tank itself


class Deed(StrEnum):
    """What is counted for each tank, over the whole mission."""

    DAMAGE = auto()
    KILLS = auto()
    CREDITS = auto()
    HEALING = auto()
    WRECKS = auto()
    SHOTS = auto()
    PITS = auto()
    ORDERS = auto()  # to allies
    GIANTS = auto()
    JUGGERNAUTS = auto()
    SPIES = auto()
    SENTRY_KILLS = auto()
    LATE_SAVES = auto()
    PITFALLS = auto()
    BOMBS_SUNK = auto()
    BURIALS = auto()
    MOST_BURNT = auto()  # these three in one shot
    MOST_KILLS = auto()
    MOST_DAMAGE = auto()


class Shot(NamedTuple):
    arm: int
    angle: int
    force: int


class Receipt(NamedTuple):
    """What was bought, and how the tank stood before that."""

    ware: tuple[Role, int, Upgrade] | Brew
    levels: dict[tuple[Role, int, Upgrade], int]
    brew: Brew
    charges: int
    spent: int


class _Changing:
    def copy(self) -> Self:
        """Its members are replaced and never changed in place, so copies can share them."""
        twin = object.__new__(type(self))
        twin.__dict__.update(self.__dict__)
        return twin


@dataclass(eq=False)
class Tank(_Changing):
    edition: HordeEdition
    seat: int
    role: Role
    x: int
    was: int = 0  # its x as last shown
    health: int = 0
    fuel: int = 0
    ammunition: tuple[int, ...] = ()
    aim: Shot = Shot(0, 45, 400)  # noqa: RUF009 - it is immutable
    is_ready: bool = False
    will_fire: bool = False
    will_use_ability: bool = False
    concedes: bool = False
    away: int = 0
    charge: int = 0
    interceptions: int = 0
    invulnerable: int = 0  # these four are the steps that are left
    critical: int = 0
    disguised: int = 0
    builds_at_once: int = 0
    brew: Brew = Brew.INVULNERABILITY
    charges: int = 0
    spent: int = 0
    receipts: tuple[Receipt, ...] = ()  # of what can still be undone
    duty: Duty | None = None  # only an ally has one
    leader: int = 0  # the seat that gave it that duty
    levels: dict[tuple[Role, int, Upgrade], int] = field(default_factory=dict)
    deeds: dict[Deed, int] = field(default_factory=lambda: dict.fromkeys(Deed, 0))

    @property
    def figures(self) -> RoleFigures:
        return self.edition.figures.roles[self.role]

    @property
    def arms(self) -> tuple[Arm, ...]:
        return self.edition.arms[self.role]

    @property
    def full_health(self) -> int:
        return self.improved(self.figures.health, Upgrade.ARMOUR)

    def level(self, upgrade: Upgrade, arm: int = HULL) -> int:
        return self.levels.get((self.role, arm, upgrade), 0)

    def gain(self, upgrade: Upgrade, arm: int = HULL) -> int:
        level = self.level(upgrade, arm)
        return level and level * self.edition.figures.upgrades[upgrade].gain

    def improved(self, figure: int, upgrade: Upgrade, arm: int = HULL) -> int:
        return figure * (100 + self.gain(upgrade, arm)) // 100

    def owns(self, arm: int) -> bool:
        return not self.arms[arm].price or self.level(Upgrade.WEAPON, arm) > 0

    def power(self, arm: int) -> int:
        figures = self.arms[arm]
        return self.improved(figures.power, Upgrade.DAMAGE, 0 if figures.is_boosted else arm)

    def size(self, arm: int) -> int:
        return self.improved(self.arms[arm].size, Upgrade.REACH, arm)

    def rounds(self, arm: int) -> int:
        return self.ammunition[arm] // ROUND

    def salvo(self, arm: int) -> int:
        return min(1 + self.gain(Upgrade.RATE, arm), self.rounds(arm))

    def capacity(self, arm: int) -> int:
        return self.arms[arm].clip * ROUND if self.owns(arm) else 0

    def fill_clips(self) -> None:
        self.ammunition = tuple(self.capacity(arm) for arm in range(len(self.arms)))

    def charge_up(self, amount: int) -> None:
        self.charge = min(self.charge + self.improved(amount, Upgrade.CHARGE), self.figures.charge)

    def note(self, deed: Deed, amount: int = 1) -> None:
        self.deeds = self.deeds | {deed: self.deeds[deed] + amount}

    def note_best(self, deed: Deed, amount: int) -> None:
        self.note(deed, max(amount - self.deeds[deed], 0))


@dataclass(eq=False)
class Robot(_Changing):
    kind: Kind
    figures: RobotFigures  # with its size and the difficulty taken into account
    x: int
    was: int
    health: int
    giant: bool = False
    critical: bool = False
    listed: bool = False  # in the roster, so that the wave waits for it
    support: int = -1  # or else the number of its group in the support
    credits: int = 0
    lead: int = 0  # how far ahead of the bomb it will go
    post: int = 0  # where a sniper or an engineer stays
    entered: bool = False
    disguised: bool = False
    effort: int = 0  # saved up for the next pixel
    work: int = 0  # steps since its last shot, or at its post
    slowed: int = 0  # these four are the steps that are left
    sapped: int = 0
    buried: int = 0
    trapped: int = 0
    is_wary: bool = False  # of pits, as one has caught it
    is_announced: bool = False  # only for the picture

    @property
    def is_big(self) -> bool:
        return self.giant or self.kind is Kind.JUGGERNAUT

    @property
    def half_width(self) -> int:
        return 12 if self.kind is Kind.JUGGERNAUT else 9 if self.giant else 5

    @property
    def height(self) -> int:
        return 16 if self.kind is Kind.JUGGERNAUT else 22 if self.giant else 11


@dataclass(eq=False)
class Sentry(_Changing):
    seat: int
    arm: int
    x: int
    health: int
    idle: int = 0  # steps until it is built, or works again
    tally: int = 0  # its damage since a buster last came for it


class Mine(NamedTuple):
    seat: int
    arm: int
    x: int


class Pit(NamedTuple):
    seat: int
    x: int
    reach: int  # to each side
    stakes: int  # the robots that it can still catch
    damage: int
    holds: int  # steps


class Fire(NamedTuple):
    seat: int
    left: int
    right: int
    damage: int  # a step
    ends: int


class Credits(NamedTuple):
    x: int
    amount: int
    ends: int


class Glimpse(Enum):
    BOLT = auto()  # a robot's shot
    BULLET = auto()
    BEAM = auto()
    CURE = auto()
    BURST = auto()
    GUST = auto()
    FLAME = auto()
    DAMAGE = auto()  # to a robot
    WOUND = auto()  # to a tank or a sentry
    CASH = auto()
    AREA = auto()  # that a shot covers. Its amount is the radius.


class Sight(NamedTuple):
    """Something that is only shown, and only for a moment. The rules never read it."""

    glimpse: Glimpse
    start: tuple[int, int]
    end: tuple[int, int]
    amount: int = 0
