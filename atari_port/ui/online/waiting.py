"""What is said to those who wait: for whom, what they can do, and how the game stands."""

import math
from collections.abc import Sequence
from typing import Any

from atari_port.net.client.client import Client
from atari_port.net.messages import Roster
from atari_port.session.online import HUMAN
from atari_port.ui.online.game import OnlineGame
from atari_port.video import literal
from atari_port.video.room import Status

_SMALL_STEP = 10  # frames; while more is being played, who comes next would give its end away
_MOST_NAMED, _MOST_TONIGHT = 2, 3


def in_game(client: Client, live: OnlineGame[Any]) -> Status:
    game, replica, roster = live.game, live.replica, client.roster
    if trouble := _trouble(client):
        return trouble
    if roster and roster.is_paused:
        return Status("The game is paused")
    if live.playback.frames_left > _SMALL_STEP or roster is None:
        return Status("The game plays on")
    if game.over:
        return _after_game(client, roster)
    clock = "" if replica.behind else _clock(client, client.deadline)
    others = [seat for seat in replica.agreed.game.deciders if seat not in client.seats]
    others = [seat for seat in others if seat in game.people]
    if live.deciding_here:
        also = f", and {_names(roster, game, others)}'s" if others else ""
        also = f", and {len(others)} others'" if len(others) > _MOST_NAMED else also
        own = f"Your turn, {_name(roster, game, live.deciding_here[0])}"
        return Status(f"Your turn{also}" if also else own, "" if replica.ahead else clock, True)
    if others:
        return _absence(client, roster, game, others) or Status(
            f"Waiting for {_names(roster, game, others)}", clock
        )
    if live.is_waiting:
        return Status("Waiting for the server")
    if replica.owners_move is not None and not replica.behind:
        owner = roster.who(roster.owner)
        name = "you" if client.is_owner else owner.name if owner else "the clock"
        return Status(f"Waiting for {name} to go on", clock, client.is_owner)
    return Status("The game plays on", clock)


def in_lobby(client: Client) -> Status:
    roster = client.roster
    if (trouble := _trouble(client)) or roster is None:
        return trouble or Status("Connecting...")
    taken = sum(place.level != HUMAN or place.member is not None for place in roster.seats)
    if (count := client.online.seats[0] - taken) > 0:
        return Status(f"Waiting for {count} more player{'s' * (count > 1)}")
    guests = (roster.who(place.member) for place in roster.seats if place.member != roster.owner)
    for who in sorted(filter(None, guests), key=lambda who: who.number != client.member):
        if who.presence != "here":
            return Status(f"Waiting for {who.name} to reconnect")
        if not who.ready:
            is_me = who.number == client.member
            return Status(f"Waiting for {'you' if is_me else who.name} to be ready", "", is_me)
    owner = roster.who(roster.owner)
    name = "you" if client.is_owner or not owner else owner.name
    return Status(f"Waiting for {name} to start", "", client.is_owner)


def pause(client: Client) -> str:
    roster = client.roster
    if not (roster and roster.is_adjourned):
        return "The game is paused"
    players = dict.fromkeys(place.member for place in roster.seats if not place.has_stand_in)
    absent = [who.name for who in map(roster.who, players) if who and who.presence != "here"]
    return f"Waiting for {_listed(absent)}" if absent else "The game was adjourned"


def advice(client: Client, live: OnlineGame[Any], menu: str) -> str:
    """What this window could do, or will be able to. `menu` says how the menu is opened."""
    roster = client.roster
    if not (roster and roster.playing and client.connected) or roster.is_paused:
        return ""
    if (own := roster.who(client.member)) and own.awaits_seat:
        is_heir = any(place.heir == client.member for place in roster.seats)
        return (
            "You take over at that tank's next turn" if is_heir else client.online.latecomers_hear
        )
    if not client.is_owner or live.deciding_here or live.playback.busy:
        return ""
    awaited = [roster.seats[seat] for seat in live.game.deciders if seat < len(roster.seats)]
    for who in filter(None, (roster.who(place.member) for place in awaited)):
        if who.presence == "away":
            return f"{menu} Run the game, to skip or replace"
    return ""


def is_advice(client: Client, text: str) -> bool:
    """The server says it once, and `advice` shows it for as long as it holds."""
    return bool(client.roster) and text == client.online.latecomers_hear


def standings(client: Client, game: Any, *, is_brief: bool = False) -> tuple[str, ...]:
    """Lines for a box: this game's points, and then the evening's. In brief, one of them."""
    roster = client.roster  # whose table gives the end away, if the server has reached it
    tonight = roster.evening[:_MOST_TONIGHT] if roster and roster.playing else []
    tables = {
        "This game": client.replica.online.standings(game) if client.replica else (),
        "This evening": [(row.name, row.points) for row in tonight],
    }
    lines: list[str] = []
    for title, rows in tables.items():
        if rows:
            lines.append(f"{title.upper():18} \tPOINTS")
            lines += (f" {literal(name)} \t{points}" for name, points in rows)
            if is_brief:
                break
    return tuple(lines)


def _absence(client: Client, roster: Roster, game: Any, seats: Sequence[int]) -> Status | None:
    for seat in seats:
        who = roster.who(roster.seats[seat].member if seat < len(roster.seats) else None)
        if not who or who.presence == "gone" or roster.seats[seat].has_stand_in:
            return Status(f"A stand-in plays for {_name(roster, game, seat)}")
        if who.presence == "away":
            kept = client.roster_time + who.kept
            end = min(kept, client.deadline or kept)
            return Status(
                f"Waiting for {_name(roster, game, seat)} to reconnect", _clock(client, end)
            )
    return None


def _trouble(client: Client) -> Status | None:
    if client.needs_key:
        return Status("Waiting for the server's key")
    if client.ended:
        return Status("You are no longer in the room")
    if client.member is not None and not client.connected:
        return Status("Waiting for the server: reconnecting...")
    return None


def _after_game(client: Client, roster: Roster) -> Status:
    back = [who.name for who in roster.members if who.ready and who.presence == "here"]
    if not (back and client.seats):
        return Status("The game is over")
    return Status(f"{back[0]} is waiting in the lobby", "", True)


def _name(roster: Roster, game: Any, seat: int) -> str:
    """Of the person, as a tank that was handed over keeps its old one."""
    place = roster.seats[seat] if roster.playing and seat < len(roster.seats) else None
    tank: str = game.names[seat]
    is_renamed = place and place.member and place.name.casefold() not in ("", tank.casefold())
    return place.name if place and is_renamed else tank


def _names(roster: Roster, game: Any, seats: Sequence[int]) -> str:
    return _listed([_name(roster, game, seat) for seat in seats])


def _listed(names: Sequence[str]) -> str:
    if len(names) > _MOST_NAMED:
        return f"{names[0]} and {len(names) - 1} more"
    return " and ".join(names)


def _clock(client: Client, end: float | None) -> str:
    if end is None:
        return ""
    return "{}:{:02}".format(*divmod(max(0, math.ceil(end - client.clock())), 60))
