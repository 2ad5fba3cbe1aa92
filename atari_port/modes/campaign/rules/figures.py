"""The figures of the rules, from figures.json."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum
from functools import cached_property
from typing import Annotated

from atari_port.files.records import OneOf, Within
from atari_port.modes.campaign.rules.perks import PerkFigures
from atari_port.plans.arsenals import EFFECTS, WareId

SQUARE = 8  # pixels
MAX_TANKS = 20
MAX_ON_FIELD = 6
BOTH_MOUNTS_BONUS = 15  # per cent of the weapon's accuracy
SURE_ENOUGH = 80  # the chance from which a part can be aimed at
FULL_LEAK = 10

Figure = Annotated[int, Within(0, 100_000)]


class Part(Enum):
    TURRET = "turret"
    HULL = "hull"
    TRACKS = "tracks"
    LEFT = "left mount"
    RIGHT = "right mount"

    __hash__ = object.__hash__  # an Enum's own is slow, and parts are looked up all the time


PARTS = tuple(Part)
MOUNTS = (Part.LEFT, Part.RIGHT)
VITAL = (Part.HULL, Part.TURRET)


class Model(Enum):
    SCOUT = "scout"
    RANGER = "ranger"
    BRUTE = "brute"


@dataclass(frozen=True)
class Costs:
    forward: Figure
    backward: Figure
    slope_forward: Figure
    slope_backward: Figure
    turn: Figure
    ram: Figure
    gate: Figure
    pick_up: Figure
    throw: Figure
    patch: Figure
    reload: Figure
    equip: Figure
    drop: Figure


@dataclass(frozen=True)
class Experience:
    """For each point of damage."""

    blast: Figure
    gun: Figure
    ram: Figure


@dataclass(frozen=True)
class Rank:
    name: Annotated[str, Within(1, 10)]
    experience: Figure


@dataclass(frozen=True)
class Promotion:
    points: Figure
    accuracy: Figure


@dataclass(frozen=True)
class Pay:
    kill: Figure
    win: Figure
    win_experience: Figure


@dataclass(frozen=True)
class Build:
    price: Figure
    points: Figure
    accuracy: Figure
    ram: Figure  # the damage of a bare ram
    strength: Mapping[Part, Figure]


@dataclass(frozen=True)
class Mark:
    share: Figure  # per cent of the hits that are not aimed at a part
    penalty: Figure  # to the chance, for aiming at it


@dataclass(frozen=True)
class Ground:
    slope: Figure  # the least rise or fall, in pixels from square to square, that counts as one
    climb: Figure  # the greatest rise that a tank can take
    wall: Figure  # the strength of a block
    gate: Figure
    throw_force: Figure
    longest_delay: Figure
    gust: Figure  # the most by which the wind changes in a turn
    lull: Figure  # the turns without a hit that make a draw


@dataclass(frozen=True)
class Deployment:
    turns: Figure = 0  # in which nobody attacks, counting each side's
    gap: Figure = 0  # squares that are kept between the sides meanwhile
    shelter: Figure = 0  # per cent of the damage that every tank is spared in the turn after


@dataclass(frozen=True)
class Airdrops:
    """The turns in which the map's crates may come down. With none, they lie there at the start."""

    first: Figure = 0
    last: Figure = 0


@dataclass(frozen=True)
class Spotting:
    sight: Figure = 0  # squares at which a tank can direct shells
    scatter: Figure = 0  # per cent of the force, either way, of a shell that nobody directs
    unseen: Figure = 0  # per cent of a shell's damage that a tank is spared if it is not spotted
    flare: Figure = 0  # squares to each side of a Tracer that count as seen
    smoke: Figure = 0  # squares to each side of a Smoke Tracer that nobody sees through


@dataclass(frozen=True)
class Shells:
    heavy: Figure = 0  # shells for both mounts that a side may fire; 0 makes them like any other
    break_guard: bool = False  # any blast that hurts a tank takes it off guard
    remount: bool = False  # a tank whose shells ran out mounts what it has


@dataclass(frozen=True)
class Cave:
    """What a tunnelling shell hollows out under the place where it lands."""

    effect: Annotated[str, OneOf(tuple(EFFECTS))]
    radius: Annotated[int, Within(1, 100)]
    count: Annotated[int, Within(1, 9)]  # side by side


@dataclass(frozen=True)
class Soil:
    fall: Figure = 0  # damage for 100 pixels
    safe_fall: Figure = 0  # pixels
    burial: Figure = 0  # the least soil, in pixels, that buries a tank
    deepest: Figure = 0  # more than this lifts it, so 0 buries none
    dig: Figure = 0  # points for 100 pixels
    bank: Figure = 0  # the most points that digging up a steep bank takes; 0 forbids it
    choke: Figure = 0  # damage for ending a turn buried
    caves: Annotated[tuple[Cave, ...], Within(0, 32)] = ()


@dataclass(frozen=True)
class Trade:
    start: Figure  # a new squad's money
    repair: Figure  # for each point of damage
    resale: Figure  # per cent of the price
    volunteers: Figure  # a squad with fewer tanks, and no money for more, gets them free


@dataclass(frozen=True)
class Figures:
    costs: Costs
    experience: Experience
    ranks: Annotated[tuple[Rank, ...], Within(1, 20)]
    promotion: Promotion
    pay: Pay
    models: Mapping[Model, Build]
    parts: Mapping[Part, Mark]
    field: Ground
    trade: Trade
    crates: Annotated[tuple[WareId, ...], Within(1, 100)]
    deployment: Deployment = Deployment()
    airdrops: Airdrops = Airdrops()
    spotting: Spotting = Spotting()
    shells: Shells = Shells()
    soil: Soil = Soil()
    perks: PerkFigures = PerkFigures()  # noqa: RUF009 - it is frozen
    has_missions: bool = False  # in missions.json; with them, a battle may have an objective

    @cached_property
    def rank_starts(self) -> list[int]:
        return [rank.experience for rank in self.ranks]

    @cached_property
    def parts_by_chance(self) -> list[Part]:
        """Each as often as its share of the hits."""
        return [part for part in PARTS for _ in range(self.parts[part].share)]
