"""Spending loot. Whatever is bought can be sold back at its price, so no choice is a dead end."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from atari_port.audio import Effect
from atari_port.files.memory import Memory
from atari_port.modes.siege.pictures.wording import WORDS
from atari_port.modes.siege.rules.army import Camp, Ware
from atari_port.modes.siege.rules.war import War
from atari_port.modes.siege.storage.war_record import WarRecord
from atari_port.ui.host import Entry, Host
from atari_port.ui.widgets.form import Form


class CampForm(Form):
    def __init__(
        self, host: Host, war: War, memory: Memory[WarRecord], tell: Callable[[WarRecord], None]
    ) -> None:
        super().__init__(host, "", lambda: list(self._offers()))
        self._war, self._memory, self._tell = war, memory, tell
        self._show(memory.read())

    def _offers(self) -> Iterator[Entry]:
        war, camp = self._war, self._record.camp
        for ware in war.usual_camp.unlocked:
            price, toggle = (
                war.offers[ware].unlocking,
                partial(self._change, partial(_toggled, ware)),
            )
            label = f"Sell {ware}s back" if ware in camp.unlocked else f"Unlock {ware}s"
            yield Entry(f"{label.replace('frosts', 'frost')} \t{price}", toggle, WORDS[ware].line)
        about = f"You have {camp.wagons}. Each adds {war.wagon_percent}% to budgets"
        if camp.wagons < len(war.wagon_prices):
            buy = partial(self._change, partial(_with_wagons, camp.wagons + 1))
            yield Entry(f"Buy a wagon \t{war.wagon_prices[camp.wagons]}", buy, about)
        if camp.wagons:
            sell = partial(self._change, partial(_with_wagons, camp.wagons - 1))
            yield Entry(f"Sell a wagon back \t{war.wagon_prices[camp.wagons - 1]}", sell, about)
        yield Entry("Back", self._host.close)

    def _change(self, change: Callable[[Camp], Camp]) -> None:
        before = self._record.camp
        self._show(self._memory.update(lambda one: one.with_camp(self._war, change(one.camp))))
        is_refused = self._record.camp == before
        self._host.sound.effect(Effect.BUMP if is_refused else Effect.PURCHASE)
        if is_refused:
            self._host.tell("That takes more loot")

    def _show(self, record: WarRecord) -> None:
        self._record, self._title = record, f"Camp: {record.unspent(self._war)} loot to spend"
        self._tell(record)


def _toggled(ware: Ware, camp: Camp) -> Camp:
    unlocked = set(camp.unlocked) ^ {ware}
    return replace(camp, unlocked=tuple(one for one in Ware if one in unlocked))


def _with_wagons(wagons: int, camp: Camp) -> Camp:
    return replace(camp, wagons=wagons)
