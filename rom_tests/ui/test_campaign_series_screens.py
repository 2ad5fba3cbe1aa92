import pytest
from campaign_desk import Player
from online_desks import OnlineDesk
from phone import Phone

from atari_port.kit.rules.orders import Order
from atari_port.modes.campaign.rules import trade
from atari_port.modes.campaign.screens.battle import BattleStage
from atari_port.modes.campaign.screens.series_office import SeriesOffice
from atari_port.modes.campaign.storage.room_series import series_in
from atari_port.modes.campaign.storage.series_store import SeriesStore
from atari_port.modes.campaign.storage.store import SquadStore
from atari_port.net.messages import Opening
from atari_port.replay.saves import Save
from atari_port.replay.shelf import path_of
from atari_port.ui.online.lobby import LobbyStage
from rom_tests.support.online_wires import Network
from rom_tests.support.series import RULES, after_losses, begun, ready

MATCH = {"mode": "campaign", "players": [{"level": "human"}] * 2}


@pytest.fixture
def store():
    return SeriesStore(pytest.fail)


def at_the_series(*lines):
    desk = Player()
    desk.choose("Campaign")
    desk.take("A series", *lines)
    return desk


def in_its_first_battle():
    desk = at_the_series("Ann 0-0", "Fight")
    assert desk.box.title == "Fight with 2 unarmed tanks?"
    desk.choose("Yes")
    return desk


def give_up(desk, loser):
    """The battle, whoever began it."""
    live = desk.app.flow.live
    if live.game.side != loser:
        live.overrule(Order("end", 1 - loser))
    live.overrule(Order("yield", loser))
    desk.until(lambda: desk.box)
    desk.wait(30)


def test_a_whole_series_by_touch_leaves_stored_squads_alone(store):
    SquadStore(pytest.fail).add(blue := trade.new_squad(RULES, "Blue"))
    desk = Player()
    phone = Phone(desk)
    phone.tap("Campaign", "A series", "Begin a series", *["Wins needed"] * 4, "Begin")
    phone.tap("Fight battle 1")
    give_up(desk, 1)
    assert desk.box.lines[0] == "Blue 1-0 Red\tfirst to 2"
    assert desk.box.lines[1].startswith("Help for Red")
    phone.tap("To the shop", "Quartermaster", "Fight battle 2", "Fight battle 2")
    give_up(desk, 1)
    assert (desk.box.title, desk.box.lines[-2]) == ("Blue wins the series", "Record: Blue 1-0 Red")
    assert (store.under_way(), SquadStore(pytest.fail).squads()) == ([], [blue])


def test_only_the_real_battle_counts_and_once_though_the_window_was_killed(store):
    store.add(ready(begun()))
    desk = in_its_first_battle()
    copy = Player(desk.game.setup)
    give_up(copy, 0)
    save = Save.resuming(store.find(7).game, desk.host.content)
    save.session.give(*[Order("end", 0)] * (save.session.game.side == 0), Order("yield", 1))
    save.write()  # and the window is killed before it has counted that
    assert store.find(7).results == ()
    desk = at_the_series("Ann 0-0")
    assert not any(line.label.startswith("Quartermaster") for line in desk.ledger.sheet.lines)
    desk.take("Go back to battle 1")
    desk.until(lambda: desk.box)
    desk.app.flow.resume(save.id)
    desk.until(lambda: desk.box)
    assert (store.find(7).wins, store.find(7).game) == ((1, 0), "")


def test_a_battle_whose_save_is_gone_is_fought_again(store):
    store.add(ready(begun()))
    setup = in_its_first_battle().game.setup
    path_of(store.find(7).game).unlink()
    desk = at_the_series("Ann 0-0", "Go back")
    desk.answer("y")
    assert (desk.stage, desk.game.setup) == (BattleStage, setup)


def test_a_backup_brings_the_record_and_a_series_with_its_battle(
    store, scorch, tmp_path, monkeypatch
):
    store.add(after_losses(begun(1, id_=8), 0))
    store.add(ready(begun()))
    in_its_first_battle()
    scorch("backup", backup := str(tmp_path / "all.zip"))
    monkeypatch.setenv("SCORCH_HOME", str(tmp_path / "elsewhere"))
    for _ in range(2):
        assert scorch("restore", backup).status == 0
    assert SeriesStore(pytest.fail).record().between(("Ann", "Bob")).series == (0, 1)
    assert at_the_series("Ann 0-0", "Go back").stage is BattleStage


def test_in_a_room_shopping_outlives_a_cut_and_the_result_is_recorded(store, tmp_path):
    network = Network(tmp_path)
    ann = OnlineDesk(network, "Ann", opening=Opening(MATCH))
    bob = OnlineDesk(network, "Bob")
    for line in ("Play a series", "Begin the series", "Quartermaster"):
        ann.choose(line)
    bob.choose("The series, shop")
    network.cut(bob.client)
    bob.tap("return")  # the quartermaster
    bob.tap("escape")
    network.connect(bob.client)
    bob.choose("I am ready")
    assert all(one.squad.tanks for one in series_in(ann.client.roster.series).friends)
    ann.choose("Start")
    ann.until(lambda: ann.stage is bob.stage is BattleStage)
    loser = (ann, bob)[ann.game.side]
    loser.until(lambda: loser.host.stage.is_listening)
    loser.tap("o", "y")
    ann.until(lambda: ann.box and bob.box)
    assert ann.box.lines == bob.box.lines
    assert ann.box.lines[1].startswith("Help for " + loser.client.ticket.name)
    for desk in (ann, bob):
        desk.tap("escape")
    assert not any(who.ready for who in ann.client.roster.members)
    for desk in (ann, bob):
        desk.choose("The series, shop")
    assert ann.stage is SeriesOffice
    bob.tap("up", "up", "return", "y")
    bob.wait(2)
    assert (ann.stage, ann.box.title) == (LobbyStage, "Ann wins the series")
    assert store.record().between(("Ann", "Bob")).series == (1, 0)
