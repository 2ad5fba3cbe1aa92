from dataclasses import replace

import pytest

from atari_port.files.records import write_record
from atari_port.modes.campaign.storage.room_series import series_in
from atari_port.net import limits
from atari_port.net.messages import (
    Adjourn,
    Arrange,
    Bring,
    Concede,
    Give,
    Hand,
    Ready,
    Series,
    Sit,
    Start,
    Switch,
)
from atari_port.net.server.room import Room
from rom_tests.support.online_wires import Network
from rom_tests.support.series import RULES, with_a_tank

MATCH = {"mode": "campaign", "players": [{"level": "human"}] * 2}


class Friends:
    def __init__(self, folder):
        self.network = Network(folder)
        self.ann, self.bob = self.network.host(MATCH, at_once=False), self.network.join("Bob")

    @property
    def series(self):
        return series_in(self.ann.roster.series)

    def ask(self, client, request):
        client.request(request)
        self.network.wait(0.1)
        return client.notices.pop() if client.notices else None

    def bring(self, client, seat, squad):
        return self.ask(client, Bring(seat, {"squad": write_record(squad)}))

    def start(self):
        for seat, client in enumerate((self.ann, self.bob)):
            self.bring(client, seat, with_a_tank(self.series.friends[seat].squad))
        self.ask(self.bob, Ready(True))
        return self.ask(self.ann, Start())

    def lose(self, loser):
        for _ in range(1 + (self.network.game.side != loser)):
            game = self.network.game
            client, verb = (self.ann, self.bob)[game.side], "yield" if game.side == loser else "end"
            self.ask(client, Give(client.replica.begin.game, game.turn - 1, f"{verb}{game.side}"))

    def restart(self):
        self.network.restart()
        self.come_back()

    def come_back(self):
        for client in (self.ann, self.bob):
            client.ended = None
            self.network.connect(client)


@pytest.fixture
def friends(tmp_path):
    friends = Friends(tmp_path)
    assert friends.ask(friends.ann, Series({"goal": 2})) is None
    return friends


def test_the_server_holds_the_budgets_equal(friends):
    bob, issued = friends.bob, friends.series.friends[1].squad
    rich = replace(with_a_tank(issued), money=issued.money)
    assert "more than Bob may have" in friends.bring(bob, 1, rich)
    assert friends.bring(bob, 0, friends.series.friends[0].squad) == "that seat is not yours"
    assert "squad" in friends.ask(bob, Bring(1, {"squad": 7}))
    friends.ask(
        bob, Sit(1, "Bob", "Mine", {"squad": write_record(RULES.ladder.standard_squad("X"))})
    )
    friends.ask(bob, Ready(True))
    assert "no tank" in friends.ask(friends.ann, Start())
    assert friends.start() is None
    assert [len(player.squad.tanks) for player in friends.network.game.setup.players] == [1, 1]
    assert friends.bring(bob, 1, issued) == "the game has begun"


def test_it_outlives_restarts_and_an_adjournment_and_counts_each_battle_once(friends, monkeypatch):
    friends.start()
    friends.restart()
    with monkeypatch.context() as killed:  # after the last command, and before it is counted
        killed.setattr(Room, "_finish", lambda *_: None)
        friends.lose(1)
    for _ in range(2):
        friends.restart()
        assert friends.series.wins == (1, 0)
    friends.ask(friends.ann, Adjourn())
    assert not friends.network.hall.rooms
    friends.restart()
    assert friends.start() is None
    friends.lose(1)
    assert (friends.bob.roster.series.gist, friends.series.leader) == ("Ann 2-0 Bob, final", 0)
    friends.ask(friends.bob, Ready(True))
    friends.ask(friends.ann, Start())
    assert (friends.ann.roster.playing, friends.ann.roster.series) == (True, None)


def test_a_seat_waits_for_its_player_and_a_deserted_room_is_adjourned(friends):
    network = friends.network
    network.cut(friends.bob)
    network.wait(limits.SEAT_SECONDS + 1)
    cy = network.join("Cy")
    assert "kept for its player" in friends.ask(cy, Sit(1, "Cy", "", {}))
    assert "waits for all" in friends.ask(friends.ann, Start())
    for client in (cy, friends.ann):
        network.cut(client)
    network.wait(limits.DESERTED_SECONDS + 1)
    assert not network.hall.rooms
    friends.come_back()
    friends.bob.sit(None, "Bob")
    assert (friends.start(), friends.bob.seats) == (None, [1])


def test_the_owner_cannot_get_round_it(friends):
    ann = friends.ann
    for request in (Switch("horde", False), Arrange(2, "cyborg"), Series({})):
        assert "a series is on" in friends.ask(ann, request)
    friends.start()
    assert "has a stake" in friends.ask(ann, Hand(1, None))
    friends.lose(0)
    assert "must give it up" in friends.ask(ann, Series(None))
    assert friends.ask(ann, Concede(1)) == "that seat is not yours"
    friends.ask(ann, Concede(0))
    assert (friends.series.is_over, friends.series.leader) == (True, 1)
    assert friends.ask(ann, Series({"budget": 5})) == "the lobby does not offer that"


def test_an_older_client_means_no_series_and_cannot_come_into_one(tmp_path):
    friends = Friends(tmp_path)
    old = friends.network.join("Cy", editions={"campaign": 1})
    assert "too old" in friends.ask(friends.ann, Series({}))
    old.leave()
    friends.network.wait(1)
    assert friends.ask(friends.ann, Series({})) is None
    assert "the rules differ" in friends.network.join("Di", editions={"campaign": 1}).ended
