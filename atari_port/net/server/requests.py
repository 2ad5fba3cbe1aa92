"""What a room does with each message from a member. A ScorchError denies the request."""

import logging
from collections.abc import Callable
from typing import Any

from atari_port.errors import IllegalCommandError, ScorchError
from atari_port.net import limits, messages
from atari_port.net.server.members import Member
from atari_port.net.server.room import Room
from atari_port.session.online import OWNER

log = logging.getLogger("scorch")


class Requests:
    def __init__(self, room: Room, member: Member, now: float) -> None:
        self._room, self._member, self._now = room, member, now

    def handle(self, request: object) -> None:
        if isinstance(request, messages.Hello):
            raise ScorchError("you have said hello already")
        handler: Callable[[Any], None] = getattr(self, f"_{type(request).__name__.lower()}")
        handler(request)
        # Or a spectator could have the roster sent to the players a hundred times a second.
        self._room.changed |= not (self._room.playing or isinstance(request, messages.Say))
        self._room.last_active = self._now

    def _give(self, request: messages.Give) -> None:
        room, words = self._room, request.words.split()
        if not room.referee or request.game != room.referee.begin.game:
            raise IllegalCommandError("that game is not being played")
        if len(words) > limits.WORDS_AT_ONCE:
            raise IllegalCommandError(f"at most {limits.WORDS_AT_ONCE} commands may come at once")
        givers = room.seats_of(self._member) + [OWNER] * self._is_owner
        room.referee.take(request.turn, words, givers, self._now)

    def _say(self, request: messages.Say) -> None:
        if not self._member.chat.take(self._now):
            raise ScorchError("that is too much chat at once; wait a moment")
        self._room.announce(request.text, self._member.name)

    def _sit(self, request: messages.Sit) -> None:
        room, member = self._room, self._member
        if room.playing:
            room.lobby.belongings(request)
            member.late = request
            return
        room.lobby.sit(member.number, request)
        if len(room.seats_of(member)) == 1:
            member.record.name = request.name or member.record.name
        if room.state.starts_when_full and not any(each.is_open for each in room.lobby.chairs):
            room.changed = True
            room.start(self._now)

    def _stand(self, request: messages.Stand) -> None:
        self._require_lobby()
        chair = self._room.lobby.chair(request.seat)
        if chair.member != self._member.number:
            raise ScorchError("that seat is not yours")
        chair.vacate()

    def _arrange(self, request: messages.Arrange) -> None:
        self._require_lobby()
        self._require_owner()
        self._room.lobby.arrange(request.seat, request.level)
        self._ask_everybody_again()

    def _choose(self, request: messages.Choose) -> None:
        self._require_lobby()
        lobby = self._room.lobby
        sitter = None if request.seat is None else lobby.chair(request.seat).member
        if sitter is None:
            self._require_owner()
        elif sitter != self._member.number:
            raise ScorchError("that seat is not yours")
        lobby.choose(request)
        if sitter is None:
            self._ask_everybody_again()

    def _limit(self, request: messages.Limit) -> None:
        self._require_lobby()
        self._require_owner()
        self._room.state.turn_limit = checked_turn_limit(request.seconds)
        self._ask_everybody_again()

    def _ready(self, request: messages.Ready) -> None:
        if not self._room.playing:
            self._member.ready, self._member.record.game = request.ready, ""

    def _start(self, _: messages.Start) -> None:
        self._require_lobby()
        self._require_owner()
        for seat, chair in enumerate(self._room.lobby.chairs, start=1):
            sitter = self._room.members.get(chair.member or 0)
            if chair.is_open:
                raise ScorchError(f"seat {seat} is still open")
            if sitter and sitter is not self._member and not (sitter.ready and sitter.peer):
                raise ScorchError(f"{sitter.name} is not ready")
        self._room.start(self._now)

    def _kick(self, request: messages.Kick) -> None:
        self._require_owner()
        room = self._room
        kicked = room.members.get(request.member)
        if kicked is None or kicked is self._member:
            raise ScorchError("there is no such guest")
        room.state.kicked = [kicked.record.token, *room.state.kicked][: limits.KICKS]
        room.dismiss(kicked, KICKED)
        room.remove(kicked)
        room.announce(f"{kicked.name} has been sent out")
        log.info("room %s: %r was kicked", room.name, kicked.name)

    def _leave(self, _: messages.Leave) -> None:
        room, member = self._room, self._member
        member.record.has_left = True
        room.dismiss(member, "you have left the room")
        log.info("room %s: %r left", room.name, member.name)

    @property
    def _is_owner(self) -> bool:
        return self._room.owner(self._now) is self._member

    def _require_owner(self) -> None:
        if not self._is_owner:
            raise ScorchError("only the room's owner may do that")

    def _require_lobby(self) -> None:
        if self._room.playing:
            raise ScorchError("the game has begun")

    def _ask_everybody_again(self) -> None:
        """Nobody is held to a game other than the one that they were ready for."""
        for member in self._room.members.values():
            member.ready = False


KICKED = "the room's owner has sent you out"


def checked_turn_limit(seconds: int) -> int:
    if seconds not in limits.TURN_LIMITS:
        raise ScorchError(f"the turn limit must be one of {str(limits.TURN_LIMITS)[1:-1]}")
    return seconds
