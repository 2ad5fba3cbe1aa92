"""The computer in battle and in the shop. tools/balance/campaign.py measures it on more seeds."""

import json
from dataclasses import replace

import pytest

from atari_port.content import built_in
from atari_port.files.json_input import Field
from atari_port.files.records import write_record
from atari_port.kit.rules.contenders import Skill
from atari_port.modes.campaign.computer import quartermaster
from atari_port.modes.campaign.mode import CAMPAIGN
from atari_port.modes.campaign.pictures.main import CampaignPictures
from atari_port.modes.campaign.rules import trade
from atari_port.modes.campaign.rules.figures import Part
from atari_port.modes.campaign.rules.setup import Options, Player, Setup
from atari_port.modes.campaign.rules.spoils import spoils
from atari_port.modes.campaign.rules.squad import Squad
from atari_port.modes.campaign.storage.store import SquadStore
from atari_port.plans.arsenals import ArsenalPlan
from atari_port.plans.maps import MapPlan, Piece, PieceKind, Place
from atari_port.plans.shipped import built_in_maps
from atari_port.replay import read_replay, session_of
from atari_port.session import Session
from atari_port.video import Painter
from rom_tests.support.campaign import ARSENAL, EDITION, field, led_by, tank

COMPUTERS = [{"level": "cyborg"}, {"level": "moron"}]


def played(setup):
    session = Session(CAMPAIGN, setup, built_in())
    session.run()
    return session


def first_turn(*arguments, leaking=False, **options):
    setup = led_by(field(*arguments, **options), Skill.CYBORG, Skill.HUMAN)
    session = Session(CAMPAIGN.in_edition(1), setup, built_in())
    session.game.put(session.game.units[0]._replace(is_leaking=leaking))
    session.run()
    return session.game, [order.verb for order in session.commands_since()]


def test_the_cyborg_patches_picks_up_and_guards():
    hurt = tank("popgun", None, "patch-kit", damage={Part.HULL: 45, Part.TRACKS: 40})
    _, verbs = first_turn({5: hurt}, {38: tank()}, [("crate", 5)], leaking=True)
    assert verbs[:2] == ["patch", "take"]
    _, verbs = first_turn({5: tank("popgun")}, {12: tank()}, [("wall", 9)] * 3)
    assert verbs[-2:] == ["guard", "end"]


def test_the_cyborg_shoots_and_then_takes_cover():
    rifle = tank("long-tom", "long-tom")
    battle, verbs = first_turn({10: rifle}, {16: tank("needle", "needle")}, rises={9: -10})
    assert verbs.count("shoot") == 2
    assert not battle.terrain.sees(battle.units[0].square, 16)


def test_the_cyborg_changes_to_shells_when_it_has_no_line_of_sight():
    gunner = tank("long-tom", "long-tom", "missile")
    _, verbs = first_turn({5: gunner}, {25: tank()}, rises={15: 40})
    assert "lob" in verbs


@pytest.mark.parametrize("name", built_in_maps())
def test_a_cyborg_beats_a_moron_on_every_map(name):
    side = len(name) % 2
    match = {"seed": 1, "map": name, "players": COMPUTERS[:: 1 - 2 * side]}
    assert played(CAMPAIGN.read_setup(Field(match, "test"))).game.verdict.winner == side


def test_a_battle_ends_on_the_worst_of_maps_with_an_empty_arsenal():
    pieces = tuple(
        Piece(PieceKind(("wall", "gate", "crate")[n % 3]), n * 8 % 320) for n in range(400)
    )
    plan = MapPlan("Worst", (200, 20, 200, 200) * 40 + (200,) * 3, pieces, (Place(1, 319),) * 12)
    players = (replace(EDITION.ladder.rival(9), level=Skill.MORON), EDITION.ladder.rival(9))
    battle = played(Setup(1, players, plan, ArsenalPlan("Bare"), Options(turns=6))).game
    assert battle.over
    assert Painter(built_in()).paint(CampaignPictures().page(battle, battle.screen, 0)).any()


