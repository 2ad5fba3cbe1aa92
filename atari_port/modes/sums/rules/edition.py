"""An edition of Sums, which has only figures."""

from functools import cached_property

from atari_port.kit.rules.edition import Edition
from atari_port.modes.sums.rules.figures import Figures


class SumsEdition(Edition):
    @cached_property
    def figures(self) -> Figures:
        return self.read(Figures, "figures.json")
