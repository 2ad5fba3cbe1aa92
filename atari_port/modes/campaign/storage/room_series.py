"""A series in a room. The server holds it, and takes only squads that pass the audit."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from atari_port.files.json_input import Field
from atari_port.files.memory import parse_versioned
from atari_port.files.records import read_record, write_record
from atari_port.modes.campaign.rules.battle import Battle
from atari_port.modes.campaign.rules.edition import CampaignEdition
from atari_port.modes.campaign.rules.series import (
    MOST_WINS,
    USUAL_WINS,
    VERSION,
    Series,
    new_series,
)
from atari_port.modes.campaign.rules.setup import SIDES, Setup
from atari_port.modes.campaign.rules.squad import Squad
from atari_port.modes.campaign.storage.match_file import ANY_MAP
from atari_port.session.online import Choice, Value
from atari_port.session.series import SeriesRules, SeriesState


class CampaignSeries(SeriesRules[Battle]):
    def __init__(self, edition: CampaignEdition) -> None:
        assert edition.series
        self._edition, budgets = edition, edition.series.budgets
        self.terms = {
            "goal": Choice(
                range(1, MOST_WINS + 1), USUAL_WINS, "Wins needed", "The first to so many wins."
            ),
            "budget": Choice(
                budgets,
                edition.series.usual_budget,
                "Budget",
                "What each builds a squad from.",
                {budget: f"${budget:,}" for budget in budgets},
            ),
        }

    def begin(self, terms: Mapping[str, Value], setup: Setup) -> SeriesState:
        names = tuple(setup.players[side].called(side) for side in SIDES)
        goal, budget = int(terms["goal"]), int(terms["budget"])
        return _state(new_series(self._edition, names, goal, budget, setup.arsenal))

    def bring(self, state: SeriesState, seat: int, brings: Field) -> SeriesState:
        squad = read_record(Squad, brings.members(("squad",), required=("squad",))["squad"])
        return _state(series_in(state).shopped(seat, squad))

    def set_up(self, state: SeriesState, match: Mapping[str, Any], setup: Setup) -> Setup:
        battle = series_in(state).battle()
        is_chosen = "map" in match or match["options"].get("map", ANY_MAP) != ANY_MAP
        plan = setup.map if is_chosen else battle.map
        return replace(battle, seed=setup.seed, map=plan, options=setup.options)

    def after(self, state: SeriesState, game: Battle) -> SeriesState:
        return _state(series_in(state).after(game))

    def give_up(self, state: SeriesState, seat: int) -> SeriesState:
        return _state(series_in(state).giving_up(seat))


def series_in(state: SeriesState) -> Series:
    return parse_versioned(Field(state.record, "the series"), Series, VERSION)


def _state(series: Series) -> SeriesState:
    gist = f"{series.score}, {'final' if series.is_over else f'{series.goal} to win'}"
    tanks = (len(friend.squad.fighters) for friend in series.friends)
    labels = [f"{count or 'no'} tank{'s' * (count != 1)}" for count in tanks]
    record = {"version": VERSION, **write_record(series)}
    return SeriesState(record, gist, labels, len(series.results), series.is_over)
