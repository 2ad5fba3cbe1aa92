from dataclasses import replace
from functools import partial

import pytest
from campaign_desk import Player
from online_desks import OnlineDesk, Wired

from atari_port.files.records import write_record
from atari_port.modes.campaign.online import CampaignOnline
from atari_port.modes.campaign.rules import trade
from atari_port.modes.campaign.rules.figures import Part
from atari_port.modes.campaign.storage.store import SquadStore
from atari_port.net.messages import Give, Opening, Say, Start, Switch
from atari_port.replay.shelf import summaries
from atari_port.ui.online.lobby import LobbyStage
from rom_tests.support.campaign import EDITION
from rom_tests.support.online_wires import Network

MATCH = {"mode": "campaign", "seed": 0, "players": [{"level": "human"}] * 2}


def stake(desk):
    desk.choose("Wolves")
    desk.wait(30)
    desk.tap("return")


def test_each_end_pays_its_own_squad_though_both_are_alike(tmp_path, monkeypatch):
    network, desks, stores = Network(tmp_path), [], []
    for name, how in (("Ann", {"opening": Opening(MATCH, 0, True)}), ("Bob", {})):
        monkeypatch.setenv("SCORCH_HOME", str(tmp_path / name))
        stores.append(SquadStore(print))
        stores[-1].add(trade.new_squad(EDITION, "Wolves"))
        desks.append(OnlineDesk(network, name, **how))
        stake(desks[-1])
    ann, bob = desks
    ann.wait(5)
    for desk, name in zip(desks, ("Ann", "Bob"), strict=True):
        monkeypatch.setenv("SCORCH_HOME", str(tmp_path / name))
        desk.host.stage.screens.play(desk.live)  # as after a reconnect, and now in its own home
    for desk, keys in ((ann, ["right"]), (ann, ["e", "e"]), (bob, ["left"]), (bob, ["o", "y"])):
        desk.until(lambda desk=desk: desk.host.stage.is_listening)
        desk.tap(*keys)
    ann.until(lambda: ann.box and bob.box)
    assert ann.box.title == bob.box.title == "Victory for Ann"
    paid = [(squad.money, squad.losses, squad.away) for each in stores for squad in each.squads()]
    assert paid == [(37_000, 0, ""), (12_000, 1, "")]
    bob.tap("escape")
    assert bob.stage is LobbyStage


@pytest.fixture
def left_by_bob(tmp_path, monkeypatch):
    """Ann is at another machine. Bob has moved, left the room and opened his squad's menu."""
    network = Network(tmp_path)
    ann = network.host(MATCH)
    store = SquadStore(pytest.fail)
    store.add(trade.new_squad(EDITION, "Wolves"))
    bob = OnlineDesk(network, "Bob")
    stake(bob)
    give(network, ann, "end0")
    bob.until(lambda: bob.host.stage.is_listening)
    bob.tap("e", "e")
    bob.until(lambda: network.game.turn == 3)
    bob.tap("escape")
    bob.choose("Leave the game")
    assert store.named("Wolves").away

    desk = Player()
    desk.host.platform.link = partial(Wired, network)
    desk.choose("Campaign")
    desk.take("Wolves")
    return network, ann, desk, store


def give(network, client, word):
    client.request(Give(client.replica.begin.game, network.game.turn - 1, word))
    network.wait(0.1)


def test_going_back_leads_to_the_room_and_the_offline_copy_pays_nothing(left_by_bob):
    _, _, desk, store = left_by_bob
    away, offline = store.squads(), Player()
    offline.app.flow.resume(summaries()[0].id)
    offline.ready()
    if offline.game.side:
        offline.play("e", "e")
    offline.play("o", "y")
    assert (offline.game.verdict.winner, store.squads()) == (1, away)
    desk.take("Go back")
    desk.wait(5)
    assert (desk.app.flow.live.is_shared, list(desk.app.flow.live.session.seats)) == (True, [1])
    assert not store.postings.read(away[0].away).was_sought


@pytest.mark.parametrize("ann_stays", [True, False])
def test_one_who_left_gets_the_real_result_on_coming_back(left_by_bob, ann_stays):
    network, ann, desk, store = left_by_bob
    give(network, ann, "yield0")
    if not ann_stays:
        ann.leave()
    network.wait(1)
    network.wait(1)
    desk.take("Go back")
    desk.wait(200)
    assert [(squad.money, squad.away) for squad in store.squads()] == [(37_000, "")]


