"""The boxes of a room. Each shows the server's latest word, and asks it for a change."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial

from atari_port.net import limits
from atari_port.net.client.client import Client
from atari_port.net.invite import Invite
from atari_port.net.membership import Membership
from atari_port.net.messages import Arrange, Choose, Kick, Limit, Place, Stand, Value, Who
from atari_port.session.online import HUMAN, Choice
from atari_port.ui.host import Callback, Dialog, Entry, Host
from atari_port.ui.input.controls import Control
from atari_port.ui.input.presses import Press, Stroke
from atari_port.ui.widgets.form import Dial, Form
from atari_port.ui.widgets.menu import Menu, Question
from atari_port.ui.widgets.text import TextPrompt
from atari_port.video import Box, Overlay, literal
from atari_port.video.room import InviteCode

_CLOSING = (Control.FIRE, Control.PICK, Control.BACK, Control.NEXT)
_TURN_LIMITS = {seconds: f"{seconds} s" if seconds else "none" for seconds in limits.TURN_LIMITS}


def spelled(value: Value) -> str:
    return ("yes" if value else "no") if isinstance(value, bool) else literal(str(value))


def options_form(host: Host, client: Client) -> Form:
    def lines() -> Iterator[Entry | Dial]:
        if roster := client.roster:
            limit = Dial("Turn limit", _TURN_LIMITS, roster.turn_limit, _asking(client, Limit))
            yield limit if client.is_owner else _fixed(limit)
            for name, choice in client.online.options.items():
                dial = _dial(client, None, name, choice, roster.options.get(name, choice.default))
                yield dial if client.is_owner else _fixed(dial)
        yield Entry("Close", host.close)

    title = "Options" if client.is_owner else "Options, which the owner chooses"
    return Form(host, title, lambda: list(lines()))


def seat_form(host: Host, client: Client, seat: int) -> Form:
    def lines() -> Iterator[Entry | Dial]:
        for place in client.roster.seats[seat : seat + 1] if client.roster else ():
            is_own, is_free = place.member == client.member, place.member is None
            if is_own:
                yield from _own_seat(host, client, seat, place)
            elif is_free:
                yield from _free_seat(host, client, seat, place)
            elif client.is_owner and place.member is not None:
                yield Entry("Send this player out", _closing(host, client, Kick(place.member)))
            for name, choice in client.online.player_options.items():
                dial = _dial(client, seat, name, choice, place.choices.get(name, choice.default))
                yield dial if is_own or (is_free and client.is_owner) else _fixed(dial)
        yield Entry("Close", host.close)

    belongings = {label: literal(label) for label in client.online.belongings()}

    def with_belongings() -> list[Entry | Dial]:
        places = client.roster.seats[seat : seat + 1] if client.roster else ()
        dials = [
            Dial("Brings", belongings, place.label, partial(client.sit, seat, place.name))
            for place in places
            if belongings and place.member == client.member
        ]
        return [*dials, *lines()]

    return Form(host, f"Seat {seat + 1}", with_belongings)


def _own_seat(host: Host, client: Client, seat: int, place: Place) -> Iterator[Entry]:
    def rename(name: str) -> None:
        client.sit(seat, name, place.label)

    yield Entry(f"Name \t{literal(place.name)}", lambda: ask_name(host, rename, place.name))
    yield Entry("Stand up and watch", _closing(host, client, Stand(seat)))


def _free_seat(host: Host, client: Client, seat: int, place: Place) -> Iterator[Entry | Dial]:
    def sit(name: str) -> None:
        client.sit(seat, name)
        host.close()

    if client.is_owner:
        levels = {HUMAN: "a person"} | {level: level for level in client.online.levels}
        yield Dial("Played by", levels, place.level, _asking(client, partial(Arrange, seat)))
    if place.level == HUMAN and client.seats:
        yield Entry("Seat another at this machine", lambda: ask_name(host, sit))
    elif place.level == HUMAN:
        yield Entry("Sit here", lambda: sit(client.ticket.name))
    if client.is_owner:
        yield Entry("Remove the seat", _closing(host, client, Arrange(seat, None)))


def ask_name(host: Host, on_done: Callable[[str], None], name: str = "") -> None:
    host.open(TextPrompt(host, "Name", on_done, name, limit=limits.NAME_LETTERS))


def _dial(client: Client, seat: int | None, name: str, choice: Choice, value: Value) -> Dial:
    values = {each: spelled(each) for each in (*choice.values, value)}
    label = name.replace("_", " ").capitalize()
    return Dial(label, values, value, _asking(client, partial(Choose, seat, name)))


def _fixed(dial: Dial) -> Entry:
    return Entry(f"{dial.label} \t{dial.values.get(dial.value, '')}", lambda: None)


def _asking(client: Client, request: Callable[..., object]) -> Callable[[object], None]:
    return lambda value: client.request(request(value))


def _closing(host: Host, client: Client, request: object) -> Callback:
    def choose() -> None:
        client.request(request)
        host.close()

    return choose


class PeopleMenu(Form):
    def __init__(self, host: Host, membership: Membership) -> None:
        super().__init__(host, "People", self._people)
        self._client, self._membership = membership.client, membership
        self._invites = [membership.invite, *membership.other_invites]

    def box(self) -> Box:
        invites = " or ".join(map(self._membership.spelled, self._invites))
        return replace(super().box(), footer=f"Invite: {invites}")

    def _people(self) -> Sequence[Entry]:
        members = self._client.roster.members if self._client.roster else []
        people = [
            Entry(f"{literal(who.name)} \t{self._role(who)}", partial(self._offer_kick, who))
            for who in members
        ]
        codes = [
            Entry(
                f"QR code \t{invite.url.partition('//')[2]}", partial(show_code, self._host, invite)
            )
            for invite in self._invites
            if self._client.has_site
        ]
        return [*people, *codes, Entry("Close", self._host.close)]

    def _role(self, who: Who) -> str:
        roster = self._client.roster
        plays = roster and any(place.member == who.number for place in roster.seats)
        role = "owner" if roster and roster.owner == who.number else "plays" if plays else "watches"
        return role + {"here": "", "away": ", cut off", "gone": ", gone"}[who.presence]

    def _offer_kick(self, who: Who) -> None:
        client, host = self._client, self._host
        if client.is_owner and who.number != client.member:
            kick = _closing(host, client, Kick(who.number))
            host.open(Question(host, f"Send {literal(who.name)} out?", kick))


def invite_code(host: Host, invite: Invite) -> InviteCode:
    return InviteCode(invite.link, host.settings.square_pixels)


def show_code(host: Host, invite: Invite) -> None:
    host.open(_LargeCode(host, invite))


class _LargeCode(Dialog):
    def __init__(self, host: Host, invite: Invite) -> None:
        self._host, self._invite = host, invite

    def press(self, press: Press) -> None:
        if press.stroke is Stroke.DOWN and press.control in _CLOSING:
            self._host.close()

    def overlays(self) -> Sequence[Overlay]:
        return (invite_code(self._host, self._invite),)


class Farewell(Menu):
    """Says why the room is lost."""

    def __init__(self, host: Host, reason: str, on_done: Callback) -> None:
        super().__init__(host, "Not in the room", (Entry("Back to the title", on_done),))
        self._reason = reason

    def box(self) -> Box:
        return replace(super().box(), footer=literal(self._reason))
