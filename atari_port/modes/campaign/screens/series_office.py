"""Between the battles of a series: its menu, over the shop and the garage of any squad."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

from atari_port.audio import Effect, Tune
from atari_port.kit.screens.progress import ProgressScreens
from atari_port.modes.campaign.computer.outfitter import outfitted
from atari_port.modes.campaign.rules import promotion
from atari_port.modes.campaign.rules.audit import without_volunteers
from atari_port.modes.campaign.rules.series import Series
from atari_port.modes.campaign.rules.squad import Squad
from atari_port.modes.campaign.screens.headquarters import open_upkeep
from atari_port.modes.campaign.screens.ledger_page import GOLD, Line, Sheet
from atari_port.modes.campaign.screens.office import OfficeStage
from atari_port.modes.campaign.screens.pictures import card, parade
from atari_port.modes.campaign.screens.promotions import open_promotions
from atari_port.modes.campaign.screens.series_words import record_between, standing
from atari_port.modes.campaign.screens.wording import plural
from atari_port.modes.campaign.storage.series_store import SeriesStore
from atari_port.ui.host import Callback


class Table(ABC):
    """Where a series is kept: at this machine, or in a room."""

    series: Series
    sides: Sequence[int]  # that may shop here now

    @abstractmethod
    def keep(self, side: int, squad: Squad) -> None: ...

    @abstractmethod
    def give_up(self, side: int) -> None: ...

    def first_lines(self, office: "SeriesOffice") -> Sequence[Line]:
        return ()

    def last_lines(self, office: "SeriesOffice") -> Sequence[Line]:
        return ()

    def outfit(self, sides: Sequence[int]) -> None:
        for side in sides:
            self.keep(side, outfitted(self.series, side))


class SeriesOffice(OfficeStage):
    def __init__(
        self, screens: ProgressScreens[Any, Any, Any], table: Table, on_leave: Callback
    ) -> None:
        super().__init__(screens, table.series.arsenal, lambda _: on_leave(), on_leave)
        self.edition = without_volunteers(table.series.rules)
        self._table, self._side = table, 0
        record = SeriesStore(self.host.warn).record()
        self._record = record_between(record.between(table.series.names))
        self.open(self._menu)

    def show(self) -> None:
        self.host.show(self)
        self.host.sound.tune(Tune.SHOP)

    def keep(self, squad: Squad) -> None:
        self._table.keep(self._side, squad)
        if squad.money != self.squad.money:
            self.host.sound.effect(Effect.PURCHASE)
        self.squad = self._table.series.friends[self._side].squad
        self.ledger.refresh()

    def _menu(self) -> Sheet:
        table, series = self._table, self._table.series
        lines = [*table.first_lines(self), *self._shopping(), *self._ways_out()]
        picture = card([standing(series), f"${series.budget:,} each at the start", *self._record])
        title = f"A series\tfirst to {series.goal}"
        return Sheet(title, [*lines, *table.last_lines(self)], picture, series.score)

    def _shopping(self) -> Iterator[Line]:
        table, friends = self._table, self._table.series.friends
        for side in table.sides:
            if owed := sum(map(promotion.owed, friends[side].squad.tanks)):
                label = f"{table.series.names[side]}'s perks\t{owed} to choose"
                about = "Or leave them to the quartermaster."
                yield Line(label, partial(self._promote, side), about, GOLD)
        if table.sides:
            yield Line(
                "Quartermaster" + " for both" * (len(table.sides) > 1),
                self._outfit,
                "The computer chooses perks, repairs, hires and arms, with the money that is left.",
            )
        for side in table.sides:
            squad = friends[side].squad
            yield Line(
                f"{squad.name:<13}{plural(len(squad.fighters), 'tank')}\t${squad.money:,}",
                partial(self._look_after, side),
                "Hire, shop, repair and arm this squad.",
                picture=parade(squad.tanks, side=side),
            )
        for side in (side for side in table.sides if friends[side].squad != friends[side].issued):
            name, undo = table.series.names[side], partial(table.keep, side, friends[side].issued)
            yield Line(
                f"Undo {name}'s shopping",
                self.asking(f"Undo {name}'s shopping?", undo),
                "All that was spent for this battle comes back.",
            )

    def _ways_out(self) -> Iterator[Line]:
        table = self._table
        for side in table.sides:
            name = table.series.names[side]
            yield Line(
                f"{name} gives up",
                self.asking(f"{name} gives up the series?", partial(table.give_up, side)),
                "The whole series then goes into the record as lost.",
            )

    def _outfit(self) -> None:
        self._table.outfit(self._table.sides)
        self.host.sound.effect(Effect.PURCHASE)

    def _promote(self, side: int) -> None:
        self._side, self.squad = side, self._table.series.friends[side].squad
        open_promotions(self)

    def _look_after(self, side: int) -> None:
        self._side = side
        open_upkeep(self, self._table.series.friends[side].squad)
