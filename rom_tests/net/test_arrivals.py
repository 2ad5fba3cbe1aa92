"""Friends come and go: their seats, their names, and who is kept out."""

from dataclasses import replace

import pytest
from net_moves import ask, heard, match, play

from atari_port.net import limits
from atari_port.net.client.client import Client
from atari_port.net.invite import fresh_secret
from atari_port.net.messages import Hand, Kick, Lock, Ready, Rekey, Stand, Start


def names(client):
    return [place.name for place in client.roster.seats]


def start(network, owner, *guests):
    for guest in guests:
        ask(network, guest, Ready(True))
    return ask(network, owner, Start())


def test_seats_grow_and_the_seventh_gets_the_next_that_comes_free(network):
    ann = network.host(match(), at_once=False)
    bob, *_, gus = [network.join(name) for name in ("Bob", "Cy", "Di", "Ed", "Flo", "Gus")]
    fan = network.join("Fan", sits=False)
    assert names(ann) == ["Ann", "Bob", "Cy", "Di", "Ed", "Flo"]
    assert gus.notices.pop() == "every seat is taken; you get the next that comes free"
    assert [(who.name, who.awaits_seat) for who in ann.roster.unseated] == [
        ("Gus", True),
        ("Fan", False),
    ]
    ask(network, bob, Stand(1))
    assert (gus.seats, bob.seats, fan.seats) == ([1], [], [])


def test_a_game_starts_without_its_open_seats_if_enough_are_left(network):
    ann = network.host(match(*["human"] * 4), at_once=False)
    assert start(network, ann) == "wait for a friend, or give an open seat to a computer"
    assert len(ann.roster.seats) == 4
    bob, cy = network.join("Bob"), network.join("Cy")
    assert ask(network, ann, Hand(1, None)) is None
    assert start(network, ann, cy) is None
    assert (cy.replica.agreed.game.names, cy.seats, bob.seats) == (("Ann", "Cy"), [1], [])


@pytest.mark.parametrize(
    ("typed", "in_the_room", "in_the_game"),
    [
        (("Ann", "ann", "Ann"), ["Ann", "ann 2", "Ann 3"], ["Ann", "Ann 2", "Ann 3"]),
        (("Christopher", "Christophe"), ["Christopher", "Christophe"], ["Christop", "Christ 2"]),
        (("", "Анна", ""), ["Guest 1", "Анна", "Guest 3"], ["Guest 1", "Guest 2", "Guest 3"]),
        (("N" * 16,) * 2, ["N" * 16, "N" * 14 + " 2"], ["Nnnnnnnn", "Nnnnnn 2"]),
    ],
)
def test_everybody_has_one_name_of_their_own(network, typed, in_the_room, in_the_game):
    owner = network.host(match(), typed[0], at_once=False)
    guests = [network.join(name) for name in typed[1:]]
    for guest in guests:  # as a window does between games
        guest.sit(guest.seats[0], names(guest)[guest.seats[0]])
    assert start(network, owner, *guests) is None
    assert [who.name for who in owner.roster.members] == in_the_room
    shown = [name.casefold() for name in owner.replica.agreed.game.names]
    assert shown == [name.casefold() for name in names(owner)] == [*map(str.casefold, in_the_game)]


def test_comings_and_goings_are_announced_and_a_latecomer_plays_next(network):
    ann, bob = network.host(match()), network.join("Bob")
    cy, di = network.join("Cy"), network.join("Di")
    assert heard(cy)[0] == "You watch this game, and play in the next"
    di.leave()
    network.settle()
    network.cut(bob)
    network.wait(limits.SEAT_SECONDS)
    network.connect(bob)
    assert heard(ann) == [
        *("Bob has joined", "Cy has joined", "Di has joined", "Di has left"),
        *("Bob has not come back", "Bob is back"),
    ]
    play(network, ann, bob)
    assert (names(ann), cy.seats) == (["Ann", "Bob", "Cy"], [2])


def test_a_locked_room_lets_in_only_those_who_were_there(network):
    ann, bob, eve = network.host(match(), at_once=False), network.join("Bob"), network.join("Eve")
    ask(network, ann, Kick(eve.member))
    ask(network, ann, Lock(True))
    network.cut(bob)
    network.wait(limits.SEAT_SECONDS)
    network.restart()
    assert network.join("Not Eve").ended == "the room is locked; ask its owner to open it"
    assert network.connect(Client(bob.ticket, bob.packs)).seats
    ask(network, network.connect(ann), Lock(False))
    assert network.join("Cy").seats


def test_after_a_new_secret_the_old_one_lets_nobody_new_in(network):
    ann, bob = network.host(match(), at_once=False), network.join("Bob")
    first, second, third = network.invite, fresh_secret(), fresh_secret()
    ask(network, ann, Rekey(second))
    network.invite = first[:-16] + second
    cy = network.join("Cy")
    network.cut(bob)
    ask(network, ann, Rekey(third))
    network.connect(bob)
    assert {each.ticket.secret_for_newcomers for each in (ann, bob, cy)} == {third}
    network.restart()
    for secret in (first[-16:], second):
        assert secret not in network.room.journal.path.read_text()
        network.invite = first[:-16] + secret
        assert network.join("Eve").ended == "this invite is out of date; ask for the room's new one"
    for client in (ann, cy):
        assert network.connect(Client(replace(client.ticket), client.packs)).seats == client.seats
    network.invite = first[:-16] + third
    assert network.join("Di").seats == [3]


def test_the_secrets_of_a_room_are_limited(network):
    ann = network.host(match(), at_once=False)
    assert ask(network, ann, Rekey("short")) == "a secret is 16 letters"
    denials = [ask(network, ann, Rekey(fresh_secret())) for _ in range(limits.SECRETS + 1)]
    assert denials[-2:] == [None, "the invite has been changed 16 times; lock the room"]
