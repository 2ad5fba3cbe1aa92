"""An edition of the campaign: its figures, its ladder and its missions."""

from functools import cached_property
from pathlib import Path

from atari_port.kit.rules.dice import Dice
from atari_port.kit.rules.edition import Edition
from atari_port.modes.campaign.rules.figures import Figures
from atari_port.modes.campaign.rules.ladder import Ladder
from atari_port.modes.campaign.rules.missions import Route
from atari_port.modes.campaign.rules.series_figures import SeriesFigures
from atari_port.plans.maps import MapPlan


class CampaignEdition(Edition):
    @cached_property
    def figures(self) -> Figures:
        return self.read(Figures, "figures.json")

    @cached_property
    def ladder(self) -> Ladder:
        return self.read(Ladder, "ladder.json").under(self.figures)

    @cached_property
    def series(self) -> SeriesFigures | None:
        has_them = (self.folder / "series.json").is_file()
        return self.read(SeriesFigures, "series.json") if has_them else None

    @cached_property
    def route(self) -> Route:
        return self.read(Route, "missions.json") if self.figures.has_missions else Route()

    def any_map(self, seed: int) -> MapPlan:
        return Dice(seed, 4).choice(list(self.plans.maps.values()))


EDITIONS = CampaignEdition.all_in(Path(__file__).parents[1] / "editions")


def newest_edition() -> CampaignEdition:
    """The one in which stored squads live between battles."""
    return EDITIONS[max(EDITIONS)]
