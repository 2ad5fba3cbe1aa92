"""What battles are fought for, and what perks do in them."""

from dataclasses import replace

import pytest

from atari_port.content import built_in
from atari_port.kit.computer.thinking import conclusion
from atari_port.modes.campaign.computer.players import Cyborg
from atari_port.modes.campaign.mode import CAMPAIGN
from atari_port.modes.campaign.rules import driving, goals, harm, sight
from atari_port.modes.campaign.rules.battle import Battle
from atari_port.modes.campaign.rules.figures import Part
from atari_port.modes.campaign.rules.objective import Objective, Task
from atari_port.modes.campaign.rules.perks import Perk
from atari_port.modes.campaign.rules.unit import State
from rom_tests.support.campaign import do, end, field, hit, joined, may, tank

EDITION = CAMPAIGN.rules
FIGURES = EDITION.figures.perks


def setup_of(ours, theirs, objective=None, **more):
    return replace(field(ours, theirs, **more), arsenal=EDITION.plans.arsenal, objective=objective)


def deployed(*arguments, **more):
    battle = Battle(EDITION, setup_of(*arguments, **more), built_in())
    end(battle, EDITION.figures.deployment.turns)
    assert battle.side == 0
    return battle


def trained(perk, *wares, **more):
    """A Trooper, with that perk or with none."""
    return replace(tank(*wares, experience=500, **more), perks=(perk,) * bool(perk))


def test_flags_count_only_for_a_side_that_is_alone_among_them():
    battle = deployed({10: tank()}, {13: tank()}, Objective(Task.HOLD, 0, (10, 11, 12), 2))
    assert goals.line(battle, 1) == "Hold the flags 0:1 of 2"
    end(battle)
    do(battle, "go", 1, -1)
    end(battle, 2)
    assert (battle.standing.scores, battle.verdict) == ((1, 0), None)
    do(battle, "go", 1, 1)
    end(battle)
    assert battle.verdict.winner == 0


def test_only_the_side_that_breaks_through_passes_enemies_and_its_last_tank_wins():
    battle = deployed({37: tank()}, {38: tank()}, Objective(Task.BREAK_THROUGH, 0, (39,)))
    assert not driving.passes_enemies(battle, battle.units[1])
    do(battle, "go", 0, 1)
    assert (battle.units[0].state, battle.verdict.winner) == (State.FLED, 0)


def test_a_crate_is_seized_once_by_ending_a_turn_on_it():
    battle = deployed({10: tank()}, {20: tank()}, Objective(Task.SEIZE, 0, (11, 12, 20), 2))
    do(battle, "go", 0, 1)
    assert battle.standing.scores == (0, 0)
    end(battle, 4)
    assert battle.standing[:2] == ((1, 0), (12, 20))
    do(battle, "go", 0, 1)
    end(battle)
    assert battle.verdict.winner == 0


@pytest.mark.parametrize("objective", [Objective(Task.HUNT, 1), Objective(Task.ESCORT, 0, (39,))])
def test_a_side_loses_with_its_most_experienced_tank(objective):
    battle = deployed({0: tank(experience=9), 39: tank()}, {20: tank()}, objective)
    do(battle, "turn", 1)
    assert not battle.verdict
    do(battle, "flee", 0)
    assert battle.verdict.winner == 1


@pytest.mark.parametrize("seat", [0, 1])
def test_sitting_still_loses_for_the_seat_that_has_the_objective(seat):
    battle = deployed({0: tank()}, {39: tank()}, Objective(Task.DESTROY, seat), turns=20)
    end(battle, 18)
    assert battle.verdict.winner == 1 - seat


@pytest.mark.parametrize("seat", [0, 1])
@pytest.mark.parametrize("task", [Task.HOLD, Task.BREAK_THROUGH, Task.SEIZE, Task.ESCORT])
def test_the_computer_leaves_the_enemy_for_its_objective(task, seat):
    squares = (38, 39) if seat else (0, 1)
    setup = setup_of({14: tank()}, {25: tank()}, Objective(task, seat, squares), turns=10)
    battle = Battle(EDITION, setup, built_in())
    cyborg = Cyborg(battle, seat)
    while not battle.verdict:
        battle.apply(conclusion(cyborg.think(battle))) if battle.side == seat else end(battle)
    assert battle.standing.scores[seat] == 1


