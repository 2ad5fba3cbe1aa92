"""The figures of the game, from figures.json. Lengths are in pixels, and times in steps."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum, auto
from typing import Annotated

from atari_port.files.records import Within

MAX_TANKS = 6
STEP_FRAMES = 25
STEPS_A_SECOND = 2
MARCH_STEPS = 5 * STEPS_A_SECOND
LEVEL_COST = 10  # of a pixel on the level, so a robot's speed is its pixels in a march
ROUND = 100  # ammunition is counted in hundredths

Count = Annotated[int, Within(0, 100_000)]
Label = Annotated[str, Within(1, 14)]
About = Annotated[str, Within(1, 76)]


class Role(StrEnum):
    """A tank's class."""

    SCOUT = auto()
    SOLDIER = auto()
    PYRO = auto()
    DEMOLITION = auto()
    HEAVY = auto()
    ENGINEER = auto()
    MEDIC = auto()
    SNIPER = auto()
    SPY = auto()


class Kind(StrEnum):
    """Of a robot. The first nine are the classes, and the last two are what an engineer builds."""

    SCOUT = auto()
    SOLDIER = auto()
    PYRO = auto()
    DEMOLITION = auto()
    HEAVY = auto()
    ENGINEER = auto()
    MEDIC = auto()
    SNIPER = auto()
    SPY = auto()
    JUGGERNAUT = auto()
    BUSTER = auto()
    SENTRY = auto()
    TELEPORTER = auto()


class Difficulty(StrEnum):
    NORMAL = auto()
    INTERMEDIATE = auto()
    ADVANCED = auto()
    EXPERT = auto()
    NIGHTMARE = auto()


class Action(StrEnum):
    """What a weapon does."""

    BLAST = auto()
    TAR = auto()
    NAPALM = auto()
    AIR = auto()
    MINE = auto()
    PIERCE = auto()
    SENTRY = auto()
    LASER = auto()
    SAPPER = auto()
    BLADE = auto()
    PIT = auto()
    DIRT = auto()
    ROLLER = auto()  # this and the rest behave as in Scorch
    LEAPFROG = auto()
    MIRV = auto()
    FUNKY_BOMB = auto()
    NUKE = auto()
    DEATHS_HEAD = auto()


class Ability(StrEnum):
    """What a class can do besides its shot."""

    BANNER = auto()
    DETONATE = auto()
    RAGE = auto()
    SHIELD = auto()
    DISGUISE = auto()


class Upgrade(StrEnum):
    ARMOUR = auto()
    REPAIR = auto()
    ENGINE = auto()
    CHARGE = auto()
    HEALING = auto()
    DAMAGE = auto()
    REACH = auto()
    RATE = auto()
    RELOAD = auto()
    WEAPON = auto()  # the weapon itself, if it has a price
    PIERCING = auto()
    EMBERS = auto()
    KNOCKBACK = auto()
    STAKES = auto()
    SHARING = auto()


class Duty(StrEnum):
    """What an ally has been told to do."""

    FIGHT = auto()
    FETCH = auto()
    HOLD = auto()
    FOCUS = auto()


class Brew(StrEnum):
    """What a canteen can hold."""

    INVULNERABILITY = auto()
    CRITICALS = auto()
    AMMUNITION = auto()
    BUILDING = auto()
    RETURN = auto()


Upgrades = Annotated[tuple[Upgrade, ...], Within(0, len(Upgrade))]


@dataclass(frozen=True)
class Arm:
    """A weapon."""

    label: Label
    about: About
    action: Action
    power: Count  # damage, but for a blast of air the pixels that it pushes
    size: Annotated[int, Within(1, 100)]  # a radius or a range
    upgrades: Upgrades
    clip: Count = 1
    reload: Count = ROUND  # after each march
    lasts: Count = 0  # for a sentry, how long it takes to build
    health: Count = 0  # of a sentry
    price: Count = 0  # if it has one, the weapon must be bought
    stakes: Count = 0  # the robots that a pit catches
    is_boosted: bool = False  # by the damage upgrades of the tank's first weapon


@dataclass(frozen=True)
class RoleFigures:
    about: About
    health: Count
    drive: Count  # in a volley
    arms: Annotated[tuple[Arm, ...], Within(1, 3)]
    upgrades: Upgrades
    ability: Ability | None = None
    charge: Count = 0  # that the ability needs. It comes from damage or healing, and from time.
    collects: Count = 26  # credits from this far
    away: Count = 2  # marches that end before it comes back, counting the one that wrecked it
    shells: Annotated[tuple[Action, ...], Within(0, 4)] = ()  # that it can buy


@dataclass(frozen=True)
class RobotFigures:
    health: Count
    speed: Count
    damage: Count = 0
    range: Count = 0
    period: Count = 0  # between its shots
    lobs: bool = False  # over hills
    armour: Count = 0  # percent


