"""Two people fight online, each with a squad that is stored only at their own end."""

from dataclasses import replace

import pytest
from net_moves import agree, play

from atari_port.errors import ScorchError
from atari_port.files.json_input import Field
from atari_port.modes.campaign.mode import CAMPAIGN
from atari_port.modes.campaign.online import CampaignOnline
from atari_port.modes.campaign.rules import trade
from atari_port.modes.campaign.storage.store import SquadStore
from rom_tests.support.campaign import EDITION

MATCH = {"mode": "campaign", "seed": 4, "players": [{"level": "human"}] * 2}


def test_each_brings_a_stored_squad_and_all_see_the_same_battle(network, tmp_path, monkeypatch):
    squads, clients = (
        [trade.new_squad(EDITION, "Anns"), replace(trade.new_squad(EDITION, "Bobs"), money=7)],
        [],
    )
    for squad, name in zip(squads, ("Ann", "Bob"), strict=True):
        monkeypatch.setenv("SCORCH_HOME", str(tmp_path / name))
        SquadStore(print).add(squad)
        clients.append(network.join(name) if clients else network.host(MATCH, name))
    assert [player.squad for player in network.game.players] == squads
    play(network, *clients)
    assert agree(network, *clients)
    assert network.finished[0].game.verdict


def test_a_room_opens_no_squad_by_its_name():
    SquadStore(print).add(trade.new_squad(EDITION, "Secret"))
    match = MATCH | {"players": [{"level": "human", "squad": "Secret"}] * 2}
    with pytest.raises(ScorchError, match=r"players\[1\].squad: must be an object"):
        CampaignOnline(CAMPAIGN).set_up(Field(match, "room"))
