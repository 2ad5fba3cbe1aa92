"""The box of one seat in the lobby."""

from collections.abc import Callable, Iterator
from functools import partial

from atari_port.net import limits
from atari_port.net.client.client import Client
from atari_port.net.messages import Arrange, Hand, Place, Stand
from atari_port.session.online import HUMAN
from atari_port.ui.host import Entry, Host
from atari_port.ui.online.asking import asking, closing
from atari_port.ui.online.options import fixed, option_dial
from atari_port.ui.online.people import offer_to_send_out
from atari_port.ui.widgets.form import Dial, Form
from atari_port.ui.widgets.text import TextPrompt
from atari_port.video import literal


def seat_form(host: Host, client: Client, seat: int) -> Form:
    def lines() -> Iterator[Entry | Dial]:
        for place in client.roster.seats[seat : seat + 1] if client.roster else ():
            is_own, is_free = place.member == client.member, place.member is None
            if is_own:
                yield from _own_seat(host, client, seat, place)
            elif is_free:
                yield from _free_seat(host, client, seat, place)
            elif client.is_owner and client.roster and (who := client.roster.who(place.member)):
                yield Entry("Free the seat", closing(host, client, Hand(seat, None)))
                yield Entry("Send them out", partial(offer_to_send_out, host, client, who))
            for name, choice in client.online.player_options.items():
                dial = option_dial(
                    client, seat, name, choice, place.choices.get(name, choice.default)
                )
                yield dial if is_own or (is_free and client.is_owner) else fixed(dial)
        yield Entry("Close", host.close)

    return Form(host, f"Seat {seat + 1}", lambda: list(lines()))


def _own_seat(host: Host, client: Client, seat: int, place: Place) -> Iterator[Entry]:
    def rename(name: str) -> None:
        client.sit(seat, name, place.label)

    yield Entry(f"Name \t{literal(place.name)}", lambda: ask_name(host, rename, place.name))
    yield Entry("Stand up and watch", closing(host, client, Stand(seat)))


def _free_seat(host: Host, client: Client, seat: int, place: Place) -> Iterator[Entry | Dial]:
    def sit(name: str) -> None:
        client.sit(seat, name)
        host.close()

    if client.is_owner:
        levels = {HUMAN: "a person"} | {level: level for level in client.online.levels}
        yield Dial("Played by", levels, place.level, asking(client, partial(Arrange, seat)))
    if place.level == HUMAN and client.seats:
        yield Entry("Seat another at this machine", lambda: ask_name(host, sit))
    elif place.level == HUMAN:
        yield Entry("Sit here", lambda: sit(client.ticket.name))
    if client.is_owner:
        yield Entry("Remove the seat", closing(host, client, Arrange(seat, None)))


def ask_name(host: Host, on_done: Callable[[str], None], name: str = "") -> None:
    host.open(TextPrompt(host, "Name", on_done, name, limit=limits.NAME_LETTERS))
