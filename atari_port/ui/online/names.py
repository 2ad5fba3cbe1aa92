"""The name by which the others know the player. It is asked for once."""

from collections.abc import Callable

from atari_port.core.setup import NAME_LENGTH
from atari_port.errors import ScorchError
from atari_port.files.json_input import Field
from atari_port.net.limits import NAME_LETTERS
from atari_port.net.membership import read_name
from atari_port.ui.host import Callback, Entry, Host
from atari_port.ui.online.usual import change, recall
from atari_port.ui.widgets.text import TextPrompt
from atari_port.video import literal

_ABOUT = f"The classic game shows {NAME_LENGTH} plain letters"


def with_name(host: Host, go_on: Callable[[str], None], on_cancel: Callback | None = None) -> None:
    if name := recall().name:
        go_on(name)
    else:
        _ask(host, "", go_on, on_cancel)


def name_entry(host: Host, name: str, on_changed: Callable[[str], None]) -> Entry:
    label = f"Your name \t{literal(name) or 'none yet'}"
    return Entry(label, lambda: _ask(host, name, on_changed, None), "What the others see")


def _ask(host: Host, old: str, go_on: Callable[[str], None], on_cancel: Callback | None) -> None:
    def take(text: str) -> None:
        if not (name := read_name(Field(text, "It"))):
            raise ScorchError("The others need a name to know you by")
        change(host, name=name)
        go_on(name)

    host.open(
        TextPrompt(
            host, "Your name", take, old, limit=NAME_LETTERS, about=_ABOUT, on_cancel=on_cancel
        )
    )
