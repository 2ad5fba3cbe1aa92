"""An edition of the campaign."""

from functools import cached_property

from atari_port.kit.rules.edition import Edition
from atari_port.modes.campaign.rules.figures import Figures


class CampaignEdition(Edition):
    @cached_property
    def figures(self) -> Figures:
        return self.read(Figures, "figures.json")
