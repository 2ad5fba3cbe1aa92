"""The boxes with which a room's owner runs the evening."""

from collections.abc import Iterator
from functools import partial

from atari_port.net import games, limits
from atari_port.net.client.client import Client
from atari_port.net.messages import Adjourn, Hand, Pause, Roster, Skip, Switch
from atari_port.session.online import HUMAN
from atari_port.ui.host import Callback, Entry, Host
from atari_port.ui.online.asking import closing
from atari_port.ui.online.options import turn_limit_dial
from atari_port.ui.online.people import PRESENCE
from atari_port.ui.widgets.form import Dial, Form
from atari_port.ui.widgets.menu import Menu, Question
from atari_port.video import literal


def games_menu(host: Host, client: Client) -> Menu:
    entries = []
    for name in games.online_modes():
        online = games.online_named(name)
        if online.quick_options:
            quick = closing(host, client, Switch(name, is_quick=True))
            entries.append(Entry("Quick game", quick, "A few rounds, with money to spend"))
        switch = closing(host, client, Switch(name, is_quick=False))
        seats = sorted({online.seats[0], online.seats[-1]})
        label = f"{name.capitalize()} \t{' to '.join(map(str, seats))} players"
        entries.append(Entry(label, switch, online.about))
    return Menu(host, "What shall we play?", (*entries, Entry("Close", host.close)))


def running_form(host: Host, client: Client) -> Form:
    """While a game is on."""

    def lines() -> Iterator[Entry | Dial]:
        if (roster := client.roster) and roster.playing and client.is_owner:
            yield pause_entry(host, client, roster)
            for seat, place in enumerate(roster.seats):
                if place.member != client.member:
                    label = f"{literal(_name(client, seat))} \t{_state(client, roster, seat)}"
                    yield Entry(label, partial(_open_seat, host, client, seat), "Skip or replace")
            yield turn_limit_dial(client, roster)
            yield adjourn_entry(host, client)
        yield Entry("Close", host.close)

    return Form(host, "Run the game", lambda: list(lines()))


def pause_entry(host: Host, client: Client, roster: Roster) -> Entry:
    request = _back_to_game(host, client, Pause(not roster.is_paused))
    if roster.is_paused:
        return Entry("Go on with the game", request, "For everybody")
    return Entry("Pause for everybody", request, "The clocks stop too")


def adjourn_entry(host: Host, client: Client) -> Entry:
    question = Question(host, "Adjourn for everybody?", _back_to_game(host, client, Adjourn()))
    about = f"Go on within {limits.ADJOURNED_DAYS} days, by this invite"
    return Entry("Adjourn to another day", partial(host.open, question), about)


def _open_seat(host: Host, client: Client, seat: int) -> None:
    def lines() -> Iterator[Entry]:
        if (roster := client.roster) and roster.playing:
            yield from _ways_to_replace(host, client, roster, seat)
        yield Entry("Close", host.close)

    host.open(Form(host, literal(_name(client, seat)), lambda: list(lines())))


def _ways_to_replace(host: Host, client: Client, roster: Roster, seat: int) -> Iterator[Entry]:
    place, ask = roster.seats[seat], partial(_back_to_game, host, client)
    who = roster.who(place.member)
    if who and who.presence != "gone" and not place.has_stand_in:
        yield Entry("Skip this turn", ask(Skip(seat)), "A stand-in finishes it at once")
        yield Entry("Let a stand-in play", ask(Hand(seat, None)), "Until they are back")
        if who.presence == "here":
            return
    for heir in (heirs := roster.unseated):
        give = ask(Hand(seat, heir.number))
        yield Entry(f"Give the seat to {literal(heir.name)}", give, "For the rest of the game")
    if not heirs:
        yield Entry("Nobody is waiting for a seat", host.close, "A latecomer could take this one")


def _name(client: Client, seat: int) -> str:
    """A latecomer's seat may be ahead of the picture."""
    names = client.replica.agreed.game.names if client.replica else ()
    return str(names[seat]) if seat < len(names) else f"Seat {seat + 1}"


def _state(client: Client, roster: Roster, seat: int) -> str:
    place = roster.seats[seat]
    who = roster.who(place.member)
    if place.level != HUMAN:
        heir = roster.who(place.heir)
        return f"for {literal(heir.name)}" if heir else "computer"
    if not who or place.has_stand_in or who.presence == "gone":
        return "stand-in"
    is_deciding = client.replica and seat in client.replica.agreed.game.deciders
    return PRESENCE[who.presence] or ("to move" if is_deciding else "here")


def _back_to_game(host: Host, client: Client, request: object) -> Callback:
    def choose() -> None:
        client.request(request)
        while host.dialogs:
            host.close()

    return choose
