"""Recording a room, with its journals: a lobby, a game, chat, a spectator, cuts and restarts.

Every seat is a person's and nobody runs out of time, so no move is the server's own choice.
"""

import json
import shutil
from pathlib import Path
from typing import Any

from rom_tests.support.corpus.data_folder import empty_home
from rom_tests.support.corpus.ends import ClientEnd, ServerEnd
from rom_tests.support.corpus.transcripts import (
    GAME_JOURNAL,
    SERVER,
    TICKET,
    TRANSCRIPT,
    Line,
    Verb,
    tell_clients,
    tell_server,
)
from tools.capture.corpus.keepsakes import keep_ticket

_OWNER = -1
_MOST_DECISIONS = 2000
_LONG_WAIT = 600  # seconds: past any countdown, however long the animations before it
_TOKENS = {"Ann": "a" * 16, "Bob": "b" * 16, "Cat": "c" * 16}


class _Room:
    def __init__(self, folder: Path, journals: Path) -> None:
        self.lines: list[Line] = []
        self._folder, self._server = folder, ServerEnd(journals)
        self._clients: dict[str, ClientEnd] = {}

    def do(self, who: str, verb: Verb, text: str = "") -> None:
        """Then carry messages until there are none."""
        self._note(Line(who, verb, text))
        for name, inbox in self._server.inboxes.items():
            while inbox:
                self._note(Line(name, Verb.GETS, inbox.pop(0)))
        for name, client in self._clients.items():
            if message := client.outgoing():
                self.do(name, Verb.SENDS, message)

    def start(self, who: str, **how: object) -> None:
        self.do(who, Verb.STARTS, json.dumps({"token": _TOKENS[who], **how}))

    def request(self, who: str, kind: str, **members: object) -> None:
        self.do(who, Verb.REQUESTS, json.dumps({"type": kind, **members}))

    def ticket_of(self, who: str) -> Any:
        return self._clients[who].client.ticket

    def issued_squad(self, seat: int) -> Any:
        roster: Any = self._clients["Ann"].client.roster
        return roster.series.record["friends"][seat]["issued"]

    def look(self) -> None:
        for name, client in self._clients.items():
            self.do(name, Verb.SEES, client.view())

    def restart(self, journal: str) -> None:
        shutil.copy(self._server.journal, self._folder / journal)
        self.do(SERVER, Verb.RESUMES, journal)
        for name in self._clients:
            self.do(name, Verb.RECONNECTS)

    def play(self, decisions: int) -> None:
        """The mode's stand-in chooses for the people."""
        replica = self._clients["Ann"].client.replica
        assert replica
        for _ in range(decisions):
            game, spell = replica.agreed.game, replica.agreed.mode.write_command
            if game.over:
                return
            if game.deciders:
                seat = game.deciders[0]
                who = next(name for name, end in self._clients.items() if seat in end.client.seats)
                self.do(who, Verb.PLAYS, f"{seat} {' '.join(map(spell, _decision(replica, seat)))}")
            elif (command := replica.owners_move) is not None:
                self.do("Ann", Verb.PLAYS, f"{_OWNER} {spell(command)}")
            else:
                self.do(SERVER, Verb.WAITS, str(_LONG_WAIT))

    def _note(self, line: Line) -> None:
        self.lines.append(line)
        tell_server(self._server, line, self._folder)
        tell_clients(self._clients, line)


def _decision(replica: Any, seat: int) -> list[Any]:
    draft, commands = replica.agreed.copy(), list[Any]()
    stand_in = replica.online.stand_in(draft.game, seat)
    while seat in draft.game.deciders and not (commands and draft.game.at_checkpoint):
        commands.append(stand_in.decide(draft, True))
        draft.give(commands[-1])
    return commands


def record_room(
    folder: Path,
    match: dict[str, Any],
    options: dict[str, Any],
    own_options: dict[str, Any] | None = None,
    brings: dict[str, Any] | None = None,
    series: dict[str, Any] | None = None,
) -> None:
    """The owner chooses `options`. The guest chooses `own_options`, and `brings` something.

    After the game, a series is begun on the terms in `series`.
    """
    with empty_home() as home:
        room = _Room(folder, home)
        room.start("Ann", match=match | {"players": [{"level": "human"}, {"level": "moron"}]})
        room.request("Ann", "sit", seat=0, name="Ann", label="", brings={})
        room.request("Ann", "arrange", seat=1, level="human")
        room.request("Ann", "limit", seconds=0)
        for name, value in options.items():
            room.request("Ann", "choose", seat=None, name=name, value=value)
        room.start("Bob")
        room.request("Bob", "sit", seat=None, name="Bob", label="", brings={})
        room.request("Bob", "stand", seat=1)
        room.request("Bob", "sit", seat=1, name="Bob", label="Mine", brings=brings or {})
        for name, value in (own_options or {}).items():
            room.request("Bob", "choose", seat=1, name=name, value=value)
        room.request("Bob", "say", text="Hello")
        room.request("Bob", "start")  # which is denied
        room.restart("lobby.journal")
        room.request("Bob", "ready", ready=True)
        room.request("Ann", "start")
        _play(room)
        room.request("Ann", "kick", member=3)
        if series:
            _begin_and_give_up(room, series)
        keep_ticket(room.ticket_of("Ann"), folder / f"host{TICKET}", hosting="default")
        keep_ticket(room.ticket_of("Bob"), folder / f"guest{TICKET}")
        _close(room)
    (folder / TRANSCRIPT).write_text("".join(f"{line}\n" for line in room.lines))


def _play(room: _Room) -> None:
    room.play(1)
    room.do("Bob", Verb.DROPS)
    room.request("Ann", "say", text="Are you there?")
    room.do("Bob", Verb.RECONNECTS)
    room.request("Bob", "give", game="none", turn=0, words="z")  # which is undone
    room.request("Bob", "ping")
    room.request("Ann", "pause", is_paused=True)
    room.request("Ann", "pause", is_paused=False)
    room.request("Bob", "skip", seat=0)  # which is denied, or a computer would choose the move
    room.start("Cat")
    room.request("Cat", "say", text="I am only watching")
    # In a mode that admits latecomers she gets a seat, and in the others she goes on watching.
    room.play(2)
    room.request("Cat", "sit", seat=None, name="Cat", label="", brings={})
    room.do("Cat", Verb.DROPS)
    room.play(1)
    room.do("Cat", Verb.RECONNECTS)
    room.look()
    room.restart(GAME_JOURNAL)
    room.do("Bob", Verb.DROPS)
    room.start("Bob")  # his program has been closed, so he needs the whole game
    room.play(_MOST_DECISIONS)
    room.look()


def _begin_and_give_up(room: _Room, terms: dict[str, Any]) -> None:
    room.request("Ann", "series", terms=terms)
    room.request("Bob", "bring", seat=1, brings={"squad": room.issued_squad(1)})
    room.request("Bob", "concede", seat=1)


def _close(room: _Room) -> None:
    """The owner's other requests. The tickets were kept before their secret went out of date."""
    room.request("Ann", "lock", is_locked=True)
    room.request("Ann", "rekey", secret="e" * 16)
    room.request("Ann", "hand", seat=1, member=None)
    room.request("Bob", "leave")
    room.request("Ann", "switch", mode="classic", is_quick=False)
    room.look()
    room.request("Ann", "adjourn")
