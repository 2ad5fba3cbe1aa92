"""Who is in the room, and who may come in."""

from collections.abc import Iterator
from functools import partial

from atari_port.net.client.client import Client
from atari_port.net.invite import fresh_secret
from atari_port.net.messages import Kick, Lock, Rekey, Roster, Who
from atari_port.ui.host import Entry, Host
from atari_port.ui.online.asking import asking, closing
from atari_port.ui.widgets.form import Dial, Form
from atari_port.ui.widgets.menu import Menu
from atari_port.video import literal

PRESENCE = {"here": "", "away": "cut off", "gone": "gone"}


def people_form(host: Host, client: Client) -> Form:
    def lines() -> Iterator[Entry | Dial]:
        if roster := client.roster:
            yield from (_person(host, client, roster, who) for who in roster.members)
            if client.is_owner:
                yield from _door(host, client, roster)
        yield Entry("Close", host.close)

    return Form(host, "People", lambda: list(lines()))


def offer_to_send_out(host: Host, client: Client, who: Who) -> None:
    def send_out(*also: object) -> None:
        for request in (Kick(who.number), *also):
            client.request(request)
        host.close()

    entries = (
        Entry("No", host.close),
        Entry("Yes", send_out, "The invite would let them in again"),
        Entry("Yes, and lock the room", partial(send_out, Lock(True)), "Nobody new can come in"),
        Entry(
            "Yes, and change the invite",
            partial(send_out, Rekey(fresh_secret())),
            "Those who are here need no new one",
        ),
    )
    host.open(Menu(host, f"Send {literal(who.name)} out?", entries))


def _person(host: Host, client: Client, roster: Roster, who: Who) -> Entry:
    plays = any(place.member == who.number for place in roster.seats)
    role = "plays" if plays else "plays next" if who.awaits_seat else "watches"
    role = "owner" if roster.owner == who.number else role
    label = f"{literal(who.name)} \t{', '.join(filter(None, (role, PRESENCE[who.presence])))}"
    if client.is_owner and who.number != client.member:
        return Entry(label, partial(offer_to_send_out, host, client, who), "Send them out")
    return Entry(label, lambda: None)


def _door(host: Host, client: Client, roster: Roster) -> Iterator[Entry | Dial]:
    states, about = {False: "open", True: "locked"}, "Locked, it lets nobody new in"
    yield Dial("The room is", states, roster.is_locked, asking(client, Lock), about)
    change = closing(host, client, Rekey(fresh_secret()))
    yield Entry("Change the invite", change, "The old one then lets nobody new in")
