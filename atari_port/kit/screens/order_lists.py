"""The lists from which a player gives orders, so that a stick with one button can do it all."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any, Generic, TypeAlias, TypeVar

from atari_port.kit.screens.stage import FieldStage
from atari_port.ui.dialogs.pause import PauseMenu
from atari_port.ui.host import Callback, Entry
from atari_port.ui.widgets.form import Dial, Form, Lines

T = TypeVar("T", bound=FieldStage[Any])
OrderLines: TypeAlias = Callable[[], Iterable[Entry | Dial]]  # asked for again after every change


class OrderLists(Generic[T]):
    """A mode adds the lines. They are for the seat that was deciding when this was made."""

    def __init__(self, stage: T) -> None:
        self.stage, self.host, self._seat = stage, stage.host, stage.seat

    @property
    def note(self) -> str:
        """It stands beside the last line of each list."""
        return ""

    def form(self, title: str, lines: Lines) -> Form:
        return Form(self.host, title, lines)

    def open_main(self, title: str, lines: OrderLines) -> None:
        """The list of all orders, which is also a stick's way to the pause menu."""
        pause = self.closing(lambda: self.host.open(PauseMenu(self.host)))
        entry = Entry("Pause menu", pause, "Help, settings and leaving")
        self.open(title, lambda: (*lines(), entry))

    def open(self, title: str, lines: OrderLines) -> None:
        def with_way_back() -> tuple[Entry | Dial, ...]:
            return (*lines(), Entry(f"Back\t{self.note}".rstrip(), self.host.close))

        self.host.open(self.form(title, with_way_back))

    def give(self, verb: str, *values: int) -> bool:
        """Online, the turn may have passed to another seat while the list was open."""
        return self.stage.seat == self._seat and self.stage.order(verb, *values)

    def giving(self, verb: str, *values: int) -> Callback:
        """For a line that closes the list if its order is allowed."""
        return partial(self._give_and_close, verb, *values)

    def closing(self, choose: Callback) -> Callback:
        """For a line that closes the list, and then does that."""

        def close_and_choose() -> None:
            self.host.close()
            choose()

        return close_and_choose

    def _give_and_close(self, verb: str, *values: int) -> None:
        if self.give(verb, *values):
            self.host.close()
