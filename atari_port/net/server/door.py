"""The handshake: who may come into a room, and what they are told as they do."""

import logging
from collections.abc import Sequence

from atari_port.errors import ScorchError
from atari_port.net import abilities, limits
from atari_port.net.invite import SECRET, fingerprint
from atari_port.net.messages import PROTOCOL, REQUESTS, Hello
from atari_port.net.server.members import Member, Peer, Record
from atari_port.net.server.names import told_apart
from atari_port.net.server.owner import KICKED
from atari_port.net.server.room import Room
from atari_port.net.shapes import parse

log = logging.getLogger("scorch")


def read_hello(text: str | bytes) -> Hello:
    """The protocol is read first, since the rest of another version's hello may differ."""
    theirs = parse(text).get("protocol")
    if type(theirs) is int and theirs != PROTOCOL and 0 <= theirs < 2**32:
        raise ScorchError(
            f"the protocols differ: the server speaks version {PROTOCOL}, and your Scorch "
            f"version {theirs}; update the older one"
        )
    hello = REQUESTS.read(text)
    if not isinstance(hello, Hello):
        raise ScorchError("the first message must be a hello")
    if not (SECRET.fullmatch(hello.room) and SECRET.fullmatch(hello.token)):
        raise ScorchError("the room and the token must each be a secret of 16 letters")
    return hello


def admit(room: Room, hello: Hello, peer: Peer, now: float) -> Member:
    """All of the room's earlier news has been published, so none is sent twice."""
    token, mode = fingerprint(hello.token), room.online.mode
    editions = abilities.editions_in(hello.rules, mode.name)
    _compare_editions(room, token, editions)
    _compare_content(room, hello)
    if token in room.state.kicked:
        raise ScorchError(KICKED)
    known = next((each for each in room.members.values() if each.record.token == token), None)
    if not (known or token in room.state.regulars):
        _check_invite(room, hello)
    member = known or _enrol(room, hello, token, now)
    if not known or member.presence(now) == "gone":
        room.mention(f"{member.name} {'is back' if known else 'has joined'}")
    room.dismiss(member, "you have joined from somewhere else")
    record, referee = member.record, room.referee
    record.content, record.has_left = hello.content[:2], False
    record.editions, record.rules = editions, abilities.of_known_modes(hello.rules)
    member.revision = abilities.revision_in(hello.rules)
    room.agree_on_edition()
    if room.playing and referee:
        record.game = referee.begin.game
        referee.came_back(room.seats_of(member), now)
        if room.seats_of(member) and not room.has_audience():
            referee.restart_clocks(now)
        room.dismiss_stand_ins(member)
    member.peer, room.changed, room.last_active = peer, True, now
    room.publish(now)
    if referee and record.game == referee.begin.game:
        goes_on = hello.game == record.game and hello.have <= len(referee.words)
        moves = referee.since(hello.have if goes_on else 0, now, room.state.turn_limit)
        for message in moves if goes_on else [referee.begin, *moves]:
            member.tell(message)
    if room.new_secret:
        member.tell(room.new_secret)
    log.info("room %s: %r %s", room.name, member.name, "is back" if known else "joined")
    return member


def require_edition(mode: str, playable: Sequence[int], theirs: range) -> int:
    """The newest of those that the room can play, and that a client has too."""
    if shared := [edition for edition in playable if edition in theirs]:
        return shared[-1]
    yours = f"has {_editions(theirs)}" if theirs else "does not know that mode"
    raise ScorchError(
        f"the rules differ: the room plays {_editions(playable)} of {mode}, and your Scorch "
        f"{yours}; update the older one"
    )


def _editions(editions: Sequence[int]) -> str:
    first, last = editions[0], editions[-1]
    return f"edition {first}" if first == last else f"editions {first} to {last}"


def _check_invite(room: Room, hello: Hello) -> None:
    if room.state.later_secrets[-1:] not in ([], [fingerprint(hello.room)]):
        raise ScorchError("this invite is out of date; ask for the room's new one")
    if room.state.is_locked:
        raise ScorchError("the room is locked; ask its owner to open it")


def _compare_editions(room: Room, token: str, theirs: range) -> None:
    mode = room.online.mode
    others = [each.editions for each in room.state.members if each.token != token]
    playable = [] if room.keeps_edition else abilities.shared_editions(mode, others)
    require_edition(mode.name, playable or [mode.edition], theirs)


def _compare_content(room: Room, hello: Hello) -> None:
    needed = room.referee.session.content if room.playing and room.referee else room.packs[-1]
    if needed.identity in hello.content:
        return
    if needed.name == "original":
        raise ScorchError(
            "the content differs: this game uses the original's, and you have only the built-in; "
            "add it with `scorch original PATH`, or join once the game is over"
        )
    raise ScorchError(
        f"the content differs: the server's built-in pack is {needed.identity}, and your Scorch "
        "has another; update the older one"
    )


def _enrol(room: Room, hello: Hello, token: str, now: float) -> Member:
    standing = [each for each in room.members.values() if not room.seats_of(each)]
    if len(standing) >= limits.SPECTATORS:
        absent = next((each for each in standing if not each.peer and each.number != 1), None)
        if absent is None:
            raise ScorchError(f"the room is full: it has {limits.SPECTATORS} spectators")
        room.remove(absent)
    room.state.admitted += 1
    name = told_apart(hello.name.strip(), room.names_besides(None))
    member = Member(Record(room.state.admitted, token, name, []), now)
    room.state.members.append(member.record)
    room.members[member.number] = member
    return member