def test_a_squad_whose_room_has_closed_can_be_recalled(left_by_bob):
    network, _, desk, store = left_by_bob
    assert not any("Recall" in line.label for line in desk.ledger.sheet.lines)
    network.hall.close(next(iter(network.hall.rooms)), "it is late")
    desk.take("Go back")
    desk.wait(60)
    desk.tap("return")
    desk.choose("Campaign")
    desk.take("Wolves", "Recall")
    desk.tap("y")
    assert store.squads() == [trade.new_squad(EDITION, "Wolves")]


def test_a_second_window_that_gives_up_feeds_nobody(tmp_path):
    network, store = Network(tmp_path), SquadStore(pytest.fail)
    store.add(trade.new_squad(EDITION, "Wolves"))
    ann = OnlineDesk(network, "Ann", opening=Opening(MATCH, 0, True))
    stake(ann)
    bob = OnlineDesk(network, "Bob")
    bob.choose("A standard squad")
    for desk, keys in ((ann, ["e", "e"]), (bob, ["o", "y"])):
        desk.until(lambda desk=desk: desk.host.stage.is_listening)
        desk.tap(*keys)
    ann.until(lambda: ann.box and bob.box)
    assert [(squad.money, squad.wins) for squad in store.squads()] == [(12_000, 1)]


class Guest(OnlineDesk):
    ledger, row, take = Player.ledger, Player.row, Player.take


def brought(network):
    """The squad in the second seat, as the server has it."""
    return network.room.lobby.chairs[1].own.get("squad")


@pytest.fixture
def store():
    store, squad = SquadStore(pytest.fail), trade.new_squad(EDITION, "Wolves")
    store.add(squad.with_tank(0, replace(squad.tanks[0], damage={Part.HULL: 20})))
    return store


def test_no_squad_is_staked_unless_its_warning_is_agreed_to(tmp_path, store):
    network = Network(tmp_path)
    network.host(MATCH, at_once=False)
    bob = OnlineDesk(network, "Bob")
    bob.choose("Wolves")
    assert "dead for good" in bob.box.lines[0]
    bob.tap("escape", "escape")
    assert (bob.client.seats, brought(network)) == ([1], None)
    bob.choose("2 ")
    bob.choose("Stand up")
    bob.choose("Take a seat")
    assert (bob.client.seats, brought(network)) == ([1], None)
    bob.choose("Bring a squad")
    stake(bob)
    assert brought(network)["name"] == "Wolves"
    bob.choose("Change squad")
    bob.choose("A standard squad")
    assert brought(network) is None


def test_a_switch_to_the_campaign_stakes_nothing_and_a_headless_client_still_does(tmp_path, store):
    network = Network(tmp_path)
    ann = network.host({"players": MATCH["players"]}, at_once=False)
    bob = OnlineDesk(network, "Bob")
    ann.request(Switch("campaign", False))
    bob.wait(2)
    bob.choose("2 ")
    bob.choose("Name")
    bob.tap("return")
    ann.sit(0, "Ann")
    bob.wait(2)
    assert [place.label for place in ann.roster.seats] == ["Wolves", ""]
    assert "Bring a squad" in bob.page.menu


def test_before_a_rematch_the_shop_holds_the_game_and_the_seat_brings_its_work(tmp_path, store):
    network = Network(tmp_path)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(CampaignOnline, "belongings", lambda _: {})
        ann = network.host(MATCH)
    bob = Guest(network, "Bob")
    stake(bob)
    give(network, ann, "yield0")
    bob.until(lambda: bob.box)
    bob.tap("escape")
    assert "I am ready" in bob.page.menu
    bob.choose("I am ready")
    bob.choose("Repair, shop")
    ann.request(Start())
    before = brought(network)
    bob.take("Repair all")
    assert ann.notices[-1] == "Bob is not ready"
    network.cut(bob.client)
    bob.take("Back")
    network.connect(bob.client)
    bob.wait(5)
    assert before != brought(network) == write_record(store.named("Wolves"))
    bob.choose("I am ready")
    ann.request(Start())
    bob.wait(5)
    assert store.sides_at_home(bob.live.game.setup, [1]) == [1]


def test_no_other_squad_takes_the_place_of_one_that_cannot_fight(tmp_path, store):
    network = Network(tmp_path)
    network.host(MATCH, at_once=False)
    store.add(trade.new_squad(EDITION, "Foxes"))
    bob = Guest(network, "Bob")
    stake(bob)
    bob.client.request(Say("Hello"))
    bob.wait(550)
    assert bob.room.bars()[0].chat
    bob.choose("Repair, shop")
    assert not bob.room.bars()[0].chat  # which would cover what the shop says
    store.change(squad := store.named("Wolves"), replace(squad, tanks=()))
    bob.take("Back")
    assert brought(network) is None
    bob.choose("Bring a squad")
    bob.choose("Wolves")
    assert bob.ledger.sheet.title.startswith("Wolves")  # where it can hire
