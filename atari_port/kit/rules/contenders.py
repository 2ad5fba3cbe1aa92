"""A player of a mode, as a match file describes one."""

from dataclasses import dataclass, replace
from enum import Enum
from typing import Annotated, Self

from atari_port.core.setup_json import MAX_SEED
from atari_port.files.records import Within

MAX_NAME = 12

Seed = Annotated[int, Within(0, MAX_SEED)]


class Skill(Enum):
    HUMAN = "human"
    MORON = "moron"  # moves at random
    CYBORG = "cyborg"  # plays well
    ALLY = "ally"  # helps, and takes orders


USUAL_LEVELS = (Skill.HUMAN, Skill.MORON, Skill.CYBORG)


@dataclass(frozen=True)
class Contender:
    """A mode derives from it to add keys of its own."""

    level: Skill
    name: Annotated[str, Within(0, MAX_NAME)] = ""

    def __post_init__(self) -> None:
        if not self.name.isascii():
            raise ValueError("name: must be in the letters a-z, which the Atari's font has")

    def called(self, seat: int) -> str:
        return self.name or f"{self.level.value.capitalize()}{seat + 1}"

    def as_person(self, seat: int) -> Self:
        return replace(self, level=Skill.HUMAN, name=self.called(seat))
