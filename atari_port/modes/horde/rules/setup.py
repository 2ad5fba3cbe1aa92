"""All that is chosen before a mission."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Annotated

from atari_port.files.json_input import Field
from atari_port.files.records import Readers, Within
from atari_port.kit.rules.contenders import Contender, Seed
from atari_port.modes.horde.rules.edition import HordeEdition
from atari_port.modes.horde.rules.figures import MAX_TANKS, Difficulty, Role
from atari_port.modes.horde.rules.missions import Mission

ANY_CLASS = "any"


@dataclass(frozen=True)
class Defender(Contender):
    class_: Role | None = None  # by default, what the team lacks


@dataclass(frozen=True)
class HordeOptions:
    map: Mission | None = None  # by default, the edition's first
    difficulty: Difficulty = Difficulty.NORMAL


@dataclass(frozen=True)
class HordeSetup:
    players: Annotated[tuple[Defender, ...], Within(1, MAX_TANKS)]
    seed: Seed = 0
    options: HordeOptions = field(default_factory=HordeOptions)


def balanced(edition: HordeEdition, chosen: Sequence[Role | None]) -> list[Role]:
    spare = (role for role in edition.figures.team if role not in chosen)
    return [role or next(spare) for role in chosen]


def _read_class(field: Field) -> Role | None:
    return field.choice({role.value: role for role in Role} | {ANY_CLASS: None})


CLASS_READER: Readers = {Role: _read_class}
