"""What a room does with each message from any member. A ScorchError denies the request."""

import logging
from collections.abc import Callable
from typing import Any

from atari_port.errors import IllegalCommandError, ScorchError
from atari_port.net import limits, messages
from atari_port.net.server import seating, series
from atari_port.net.server.adjourned import Adjourned
from atari_port.net.server.members import Member
from atari_port.net.server.owner import OwnersRequests
from atari_port.net.server.room import Room
from atari_port.session.online import OWNER

log = logging.getLogger("scorch")


class Requests:
    def __init__(self, room: Room, member: Member, now: float, adjourned: Adjourned) -> None:
        self._room, self._member, self._now, self._adjourned = room, member, now, adjourned

    def handle(self, request: object) -> None:
        if isinstance(request, messages.Hello):
            raise ScorchError("you have said hello already")
        name = type(request).__name__.lower()
        handler: Callable[[Any], None] = getattr(self, f"_{name}", self._pass_to_owner)
        handler(request)
        # Or a spectator could have the roster sent to the players a hundred times a second.
        self._room.changed |= not (self._room.playing or isinstance(request, messages.Say))
        self._room.last_active = self._now

    def _pass_to_owner(self, request: object) -> None:
        if not self._is_owner:
            raise ScorchError("only the room's owner may do that")
        OwnersRequests(self._room, self._member, self._now, self._adjourned).handle(request)

    def _give(self, request: messages.Give) -> None:
        room, words = self._room, request.words.split()
        if not room.referee or request.game != room.referee.begin.game:
            raise IllegalCommandError("that game is not being played")
        if len(words) > limits.WORDS_AT_ONCE:
            raise IllegalCommandError(f"at most {limits.WORDS_AT_ONCE} commands may come at once")
        if room.state.is_paused and not (self._is_owner and room.referee.is_ending(words)):
            raise IllegalCommandError("the game is paused")
        if room.state.is_paused:
            room.go_on(self._now)
        if self._member.revision < messages.Hand.first_revision:  # and has no other way to ask
            room.dismiss_stand_ins(self._member)
        givers = room.seats_of(self._member) + [OWNER] * self._is_owner
        room.referee.take(request.turn, words, givers, self._now)

    def _say(self, request: messages.Say) -> None:
        if not self._member.chat.take(self._now):
            raise ScorchError("that is too much chat at once; wait a moment")
        self._room.announce(request.text, self._member.name)

    def _sit(self, request: messages.Sit) -> None:
        room = self._room
        if room.playing:
            seating.sit_late(room, self._member, request)
            return
        seating.sit(room, self._member, request)
        if room.state.starts_when_full and room.lobby.is_full:
            room.start(self._now)

    def _stand(self, request: messages.Stand) -> None:
        room, member = self._room, self._member
        room.require_lobby()
        chair = room.lobby.chair(request.seat)
        if chair.member != member.number:
            raise ScorchError("that seat is not yours")
        chair.vacate()
        member.record.comes_to_play = bool(room.seats_of(member))

    def _choose(self, request: messages.Choose) -> None:
        self._room.require_lobby()
        lobby = self._room.lobby
        sitter = None if request.seat is None else lobby.chair(request.seat).member
        if sitter is None:
            self._pass_to_owner(request)
        elif sitter != self._member.number:
            raise ScorchError("that seat is not yours")
        else:
            lobby.choose(request)

    def _bring(self, request: messages.Bring) -> None:
        series.bring(self._room, self._member, request)

    def _concede(self, request: messages.Concede) -> None:
        series.give_up(self._room, self._member, request)

    def _ready(self, request: messages.Ready) -> None:
        if not self._room.playing:
            self._member.ready, self._member.record.game = request.ready, ""

    def _leave(self, _: messages.Leave) -> None:
        room, member = self._room, self._member
        member.record.has_left = True
        room.dismiss(member, "you have left the room")
        room.mention(f"{member.name} has left")
        log.info("room %s: %r left", room.name, member.name)

    @property
    def _is_owner(self) -> bool:
        return self._room.owner(self._now) is self._member
