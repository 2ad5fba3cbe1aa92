"""The box in which a player is chosen, added, renamed or removed."""

from collections.abc import Callable, Iterator
from functools import partial
from string import ascii_letters, digits

from atari_port.errors import ScorchError
from atari_port.kit.rules.contenders import MAX_NAME
from atari_port.modes.sums.storage.facts import known
from atari_port.modes.sums.storage.pupil import Pupil
from atari_port.modes.sums.storage.register import NAMELESS, Register
from atari_port.ui.host import Callback, Entry, Host
from atari_port.ui.widgets.menu import Menu, Question
from atari_port.ui.widgets.text import TextPrompt
from atari_port.video import literal

_NAME_LETTERS = f"{ascii_letters}{digits} .-"


def facts_known(pupil: Pupil) -> str:
    count = len(known(pupil.facts))
    return f"{count} fact{'s' * (count != 1)} known"


class PlayersMenu(Menu):
    def __init__(self, host: Host, register: Register, on_change: Callback) -> None:
        self._register, self._on_change = register, on_change
        self._current = register.current()
        self._host = host
        super().__init__(host, "Who is playing?", list(self._lines()))

    def _lines(self) -> Iterator[Entry]:
        register, name = self._register, self._current.name
        others = (one for one in register.pupils() if one.name != name)
        for pupil in (self._current, *others):
            choose = partial(self._do, register.choose, pupil.name)
            yield Entry(f"{literal(pupil.name)} \t{facts_known(pupil)}", choose)
        yield Entry("A new player", partial(self._ask, register.add), "With a record of their own")
        label = "Give your name" if name == NAMELESS else f"Rename {literal(name)}"
        rename = partial(self._ask, partial(register.rename, name))
        yield Entry(label, rename, "The record stays yours")
        if register.has(name):
            ask = Question(self._host, f"Delete the record of {literal(name)}?", self._remove)
            yield Entry(f"Remove {literal(name)}", partial(self._host.open, ask), "And the record")
        yield Entry("Close", self._host.close)

    def _do(self, change: Callable[[str], None], name: str) -> None:
        change(name)
        self._host.close()
        self._on_change()

    def _ask(self, change: Callable[[str], None]) -> None:
        done = partial(self._do, change)
        self._host.open(TextPrompt(self._host, "Name", done, limit=MAX_NAME, letters=_NAME_LETTERS))

    def _remove(self) -> None:
        self._host.close()
        try:
            self._do(self._register.remove, self._current.name)
        except ScorchError as error:
            self._host.warn(str(error))
