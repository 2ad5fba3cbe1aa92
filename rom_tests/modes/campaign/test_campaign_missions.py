"""The route of missions, what they pay, and squads that are older than they."""

import json
import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from atari_port.content import built_in
from atari_port.errors import ScorchError
from atari_port.files.json_input import Field
from atari_port.files.records import write_record
from atari_port.kit.rules.contenders import Skill
from atari_port.modes.campaign.computer import quartermaster
from atari_port.modes.campaign.mode import CAMPAIGN
from atari_port.modes.campaign.rules import audit, muster, promotion, trade
from atari_port.modes.campaign.rules.figures import Model, Part
from atari_port.modes.campaign.rules.objective import Task
from atari_port.modes.campaign.rules.perks import Perk
from atari_port.modes.campaign.rules.setup import Options, Player
from atari_port.modes.campaign.rules.spelling import useless_wares
from atari_port.modes.campaign.rules.spoils import spoils
from atari_port.modes.campaign.rules.squad import Squad
from atari_port.modes.campaign.storage.stakes import why_friendly
from atari_port.modes.campaign.storage.store import SquadStore
from rom_tests.support.campaign import field, hit, tank

EDITION = CAMPAIGN.rules
ROUTE, ARSENAL = EDITION.route, EDITION.plans.arsenal
NEW = trade.new_squad(EDITION, "Wolves")
FORMATS = Path(__file__).parents[2] / "formats"


def ahead(squad):
    return [one.id for one in ROUTE.ahead(squad)]


def setup_of(mission, squad=NEW):
    ours = Player(Skill.HUMAN, squad=squad)
    return muster.battle_of(EDITION, ROUTE.missions[mission], 1, ours, ARSENAL)


def won(setup):
    battle = CAMPAIGN.start(setup, built_in())
    battle.finish(0)
    return spoils(battle, 0)


def read(mode=CAMPAIGN, **match):
    return mode.read_setup(Field({"players": [{"level": "human"}], **match}, "match"))


def test_every_mission_is_made_of_what_is_shipped_and_survives_its_replay():
    assert ROUTE.length >= 20
    assert {one.objective.task for one in ROUTE.missions.values()} == set(Task)
    for mission in ROUTE.missions.values():
        setup = setup_of(mission.id)
        enemy = replace(setup.players[1].squad, stock=mission.wares)
        assert not useless_wares(enemy, ARSENAL)
        assert not any(map(promotion.owed, enemy.tanks))
        written = Field(CAMPAIGN.write_setup(setup), "replay")
        assert CAMPAIGN.read_setup(written, needs_seed=True) == setup


def test_a_fork_shuts_the_other_road_until_the_ending():
    squad = won(setup_of("noise-complaint")).squad
    assert ahead(squad) == ["king-of-the-hill", "lost-property"]
    squad = won(setup_of("lost-property", squad)).squad
    assert ahead(squad) == ["rain-stops-play"]
    while not ROUTE.is_finished(squad):
        squad = won(setup_of(ahead(squad)[0], squad)).squad
    assert len(squad.missions) == ROUTE.length
    assert "king-of-the-hill" in ahead(squad)


def test_a_bounty_is_paid_once_and_only_for_the_real_mission_in_its_turn():
    real = setup_of("noise-complaint")
    first, usual = won(real), EDITION.figures.pay.win
    assert first.pay == usual + ROUTE.missions["noise-complaint"].bounty
    assert first.squad.stock["missile"] >= 5
    others = (
        setup_of("noise-complaint", first.squad),
        setup_of("the-squire"),
        replace(real, options=Options(turns=400)),
        replace(real, objective=None),
        replace(real, players=(real.players[0], Player(Skill.MORON, squad=NEW))),
    )
    assert [(won(each).pay, won(each).mission) for each in others] == [(usual, None)] * len(others)


def test_the_depot_makes_good_a_lost_mission_but_doubles_nothing():
    battle = CAMPAIGN.start(setup_of("noise-complaint"), built_in())
    for victim in (0, 2):
        hit(battle, victim, 999, Part.HULL, by=4)
    finder = battle.units[1]
    battle.put(finder._replace(tank=finder.tank.given({"long-tom": 1})))
    battle.finish(1)
    squad = spoils(battle, 0).squad
    assert (squad.stock, squad.missions, len(squad.fallen)) == ({"rattler": 1}, (), 2)
    assert [(one.model, one.pack) for one in squad.tanks[2:]] == [
        (NEW.tanks[dead].model, {}) for dead in (0, 2)
    ]


@pytest.mark.parametrize(
    ("rung", "rank"), [(2, "Rookie"), (3, "Trooper"), (6, "Private"), (9, "Corporal")]
)
def test_recruits_are_better_trained_in_each_region(rung, rank):
    hired = trade.hire(EDITION, replace(NEW, rung=rung), Model.SCOUT).tanks[-1]
    assert (hired.rank_name, promotion.owed(hired)) == (rank, hired.rank)


