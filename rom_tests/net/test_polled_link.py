import pytest
from net_moves import give, match, to_battle

from atari_port.content import built_in
from atari_port.core import Phase
from atari_port.errors import ScorchError
from atari_port.net import limits
from atari_port.net.client.client import Client
from atari_port.net.client.polled_link import PolledLink
from atari_port.net.client.tickets import Ticket
from atari_port.net.messages import Kick, Ready
from atari_port.net.server.hall import Visit


class Socket:
    """Also the server's peer. A dead one carries nothing, and says that it is open."""

    def __init__(self, network):
        self.network, self.state, self.opened, self.is_reachable = network, "closed", 0, True

    def open(self, url):
        self.opened += 1
        self.state = "open" if self.is_reachable else "closed"
        self.is_dead, self.peer = False, Peer()
        self.visit = Visit(self.peer)

    def send(self, text):
        if not self.is_dead:
            self.network.hall.receive(self.visit, text)

    def take(self):
        texts, self.peer.texts = self.peer.texts, []
        return [] if self.is_dead else texts

    def close(self):
        self.state = "closed"
        self.network.hall.part(self.visit)


class Peer:
    def __init__(self):
        self.texts = []

    def send(self, text):
        self.texts.append(text)

    def close(self):
        pass


class Page:
    """Its client's clock stands still, as a sleeping phone's may."""

    def __init__(self, network):
        self.network, self.socket = network, Socket(network)
        self.client = Client(Ticket(network.invite, "Bob"), [built_in()], clock=lambda: 0)
        self.link = PolledLink(self.client, "ws://server", self.socket, network.clock)

    def run(self, seconds, step=0.1):
        for _ in range(round(seconds / step)):
            self.network.wait(step)
            self.link.turn()


@pytest.fixture
def page(network):
    return Page(network)


@pytest.fixture
def ann(network, page):
    """It is her turn, in a game with the page."""
    ann = network.host(match())
    page.run(1)
    while network.game.phase is not Phase.AIM or network.game.mover not in ann.seats:
        word = "f" if network.game.phase is Phase.AIM else "x"
        give(network, ann if network.game.mover in ann.seats else page.client, word)
        page.run(0.2)
    to_battle(network, ann, page.client)
    return ann


def is_at_present(page):
    replica = page.client.replica
    return not replica.behind and replica.received == len(page.network.room.referee.words)


@pytest.mark.parametrize("is_dead", [False, True])
def test_a_frozen_page_comes_to_the_present_turn(network, page, ann, is_dead):
    page.socket.is_dead = is_dead
    give(network, ann, "l l l f")
    network.wait(120)
    page.run(0.5)
    assert page.client.connected
    assert is_at_present(page)


def test_a_dead_socket_is_noticed_and_a_quiet_one_is_kept(network, page, ann):
    active = network.room.last_active
    page.run(60, step=1)
    assert (page.socket.opened, network.room.last_active) == (1, active)
    page.socket.is_dead = True
    give(network, ann, "l")
    page.run(limits.PING_SECONDS + limits.PONG_SECONDS + 5, step=1)
    assert page.socket.opened == 2
    assert page.client.replica.received == len(network.room.referee.words)


def test_a_hidden_page_keeps_its_connection(network, page, ann):
    page.run(600, step=60)
    assert page.socket.opened == 1
    assert page.client.connected


def test_sleep_uses_up_no_patience(network, page, ann):
    page.socket.state, page.socket.is_reachable = "closed", False
    page.run(1)
    network.wait(limits.DESERTED_SECONDS + 1)
    page.run(1)
    page.socket.is_reachable = True
    page.run(3)
    assert page.client.connected


def test_a_refusal_that_came_during_sleep_is_heard(network, page, ann):
    ann.request(Kick(page.client.member))
    network.wait(120)
    page.run(1)
    assert "sent you out" in page.client.ended
    assert (page.socket.opened, page.socket.state) == (1, "closed")


def test_it_keeps_within_the_servers_rate_and_says_goodbye(network, page, ann):
    for _ in range(limits.MESSAGE_BURST + 100):
        page.client.request(Ready(True))
    page.run(15, step=1)
    assert (page.client.ended, page.client.outgoing()) == (None, None)
    page.client.leave()
    page.link.close()
    assert network.room.members[page.client.member].record.has_left


def test_it_gives_up_on_a_server_that_never_answers(page):
    page.socket.is_reachable = False
    page.run(20)
    assert page.client.ended.startswith("cannot reach ws://server: it does not answer")
    assert 5 < page.socket.opened < 25


def test_a_url_that_the_page_may_not_open_ends_it_at_once(page):
    def refuse(url):
        raise ScorchError("it is not encrypted")

    page.socket.open = refuse
    page.run(0.1)
    assert page.client.ended == "cannot reach ws://server: it is not encrypted"
