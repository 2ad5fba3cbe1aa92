"""An edition of Siege: its figures, each level's own village, and perhaps a war."""

from functools import cached_property

from atari_port.files.memory import read_versioned
from atari_port.kit.rules.edition import Edition
from atari_port.modes.siege.rules.figures import Figures
from atari_port.modes.siege.rules.war import War
from atari_port.plans.maps import MapPlan


class SiegeEdition(Edition):
    @cached_property
    def figures(self) -> Figures:
        return self.read(Figures, "figures.json")

    @property
    def levels(self) -> range:
        return range(1, len(self.figures.defences_by_level) + 1)

    @cached_property
    def villages(self) -> dict[int, MapPlan]:
        """By level."""
        folder = self.folder / "villages"
        return {n: read_versioned(folder / f"{n}.json", MapPlan, 1) for n in self.levels}

    @cached_property
    def has_war(self) -> bool:
        return (self.folder / "war.json").exists()

    @cached_property
    def war(self) -> War:
        return self.read(War, "war.json")