def test_the_quartermaster_hires_the_model_that_has_been_lost():
    whole = quartermaster.go_shopping(EDITION, Squad("Six", 200_000), EDITION.plans.arsenal)
    for dead in range(len(whole.tanks)):
        left = replace(whole, money=50_000, tanks=whole.tanks[:dead] + whole.tanks[dead + 1 :])
        hired = quartermaster.go_shopping(EDITION, left, EDITION.plans.arsenal).tanks[-1]
        assert hired.model is whole.tanks[dead].model


def test_a_mission_that_a_moron_leads_pays_nothing():
    setup = read(mission="the-last-word", players=[{"level": "human"}, {"level": "moron"}])
    assert why_friendly(EDITION, setup, [0], [0]) == "a moron leads a cyborg's squad"


@pytest.mark.parametrize(("rung", "step"), [(0, 1), (1, 3), (6, 13), (12, 24), (99, 24)])
def test_a_rung_gives_a_place_on_the_route(rung, step):
    assert {ROUTE.steps[each] for each in ahead(replace(NEW, rung=rung))} == {step}


def test_a_squad_of_version_1_is_owed_its_perks_and_stored_as_version_2():
    store = SquadStore(pytest.fail)
    store.folder.mkdir()
    path = Path(shutil.copy(FORMATS / "squad-1.json", store.folder))
    old, before = json.loads(path.read_text()), store.squads()[0]
    assert [promotion.owed(one) for one in before.tanks] == [one.rank for one in before.tanks]
    store.change(before, promotion.chosen_by_computer(before))
    new = json.loads(path.read_text())
    assert any([one.pop("perks", ()) for one in new["tanks"]])  # noqa: C419 - all are popped
    assert new == old | {"version": 2}


def test_only_an_offered_perk_is_learnt_and_only_an_earned_one_counts():
    squad = NEW.with_tank(0, replace(NEW.tanks[0], experience=500))
    offered = promotion.offered(squad.tanks[0])
    other = next(perk for perk in Perk if perk not in offered)
    assert len(set(offered)) == 3
    with pytest.raises(ScorchError, match="not been offered"):
        promotion.learn(squad, 0, other)
    audit.check(EDITION, ARSENAL, squad, promotion.learn(squad, 0, offered[0]))
    greedy = replace(squad.tanks[0], perks=(offered[0], other))
    assert (greedy.has(offered[0]), greedy.has(other)) == (True, False)
    with pytest.raises(ScorchError, match="neither a tank"):
        audit.check(EDITION, ARSENAL, squad, squad.with_tank(0, greedy))


def test_perks_and_missions_stay_at_home_for_a_battle_of_edition_1(home):
    tanks = (replace(tank(experience=500), perks=(perk,)) for perk in (Perk.EEL, Perk.MOLE))
    store, first = SquadStore(pytest.fail), CAMPAIGN.in_edition(1)
    store.add(Squad("Ours", tanks=tuple(tanks), missions=("noise-complaint",)))
    [squad] = store.squads()
    setup = field({5: tank(), 6: tank()}, {30: tank()})
    setup = replace(setup, players=(Player(Skill.HUMAN, squad=squad), setup.players[1]))
    battle = first.start(setup, built_in())
    sent = json.dumps(write_record(battle.setup))
    assert not any(word in sent for word in ("perks", "mission", "objective"))
    store.send_out(battle.setup, [0])
    hit(battle, 0, 999, Part.HULL, by=2)
    battle.finish(0)
    assert store.pay(battle) == [0]
    [paid] = store.squads()
    assert (paid.wins, paid.missions) == (1, squad.missions)
    assert [one.perks for one in paid.tanks] == [(Perk.MOLE,)]


def test_a_match_file_names_a_mission_and_may_change_it():
    real = setup_of("the-toll")
    setup = read(mission="The Toll", seed=1, options={"wind": 0})
    assert (setup.players[1], setup.map, setup.objective) == (
        real.players[1],
        real.map,
        real.objective,
    )
    assert setup.options == replace(real.options, wind=0)


@pytest.mark.parametrize(
    ("match", "error"),
    [
        ({"mission": "the-tol"}, 'did you mean "the-toll"'),
        ({"mission": "the-toll", "objective": {"task": "hold"}}, "must name at least one"),
        ({"mission": "the-toll", "map": {"name": "Short", "heights": [150] * 160}}, "from 0 to 19"),
        ({"objective": {"task": "hunt"}}, "there must be 2, not 1"),
    ],
)
def test_a_wrong_mission_or_objective_is_refused(match, error):
    with pytest.raises(ScorchError, match=error):
        read(**match)


def test_edition_1_has_no_objectives():
    with pytest.raises(ScorchError, match="objective"):
        read(CAMPAIGN.in_edition(1), players=[{"level": "human"}] * 2, objective={"task": "hunt"})
