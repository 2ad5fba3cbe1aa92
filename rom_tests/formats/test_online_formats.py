"""A room and a seat that were stored before an update must still be there after it."""

import json
import shutil
from pathlib import Path

import pytest

from atari_port.content import built_in
from atari_port.errors import ScorchError
from atari_port.net import folders, membership
from atari_port.net.client import keyring
from atari_port.net.client.client import Client
from atari_port.net.client.tickets import tickets
from atari_port.net.invite import fingerprint
from atari_port.ui.online.usual import Usual, recall
from rom_tests.support.online_wires import Network

HERE = Path(__file__).parent


def test_a_ticket_leads_back_to_its_seat_in_the_room_of_a_journal(tmp_path):
    shutil.copy(HERE / "ticket-1.json", folders.folder("tickets"))
    [ticket] = tickets()
    shutil.copy(HERE / "room-1.journal", tmp_path / f"{fingerprint(ticket.room.secret)}.journal")
    network = Network(tmp_path)
    network.restart()
    bob = network.connect(Client(ticket, [built_in()], clock=network.clock))
    assert (ticket.name, bob.seats) == ("Bob", [1])
    assert network.room.referee.words == ["c", "x", "x", "x", "x", "c", "l", "l", "r"]


def test_the_name_and_the_server_that_were_last_typed_are_remembered():
    shutil.copy(HERE / "usual-1.json", folders.folder("") / "usual.json")
    assert recall() == Usual("Amy", "127.0.0.1:8000")


def test_a_servers_key_is_remembered():
    shutil.copy(HERE / "room-key-1.json", keyring.path_for("wss://den.test/scorch/"))
    assert keyring.recall("wss://den.test/scorch") == "open sesame"


def test_a_hosts_ticket_that_does_not_say_how_its_room_was_opened_resumes_it_at_its_invite():
    stored = json.loads((HERE / "ticket-1.json").read_text()) | {"hosting": "a command"}
    (folders.folder("tickets") / "old.json").write_text(json.dumps(stored))
    [ticket] = tickets()
    shutil.copy(HERE / "room-1.journal", ticket.journal)
    asked = []

    def start(venue, secret, _packs, may_move):
        asked.append((f"ws://{venue.listen}", secret, may_move))
        raise ScorchError("enough")

    with pytest.raises(ScorchError, match="enough"):
        membership.resume(ticket, membership.Guest("", built_in()), start)
    assert asked == [(*ticket.room, False)]
