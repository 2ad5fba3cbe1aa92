"""What the tests of the network have their clients do."""

from http.client import HTTPConnection
from urllib.parse import urlsplit

from atari_port.core import Action, Command, Phase
from atari_port.net.links.headless import Bot, Headless
from atari_port.net.messages import Give

LEAVE, FIRE, LEFT = Command(Action.LEAVE), Command(Action.FIRE), Command(Action.ANGLE_LEFT)


def match(*levels, seed=4, **options):
    players = [{"level": level} for level in levels or ("human", "human")]
    return {"seed": seed, "options": {"rounds": 1, **options}, "players": players}


def fetch(url, method="GET", **headers):
    """The response, with its `body`. The path is sent as it is."""
    connection = HTTPConnection(host := urlsplit(url).netloc, timeout=30)
    headers = {name.replace("_", "-"): value for name, value in headers.items()}
    connection.request(method, url.partition(host)[2], headers=headers)
    with connection.getresponse() as response:
        response.body = response.read()
    return response


def ask(network, client, message):
    """The reason for which it was denied, if it was."""
    client.request(message)
    network.settle()
    return client.notices.pop() if client.notices else None


def give(network, client, words):
    client.request(Give(client.replica.begin.game, network.room.referee._turn, words))
    network.settle()


def to_battle(network, *clients):
    """Returns them with the one whose turn it is in front."""
    while network.game.phase is not Phase.AIM:
        give(network, clients[network.game.mover], "x")
    for client in clients:
        client.replica.catch_up()
    return sorted(clients, key=lambda client: network.game.mover not in client.seats)


def play(network, *clients, until=lambda: False):
    players = [Headless(client, Bot(), client.chat.append) for client in clients]
    for _ in range(5000):
        if until() or all([player.act() for player in players]):  # noqa: C419 - all must act
            return
        network.wait(0.1)
    raise AssertionError("the game does not end")


def agree(network, *clients):
    own = network.room.referee.session
    for client in clients:
        client.replica.catch_up()
        for session in (client.replica.agreed, client.replica.shown):
            assert list(session.stretches()) == list(own.stretches())
    return True


def heard(client):
    return [said.text for _, said in client.chat]
