"""The options in plain words, for wherever they are met outside the original's own screen."""

from collections.abc import Mapping
from typing import NamedTuple

from atari_port.core.setup import CHOICES


class OptionWords(NamedTuple):
    label: str
    about: str  # at most 38 letters
    values: Mapping[str | int, str] = {}  # for those that do not speak for themselves


def _row(name: str, label: str, about: str, *words: str) -> tuple[str, OptionWords]:
    return name, OptionWords(label, about, dict(zip(CHOICES[name], words, strict=True)))


OPTION_WORDS: Mapping[str, OptionWords] = dict(
    (
        _row(
            "cash", "Money", "What each has for the first shop",
            "no money", "$2,000", "$8,000", "$12,000", "$20,000",
        ),
        _row(
            "gravity", "Gravity", "With less, shells fly farther",
            "very weak", "weak", "normal", "strong", "very strong",
        ),
        _row(
            "wind", "Wind", "The strongest that it can blow",
            "calm", "breezy", "windy", "gale", "stormy",
        ),
        ("rounds", OptionWords("Rounds", "Each lasts until one tank is left")),
        _row(
            "missiles", "Shell speed", "Only how fast they are shown",
            "very slow", "slow", "normal", "fast", "very fast",
        ),
        _row(
            "seppuku", "End a stalemate", "If none dies, the last shooter does",
            *(f"after {shots} shots" for shots in (255, 45, 25, 15, 9)),
        ),
        _row(
            "mountain", "Land", "How steep the hills are",
            "flat", "rolling", "hilly", "steep", "very steep",
        ),
        _row(
            "walls", "Walls", "What the sides do to a shell",
            "open", "wrap round", "bouncy", "bouncy, with roof", "random",
        ),
        ("teams", OptionWords("Teams", "Odd seats against even, for 4 or 6")),
        ("wind_each_turn", OptionWords("Changing wind", "It turns when everybody has moved")),
        ("fast_soil", OptionWords("Fast soil", "Loose soil falls with no waiting")),
        ("random_mountains", OptionWords("Random land", "Another kind of land in each round")),
        ("black_hole", OptionWords("Black Hole", "It swallows a tank at the very bottom")),
    )
)  # fmt: skip


def in_words(name: str, value: str | int) -> str:
    """Such as "windy", for a wind of "5B"."""
    return OPTION_WORDS[name].values.get(value, str(value)) if name in OPTION_WORDS else str(value)
