"""An owner runs the evening from their window, and the others see what is happening."""

import pytest
from online_desks import OnlineDesk

from atari_port.core import Action, Command, Phase
from atari_port.modes.classic.screens.game_over import GameOverStage
from atari_port.modes.classic.screens.shop import ShopStage
from atari_port.net.messages import Choose, Opening
from rom_tests.support.online_wires import Network

MATCH = {"seed": 4, "options": {"rounds": 3, "cash": "8K"}, "players": [{"level": "human"}] * 2}


@pytest.fixture
def network(tmp_path):
    return Network(tmp_path)


def room(network, at_once=True):
    ann, bob = (
        OnlineDesk(network, "Ann", opening=Opening(MATCH, 0, at_once)),
        OnlineDesk(network, "Bob"),
    )
    bob.wait(5)
    return ann, bob


def run_the_game(owner, *lines):
    owner.tap("f7")
    for line in ("Run the game", *lines):
        owner.choose(line)
    owner.wait(3)


def test_the_lobby_shows_who_waits_when_the_game_is_changed(network):
    ann, bob = room(network, at_once=False)
    cy = OnlineDesk(network, "Cy")
    assert [line.name for line in ann.page.seats] == ["Ann (you)", "Bob", "Cy"]
    assert "Change the game" not in bob.page.menu
    ann.choose("Change the game")
    ann.choose("Campaign")
    assert (bob.page.title[:8], bob.page.onlookers) == ("Campaign", "Watching: Cy (next)")
    assert cy.page.menu[0] == "Waiting for a seat"


@pytest.mark.parametrize(("answer", "refusal"), [("lock", "locked"), ("change", "out of date")])
def test_somebody_who_is_sent_out_stays_out(network, answer, refusal):
    ann, bob = room(network, at_once=False)
    invite = ann.room.membership.invite
    for line in ("People", "Bob", f"Yes, and {answer}"):
        ann.choose(line)
    assert "sent you out" in bob.box.footer
    assert refusal in network.join("Not Bob").ended
    assert (ann.room.membership.invite != invite) == (answer == "change")


def test_a_pause_holds_every_window_where_it_was(network):
    ann, bob = room(network)
    bob.tap("down", "space")
    shop = bob.host.stage
    run_the_game(ann, "Pause for everybody")
    bob.tap("escape", "right", "escape")
    assert (bob.box.title, bob.tank.money) == ("The game is paused", 8000 - 960)
    bob.tap("t")
    bob.type("tea")
    bob.tap("return")
    assert ann.room.bars()[0].chat[-1] == "Bob: tea"
    ann.choose("Go on")
    bob.tap("space")
    assert (bob.host.stage, bob.box, bob.tank.money) == (shop, None, 8000 - 2 * 960)


def test_whoever_waits_for_a_shopper_sees_the_standings_and_the_owner_can_go_on(network):
    ann, bob = room(network)
    ann.tap("return", "return")
    ann.wait(600)
    [box] = ann.room.overlays()
    assert (box.title, sorted(box.lines[1:])) == ("Waiting for Bob", [" Ann \t0", " Bob \t0"])
    assert ann.room.bars()[0].chat == ("Bob has joined",)
    run_the_game(ann, "Bob", "Let a stand-in play")
    assert network.game.phase is Phase.AIM
    assert bob.box.title == "A stand-in is playing for you"
    bob.choose("I am back")
    assert (bob.box, ann.client.roster.seats[1].has_stand_in) == (None, False)


def test_a_latecomer_is_told_what_comes_next_and_takes_an_absent_players_place(network):
    ann, bob = room(network)
    ann.tap("return", "return")
    ann.company.remove(bob)
    network.cut(bob.client)
    cy = OnlineDesk(network, "Cy")
    cy.wait(50)
    assert cy.room.bars()[0].advice == "You watch this game, and play in the next"
    assert "to skip or replace" in ann.room.bars()[0].advice
    run_the_game(ann, "Bob", "Give the seat to Cy")
    cy.until(lambda: cy.stage is ShopStage)
    assert cy.status.calls_on_you


def test_an_adjournment_tells_everybody_and_the_first_one_back_waits(network):
    ann, bob = room(network)
    run_the_game(ann, "Adjourn", "Yes")
    assert bob.client.ticket.is_adjourned
    assert bob.host.dialogs
    bob.room.close()
    ann.company.clear()
    back = OnlineDesk(network, "Bob", ticket=bob.client.ticket)
    assert (back.box.title, back.client.seats) == ("Waiting for Ann", [1])


def test_a_latecomer_is_told_once_and_is_waited_for_by_their_own_name(network):
    ann, bob = room(network)
    ann.tap("return", "return")
    ann.company.remove(bob)
    network.cut(bob.client)
    cy = OnlineDesk(network, "Cy")
    cy.wait(50)
    [bars] = cy.room.bars()
    assert bars.advice not in ("", *bars.chat)
    run_the_game(ann, "Bob", "Give the seat to Cy")
    cy.until(lambda: cy.stage is ShopStage)
    ann.wait(50)
    assert (ann.status.text, cy.status.text) == ("Waiting for Cy", "Your turn, Cy")


def test_the_lobbys_refusal_does_not_follow_into_the_game(network):
    ann, bob = room(network, at_once=False)
    ann.choose("Start")
    assert ann.host.notice == "Bob is not ready"
    bob.choose("I am ready")
    ann.choose("Start")
    assert (ann.client.roster.playing, ann.host.notice) == (True, "")


def test_whoever_stays_at_game_over_is_told_that_the_others_wait(network):
    ann, bob = room(network)
    ann.live.overrule(Command(Action.END_GAME))
    ann.until(lambda: ann.stage is bob.stage is GameOverStage)
    ann.wait(30)
    assert bob.status.text == "The game is over"
    ann.tap("return")
    assert (bob.status.text, bob.status.calls_on_you) == ("Ann is waiting in the lobby", True)


def test_the_lobby_names_a_class_once_it_is_chosen(network):
    ann, _ = room(network, at_once=False)
    ann.choose("Change the game")
    ann.choose("Horde")
    ann.client.request(Choose(0, "class", "medic"))
    ann.wait(2)
    assert [line.name for line in ann.page.seats] == ["Ann (you), medic", "Bob"]


def test_many_who_decide_at_once_are_counted(network):
    ann, *guests = (
        *room(network, at_once=False),
        OnlineDesk(network, "Cy"),
        OnlineDesk(network, "Di"),
    )
    ann.choose("Change the game")
    ann.choose("Horde")
    for guest in guests:
        guest.choose("I am ready")
    ann.choose("Start")
    ann.until(lambda: ann.status.calls_on_you)
    assert ann.status.text == "Your turn, and 3 others'"
