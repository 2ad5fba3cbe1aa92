"""A transcript of a room: a line for each message, and for each thing that its people did.

Either end of today's code is played against the other end's recorded lines.
"""

import json
from collections import defaultdict
from collections.abc import Iterator
from enum import StrEnum
from pathlib import Path
from typing import Any, NamedTuple

from rom_tests.support.corpus import released_protocol
from rom_tests.support.corpus.data_folder import empty_home
from rom_tests.support.corpus.differences import at_line, require_equal, require_json
from rom_tests.support.corpus.ends import ClientEnd, ServerEnd, open_ticket

TRANSCRIPT, TICKET = "room.transcript", ".ticket"
GAME_JOURNAL = "game.journal"
SERVER = "server"


class Verb(StrEnum):
    STARTS = "starts"  # a fresh client, which connects
    REQUESTS = "requests"
    PLAYS = "plays"
    DROPS = "drops"
    RECONNECTS = "reconnects"
    SEES = "sees"
    SENDS = "sends"
    GETS = "gets"
    WAITS = "waits"  # these two are the server's
    RESUMES = "resumes"


class Line(NamedTuple):
    who: str
    verb: Verb
    text: str = ""

    def __str__(self) -> str:
        return " ".join(self).rstrip()


def tell_server(server: ServerEnd, line: Line, folder: Path) -> None:
    match line.verb:
        case Verb.SENDS:
            server.receive(line.who, line.text)
        case Verb.DROPS:
            server.cut(line.who)
        case Verb.WAITS:
            server.wait(int(line.text))
        case Verb.RESUMES:
            server.resume(folder / line.text)


def tell_clients(clients: dict[str, ClientEnd], line: Line) -> None:
    match line.verb:
        case Verb.STARTS:
            clients[line.who] = ClientEnd(line.who, line.text)
        case Verb.REQUESTS:
            clients[line.who].request(line.text)
        case Verb.PLAYS:
            clients[line.who].play(line.text)
        case Verb.DROPS:
            clients[line.who].cut()
        case Verb.RECONNECTS:
            clients[line.who].reconnect()
        case Verb.GETS:
            clients[line.who].receive(line.text)
        case Verb.RESUMES:
            for client in clients.values():
                client.cut()


def check_client(path: Path) -> None:
    """Given the old server's messages, it sees the same game and sends what the old client did."""
    clients: dict[str, ClientEnd] = {}
    with empty_home():
        for number, line, answers in _exchanges(path):
            with at_line(path, number):
                if line.verb is Verb.SENDS:
                    sent = json.loads(clients[line.who].outgoing() or "null")
                    released_protocol.require_like(json.loads(line.text), sent)
                else:
                    for name, client in clients.items():
                        require_equal(None, client.outgoing(), f"what else {name} sends")
                if line.verb is Verb.SEES:
                    require_equal(line.text, clients[line.who].view(), f"what {line.who} sees")
                for each in (line, *answers):
                    tell_clients(clients, each)


def check_server(path: Path) -> None:
    """Given the old clients' messages and the old journals, it answers as the old server did."""
    listeners: defaultdict[str, released_protocol.Listener]
    listeners = defaultdict(released_protocol.Listener)
    with empty_home() as home:
        server = ServerEnd(home)
        game_ids: dict[str, str] = {}  # today's for the recorded ones, as they are random
        for number, line, answers in _exchanges(path):
            if line.verb is Verb.RESUMES:
                game_ids.clear()
            text = line.text
            for recorded_id, own_id in game_ids.items():
                text = text.replace(recorded_id, own_id)
            tell_server(server, line._replace(text=text), path.parent)
            for name in sorted({*server.inboxes, *(answer.who for answer in answers)}):
                recorded = [json.loads(answer.text) for answer in answers if answer.who == name]
                today = [json.loads(message) for message in server.inboxes[name]]
                server.inboxes[name].clear()
                with at_line(path, number):
                    listeners[name].require_alike(recorded, today, name)
                game_ids |= zip(_game_ids(recorded), _game_ids(today), strict=True)


def check_ticket(path: Path) -> None:
    """It opens whole, and leads back to its holder's seat in the journal's room."""
    recorded = json.loads(path.read_text())
    del recorded["type"], recorded["version"]
    with empty_home() as home:
        found = open_ticket(path)
        require_json([recorded], [vars(ticket) for ticket in found], str(path), may_grow=True)
        server = ServerEnd(home)
        server.resume(path.with_name(GAME_JOURNAL))
        require_equal([recorded["name"]], server.seats_for(found[0]), f"the seats for {path}")


def _game_ids(messages: list[dict[str, Any]]) -> list[str]:
    return [message["game"] for message in messages if message["type"] == "begin"]


def _exchanges(path: Path) -> Iterator[tuple[int, Line, list[Line]]]:
    """Each line with its number, and with the server's messages that follow from it."""
    lines = []
    for text in path.read_text().splitlines():
        who, verb, *rest = text.split(" ", 2)
        lines.append(Line(who, Verb(verb), *rest))
    starts = [place for place, line in enumerate(lines) if line.verb is not Verb.GETS]
    for start, end in zip(starts, [*starts[1:], len(lines)], strict=True):
        yield start + 1, lines[start], lines[start + 1 : end]
