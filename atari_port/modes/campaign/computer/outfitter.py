"""The quartermaster's shopping for a series, where a squad may have to be built from nothing."""

from atari_port.modes.campaign.computer.quartermaster import go_shopping, might
from atari_port.modes.campaign.rules.audit import without_volunteers
from atari_port.modes.campaign.rules.figures import MAX_ON_FIELD
from atari_port.modes.campaign.rules.promotion import chosen_by_computer
from atari_port.modes.campaign.rules.series import Series
from atari_port.modes.campaign.rules.squad import Squad

_FEWEST_TANKS = 3


def outfitted(series: Series, side: int) -> Squad:
    """With the number of tanks that makes the most of the money."""
    shop, squad = without_volunteers(series.rules), chosen_by_computer(series.friends[side].squad)
    sizes = range(min(max(_FEWEST_TANKS, len(squad.tanks)), MAX_ON_FIELD), MAX_ON_FIELD + 1)
    squads = (go_shopping(shop, squad, series.arsenal, size) for size in sizes)
    return max(squads, key=lambda each: might(each, series.arsenal))
