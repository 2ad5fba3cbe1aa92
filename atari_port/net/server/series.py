"""Beginning and ending a room's series, and what its players bring to it."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from atari_port.errors import ScorchError
from atari_port.files.json_input import Field
from atari_port.net import limits, messages
from atari_port.net.server.lobby import HeldSeries
from atari_port.net.server.members import Member
from atari_port.net.server.room import Room
from atari_port.net.shapes import write
from atari_port.session.series import SeriesRules, SeriesState, series_rules


def begin(room: Room, chosen: Mapping[str, messages.Value]) -> None:
    lobby = room.lobby
    room.require_lobby()
    lobby.require_no_series()
    rules = _rules(room)
    terms = {name: choice.default for name, choice in rules.terms.items()} | dict(chosen)
    if not all(name in rules.terms and rules.terms[name].offers(terms[name]) for name in terms):
        raise ScorchError("the lobby does not offer that")
    players = [room.members.get(chair.member or 0) for chair in lobby.chairs]
    if not all(players):
        raise ScorchError("a series needs a person in every seat")
    chairs = [chair.without(room.online.brought) for chair in lobby.chairs]
    lobby = replace(lobby, chairs=chairs)
    state = _within_limit(rules.begin(terms, lobby.set_up()))
    lobby.series = HeldSeries(state, [player.record.token for player in players if player])
    room.use(lobby)
    room.state.starts_when_full = False
    room.announce("A series has begun")


def call_off(room: Room, owner: Member) -> None:
    """It then has no result. One who is losing cannot get out of it so while the other is here."""
    room.require_lobby()
    held = _held(room)
    others = (each for each in room.members.values() if each is not owner and each.peer)
    is_contested = any(each.record.token in held.players for each in others)
    if is_contested and held.state.games and owner.record.token in held.players:
        raise ScorchError("your rival is here, so one of you must give it up")
    room.lobby.series = None
    room.announce(f"{owner.name} has called the series off")
    room.agree_on_edition()


def bring(room: Room, member: Member, request: messages.Bring) -> None:
    held = _held_by(room, member, request.seat)
    state = _rules(room).bring(held.state, request.seat, Field(request.brings, "what you bring"))
    held.state = _within_limit(state)


def give_up(room: Room, member: Member, request: messages.Concede) -> None:
    held = _held_by(room, member, request.seat)
    held.state = _rules(room).give_up(held.state, request.seat)
    room.announce(f"{member.name} has given the series up")
    room.agree_on_edition()


def _rules(room: Room) -> SeriesRules[Any]:
    if not (rules := series_rules(room.online)):
        raise ScorchError("this game has no series, or somebody's Scorch is too old for one")
    return rules


def _held(room: Room) -> HeldSeries:
    if not (held := room.lobby.running_series):
        raise ScorchError("no series is on")
    return held


def _held_by(room: Room, member: Member, seat: int) -> HeldSeries:
    room.require_lobby()
    held = _held(room)
    if held.players[seat : seat + 1] != [member.record.token]:
        raise ScorchError("that seat is not yours")
    return held


def _within_limit(state: SeriesState) -> SeriesState:
    if len(write(state)) > limits.SERIES_BYTES:
        raise ScorchError(f"the series would be past the limit of {limits.SERIES_BYTES:,} bytes")
    return state
