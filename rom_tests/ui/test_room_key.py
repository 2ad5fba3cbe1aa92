"""Opening a room on a server that has a key."""

from functools import partial

import pytest
from online_desks import LobbyDesk, Wired

from atari_port.content import built_in
from atari_port.net import membership
from atari_port.net.client import keyring, tickets
from atari_port.net.membership import Guest, Plan
from atari_port.net.server.openers import Openers
from atari_port.ui.online.usual import change
from rom_tests.support.online_wires import Network

KEY, SERVER = "open sesame", "ws://127.0.0.1:1"


@pytest.fixture
def asked(tmp_path):
    network, desk = Network(tmp_path), LobbyDesk()
    network.hall.openers, network.hall.public_url = Openers(KEY), "wss://den.test"
    desk.host.platform.link = partial(Wired, network)
    change(desk.host, name="Ann", server=SERVER)
    desk.choose("Host")
    desk.choose("Open the room")
    desk.wait(2)
    assert (desk.box.title, desk.box.footer[:23]) == ("The server's key", "This server needs a key")
    return desk


def answer(desk, text):
    desk.type(text)
    desk.tap("return")
    desk.wait(2)


def test_a_wrong_key_comes_back_for_mending_and_only_the_right_one_is_kept(asked):
    answer(asked, KEY[:-1])
    assert (asked.box.footer, keyring.recall(SERVER)) == ("That is not this server's key", "")
    answer(asked, KEY[-1])
    room = asked.app.flow.room
    assert (asked.box, room.client.seats) == (None, [0])
    assert (keyring.recall(SERVER), keyring.recall("ws://127.0.0.1:2")) == (KEY, "")
    assert room.membership.invite.link.startswith("https://den.test/#")


def test_the_screen_behind_the_question_speaks_of_no_lost_room(asked):
    room = asked.app.flow.room
    room.client.cut_off("the connection was cut")
    assert (room.bars()[0].status.text, asked.page.about) == ("Waiting for the server's key", "")


@pytest.mark.parametrize(
    ("page", "public"),
    [("wss://den.test/", "wss://den.test"), ("wss://a.test/b/", "wss://a.test/b")],
)
def test_a_page_at_the_public_address_has_that_one_way_in(tmp_path, page, public):
    network = Network(tmp_path)
    network.hall.public_url = public
    room = membership.host(Plan(membership.quick_opening(), page), Guest("", built_in()), None)
    network.connect(room.client)
    room.suspend()
    assert (room.client.seats, len(room.ways), room.other_invites) == ([0], 1, [])
    assert "test//" not in room.invite.grouped


def test_giving_up_leaves_no_room_behind(asked):
    asked.tap("escape")
    assert (asked.app.flow.room, asked.box, list(tickets.tickets())) == (None, None, [])
