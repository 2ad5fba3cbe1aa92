"""The lobby's screen."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from atari_port.audio import Tune
from atari_port.errors import ScorchError
from atari_port.net.membership import Membership
from atari_port.net.messages import Arrange, Place, Ready, Roster, Start
from atari_port.session.online import HUMAN
from atari_port.ui.host import Callback, Entry, Guide, Host, Stage
from atari_port.ui.input.controls import STEPS_DOWN, Control
from atari_port.ui.input.mouse import Pointing
from atari_port.ui.input.presses import Press, Stroke
from atari_port.ui.online.invites import invite_code, show_code
from atari_port.ui.online.options import options_form, spelled
from atari_port.ui.online.seats import seat_form
from atari_port.ui.thumbs import Thumb, Thumbs, lines_of
from atari_port.video import Button, Row, literal
from atari_port.video.room import InviteCode, LobbyPage, SeatLine

_SHOWN_SEATS = 6
_ABOUT = "Whoever has the invite can come in. The owner starts when all are ready."


class WaysOut(NamedTuple):
    leave: Callback
    show_people: Callback
    chat: Callback


class LobbyStage(Stage):
    is_play = False

    def __init__(self, host: Host, membership: Membership, ways_out: WaysOut) -> None:
        self._host, self._membership, self._client = host, membership, membership.client
        self._ways_out = ways_out
        self._line = 0  # from the menu's first, so that it stays put as seats come and go
        host.sound.tune(Tune.MENU)

    def press(self, press: Press) -> None:
        entries = self._entries()
        if press.typed and press.control in STEPS_DOWN:
            self._move_to((self._cursor + STEPS_DOWN[press.control]) % len(entries))
        elif press.stroke is Stroke.DOWN and press.control in (Control.FIRE, Control.PICK):
            entries[self._cursor].choose()
        elif press.stroke is Stroke.DOWN and press.control is Control.BACK:
            self._ways_out.leave()

    def point(self, mouse: Pointing) -> Control | None:
        if mouse.selects and isinstance(mouse.target, Row):
            self._move_to(mouse.target.number)
            return Control.FIRE if mouse.clicked else None
        if mouse.clicked and mouse.target is InviteCode:
            self._show_code()
            return None
        return super().point(mouse)

    def page(self) -> LobbyPage:
        roster, entries = self._roster, self._entries()
        title = f"{roster.mode.capitalize()} online. The invite is" if roster else "Entering"
        invite, is_link = self._membership.invite, self._client.has_site
        return LobbyPage(
            title,
            invite.grouped_link if is_link else invite.grouped,
            tuple(self._seat_line(roster, place) for place in self._places) if roster else (),
            tuple(entry.label for entry in entries[len(self._places) :]),
            self._cursor,
            entries[self._cursor].about,
            invite_code(self._host, invite) if is_link else None,
        )

    def buttons(self) -> Sequence[Button]:
        return (Button("Leave", Control.BACK), Button("Chat", Control.CHAT))

    def thumbs(self) -> Thumbs:
        """The first line of the menu is what everybody is waiting for."""
        roster, entries = self._roster, self._entries()
        seats = [self._seat_line(roster, place) for place in self._places] if roster else []
        labels = [f"{literal(name)}\t{note}" for name, note, _ in seats]
        labels += (entry.label for entry in entries[len(seats) :])
        lines = lines_of(zip(labels, (entry.about for entry in entries), strict=True), self._cursor)
        first = lines.pop(len(seats))
        keys = [[Thumb("Copy the invite", self._copy_invite)]]
        return Thumbs(first._replace(about="", lit=False), keys=keys, lines=lines, advice=_ABOUT)

    def guide(self) -> Guide:
        return (
            ((Control.UP, Control.DOWN), "choose a seat or a line"),
            ((Control.FIRE,), "take it"),
            ((Control.BACK,), "leave the room"),
            ((), _ABOUT),
        )

    @property
    def _roster(self) -> Roster | None:
        return self._client.roster if self._client.member else None

    @property
    def _places(self) -> list[Place]:
        return self._roster.seats[:_SHOWN_SEATS] if self._roster else []

    @property
    def _cursor(self) -> int:
        return min(max(self._line + len(self._places), 0), len(self._entries()) - 1)

    def _move_to(self, row: int) -> None:
        self._line = row - len(self._places)

    def _entries(self) -> list[Entry]:
        client, roster, ways_out, host = self._client, self._roster, self._ways_out, self._host
        if roster is None:
            return [Entry("Cancel", ways_out.leave, client.trouble.capitalize())]
        seats = [
            Entry("", partial(self._open_seat, seat), self._about_seat(place))
            for seat, place in enumerate(self._places)
        ]
        add = partial(client.request, Arrange(len(roster.seats), HUMAN))
        limit = f"{roster.turn_limit} s a turn" if roster.turn_limit else "no turn limit"
        watchers = len({who.number for who in roster.members} - {p.member for p in roster.seats})
        return [
            *seats,
            self._first_entry(roster),
            *[Entry("Add a seat", add, "For a friend or a computer")] * client.is_owner,
            Entry(
                "Options",
                lambda: host.open(options_form(host, client)),
                f"The game's options; {limit}",
            ),
            Entry(
                "People", ways_out.show_people, f"{len(roster.members)} here, {watchers} watching"
            ),
            *[Entry("QR code", self._show_code, "Large, for a phone to scan")] * client.has_site,
            Entry("Chat", ways_out.chat, "Say something to everybody"),
            Entry("Leave", ways_out.leave, "Back to the title"),
        ]

    def _first_entry(self, roster: Roster) -> Entry:
        client, game = self._client, "rematch" if roster.games else "game"
        if client.is_owner:
            start = partial(client.request, Start())
            return Entry(f"Start the {game}", start, "Once the seats are full, and all ready")
        if not client.seats:
            sit = partial(client.sit, None, client.ticket.name)
            return Entry("Take a seat", sit, "Or stay as you are, and watch")
        is_ready = any(who.ready for who in roster.members if who.number == client.member)
        toggle = partial(client.request, Ready(not is_ready))
        if is_ready:
            return Entry("I am not ready", toggle, f"Hold the {game} back")
        return Entry("I am ready", toggle, f"Let the owner start the {game}")

    def _copy_invite(self) -> None:
        invite = self._membership.invite
        try:
            self._host.platform.copy(invite.link if self._client.has_site else str(invite))
        except ScorchError as error:
            self._host.tell(f"Not copied. {error}")
        else:
            self._host.tell("Copied. Paste it into a message to your friends.")

    def _show_code(self) -> None:
        show_code(self._host, self._membership.invite)

    def _open_seat(self, seat: int) -> None:
        self._host.open(seat_form(self._host, self._client, seat))

    def _about_seat(self, place: Place) -> str:
        if place.member == self._client.member:
            return "Change your name, or stand up"
        if place.member is None and self._client.is_owner:
            return "Give it to a computer, or sit here"
        return "Another at this machine can sit here" if _is_open(place) else ""

    def _seat_line(self, roster: Roster, place: Place) -> SeatLine:
        who = next((who for who in roster.members if who.number == place.member), None)
        extras = [*filter(None, [place.label]), *map(spelled, place.choices.values())]
        if who is None:
            name = "Open seat" if _is_open(place) else place.name or place.level.capitalize()
            note = (
                "" if _is_open(place) else f"{place.level} computer" if place.name else "computer"
            )
        else:
            name = (place.name or who.name) + " (you)" * (who.number == self._client.member)
            note = "owner" if who.number == roster.owner else "ready" if who.ready else "not ready"
            note = note if who.presence == "here" else "cut off"
        return SeatLine(", ".join([name, *extras]), note, _is_open(place))


def _is_open(place: Place) -> bool:
    return place.member is None and place.level == HUMAN