@dataclass(frozen=True)
class UpgradeFigures:
    about: About
    price: Count
    levels: Count
    gain: Count  # of each level: in percent, or else in shots, robots or pixels


@dataclass(frozen=True)
class BrewFigures:
    about: About
    price: Count


@dataclass(frozen=True)
class Hardness:
    """In percent of the robots' own figures."""

    number: Count
    health: Count
    damage: Count
    shows_impact: bool


@dataclass(frozen=True)
class Giants:
    health: Count  # these three in percent of the kind's own
    speed: Count
    damage: Count
    armour: Count


@dataclass(frozen=True)
class BombFigures:
    shields_after: Count  # seconds, each from the stage before
    heals_after: Count
    criticals_after: Count
    healing: Count  # a second
    shield: Count  # percent
    shield_reach: Count


@dataclass(frozen=True)
class AllyFigures:
    """In percent of a whole tank."""

    damage: Count
    worth: Count  # in the size of the team, to which the waves are scaled


@dataclass(frozen=True)
class Recruit:
    """A kind of robot in generated waves."""

    first_wave: Count
    cost: Count  # out of a wave's budget


@dataclass(frozen=True)
class EndlessFigures:
    waves: Count  # after which even this mission is won
    lives: Count  # bombs that end it
    wave_score: Count
    credits: Count  # of each wave
    budget: Count  # of the first wave
    budget_growth: Count  # for each wave after it
    most_budget: Count
    health_growth: Count  # in percent of the wave before
    pace: Count  # of the first wave. It rises by one in every other wave.
    most_pace: Count
    recruits: Mapping[Kind, Recruit]
    giant: Recruit
    critical: Recruit  # its cost is in percent of the group's
    support: Recruit


@dataclass(frozen=True)
class Figures:
    roles: Mapping[Role, RoleFigures]
    spades: Annotated[tuple[Arm, ...], Within(2, 2)]  # which every class has
    upgrades: Mapping[Upgrade, UpgradeFigures]
    brews: Mapping[Brew, BrewFigures]
    robots: Mapping[Kind, RobotFigures]
    difficulties: Mapping[Difficulty, Hardness]
    giants: Giants
    bomb: BombFigures
    team: Annotated[tuple[Role, ...], Within(MAX_TANKS, MAX_TANKS)]  # a balanced one, in order
    team_scales: Annotated[tuple[Count, ...], Within(MAX_TANKS, MAX_TANKS)]  # percent, by size
    team_healths: Annotated[tuple[Count, ...], Within(MAX_TANKS, MAX_TANKS)]  # of small robots
    grades: Annotated[Mapping[Label, Count], Within(1, 9)]  # each one's least share, best first
    starting_credits: Count
    full_collection_bonus: Count
    credit_life: Count
    canteen_charges: Count
    canteen_lasts: Count
    critical: Count  # percent
    computer_tries: Count
    patience: Count  # marches in a wave, after which nothing holds the robots up
    gentle_climb: Count  # the cost of a pixel that rises by one
    steepest_climb: Count  # the most that any pixel costs
    harmless_fall: Count
    fall_damage: Count  # a pixel
    smothering: Count  # percent of a buried robot's full health, at most its weapon's power
    banner_boost: Count
    banner_lasts: Count
    rage_push: Count
    rage_reach: Count
    disguise_lasts: Count
    charge_a_step: Count
    pause_charge: Count  # a medic's between waves, in percent of its charge in a march
    medic_reach: Count
    medic_healing: Count  # a step
    overheal: Count  # percent
    scout_healing: Count  # for each heap of credits
    most_mines: Count
    follow_up: Count  # percent of the damage, for each rocket of a salvo after the first
    pierced: Count  # robots, by one shot
    interceptions: Count  # in a march
    interception_reach: Count
    buster_after: Count  # damage by one sentry
    sentry_disabled: Count
    engineer_builds: Count  # steps for each of its buildings
    shells: Annotated[tuple[Arm, ...], Within(0, len(Action))] = ()  # Scorch's, which are for sale
    team_big_healths: Annotated[tuple[Count, ...], Within(0, MAX_TANKS)] = ()  # or `team_scales`
    spacing: Count = 0  # between the middles of two robots; twice as much for big ones
    trapped_damage: Count = 100  # percent, to a robot that a pit has caught
    piercing_damage: Count = 0  # percent, to a robot that an upgraded shell goes through
    embers_last: Count = 0
    undoable: Count = 0  # purchases in one pause
    keeps_lost_credits: bool = False  # and the robots of the next try carry only the rest
    allies: AllyFigures | None = None
    endless: EndlessFigures | None = None
