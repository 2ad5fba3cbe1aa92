"""What an army is made of, and what is known of it between battles."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated, TypeAlias

from atari_port.files.records import Within
from atari_port.modes.siege.rules.figures import TROOPS, Figures

MAX_WAGONS = 10


class Ware(StrEnum):
    """Each is equal to the troop, spell or shell of its name. Orders store their positions."""

    BARBARIAN = "barbarian"
    ARCHER = "archer"
    BALLOON = "balloon"
    GIANT = "giant"
    SAPPER = "sapper"
    RAGE = "rage"
    HEAL = "heal"
    FROST = "frost"
    MISSILE = "missile"
    DIGGER = "digger"
    DIRT = "dirt"
    NUKE = "nuke"


WARES = tuple(Ware)

Army: TypeAlias = Mapping[Ware, Annotated[int, Within(0, 99)]]


@dataclass(frozen=True)
class Camp:
    """What loot has bought."""

    unlocked: Annotated[tuple[Ware, ...], Within(0, len(WARES))] = ()
    wagons: Annotated[int, Within(0, MAX_WAGONS)] = 0  # each adds to every budget


def army_of_levels(figures: Figures) -> Army:
    """It has an entry for every ware of the edition, even for one that it does not bring."""
    troops = {kind: own.reserve for kind, own in figures.fighters.items() if kind in TROOPS}
    counts = (*troops.items(), *figures.spells.items(), *figures.shells.items())
    return {Ware(name): count for name, count in counts}
