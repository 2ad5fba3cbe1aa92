"""The lobby's screen."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from atari_port.audio import Tune
from atari_port.net.membership import Membership
from atari_port.net.messages import Arrange, Place, Ready, Roster, Start
from atari_port.session.online import HUMAN
from atari_port.ui.dialogs.evening import EveningTable
from atari_port.ui.flow import Flow
from atari_port.ui.host import Callback, Dialog, Entry, Guide, Host, Stage
from atari_port.ui.input.controls import STEPS_DOWN, Control
from atari_port.ui.input.mouse import Pointing
from atari_port.ui.input.presses import Press, Stroke
from atari_port.ui.online.invites import InviteMenu, copy_invite, invite_code, show_code
from atari_port.ui.online.options import options_form, spelled, summary
from atari_port.ui.online.owner import games_menu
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
    come_back: Callback  # from a stage of the mode's own


class LobbyStage(Stage):
    is_play = False

    def __init__(self, host: Host, flow: Flow, membership: Membership, ways_out: WaysOut) -> None:
        self._host, self._membership, self._client = host, membership, membership.client
        self._flow, self._ways_out = flow, ways_out
        self._line = 0  # from the menu's first, so that it stays put as seats come and go
        self._label = ""  # of that line, which the cursor follows as others come and go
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
        door = "The room is locked" if roster and roster.is_locked else "The invite is"
        title = f"{roster.mode.capitalize()} online. {door}" if roster else "Entering"
        invite, is_link = self._membership.invite, self._client.has_site
        return LobbyPage(
            title,
            invite.grouped_link if is_link else invite.grouped,
            tuple(self._seat_line(roster, place) for place in self._places) if roster else (),
            tuple(entry.label for entry in entries[len(self._places) :]),
            self._cursor,
            entries[self._cursor].about,
            invite_code(self._host, invite) if is_link else None,
            summary(self._client) if roster else "",
            _onlookers(roster) if roster else "",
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
        keys = [[Thumb("Copy the invite", partial(copy_invite, self._host, self._membership))]]
        note = f"{roster.mode.capitalize()}: {summary(self._client)}" if roster else ""
        main = first._replace(about="", lit=False)
        return Thumbs(main, keys=keys, lines=lines, note=note, advice=_ABOUT)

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
        labels = [entry.label for entry in self._entries()]
        if self._label and self._label in labels:
            return labels.index(self._label)
        return min(max(self._line + len(self._places), 0), len(labels) - 1)

    def _move_to(self, row: int) -> None:
        entries = self._entries()  # a click may be on a line that has just gone
        self._line = row - len(self._places)
        self._label = entries[row].label if row < len(entries) else ""

    def _entries(self) -> list[Entry]:
        client, roster, ways_out = self._client, self._roster, self._ways_out
        if roster is None:
            trouble = "" if client.needs_key else client.trouble
            return [Entry("Cancel", ways_out.leave, trouble.capitalize())]
        seats = [
            Entry("", partial(self._open_seat, seat), self._about_seat(place))
            for seat, place in enumerate(self._places)
        ]
        return [*seats, self._first_entry(roster), *self._menu(roster)]

    def _menu(self, roster: Roster) -> Iterator[Entry]:
        client, ways_out, host = self._client, self._ways_out, self._host

        def box(label: str, make: Callable[[], Dialog], about: str) -> Entry:
            return Entry(label, lambda: host.open(make()), about)

        screens = self._flow.screens_of(client.online.mode)
        yield from screens.lobby_entries(client, ways_out.come_back)
        invites = partial(InviteMenu, host, self._membership)
        yield box("Invite friends", invites, "Copy the invite, to paste into a chat")
        if client.is_owner:
            about = "Nobody needs a new invite"
            yield box("Change the game", partial(games_menu, host, client), about)
        yield box("Options", partial(options_form, host, client), "And the turn limit")
        if client.is_owner and len(roster.seats) + 1 in client.online.seats:
            add = partial(client.request, Arrange(len(roster.seats), HUMAN))
            yield Entry("Add a seat", add, "For a computer, or another at a machine")
        if roster.evening:
            table = partial(EveningTable, host, lambda: (client.roster or roster).evening)
            yield box("The evening's table", table, f"{roster.evening[0].name} leads")
        about = "; lock the room, or send out" * client.is_owner
        yield Entry("People", ways_out.show_people, f"{len(roster.members)} here{about}")
        yield Entry("Chat", ways_out.chat, "Say something to everybody")
        yield Entry("Leave", ways_out.leave, "Back to the title")

    def _first_entry(self, roster: Roster) -> Entry:
        client, game = self._client, "next game" if roster.games else "game"
        if client.is_owner:
            start = partial(client.request, Start())
            return Entry(f"Start the {game}", start, "Once all who have a seat are ready")
        if (own := roster.who(client.member)) and own.awaits_seat:
            return Entry("Waiting for a seat", lambda: None, "You get the next that comes free")
        if not client.seats:
            sit = partial(client.sit, None, client.ticket.name)
            return Entry("Take a seat", sit, "Or stay as you are, and watch")
        is_ready = any(who.ready for who in roster.members if who.number == client.member)
        toggle = partial(client.request, Ready(not is_ready))
        if is_ready:
            return Entry("I am not ready", toggle, f"Hold the {game} back")
        return Entry("I am ready", toggle, f"Let the owner start the {game}")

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
        who = roster.who(place.member)
        usual = {name: each.default for name, each in self._client.online.player_options.items()}
        chosen = [value for name, value in place.choices.items() if value != usual.get(name)]
        extras = [*filter(None, [place.label]), *map(spelled, chosen)]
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


def _onlookers(roster: Roster) -> str:
    names = [who.name + " (next)" * who.awaits_seat for who in roster.unseated]
    return f"Watching: {', '.join(names)}" if names else ""
