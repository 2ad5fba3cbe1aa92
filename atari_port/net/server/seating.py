"""Who sits where in a room: as they arrive, and as seats change hands in a game."""

from collections.abc import Iterator

from atari_port.errors import ScorchError
from atari_port.files.json_input import Field
from atari_port.net.messages import Sit, Told
from atari_port.net.server.lobby import Chair
from atari_port.net.server.members import Member
from atari_port.net.server.names import told_apart
from atari_port.net.server.referee import Referee
from atari_port.net.server.room import Room
from atari_port.session import evening
from atari_port.session.online import HUMAN


def sit(room: Room, member: Member, request: Sit) -> None:
    """Between games."""
    lobby, is_seated = room.lobby, bool(room.seats_of(member))
    lobby.belongings(request)
    if request.seat is not None:
        chair = lobby.chair(request.seat)
    elif free := _free_chair(room, member):
        chair = free
    elif is_seated:
        raise ScorchError("every seat is taken")
    else:
        _wait(room, member, request)
        raise ScorchError("every seat is taken; you get the next that comes free")
    if not chair.is_open and chair.member != member.number:
        raise ScorchError("that seat is taken")
    if not lobby.is_for(chair, member.record.token):
        raise ScorchError("that seat is kept for its player in the series")
    is_first = all(lobby.chairs[seat] is chair for seat in room.seats_of(member)[:1])
    wanted = request.name.strip() or chair.called or _given_name(chair, member, is_first)
    if chair.member and wanted == chair.own.get("name"):  # a client repeats what the seat shows
        wanted = chair.called
    name = told_apart(wanted, room.names_besides(member if is_first else None, chair))
    if chair.member:
        room.state.evening = evening.renamed(room.state.evening, chair.called, name)
    if is_first:
        member.record.name = name
    lobby.sit(chair, member.number, name, request)
    member.record.comes_to_play, member.late, room.changed = True, None, True


def sit_late(room: Room, member: Member, request: Sit) -> None:
    """During a game. A player takes their seat back from its stand-in by asking for it."""
    room.lobby.belongings(request)
    if request.seat in room.seats_of(member):
        room.dismiss_stand_ins(member)
        return
    if not member.late and not room.seats_of(member):
        member.tell(Told(room.online.latecomers_hear))
    _wait(room, member, request)


def seat_those_waiting(room: Room) -> None:
    """Between games."""
    for member in _waiting(room):
        if _free_chair(room, member):
            sit(room, member, Sit(None, member.name, *_brought_by(member)))


def let_somebody_in(room: Room, referee: Referee, now: float) -> bool:
    """Give the command that seats a latecomer, if there is one that the game allows now."""
    return _relieve_computer(room, referee, now) or _add_latecomer(room, referee, now)


def hand_over(room: Room, seat: int, heir: Member) -> None:
    """In a game. A person's seat changes hands at once, and a computer's when the game allows."""
    chair, name = room.lobby.chair(seat), room.name_in_game(seat)
    if room.seats_of(heir) or not heir.peer:
        raise ScorchError(f"{heir.name} is not waiting for a seat")
    if room.is_staked(chair):
        raise ScorchError(f"what {name} has brought is theirs alone")
    if room.is_at_seat(chair):
        raise ScorchError(f"{name} is here; let a stand-in play for them first")
    for other in room.lobby.chairs:
        other.heir = None if other.heir == heir.number else other.heir
    if chair.player["level"] == HUMAN:
        _take(room, chair, heir)
        room.announce(f"{heir.name} now plays as {name}")
    else:
        chair.heir, room.changed = heir.number, True
        room.announce(f"{heir.name} takes over {name} at its next turn")


def _free_chair(room: Room, member: Member) -> Chair | None:
    return room.lobby.free_chair(member.record.token, may_grow=not room.state.starts_when_full)


def _given_name(chair: Chair, member: Member, is_first: bool) -> str:
    """For somebody who has not said one: what the room knows them by, or the match file's."""
    own = member.record.name if is_first else ""
    return own or "".join(filter(str.isprintable, str(chair.player.get("name", "")))) or member.name


def _wait(room: Room, member: Member, request: Sit) -> None:
    room.changed |= not member.record.comes_to_play
    member.record.comes_to_play, member.late = True, request


def _waiting(room: Room) -> Iterator[Member]:
    for member in room.members.values():
        if member.peer and member.record.comes_to_play and not room.seats_of(member):
            yield member


def _brought_by(member: Member) -> tuple[str, dict[str, object]]:
    return (member.late.label, member.late.brings) if member.late else ("", {})


def _take(room: Room, chair: Chair, member: Member) -> None:
    chair.vacate()
    chair.player = chair.player | {"level": HUMAN}
    room.lobby.sit(chair, member.number, member.name, Sit(None, "", "", {}))
    member.record.comes_to_play, member.late, room.changed = True, None, True


def _relieve_computer(room: Room, referee: Referee, now: float) -> bool:
    for seat, chair in enumerate(room.lobby.chairs):
        heir = room.members.get(chair.heir or 0)
        if not (heir and heir.peer) or room.seats_of(heir):
            continue
        if (command := room.online.take_over(referee.session.game, seat)) is not None:
            referee.give(command, now)
            _take(room, chair, heir)
            return True
    return False


def _add_latecomer(room: Room, referee: Referee, now: float) -> bool:
    for member in room.members.values():
        if not (member.peer and (request := member.late)):
            continue
        game, lobby = referee.session.game, room.lobby
        person = (room.seats_of(member) and request.name) or member.name
        own = {"level": HUMAN, "name": lobby.name_in_game(person, member.number)}
        try:
            command = room.online.admit(game, Field(own | request.brings, ""))
        except ScorchError:
            member.late = command = None
        if command is not None:
            referee.give(command, now)
            for seat in set(referee.session.game.people) - set(game.people):
                lobby.chairs[seat : seat + 1] = [chair := Chair({"level": HUMAN})]
                lobby.sit(chair, member.number, person, request)
            member.late, room.changed = None, True
            return True
    return False