def _slope(perk):
    return do(deployed({5: trained(perk)}, {30: tank()}, rises={6: 5}), "go", 0, 1)


def _passing(perk):
    return may(deployed({5: trained(perk)}, {6: tank()}), "go", 0, 1)


def _under_guard(perk, *verb):
    battle = deployed({5: trained(perk, "spike")}, {6 if verb else 12: tank("popgun")})
    end(battle)
    do(battle, "guard", 1)
    end(battle)
    do(battle, *(verb or ("go", 0, 1)))
    return battle.units[1].on_guard, battle.units[1].tank.shots


def _spent(perk):
    battle = deployed({5: trained(perk, "popgun")}, {12: tank()})
    battle.put(battle.units[0]._replace(points=0))
    end(battle)
    do(battle, "go", 1, -1)
    return battle.units[0].tank.shots


def _kill(perk):
    battle = deployed({5: trained(perk, "spike")}, {6: tank(), 30: tank()})
    before = battle.units[0].points
    hit(battle, 1, 999, Part.HULL)
    return battle.units[0].points - before


def _changing(perk):
    return do(deployed({5: trained(perk, "popgun")}, {30: tank()}), "equip", 0, 0, -1)


def _struck(perk, *amounts):
    battle = deployed({5: trained(perk), 0: tank()}, {30: tank()})
    states = []
    for amount in amounts:
        hit(battle, 0, amount, Part.HULL, by=2)
        hit(battle, 0, amount, Part.HULL, by=2)
        states.append((battle.units[0].state is State.FIGHTING, battle.units[0].is_leaking))
        end(battle)
    return states


def _plated(perk):
    plated = tank(armour={Part.HULL: "star-metal"})
    battle = deployed({5: trained(perk)}, {5 + FIGURES.point_blank: plated, 30: plated})
    end(battle, 2)  # until no side is sheltered
    hit(battle, 1, 10, Part.HULL)
    hit(battle, 2, 10, Part.HULL)
    return [unit.tank.lost for unit in battle.units[1:]]


def _behind_a_hill(perk):
    battle = deployed({5: trained(perk)}, {30: tank()}, rises={7: 18})
    return [sight.is_spotted(battle, 0, 5 + FIGURES.periscope + more) for more in (0, 1)]


def _in_the_ground(perk):
    battle = joined(EDITION.number, setup_of({5: trained(perk)}, {30: tank()}))
    harm.fall(battle, 1, 0, 30)
    battle.put(battle.units[0]._replace(depth=48))
    do(battle, "dig", 0, 0)
    return battle.units[0].tank.lost, bool(battle.units[0].depth)


def _beside(perk):
    hurt = tank(damage={Part.HULL: 20})
    battle = deployed({5: trained(perk), 6: hurt, 7: hurt}, {30: tank()})
    return [unit.tank.lost < 20 for unit in battle.units[1:3]]


# A trial, and how it goes without the perk and with it.
TRIALS = {
    Perk.GOAT: (_slope, 6, 4),
    Perk.EEL: (_passing, False, True),
    Perk.TIPTOE: (_under_guard, (True, 1), (True, 0)),
    Perk.BELL_RINGER: (lambda perk: _under_guard(perk, "ram", 0, 0), (True, 0), (False, 0)),
    Perk.SLEEPER: (_spent, 0, 1),
    Perk.SECOND_WIND: (_kill, 0, FIGURES.second_wind),
    Perk.QUICK_HANDS: (_changing, 6, 1),
    Perk.SEALED: (lambda perk: _struck(perk, 5), [(True, True)], [(True, False)]),
    Perk.STUBBORN: (
        lambda perk: [lives for lives, _ in _struck(perk, 999, 999)],
        [False, False],
        [True, False],
    ),
    Perk.TIN_OPENER: (_plated, [4, 4], [10, 4]),
    Perk.PERISCOPE: (_behind_a_hill, [False, False], [True, False]),
    Perk.MOLE: (_in_the_ground, (30, True), (0, False)),
    Perk.TINKER: (_beside, [False, False], [True, False]),
}


@pytest.mark.parametrize("perk", Perk)
def test_a_perk_changes_play(perk):
    trial, *expected = TRIALS[perk]
    assert [trial(None), trial(perk)] == expected