def test_the_ladder_is_long_and_uses_only_what_is_shipped():
    rungs = EDITION.ladder.rungs
    assert len(rungs) >= 10
    for rung in rungs:
        assert rung.map in built_in_maps()
        for each in rung.squad.tanks:
            assert {*each.pack, *each.armour.values()} <= ARSENAL.by_id.keys()
            assert each.weapon(0, ARSENAL)


@pytest.mark.parametrize("squad", [trade.new_squad(EDITION, "New"), Squad("Ruined")])
def test_the_computer_shops_and_climbs_with_things_left_to_buy(squad):
    for number in (1, 2, 3):
        squad = quartermaster.go_shopping(EDITION, squad, ARSENAL)
        assert all(each.weapons(ARSENAL) for each in squad.tanks)
        assert any(quartermaster.upgrades(EDITION, squad, ARSENAL, 0))
        players = Player(Skill.CYBORG, squad=squad), EDITION.ladder.rival(number)
        plan = built_in_maps()[EDITION.ladder.rungs[number - 1].map]
        squad = spoils(played(Setup(1, players, plan, ARSENAL)).game, 0).squad
        assert squad.rung == number


def test_a_match_file_needs_only_its_players(scorch, tmp_path):
    path = tmp_path / "match.json"
    path.write_text(json.dumps({"mode": "campaign", "seed": 5, "players": COMPUTERS}))
    last = json.loads(scorch("simulate", path, "--json").out.splitlines()[-1])
    assert last == {"event": "end", "mode": "campaign", "winner": 0, "score": 45_000}


def test_a_replay_carries_the_map_the_arsenal_and_the_squads(scorch, tmp_path):
    store = SquadStore(pytest.fail)
    store.add(stored := trade.new_squad(EDITION, "Stored"))
    files = {
        "m.json": field({1: tank()}, {9: tank()}).map,
        "a.json": replace(ARSENAL, name="Mine"),
        "s.json": EDITION.ladder.rival(1).squad,
    }
    for name, record in files.items():
        (tmp_path / name).write_text(json.dumps(write_record(record)))
    players = [{"level": "cyborg", "squad": "stored"}, {"level": "cyborg", "squad": "s.json"}]
    match = {"mode": "campaign", "map": "m.json", "arsenal": "a.json", "players": players}
    (tmp_path / "match.json").write_text(json.dumps(match))
    assert scorch("simulate", tmp_path / "match.json", "--record", tmp_path / "r").status == 0
    store.disband(stored)  # which is as it was, since a simulation pays nobody
    for name in files:
        (tmp_path / name).unlink()
    session = session_of(read_replay(tmp_path / "r"), built_in())
    assert (session.game.names, session.game.over) == (("Stored", "Tin Cans"), True)
    assert (session.setup.map.name, session.setup.arsenal.name) == ("Test", "Mine")


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"players": COMPUTERS[:1]}, "players: there must be 2, not 1"),
        ({"options": {"map": "Medow"}}, 'options.map: "Medow" is not known (did you mean "Meadow"'),
        ({"options": {"turns": 1}}, "options.turns: must be a whole number from 2 to 400"),
        ({"players": [{"level": "moron", "rung": 13}] * 2}, "players[1].rung: must be"),
        ({"players": [{"level": "moron", "squad": "Foo"}] * 2}, "squad: no squad is stored yet"),
        ({"players": [{"level": "moron", "squad": {"name": "A"}}] * 2}, "A has no tank"),
    ],
)
def test_a_wrong_match_file_is_explained(scorch, tmp_path, change, message):
    path = tmp_path / "match.json"
    path.write_text(json.dumps({"mode": "campaign", "players": COMPUTERS} | change))
    assert message in scorch("simulate", path).refusal
