"""The villages beyond the last that was designed. Each follows from its number alone."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated

from atari_port.files.records import OneOf, Within
from atari_port.kit.rules.dice import Dice
from atari_port.modes.siege.rules.figures import Count, Structure
from atari_port.modes.siege.rules.objective import Objective, Report, Terraces
from atari_port.modes.siege.rules.village import Terrace
from atari_port.video.scenery.designs import NAMES

_PLOT = "?"
_SWAY = 6  # pixels by which a terrace may be higher than in its layout

Syllables = Annotated[tuple[Annotated[str, Within(1, 8)], ...], Within(1, 99)]


@dataclass(frozen=True)
class Layout:
    terraces: Terraces  # in whose rows each question mark is a plot for the garrison


@dataclass(frozen=True)
class Garrison:
    report: Report
    posts: Annotated[tuple[Structure, ...], Within(1, 20)]  # a village has the first so many


@dataclass(frozen=True)
class Frontier:
    layouts: Annotated[tuple[Layout, ...], Within(1, 99)]
    garrisons: Annotated[tuple[Garrison, ...], Within(1, 99)]
    sceneries: Annotated[tuple[Annotated[str, OneOf(NAMES)], ...], Within(1, 99)]
    first_syllables: Syllables
    last_syllables: Syllables
    least_posts: Count
    villages_a_post: Annotated[int, Within(1, 999)]  # after which garrisons have one more
    least_budget: Count
    budgets: Mapping[Structure, Count]  # what each post adds
    least_par: Count
    par_a_post: Count
    loot_a_post: Count

    def objective(self, depth: int) -> Objective:
        """From 1. The garrisons take turns, so that no two neighbours ask for the same plan."""
        dice, garrison = Dice(depth, 3), self.garrisons[depth % len(self.garrisons)]
        terraces = dice.choice(self.layouts).terraces
        if dice.chance(50):
            terraces = _mirrored(terraces)
        plots = sum(terrace.row.count(_PLOT) for terrace in terraces)
        posts = garrison.posts[: min(self.least_posts + depth // self.villages_a_post, plots)]
        words = [post.value for post in posts] + [""] * (plots - len(posts))
        return Objective(
            dice.choice(self.first_syllables) + dice.choice(self.last_syllables),
            dice.choice(self.sceneries),
            garrison.report,
            self.least_budget + sum(self.budgets[post] for post in posts),
            self.least_par + self.par_a_post * len(posts),
            self.loot_a_post * len(posts),
            tuple(_built_on(terrace, words, dice) for terrace in terraces),
        )


def _mirrored(terraces: Terraces) -> Terraces:
    return tuple(Terrace(one.y, " ".join(one.row.split()[::-1])) for one in terraces[::-1])


def _built_on(terrace: Terrace, words: list[str], dice: Dice) -> Terrace:
    """It takes a word out of the list for each of its plots."""
    row = terrace.row
    while _PLOT in row:
        row = row.replace(_PLOT, words.pop(dice.below(len(words))), 1)
    return Terrace(terrace.y - dice.below(_SWAY), row)
