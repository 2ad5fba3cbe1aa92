"""Deployment, spotting, heavy shells and soil, and the cyborg's use of them."""

from dataclasses import replace

import pytest

from atari_port.content import built_in
from atari_port.kit.computer.thinking import conclusion
from atari_port.kit.rules.orders import Order
from atari_port.modes.campaign.computer.gunnery import solve
from atari_port.modes.campaign.computer.players import Cyborg
from atari_port.modes.campaign.rules import actions, shells, sight
from atari_port.modes.campaign.rules.battle import Battle
from atari_port.modes.campaign.rules.edition import EDITIONS
from atari_port.modes.campaign.rules.figures import PARTS, Part
from atari_port.plans.arsenals import WeaponKind
from rom_tests.support.campaign import do, end, field, hit, joined, may, tank, ware

ARSENAL = EDITIONS[2].plans.arsenal
RIFLE = tank("long-tom", "long-tom")
PLATED = tank(armour=dict.fromkeys(PARTS, "star-metal"))
HIGH = dict.fromkeys(range(40), 40)


def setup_of(*arguments, **options):
    return replace(field(*arguments, **options), arsenal=ARSENAL)


def battle_of(*arguments, **options):
    return joined(2, setup_of(*arguments, **options))


def loaded(shell, *spare, count=5):
    return tank(shell, None, *spare, pack={shell: count})


def aim(battle, square, number=0):
    return conclusion(solve(battle, battle.units[number], square, 1000))[1:]


def lob(battle, square, number=0):
    return do(battle, "lob", number, 0, *aim(battle, square, number))


def why_not(battle, verb, *values):
    return actions.refusal(battle, Order(verb, battle.side, values))


def cyborgs_turn(battle):
    """What it fired, and its other verbs."""
    seat, side, deeds = Cyborg(battle, battle.side), battle.side, []
    while battle.side == side and not battle.verdict:
        order = conclusion(seat.think(battle))
        is_lob = order.verb == "lob"
        deeds.append(
            battle.units[order.values[0]].tank.mounted[order.values[1]] if is_lob else order.verb
        )
        battle.apply(order)
    return deeds


def test_both_sides_deploy_in_their_own_part_and_nobody_attacks():
    gunner = tank("popgun", "missile", "cracker")
    battle = Battle(EDITIONS[2], setup_of({10: gunner}, {28: RIFLE}), built_in())
    for attack in (
        ("shoot", 0, 0, 1, -1),
        ("lob", 0, 1, 45, 300),
        ("prime", 0, ware("cracker"), 0),
    ):
        assert why_not(battle, *attack) == "Nobody attacks while deploying"
    while may(battle, "go", 0, 1):
        do(battle, "go", 0, 1)
    assert battle.units[0].square == 13
    do(battle, "guard", 0)
    end(battle)
    do(battle, "go", 1, -1)
    assert battle.units[0].tank.shots == 0
    assert not may(battle, "shoot", 1, 0, 0, -1)
    end(battle)
    assert may(battle, "shoot", 0, 0, 1, -1)


def test_all_damage_is_less_in_the_first_turn_of_fighting():
    battle = Battle(EDITIONS[2], setup_of({5: tank()}, {30: tank()}), built_in())
    end(battle, 2)
    hit(battle, 1, 20, Part.TRACKS)
    hit(battle, 0, 20, Part.TRACKS, by=1)
    assert [unit.tank.lost for unit in battle.units] == [8, 8]
    end(battle)
    hit(battle, 0, 20, Part.TRACKS, by=1)
    assert battle.units[0].tank.lost == 28


def test_nobody_is_buried_in_the_first_turn_of_fighting():
    battle = Battle(EDITIONS[2], setup_of({5: loaded("dirt-ball")}, {14: tank()}), built_in())
    buried = []
    for _ in range(2):
        end(battle, 2)
        lob(battle, 14)
        buried.append(battle.units[1].depth > 0)
    assert buried == [False, True]


def test_a_heavy_shell_in_the_first_turn_of_fighting_is_not_counted():
    battle = Battle(EDITIONS[2], setup_of({5: loaded("nuke")}, {30: tank()}), built_in())
    left = []
    for _ in range(2):
        end(battle, 2)
        do(battle, "lob", 0, 0, 45, 1000)
        left.append(shells.heavy_left(battle, 0))
    assert left == [3, 2]


def test_crates_come_down_in_either_sides_turn_once_the_fighting_has_begun():
    setup, arrivals = setup_of({5: tank()}, {30: tank()}, [("crate", 18)]), set()
    for seed in range(20):
        battle = Battle(EDITIONS[2], replace(setup, seed=seed), built_in())
        while not battle.heaps:
            end(battle)
        assert (battle.heaps[18].is_crate, battle.awaited) == (True, ())
        arrivals.add(battle.turn)
    assert arrivals == {4, 5, 6, 7}


