"""What a tank learns at a promotion. Each perk is heeded by the rule that it bends."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum
from typing import Annotated

from atari_port.files.records import Within
from atari_port.kit.rules.dice import Dice

_Amount = Annotated[int, Within(0, 999)]


class Perk(Enum):
    GOAT = "mountain goat"
    EEL = "eel"
    TIPTOE = "tiptoe"
    SLEEPER = "light sleeper"
    SECOND_WIND = "second wind"
    QUICK_HANDS = "quick hands"
    SEALED = "self-sealing"
    STUBBORN = "stubborn"
    TIN_OPENER = "tin opener"
    PERISCOPE = "periscope"
    MOLE = "mole"
    TINKER = "tinker"
    BELL_RINGER = "bell ringer"

    __hash__ = object.__hash__  # an Enum's own is slow


@dataclass(frozen=True)
class PerkFigures:
    choices: Annotated[int, Within(0, len(Perk))] = 0  # at a promotion; 0 means no perks
    second_wind: _Amount = 0  # points for a kill
    point_blank: _Amount = 0  # squares within which a tin is opened, and tiptoeing is heard
    periscope: _Amount = 0  # squares within which it spots through anything
    tinkering: _Amount = 0  # damage mended on each friend beside it, as its turn begins


def offer(figures: PerkFigures, model: str, known: Sequence[Perk]) -> list[Perk]:
    """It depends only on the model and on what it chose before, so nothing gets another."""
    dice = Dice(*model.encode(), *(list(Perk).index(perk) for perk in known))
    return dice.sample((perk for perk in Perk if perk not in known), figures.choices)
