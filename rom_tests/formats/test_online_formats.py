"""A room and a seat that were stored before an update must still be there after it."""

import shutil
from pathlib import Path

from atari_port.content import built_in
from atari_port.net import folders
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
