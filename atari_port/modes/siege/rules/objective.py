"""One village of the war, and what is at stake there."""

from dataclasses import dataclass
from typing import Annotated

from atari_port.files.records import OneOf, Within
from atari_port.modes.siege.rules.figures import Count
from atari_port.modes.siege.rules.village import Terrace
from atari_port.video.scenery.designs import NAMES

Terraces = Annotated[tuple[Terrace, ...], Within(2, 12)]
Report = Annotated[str, Within(1, 76)]  # two lines


@dataclass(frozen=True)
class Objective:
    name: Annotated[str, Within(1, 16)]
    scenery: Annotated[str, OneOf(NAMES)]
    report: Report  # of the scouts
    budget: Count
    par: Count  # the seconds within which a win earns the third star
    loot: Count
    terraces: Terraces
