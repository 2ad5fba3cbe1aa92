from online_desks import OnlineDesk

from atari_port.modes.campaign import trade
from atari_port.modes.campaign.store import SquadStore
from atari_port.net.messages import Opening
from atari_port.ui.online.lobby import LobbyStage
from rom_tests.support.online_wires import Network

MATCH = {"mode": "campaign", "seed": 0, "players": [{"level": "human"}] * 2}


def test_each_end_pays_its_own_squad_though_both_are_alike(tmp_path, monkeypatch):
    network, desks, stores = Network(tmp_path), [], []
    for name, how in (("Ann", {"opening": Opening(MATCH, 0, True)}), ("Bob", {})):
        monkeypatch.setenv("SCORCH_HOME", str(tmp_path / name))
        stores.append(SquadStore(print))
        stores[-1].add(trade.new_squad("Wolves"))
        desks.append(OnlineDesk(network, name, **how))
    ann, bob = desks
    ann.wait(5)
    for desk, name in zip(desks, ("Ann", "Bob"), strict=True):
        monkeypatch.setenv("SCORCH_HOME", str(tmp_path / name))
        desk.host.stage.screens.play(desk.live)  # as after a reconnect, and now in its own home
    for desk, keys in ((ann, ["right"]), (ann, ["e"]), (bob, ["left"]), (bob, ["o", "y"])):
        desk.until(lambda desk=desk: desk.host.stage.is_listening)
        desk.tap(*keys)
    ann.until(lambda: ann.box and bob.box)
    assert ann.box.title == bob.box.title == "Victory for Ann"
    paid = [(squad.money, squad.losses, squad.away) for each in stores for squad in each.squads()]
    assert paid == [(37_000, 0, ""), (12_000, 1, "")]
    bob.tap("escape")
    assert bob.stage is LobbyStage
