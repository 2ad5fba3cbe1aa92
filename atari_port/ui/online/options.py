"""The options of a room's game, as the server last gave them."""

from collections.abc import Iterator
from functools import partial

from atari_port.net import limits
from atari_port.net.client.client import Client
from atari_port.net.messages import Choose, Limit, Roster, Value
from atari_port.session.online import Choice
from atari_port.ui.host import Entry, Host
from atari_port.ui.online.asking import asking
from atari_port.ui.widgets.form import Dial, Form
from atari_port.video import literal
from atari_port.video.font import LINE_LETTERS

_TURN_LIMITS = {seconds: f"{seconds} s" if seconds else "none" for seconds in limits.TURN_LIMITS}


def spelled(value: Value) -> str:
    return ("yes" if value else "no") if isinstance(value, bool) else literal(str(value))


def summary(client: Client) -> str:
    """The room's options in one line, such as "3 rounds, $8,000, breezy, 60 s a turn"."""
    if not (roster := client.roster):
        return ""
    if roster.series:
        return literal(roster.series.gist[:LINE_LETTERS])
    defaults = {name: choice.default for name, choice in client.online.options.items()}
    parts = list(client.online.gist(defaults | roster.options))
    limit = [f"{roster.turn_limit} s a turn"] * bool(roster.turn_limit)
    while len(line := ", ".join(parts + limit)) > LINE_LETTERS:
        parts.pop()
    return literal(line)


def options_form(host: Host, client: Client) -> Form:
    def lines() -> Iterator[Entry | Dial]:
        if roster := client.roster:
            limit = turn_limit_dial(client, roster)
            yield limit if client.is_owner else fixed(limit)
            for name, choice in client.online.options.items():
                dial = option_dial(
                    client, None, name, choice, roster.options.get(name, choice.default)
                )
                yield dial if client.is_owner else fixed(dial)
        yield Entry("Close", host.close)

    title = "Options" if client.is_owner else "Options, which the owner chooses"
    return Form(host, title, lambda: list(lines()))


def turn_limit_dial(client: Client, roster: Roster) -> Dial:
    about = "After that, a computer takes the turn"
    return Dial("Turn limit", _TURN_LIMITS, roster.turn_limit, asking(client, Limit), about)


def option_dial(client: Client, seat: int | None, name: str, choice: Choice, value: Value) -> Dial:
    values = {each: literal(choice.in_words(each)) for each in (*choice.values, value)}
    label = choice.label or name.replace("_", " ").capitalize()
    about = choice.abouts.get(value, choice.about)
    return Dial(label, values, value, asking(client, partial(Choose, seat, name)), about)


def fixed(dial: Dial) -> Entry:
    return Entry(f"{dial.label} \t{dial.values.get(dial.value, '')}", lambda: None, dial.about)
