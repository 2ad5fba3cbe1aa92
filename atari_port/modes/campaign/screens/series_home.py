"""Series at one machine: the list of them, beginning one, and fighting its battles."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from atari_port.errors import ScorchError
from atari_port.kit.rules.contenders import MAX_NAME
from atari_port.kit.screens.progress import ProgressScreens
from atari_port.modes.campaign.rules import trade
from atari_port.modes.campaign.rules.series import (
    MOST_WINS,
    USUAL_WINS,
    Series,
    new_series,
    series_of,
)
from atari_port.modes.campaign.rules.setup import SIDES
from atari_port.modes.campaign.rules.squad import Squad
from atari_port.modes.campaign.screens import series_words
from atari_port.modes.campaign.screens.ledger_page import GREEN, Line, Sheet
from atari_port.modes.campaign.screens.office import OfficeStage
from atari_port.modes.campaign.screens.pictures import card, landscape
from atari_port.modes.campaign.screens.rivals import warily
from atari_port.modes.campaign.screens.series_office import SeriesOffice, Table
from atari_port.modes.campaign.storage.series_store import SeriesStore
from atari_port.replay.saves import Save
from atari_port.session import Session
from atari_port.ui.host import Entry
from atari_port.ui.widgets.notice import Notice

Screens = ProgressScreens[Any, Any, Any]

_HOW = (
    "A series",
    "Two friends build squads from equal",
    "budgets, and shop between battles.",
    "The loser of a battle gets help.",
    "Your stored squads stay at home.",
)


def series_lines(office: OfficeStage) -> list[Line]:
    """Under the list of squads."""
    about = "Battle after battle on equal budgets, with a shop between them."
    line = Line("A series for two", partial(office.open, partial(_all_series, office)), about)
    return [line] if office.edition.series else []


def show_series(screens: Screens, series: Series) -> None:
    SeriesOffice(screens, _HomeTable(screens, series), screens.set_up).show()


def _all_series(office: OfficeStage) -> Sheet:
    store = SeriesStore(office.host.warn)
    record = store.record()
    lines = [
        Line(
            f"{series.score}\tgo on",
            partial(show_series, office.screens, series),
            f"The first to {series.goal} wins. {series_words.standing(series)}.",
            GREEN,
        )
        for series in store.under_way()
    ]
    pairs = record.pairs()
    begin = _Terms(office, pairs[0] if pairs else ("Blue", "Red")).open
    lines.append(Line("Begin a series", begin, "Online, it is chosen in a room's lobby.", GREEN))
    for names in pairs:
        rivalry = record.between(names)
        lines.append(
            Line(
                f"{names[0]} {rivalry.series[0]}-{rivalry.series[1]} {names[1]}\trecord",
                _Terms(office, names).open,
                "\n".join([*series_words.record_between(rivalry), "Choose it to play another."]),
            )
        )
    return Sheet("Series", lines, card(_HOW))


class _Terms:
    def __init__(self, office: OfficeStage, names: Sequence[str]) -> None:
        assert office.edition.series
        self._office, self._names, self._figures = office, list(names), office.edition.series
        self._goal, self._budget = USUAL_WINS, self._figures.usual_budget

    def open(self) -> None:
        self._office.open(self._sheet)

    def _sheet(self) -> Sheet:
        office = self._office
        lines = [Line("Begin", self._begin, "Then build the squads, or have it done.", GREEN)]
        for side, name in enumerate(self._names):
            rename = office.typing("The name", name, MAX_NAME, partial(self._rename, side))
            lines.append(Line(f"Player {side + 1}\t{name}", rename, "The record goes by name."))
        lines += [
            Line(f"Wins needed\t{self._goal}", self._next_goal, "The first to so many wins."),
            Line(f"Budget\t${self._budget:,}", self._next_budget, "What each builds a squad from."),
        ]
        return Sheet("Begin a series", lines, card(_HOW), f"Arsenal: {office.arsenal.name}")

    def _rename(self, side: int, name: str) -> None:
        if not name.isascii():
            raise ScorchError("Use the letters a-z")
        self._names[side] = trade.checked_name(name)
        self._office.ledger.refresh()

    def _next_goal(self) -> None:
        self._goal = self._goal % MOST_WINS + 1

    def _next_budget(self) -> None:
        budgets = self._figures.budgets
        self._budget = budgets[(budgets.index(self._budget) + 1) % len(budgets)]

    def _begin(self) -> None:
        office, names = self._office, tuple(self._names)
        series = new_series(office.edition, names, self._goal, self._budget, office.arsenal)
        SeriesStore(office.host.warn).add(series)
        show_series(office.screens, series)


class _HomeTable(Table):
    def __init__(self, screens: Screens, series: Series) -> None:
        self._screens, self._host = screens, screens.host
        self._store = SeriesStore(self._host.warn)
        self._take(series)

    def keep(self, side: int, squad: Squad) -> None:
        self._change(self.series.shopped(side, squad))

    def give_up(self, side: int) -> None:
        self._change(self.series.giving_up(side))
        self._screens.set_up()
        lines = series_words.result_lines(self.series, self._store.record())
        done = Entry("Go on", self._host.close)
        self._host.open(Notice(self._host, series_words.verdict(self.series), lines, [done]))

    def first_lines(self, office: SeriesOffice) -> Sequence[Line]:
        series, number = self.series, len(self.series.results) + 1
        if series.game:
            about = "The shop is shut until it is over. Its pause menu lets you give it up."
            return [
                Line(f"Go back to battle {number}", partial(self._go_back, office), about, GREEN)
            ]
        plan = series.rules.plans.maps[series.next_map]
        about = "The quartermaster first builds any squad that has no tank."
        label = f"Fight battle {number}\t{plan.name}"
        idle = [f.squad.name for f in series.friends if f.squad == f.issued and f.squad.fighters]
        if idle:
            fight = office.asking(f"{idle[0]} has not shopped. Fight?", self._fight)
        else:
            fight = warily(office, self._fight, *(friend.squad for friend in series.friends))
        picture = landscape(series.rules.figures.field, plan)
        return [Line(label, fight, about, GREEN, picture)]

    def last_lines(self, office: SeriesOffice) -> Sequence[Line]:
        def discard() -> None:
            self._store.discard(self.series)
            self._screens.set_up()

        about = "It is deleted, and nothing goes into the record."
        return [Line("Call the series off", office.asking("Call it off?", discard), about)]

    def _fight(self) -> None:
        """It is saved before the series names it, so a kill between leaves the shop open."""
        self.outfit([side for side in SIDES if not self.series.friends[side].squad.fighters])
        mode = self._screens.mode.in_edition(self.series.edition)
        save = Save(Session(mode, self.series.battle(), self._host.content))
        save.write()
        self._change(replace(self.series, game=save.id))
        self._screens.flow.play(save)

    def _go_back(self, office: SeriesOffice) -> None:
        """One that is over, but was not counted, is counted as its end is shown."""
        try:
            save = Save.resuming(self.series.game, self._host.content)
            if save.session.mode_name != self._screens.mode.name or (
                series_of(save.session.setup) != self.series.id
            ):
                raise ScorchError(f"Game {save.id} is no battle of this series.")
        except ScorchError as error:
            self._host.warn(str(error))
            office.asking("It will not open. Fight it again?", self._fight)()
        else:
            self._screens.flow.play(save)

    def _change(self, series: Series) -> None:
        """If another window was quicker, its series stands."""
        try:
            self._store.change(self.series, series)
        except ScorchError as error:
            if (stored := self._store.find(self.series.id)) != self.series:
                if stored:
                    show_series(self._screens, stored)
                else:
                    self._screens.set_up()
                self._host.tell(f"{error}.")
            raise
        self._take(series)

    def _take(self, series: Series) -> None:
        self.series, self.sides = series, () if series.game else SIDES