def test_a_cyborg_opens_its_attack_in_a_turn_that_cannot_be_foreseen():
    setup, openings = setup_of({5: tank("spike")}, {35: tank()}), set()
    for seed in range(12):
        battle = Battle(EDITIONS[2], replace(setup, seed=seed), built_in())
        while not battle.units[1].tank.lost:
            end(battle) if battle.side else cyborgs_turn(battle)
        openings.add(battle.last_hurt)
    assert max(openings) - min(openings) >= 4


@pytest.mark.parametrize(
    ("post", "rises", "is_true"), [(20, {}, True), (18, {}, False), (20, {25: 20}, False)]
)
def test_a_shell_scatters_unless_a_friend_sees_where_it_lands(post, rises, is_true):
    battle = battle_of({2: loaded("missile"), post: tank()}, {30: tank()}, rises=rises)
    elevation, force = aim(battle, 30)
    forces = sight.scatter(battle, battle.units[0], ARSENAL.by_id["missile"], elevation, force)
    assert len(forces) == (1 if is_true else 1 + force * 16 // 100 * 2)
    craters = set()
    for stream in range(5):
        twin = battle.copy()
        twin.reseed(0, stream)
        do(twin, "lob", 0, 0, elevation, force)
        craters.add(twin.terrain.heights)
    assert (len(craters) == 1) == is_true


def test_a_tank_that_nobody_spots_takes_half_of_a_shells_damage():
    battle = battle_of({5: loaded("napalm")}, {15: tank(), 16: tank()})
    lob(battle, 15)
    whole = ARSENAL.by_id["napalm"].damage
    assert [unit.tank.lost for unit in battle.fighting(1)] == [whole, whole - whole // 2]


def test_a_tracer_spots_for_the_turn_and_smoke_hides_through_the_enemys():
    battle = battle_of({5: loaded("tracer"), 6: loaded("smoke-tracer")}, {15: RIFLE})
    lob(battle, 16)
    lob(battle, 9, number=1)
    assert sight.is_spotted(battle, 0, 15)
    end(battle)
    assert why_not(battle, "shoot", 2, 0, 0, -1) == "There is no line of sight"
    assert not sight.is_spotted(battle, 0, 15)
    end(battle, 2)
    assert may(battle, "shoot", 2, 0, 0, -1)


def test_a_heavy_shell_takes_a_whole_turn_and_a_hoard_gives_one_a_turn_and_three_in_all():
    hoarder, away = loaded("nuke", count=99), (0, 45, 1000)
    battle = battle_of({5: hoarder, 6: hoarder}, {30: tank()})
    do(battle, "go", 0, -1)
    assert why_not(battle, "lob", 0, *away) == "A heavy shell takes a whole turn"
    for _ in range(3):
        do(battle, "turn", 1)
        assert do(battle, "lob", 1, *away) == 53
        assert not may(battle, "lob", 0, *away)
        end(battle, 2)
    assert why_not(battle, "lob", 0, *away) == "The squad has no heavy shot left"
    assert shells.heavy_left(battle, 1) == 3


def test_a_tank_whose_shells_ran_out_mounts_what_it_has():
    battle = battle_of(
        {5: loaded("missile", "popgun", "long-tom", "cracker", count=1)}, {30: tank()}
    )
    assert do(battle, "lob", 0, 0, 45, 1000) == ARSENAL.by_id["missile"].points
    assert battle.units[0].tank.mounted == ("long-tom", "long-tom")


def test_a_blast_takes_a_tank_off_guard_and_a_round_does_not():
    battle = battle_of({5: loaded("baby-missile")}, {13: RIFLE})
    battle.put(battle.units[1]._replace(on_guard=True))
    hit(battle, 1, 5, Part.HULL)
    assert battle.units[1].on_guard
    lob(battle, 13)
    assert not battle.units[1].on_guard


@pytest.mark.parametrize("shell", ["digger", "heavy-sandhog", "heavy-riot-bomb"])
def test_a_fall_hurts_whatever_the_armour(shell):
    battle = battle_of({5: loaded(shell)}, {14: PLATED}, rises=HIGH)
    lob(battle, 14)
    drop = battle.terrain.floor[14] - 120
    assert battle.units[1].tank.lost == (drop - 8) * 3 // 2 > 15


def test_driving_over_a_drop_hurts_and_a_tank_digs_its_way_back_up():
    battle = battle_of({5: tank()}, {30: tank()}, rises={5: 28})
    do(battle, "go", 0, 1)
    assert battle.units[0].tank.lost == 12
    assert do(battle, "go", 0, -1) == 9 + 12


def test_a_stomp_pushes_others_over_a_drop_and_spares_the_stomper():
    battle = battle_of({5: loaded("stomp")}, {7: tank()}, rises=dict.fromkeys(range(8), 28))
    do(battle, "lob", 0, 0, 45, 640)
    stomper, victim = battle.units
    assert (stomper.square, stomper.tank.lost) == (5, 0)
    assert victim.tank.lost == ARSENAL.by_id["stomp"].damage + 30


def test_a_buried_tank_is_helpless_hidden_and_chokes_until_it_is_dug_out():
    battle = battle_of({5: loaded("dirt-clod"), 6: RIFLE}, {14: RIFLE, 17: tank()})
    lob(battle, 14)
    assert battle.units[2].depth == 18
    assert why_not(battle, "shoot", 1, 0, 2, -1) == "The target is buried"
    assert why_not(battle, "shoot", 1, 0, 3, -1) == "There is no line of sight"
    end(battle)
    assert (
        why_not(battle, "go", 2, 1) == why_not(battle, "guard", 2) == "It is buried, and must dig"
    )
    assert not may(battle, "dig", 3, 2)
    end(battle, 2)
    assert battle.units[2].tank.lost == 10
    helped = battle.copy()
    assert (do(battle, "dig", 2, 2), battle.units[2].depth) == (27, 0)
    do(helped, "go", 3, -1)
    do(helped, "go", 3, -1)
    do(helped, "dig", 3, 2)
    assert may(helped, "shoot", 2, 0, 1, -1)


@pytest.mark.parametrize(
    ("shell", "freed"), [("riot-charge", [True, False]), ("riot-blast", [True, True])]
)
def test_a_buried_cyborg_blows_its_way_out(shell, freed):
    battle = battle_of({5: loaded("ton-of-dirt")}, {14: loaded(shell), 15: tank()})
    lob(battle, 14)
    end(battle)
    assert min(unit.depth for unit in battle.fighting(1)) > 30
    assert cyborgs_turn(battle.copy())[0] == shell
    do(battle, "lob", 1, 0, 90, 0)
    assert [not unit.depth for unit in battle.fighting(1)] == freed


_SUPPORT = ("tracer", "smoke-tracer", "riot-charge", "riot-blast")
_SHELLS = [w.id for w in ARSENAL.weapons if w.kind is WeaponKind.SHELL and w.id not in _SUPPORT]


@pytest.mark.parametrize("shell", _SHELLS)
def test_the_cyborg_hurts_or_buries_with_every_shell(shell):
    hollow = HIGH | dict.fromkeys((14, 15, 16), 10) if shell == "liquid-dirt" else HIGH
    battle = battle_of({5: loaded(shell), 1: tank()}, {14: RIFLE, 15: RIFLE}, rises=hollow)
    battle.lit = frozenset(range(40))
    assert shell in cyborgs_turn(battle)
    assert any(unit.tank.lost or unit.depth for unit in battle.fighting(1))


@pytest.mark.parametrize(
    ("enemy", "turn", "buries"), [(RIFLE, 5, True), (RIFLE, 3, False), (tank("spike"), 5, False)]
)
def test_the_cyborg_keeps_its_dirt_until_digging_out_would_cost_the_enemy(enemy, turn, buries):
    battle = battle_of({5: loaded("ton-of-dirt")}, {14: enemy, 15: enemy})
    battle.turn = turn
    assert ("ton-of-dirt" in cyborgs_turn(battle)) == buries


@pytest.mark.parametrize(("square", "is_put_off"), [(14, True), (1, False)])
def test_burying_an_enemy_puts_off_a_draw_and_burying_a_friend_does_not(square, is_put_off):
    battle = battle_of({5: loaded("dirt-ball"), 1: tank()}, {14: tank()})
    last_turn = battle.last_turn
    if square == 1:
        do(battle, "turn", 0)
    lob(battle, square)
    assert battle.unit_at(square).depth
    assert (battle.last_turn > last_turn) == is_put_off


def test_the_cyborg_sends_a_spotter_ahead_of_its_shells():
    battle = battle_of({2: loaded("nuke"), 12: tank("popgun")}, {29: tank()}, rises={22: 18})
    assert "nuke" in cyborgs_turn(battle)
    assert sight.is_spotted(battle, 0, 29) or battle.units[2].tank.lost
    assert battle.units[1].square >= 22


def test_the_cyborg_lights_up_what_nobody_sees():
    lobber = tank("missile", "tracer", pack={"tracer": 5})
    battle = battle_of({5: lobber}, {19: tank(), 20: tank(), 21: tank()}, [("wall", 16)] * 3)
    deeds = cyborgs_turn(battle)
    assert deeds.index("tracer") < deeds.index("missile")


@pytest.mark.parametrize("shell", ["smoke-tracer", "dirt-clod"])
def test_the_cyborg_makes_cover_when_it_is_left_in_the_open(shell):
    battle = battle_of({0: loaded(shell)}, {20: tank("needle", "needle")})
    battle.put(battle.units[0]._replace(points=ARSENAL.by_id[shell].points + 2))
    assert shell in cyborgs_turn(battle)
    assert not sight.in_view(battle, *battle.units)


def test_the_cyborg_keeps_out_of_a_crater():
    ends = []
    for rises in ({}, {16: -18}):
        battle = battle_of({10: tank("popgun", None)}, {20: tank()}, [("wall", 17)] * 3, rises)
        end(battle, 4)  # until it has begun its attack
        cyborgs_turn(battle)
        ends.append(battle.units[0].square)
    assert ends[0] == 16 != ends[1]
