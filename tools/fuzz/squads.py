"""Any bytes in a squad's file are set aside with a plain line, or give a squad that can fight."""

import json
import shutil
from collections.abc import Iterator

from atari_port.content import built_in
from atari_port.files.records import write_record
from atari_port.kit.rules.contenders import Skill
from atari_port.modes.campaign.computer import quartermaster
from atari_port.modes.campaign.mode import CAMPAIGN
from atari_port.modes.campaign.rules import trade
from atari_port.modes.campaign.rules.setup import Options, Player, Setup
from atari_port.modes.campaign.storage.store import SquadStore
from atari_port.plans.shipped import built_in_arsenal
from atari_port.session import Session


def sample_squads() -> Iterator[bytes]:
    yield json.dumps(
        {"version": 1, **write_record(trade.new_squad(CAMPAIGN.rules, "Sample"))}
    ).encode()
    hurt = {"name": "B", "damage": {"left mount": 35}, "armour": {"hull": "tin-plate"}}
    armed = hurt | {"left": "needle", "right": "needle", "pack": {"needle": 1, "cracker": 2}}
    squad = {"name": "A", "tanks": [armed], "stock": {"nuke": 1}, "fallen": [{"name": "C"}]}
    yield json.dumps(squad).encode()


def check_squad(data: bytes) -> None:
    """It writes in SCORCH_HOME."""
    warnings: list[str] = []
    store, arsenal = SquadStore(warnings.append), built_in_arsenal()
    shutil.rmtree(store.folder, ignore_errors=True)
    store.folder.mkdir(parents=True)
    (store.folder / "fuzzed.json").write_bytes(data)
    squads = store.squads()
    [kept] = store.folder.iterdir()
    assert kept.read_bytes() == data
    assert len(squads) + len(warnings) == 1
    assert all(line.isprintable() and "fuzzed.json" in line for line in warnings), warnings
    for squad in (each for each in squads if each.fighters and not each.away):
        players = Player(Skill.CYBORG, squad=squad), CAMPAIGN.rules.ladder.rival(2)
        setup = Setup(
            len(data), players, CAMPAIGN.rules.any_map(len(data)), arsenal, Options(turns=2)
        )
        store.send_out(setup, [0])
        session = Session(CAMPAIGN, setup, built_in())
        session.run()
        assert store.pay(session.game) == [0]
        [paid] = store.squads()
        store.change(paid, shopped := quartermaster.go_shopping(CAMPAIGN.rules, paid, arsenal))
        assert (store.squads(), warnings) == ([shopped], [])
