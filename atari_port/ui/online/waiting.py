"""The line that says whom the game is waiting for."""

import math
from collections.abc import Sequence
from typing import Any

from atari_port.net.client.client import Client
from atari_port.net.messages import Roster, Who
from atari_port.ui.online.game import OnlineGame
from atari_port.video.room import Status

_SMALL_STEP = 10  # frames; while more is being played, who comes next would give its end away
_MOST_NAMED = 2


def in_game(client: Client, live: OnlineGame[Any]) -> Status:
    game, replica, roster = live.game, live.replica, client.roster
    if trouble := _trouble(client):
        return trouble
    if live.playback.frames_left > _SMALL_STEP or roster is None:
        return Status("The game plays on")
    if game.over:
        return Status("The game is over")
    clock = "" if replica.behind else _clock(client, client.deadline)
    others = [seat for seat in replica.agreed.game.deciders if seat not in client.seats]
    others = [seat for seat in others if seat in game.people]
    if live.deciding_here:
        also = f", and {_names(game, others)}'s" if others else ""
        own = f"Your turn, {game.names[live.deciding_here[0]]}"
        return Status(f"Your turn{also}" if also else own, "" if replica.ahead else clock, True)
    if others:
        return _absence(client, roster, game, others) or Status(
            f"Waiting for {_names(game, others)}", clock
        )
    if live.is_waiting:
        return Status("Waiting for the server")
    if replica.owners_move is not None and not replica.behind:
        owner = _who(roster, roster.owner)
        name = "you" if client.is_owner else owner.name if owner else "the clock"
        return Status(f"Waiting for {name} to go on", clock, client.is_owner)
    return Status("The game plays on", clock)


def in_lobby(client: Client) -> Status:
    roster = client.roster
    if (trouble := _trouble(client)) or roster is None:
        return trouble or Status("Connecting...")
    if count := sum(place.level == "human" and place.member is None for place in roster.seats):
        return Status(f"Waiting for {count} more player{'s' * (count > 1)}")
    seated = {place.member for place in roster.seats} - {roster.owner}
    for who in roster.members:
        if who.number in seated and who.presence != "here":
            return Status(f"Waiting for {who.name} to reconnect")
        if who.number in seated and not who.ready:
            is_me = who.number == client.member
            return Status(f"Waiting for {'you' if is_me else who.name} to be ready", "", is_me)
    owner = _who(roster, roster.owner)
    name = "you" if client.is_owner or not owner else owner.name
    return Status(f"Waiting for {name} to start", "", client.is_owner)


def _absence(client: Client, roster: Roster, game: Any, seats: Sequence[int]) -> Status | None:
    for seat in seats:
        who = _who(roster, roster.seats[seat].member if seat < len(roster.seats) else None)
        if not who or who.presence == "gone":
            return Status(f"A stand-in plays for {game.names[seat]}")
        if who.presence == "away":
            kept = client.roster_time + who.kept
            end = min(kept, client.deadline or kept)
            return Status(f"Waiting for {game.names[seat]} to reconnect", _clock(client, end))
    return None


def _trouble(client: Client) -> Status | None:
    if client.ended:
        return Status("You are no longer in the room")
    if client.member is not None and not client.connected:
        return Status("Waiting for the server: reconnecting...")
    return None


def _who(roster: Roster, number: int | None) -> Who | None:
    return next((who for who in roster.members if who.number == number), None)


def _names(game: Any, seats: Sequence[int]) -> str:
    if len(seats) > _MOST_NAMED:
        return f"{game.names[seats[0]]} and {len(seats) - 1} more"
    return " and ".join(game.names[seat] for seat in seats)


def _clock(client: Client, end: float | None) -> str:
    if end is None:
        return ""
    return "{}:{:02}".format(*divmod(max(0, math.ceil(end - client.clock())), 60))
