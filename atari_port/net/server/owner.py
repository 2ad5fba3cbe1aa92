"""What only a room's owner may ask for. A ScorchError denies the request."""

import logging
from collections.abc import Callable
from typing import Any

from atari_port.errors import ScorchError
from atari_port.net import abilities, games, limits, messages
from atari_port.net.invite import SECRET, fingerprint
from atari_port.net.server import seating, series
from atari_port.net.server.adjourned import Adjourned
from atari_port.net.server.members import Member
from atari_port.net.server.room import Room
from atari_port.session.online import HUMAN

KICKED = "the room's owner has sent you out"

log = logging.getLogger("scorch")


class OwnersRequests:
    def __init__(self, room: Room, owner: Member, now: float, adjourned: Adjourned) -> None:
        self._room, self._owner, self._now, self._adjourned = room, owner, now, adjourned

    def handle(self, request: object) -> None:
        handler: Callable[[Any], None] = getattr(self, f"_{type(request).__name__.lower()}")
        handler(request)
        self._room.changed = True

    # The next game

    def _arrange(self, request: messages.Arrange) -> None:
        self._room.require_lobby()
        self._room.lobby.arrange(request.seat, request.level)
        self._ask_everybody_again()

    def _choose(self, request: messages.Choose) -> None:
        self._room.lobby.choose(request)
        self._ask_everybody_again()

    def _switch(self, request: messages.Switch) -> None:
        room, online = self._room, games.online_named(request.mode)
        room.require_lobby()
        if request.is_quick and not online.quick_options:
            raise ScorchError(f"{request.mode} has no quick game")
        if request.mode != room.online.mode.name:
            self._change_mode(request.mode)
        if request.is_quick:
            room.lobby.match["options"] = dict(online.quick_options)
            room.state.turn_limit = limits.QUICK_TURN_LIMIT
        self._ask_everybody_again()

    def _change_mode(self, name: str) -> None:
        room, playable = self._room, games.online_named(name).mode.editions
        for member in room.members.values():
            theirs = abilities.editions_in(member.record.rules, name)
            if member.record.rules and not (playable := [e for e in playable if e in theirs]):
                raise ScorchError(f"{member.name}'s Scorch cannot play this {name}")
        room.use(room.lobby.switched(name, playable[-1]))
        for member in room.members.values():
            member.late = None
            member.record.editions = abilities.editions_in(member.record.rules, name) or range(1, 2)
        room.agree_on_edition()

    def _series(self, request: messages.Series) -> None:
        if request.terms is None:
            series.call_off(self._room, self._owner)
        else:
            series.begin(self._room, request.terms)
        self._ask_everybody_again()

    def _start(self, _: messages.Start) -> None:
        room = self._room
        room.require_lobby()
        for chair in room.lobby.chairs:
            sitter = room.members.get(chair.member or 0)
            if sitter and sitter is not self._owner and not (sitter.ready and sitter.peer):
                raise ScorchError(f"{sitter.name} is not ready")
        room.start(self._now)

    def _ask_everybody_again(self) -> None:
        """Nobody is held to a game other than the one that they were ready for."""
        for member in self._room.members.values():
            member.ready = False

    # The game that is on

    def _limit(self, request: messages.Limit) -> None:
        room = self._room
        room.state.turn_limit = checked_turn_limit(request.seconds)
        if room.playing and room.referee:
            room.referee.start_clocks_afresh(self._now)
            limit = f"{request.seconds} seconds" if request.seconds else "none"
            room.announce(f"The turn limit is now {limit}")
        else:
            self._ask_everybody_again()

    def _pause(self, request: messages.Pause) -> None:
        room = self._room
        room.require_game()
        if request.is_paused and not room.state.is_paused:
            room.state.is_paused = True
            room.announce(f"{self._owner.name} has paused the game")
        elif room.state.is_paused and not request.is_paused:
            room.go_on(self._now)
            room.announce("The game goes on")

    def _skip(self, request: messages.Skip) -> None:
        referee = self._room.require_game()
        self._require_nothing_at_stake(request.seat)
        referee.skip(request.seat)
        self._room.announce(f"A stand-in takes {self._room.name_in_game(request.seat)}'s turn")

    def _hand(self, request: messages.Hand) -> None:
        room, chair = self._room, self._room.lobby.chair(request.seat)
        if request.member is not None:
            room.require_game()
            seating.hand_over(room, request.seat, self._guest(request.member, or_owner=True))
        elif chair.player["level"] != HUMAN or chair.member in (None, self._owner.number):
            raise ScorchError("no guest is sitting there")
        elif room.playing:
            self._require_nothing_at_stake(request.seat)
            chair.has_stand_in = True
            room.announce(f"A stand-in plays for {room.name_in_game(request.seat)}")
        else:
            guest = self._guest(chair.member or 0)
            guest.record.comes_to_play = not guest.peer  # who has a seat again on coming back
            room.announce(f"{chair.called} sits this one out")
            chair.vacate()

    def _require_nothing_at_stake(self, seat: int) -> None:
        """Or an owner could win a rival's squad by never letting it move."""
        chair = self._room.lobby.chair(seat)
        if self._room.is_staked(chair) and self._room.is_at_seat(chair):
            raise ScorchError(f"{chair.called} is here and has a stake; set a turn limit instead")

    def _adjourn(self, _: messages.Adjourn) -> None:
        self._room.adjourn(self._adjourned.last_moment())

    # The door

    def _kick(self, request: messages.Kick) -> None:
        room, kicked = self._room, self._guest(request.member)
        room.state.kicked = [kicked.record.token, *room.state.kicked][: limits.KICKS]
        room.dismiss(kicked, KICKED)
        room.remove(kicked)
        room.announce(f"{kicked.name} has been sent out")
        log.info("room %s: %r was kicked", room.name, kicked.name)

    def _lock(self, request: messages.Lock) -> None:
        if request.is_locked != self._room.state.is_locked:
            self._room.state.is_locked = request.is_locked
            self._know_the_members()
            self._room.announce(f"The room is {'locked' if request.is_locked else 'open again'}")

    def _rekey(self, request: messages.Rekey) -> None:
        room = self._room
        if not SECRET.fullmatch(request.secret):
            raise ScorchError("a secret is 16 letters")
        if len(room.state.later_secrets) >= limits.SECRETS:
            raise ScorchError(f"the invite has been changed {limits.SECRETS} times; lock the room")
        room.state.later_secrets.append(fingerprint(request.secret))
        room.new_secret, room.changed = request, True
        self._know_the_members()
        room.publish(self._now)
        for member in room.members.values():
            member.tell(request)
        room.announce("The room has a new invite; the old one lets nobody new in")

    def _know_the_members(self) -> None:
        self._room.state.regulars = [record.token for record in self._room.state.members]

    def _guest(self, number: int, *, or_owner: bool = False) -> Member:
        guest = self._room.members.get(number)
        if guest is None or (guest is self._owner and not or_owner):
            raise ScorchError("there is no such guest")
        return guest


def checked_turn_limit(seconds: int) -> int:
    if seconds not in limits.TURN_LIMITS:
        raise ScorchError(f"the turn limit must be one of {str(limits.TURN_LIMITS)[1:-1]}")
    return seconds
