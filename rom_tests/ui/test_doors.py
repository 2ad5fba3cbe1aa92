"""Host and Join on real sockets. Each window has a data folder of its own."""

import socket
import time
from contextlib import contextmanager
from functools import partial

import pytest
from online_desks import LobbyDesk
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from atari_port.content import built_in
from atari_port.net import limits, membership
from atari_port.net.client.tickets import tickets
from atari_port.net.invite import LOOPBACK, Address
from atari_port.net.membership import Guest, Plan
from atari_port.net.messages import Adjourn, Opening, Switch
from atari_port.net.server.own import OwnServer
from atari_port.ui.input.reading import Reading
from atari_port.ui.online.arriving import arrive
from atari_port.ui.online.invites import InviteMenu, copy_invite
from atari_port.ui.online.returning import go_back


class Friend(LobbyDesk):
    def __init__(self, home, monkeypatch, everybody):
        self.at_home = partial(monkeypatch.setenv, "SCORCH_HOME", str(home))
        self._everybody = everybody
        self.at_home()
        super().__init__()
        self.settings.aids_offered = True
        update = self.app.update
        self.app.update = lambda reading: (self.at_home(), update(reading))

    @property
    def room(self):
        return self.app.flow.room

    def until(self, condition):
        for _ in range(3000):
            self.at_home()
            if condition():
                return
            for desk in self._everybody:
                desk.wait()
            time.sleep(0.005)
        raise AssertionError(f"it never happened, at {self.box}")

    def answer(self, title, text):
        assert self.box.title.startswith(title)
        self.type(text)
        self.tap("return")

    def take(self, *starts):
        for start in starts:
            self.choose(start)

    def seated(self):
        self.until(lambda: self.room and self.room.client.seats)
        return self.room.client.seats

    def stored(self):
        self.at_home()
        return list(tickets())


@pytest.fixture
def friends(tmp_path, monkeypatch):
    desks = []
    desks += [Friend(tmp_path / name, monkeypatch, desks) for name in ("ann", "bob")]
    yield desks
    for desk in desks:
        desk.at_home()
        desk.app.flow.shut_down()


@contextmanager
def taken_port():
    with socket.create_server((LOOPBACK, 0)) as other:
        yield Address(*other.getsockname())


def test_a_quick_room_moves_off_a_taken_port_and_a_typo_keeps_its_text(friends, monkeypatch):
    ann, bob = friends
    with taken_port() as address:
        monkeypatch.setattr(membership, "HOSTS_ADDRESS", address)
        ann.take("Host", "Open the room")
        ann.answer("Your name", "Ann")
    ann.seated()
    roster, invite = ann.room.client.roster, ann.room.membership.invite
    assert (roster.options["rounds"], roster.turn_limit) == (3, limits.QUICK_TURN_LIMIT)
    assert invite.url != f"ws://{address}"

    typo = str(invite)[:-1] + ("2" if invite.secret[-1] != "2" else "3")
    bob.take("Join", "Type an invite")
    bob.answer("The invite", typo)
    bob.answer("Your name", "Bob")
    bob.until(lambda: bob.box)
    assert "".join(bob.box.lines).startswith(typo)
    assert bob.box.footer.startswith("There is no such room")
    bob.tap("backspace")
    bob.answer("The invite", invite.secret[-1])
    assert bob.seated() == [1]


def test_an_adjourned_room_of_a_command_goes_on_from_the_menus(friends, monkeypatch):
    ann, bob = friends
    ann.at_home()
    plan = Plan(Opening(membership.plain_match("classic")), Address(LOOPBACK, 0), "a match file")
    guest = Guest("", built_in())
    arrive(ann.host, ann.app.flow, membership.host(plan, guest, OwnServer))
    ann.answer("Your name", "Ann")
    ann.seated()
    invite = ann.room.membership.invite
    copy_invite(ann.host, ann.room.membership)
    bob.app.update(Reading(pasted=f"Join us: ({ann.host.platform.clipboard})!"))
    bob.answer("Your name", "Bob")
    bob.seated()
    ann.room.client.request(Switch("horde", False))
    ann.room.client.request(Adjourn())
    for desk in friends:
        desk.until(lambda: desk.box)  # noqa: B023
        assert desk.box.title == "Adjourned"
        desk.choose("Back to the title")

    ann.at_home()
    monkeypatch.setattr("atari_port.net.client.pacing.ABSENT_SECONDS", 0)
    bob.take("Join", "Go on")  # too early
    bob.until(lambda: bob.box)
    assert "only to your own machine" in bob.box.footer
    bob.choose("Back to the title")
    ann.at_home()
    membership.host(plan, guest, OwnServer, resumes=False).finish()

    ann.choose("Host")
    assert ann.box.lines[0].endswith(f"until {ann.stored()[0].last_day}")
    ann.tap("return")
    assert (ann.seated(), ann.room.membership.invite) == ([0], invite)
    bob.take("Join", "Go on")
    assert (bob.seated(), bob.room.client.roster.mode) == ([1], "horde")

    ann.room.client.request(Adjourn())
    ann.until(lambda: ann.box)
    ann.choose("Back to the title")
    [ticket] = ann.stored()
    assert ticket.journal.exists()
    ann.take("Host", "Discard a room", LOOPBACK, "Yes")
    assert (ann.stored(), ticket.journal.exists()) == ([], False)
    assert ann.box.lines[0] == "Open the room"


def test_a_public_address_leads_the_invite_and_its_page_is_admitted(friends):
    ann, _ = friends
    ann.take("Host", "Across the internet", "Public address")
    ann.answer("Public address", "https://den.example/play/")
    ann.take("Close", "Open the room")
    ann.answer("Your name", "Ann")
    ann.seated()
    room = ann.room.membership
    assert room.invite.link == f"https://den.example/play/#{room.invite.secret}"
    page = partial(connect, room.url, proxy=None)
    with page(origin="https://den.example"), pytest.raises(InvalidStatus, match="403"):
        page(origin="https://other.example").__enter__()

    ann.host.open(InviteMenu(ann.host, room))
    ann.choose("Address")
    assert room.invite.url == room.url
    room.client.request(Adjourn())
    ann.until(lambda: room.client.ended)
    ann.app.flow.show_title()
    go_back(ann.host, ann.app.flow, room.held.ticket.key)
    assert (ann.seated(), ann.room.membership.invite) == ([0], room.invite)
