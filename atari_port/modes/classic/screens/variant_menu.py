"""The box over the options screen in which a map and an arsenal are chosen."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from atari_port.modes.classic.rules.variant import Variant
from atari_port.ui.dialogs.plans import choose_arsenal, choose_map
from atari_port.ui.host import Entry, Host
from atari_port.ui.widgets.menu import ListDialog
from atari_port.video import literal

TITLE = "Map and arsenal"
_ORIGINAL = "The original's"


class VariantMenu(ListDialog):
    def __init__(self, host: Host, variant: Variant, on_change: Callable[[Variant], None]) -> None:
        super().__init__(host, TITLE)
        self._variant, self._on_change = variant, on_change

    def _entries(self) -> Sequence[Entry]:
        return (
            self._entry("map", choose_map, "The same hills in every round"),
            self._entry("arsenal", choose_arsenal, "Other prices, packs and sizes"),
            Entry("Done", self._host.close),
        )

    def _entry(self, key: str, choose: Callable[..., None], about: str) -> Entry:
        def take(plan: Any) -> None:
            self._variant = self._variant._replace(**{key: plan})
            self._on_change(self._variant)

        plan = getattr(self._variant, key)
        original = Entry(_ORIGINAL, partial(take, None), "As on the Atari")
        label = f"{key.capitalize()} \t{literal(plan.name) if plan else _ORIGINAL}"
        return Entry(label, partial(choose, self._host, take, first=(original,)), about)
