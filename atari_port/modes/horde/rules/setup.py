"""All that is chosen before a mission."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from enum import StrEnum, auto
from typing import Annotated

from atari_port.files.json_input import Field
from atari_port.files.records import SPARSE, Readers, Within
from atari_port.kit.rules.contenders import Contender, Seed
from atari_port.modes.horde.rules.edition import HordeEdition
from atari_port.modes.horde.rules.figures import MAX_TANKS, Difficulty, Role
from atari_port.modes.horde.rules.missions import Mission

ANY_CLASS = "any"


class Waves(StrEnum):
    MISSION = auto()  # the map's own
    ENDLESS = auto()  # generated from the seed
    DAILY = auto()  # the same, with a date for the seed, which also settles the map


@dataclass(frozen=True)
class Defender(Contender):
    class_: Role | None = None  # by default, what the team lacks


@dataclass(frozen=True)
class HordeOptions:
    map: Mission | None = None  # by default, the edition's first
    difficulty: Difficulty = Difficulty.NORMAL
    waves: Waves = field(default=Waves.MISSION, metadata=SPARSE)


@dataclass(frozen=True)
class HordeSetup:
    players: Annotated[tuple[Defender, ...], Within(1, MAX_TANKS)]
    seed: Seed = 0
    options: HordeOptions = field(default_factory=HordeOptions)


def daily(edition: HordeEdition, setup: HordeSetup, day: date) -> HordeSetup:
    """Those players in the game of that day. The maps take turns, and the seed spells the date."""
    missions = tuple(edition.missions.values())
    options = HordeOptions(missions[day.toordinal() % len(missions)], waves=Waves.DAILY)
    return replace(setup, seed=seed_of(day), options=options)


def seed_of(day: date) -> int:
    return day.year * 10_000 + day.month * 100 + day.day


def day_of(seed: int) -> date | None:
    """The day whose seed that is, if there is one."""
    try:
        return date(seed // 10_000, seed // 100 % 100, seed % 100)
    except (ValueError, OverflowError):
        return None


def balanced(edition: HordeEdition, chosen: Sequence[Role | None]) -> list[Role]:
    spare = (role for role in edition.figures.team if role not in chosen)
    return [role or next(spare) for role in chosen]


def _read_class(field: Field) -> Role | None:
    return field.choice({role.value: role for role in Role} | {ANY_CLASS: None})


CLASS_READER: Readers = {Role: _read_class}
