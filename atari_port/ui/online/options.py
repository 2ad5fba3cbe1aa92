"""The options of a room's game, as the server last gave them."""

from collections.abc import Iterator
from functools import partial

from atari_port.net import limits
from atari_port.net.client.client import Client
from atari_port.net.messages import Choose, Limit, Value
from atari_port.session.online import Choice
from atari_port.ui.host import Entry, Host
from atari_port.ui.online.asking import asking
from atari_port.ui.widgets.form import Dial, Form
from atari_port.video import literal

_TURN_LIMITS = {seconds: f"{seconds} s" if seconds else "none" for seconds in limits.TURN_LIMITS}


def spelled(value: Value) -> str:
    return ("yes" if value else "no") if isinstance(value, bool) else literal(str(value))


def options_form(host: Host, client: Client) -> Form:
    def lines() -> Iterator[Entry | Dial]:
        if roster := client.roster:
            limit = Dial("Turn limit", _TURN_LIMITS, roster.turn_limit, asking(client, Limit))
            yield limit if client.is_owner else fixed(limit)
            for name, choice in client.online.options.items():
                dial = option_dial(
                    client, None, name, choice, roster.options.get(name, choice.default)
                )
                yield dial if client.is_owner else fixed(dial)
        yield Entry("Close", host.close)

    title = "Options" if client.is_owner else "Options, which the owner chooses"
    return Form(host, title, lambda: list(lines()))


def option_dial(client: Client, seat: int | None, name: str, choice: Choice, value: Value) -> Dial:
    values = {each: spelled(each) for each in (*choice.values, value)}
    label = name.replace("_", " ").capitalize()
    return Dial(label, values, value, asking(client, partial(Choose, seat, name)))


def fixed(dial: Dial) -> Entry:
    return Entry(f"{dial.label} \t{dial.values.get(dial.value, '')}", lambda: None)
