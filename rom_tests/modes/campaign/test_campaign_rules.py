"""The fixed figures of a battle."""

from dataclasses import replace

import pytest

from atari_port.content import built_in
from atari_port.kit.computer.thinking import conclusion
from atari_port.kit.rules.contenders import Skill
from atari_port.kit.rules.orders import TAKE_SEAT, Order
from atari_port.modes.campaign.computer.gunnery import solve
from atari_port.modes.campaign.rules import shooting
from atari_port.modes.campaign.rules.battle import Battle
from atari_port.modes.campaign.rules.figures import PARTS, SQUARE, Part
from atari_port.modes.campaign.rules.setup import Player
from atari_port.plans.arsenals import WeaponKind
from rom_tests.support.campaign import (
    ARSENAL,
    EDITION,
    battle_of,
    do,
    end,
    field,
    hit,
    may,
    tank,
    ware,
)

POPGUN, LONG_TOM = ARSENAL.by_id["popgun"], ARSENAL.by_id["long-tom"]
RIFLE = tank("long-tom", "long-tom")


def test_driving_costs_4_and_6_or_6_and_8_on_a_slope_and_turning_1(in_each_edition):
    battle = in_each_edition({5: tank()}, {30: tank()}, rises={7: 4})
    assert SQUARE == 8
    assert [do(battle, "go", 0, way) for way in (1, 1, -1, -1)] == [4, 6, 8, 6]
    assert (do(battle, "turn", 0), do(battle, "go", 0, -1)) == (1, 4)
    assert battle.units[0].square == 4


@pytest.mark.parametrize("damage", [{Part.TRACKS: 20}, {Part.HULL: 60}])
def test_damage_raises_the_cost_of_moving(in_each_edition, damage):
    assert do(in_each_edition({5: tank(damage=damage)}, {30: tank()}), "go", 0, 1) == 5


def test_a_side_moves_its_tanks_in_any_order_while_they_have_points(in_each_edition):
    battle = in_each_edition({5: tank(), 15: tank()}, {39: tank()})
    for number in (1, 0, 1, 0):
        do(battle, "go", number, 1)
    assert not may(battle, "go", 2, -1)
    while may(battle, "go", 1, 1):
        do(battle, "go", 1, 1)
    assert battle.units[1].points == 54 % 4
    end(battle)
    assert may(battle, "go", 2, -1)
    assert not may(battle, "go", 0, 1)
    end(battle)
    assert battle.units[1].points == 54


def test_a_tank_passes_a_friend_but_not_an_enemy(in_each_edition):
    battle = in_each_edition({5: tank(), 6: tank()}, {8: tank()})
    assert (do(battle, "go", 0, 1), battle.units[0].square) == (8, 7)
    assert not may(battle, "go", 0, 1)


def test_a_gate_blocks_way_and_sight_until_it_is_opened_for_4(in_each_edition):
    battle = in_each_edition({5: RIFLE}, {12: tank()}, [("gate", 6), ("wall", 6)])
    assert not may(battle, "go", 0, 1)
    assert not may(battle, "shoot", 0, 0, 1, -1)
    assert do(battle, "gate", 0, 1) == 4
    assert may(battle, "shoot", 0, 0, 1, -1)
    assert do(battle, "go", 0, 1) == 4


def test_one_wall_can_be_climbed_and_two_must_be_broken(in_each_edition):
    battle = in_each_edition({5: tank("spike")}, {30: tank()}, [("wall", 6)] * 2)
    assert not may(battle, "go", 0, 1)
    assert [do(battle, "ram", 0, mount) for mount in (0, 0, -1)] == [12, 12, 10]
    assert do(battle, "go", 0, 1) == 6


def test_picking_up_costs_10_and_throwing_8(in_each_edition):
    battle = in_each_edition({5: tank(), 9: tank()}, {30: tank()}, [("crate", 5)])
    [(found, count)] = battle.heaps[5].goods.items()
    assert do(battle, "take", 0) == 10
    assert (battle.units[0].tank.pack, battle.heaps) == ({found: count}, {})
    _, *aim = conclusion(solve(battle, battle.units[0], 9, EDITION.figures.field.throw_force))
    assert do(battle, "throw", 0, ware(found), *aim) == 8
    do(battle, "take", 1)
    assert battle.units[1].tank.pack == {found: 1}


def test_a_gun_fires_bursts_from_a_clip_and_reloads_for_10(in_each_edition):
    battle = in_each_edition({5: tank("scattergun", None, "spare-clip")}, {14: tank()})
    assert [do(battle, "shoot", 0, 0, 1, -1) for _ in range(2)] == [20, 20]
    end(battle, 2)
    do(battle, "shoot", 0, 0, 1, -1)
    assert battle.units[0].tank.shots == 15
    assert not may(battle, "shoot", 0, 0, 1, -1)
    assert do(battle, "reload", 0, 0) == 10
    do(battle, "shoot", 0, 0, 1, -1)
    assert not may(battle, "reload", 0, 0)


def test_a_tank_leaks_a_tenth_of_its_share_of_damage_until_it_is_patched_for_15(in_each_edition):
    battle = in_each_edition({5: tank(None, None, "patch-kit")}, {30: tank()})
    hit(battle, 0, 40, Part.TRACKS, by=1)
    hit(battle, 0, 34, Part.TURRET, by=1)
    end(battle, 2)
    assert battle.units[0].tank.damage[Part.HULL] == 74 * 10 // 245 == 3
    assert do(battle, "patch", 0, ware("patch-kit"), 0) == 15
    end(battle, 2)
    assert battle.units[0].tank.lost == 74 + 3 - 20


def test_the_chance_follows_the_formula():
    assert RIFLE.chance(0, LONG_TOM, 10) == (104 + 78) // 2 - 10 * 2
    worn = replace(RIFLE, damage={Part.LEFT: 28})
    assert worn.chance(0, LONG_TOM, 10) == 71 * (7 + 35) // 70
    assert RIFLE.chance(0, LONG_TOM, 46) == 0


def test_a_one_mount_gun_held_by_both_gains_15_per_cent():
    gun = replace(POPGUN, accuracy=80, accuracy_falloff=0)
    assert tank("popgun", "spike").chance(0, gun, 1) == (80 + 78) // 2
    assert tank("popgun").chance(0, gun, 1) == (92 + 78) // 2
    assert tank("popgun", damage={Part.RIGHT: 35}).chance(0, gun, 1) == (80 + 78) // 2


def test_a_part_can_be_aimed_at_from_80_per_cent_for_15_to_40_less():
    sharp = replace(ARSENAL, weapons=(replace(LONG_TOM, accuracy_falloff=1),))
    battle = Battle(
        EDITION, replace(field({5: RIFLE}, {16: tank(), 17: tank()}), arsenal=sharp), built_in()
    )
    shooter, near, far = battle.units
    assert [shooting.chance(battle, shooter, 0, each) for each in (near, far)] == [80, 79]
    assert not may(battle, "shoot", 0, 0, 2, 0)
    less = [80 - shooting.chance(battle, shooter, 0, near, part) for part in PARTS]
    assert (min(less), max(less)) == (15, 40)
    while not battle.units[1].tank.lost:
        do(battle, "shoot", 0, 0, 1, PARTS.index(Part.TRACKS))
        end(battle, 2 * (not battle.units[1].tank.lost))
    assert battle.units[1].tank.damage == {Part.TRACKS: 25}


@pytest.mark.parametrize(("square", "part", "shots"), [(19, -1, 10_000), (7, 0, 2_000)])
def test_shots_hit_as_often_as_the_chance_shown(square, part, shots):
    battle = battle_of({5: RIFLE}, {square: tank()})
    fresh, hits = list(battle.units), 0
    shown = shooting.chance(battle, fresh[0], 0, fresh[1], PARTS[part] if part >= 0 else None) / 100
    for _ in range(shots):
        battle.units = list(fresh)
        do(battle, "shoot", 0, 0, 1, part)
        hits += battle.units[1].tank.lost > 0
    assert 0.4 < shown < 0.7
    assert abs(hits - shots * shown) < 3 * (shots * shown * (1 - shown)) ** 0.5


def test_a_hill_hides_a_tank_from_guns_but_not_from_shells():
    battle = battle_of({5: tank("popgun", "missile")}, {15: tank()}, rises={10: 12})
    assert not may(battle, "shoot", 0, 0, 1, -1)
    _, *aim = conclusion(solve(battle, battle.units[0], 15, 1000))
    assert do(battle, "lob", 0, 1, *aim) == 30
    assert battle.units[0].tank.experience == battle.units[1].tank.lost == 46
    assert battle.units[0].tank.mounted == ("popgun", None)


def test_guns_earn_2_experience_a_point_and_ramming_4(in_each_edition):
    battle = in_each_edition({5: tank("popgun")}, {6: tank()})
    assert do(battle, "ram", 0, -1) == 10
    assert battle.units[0].tank.experience == 4 * 10
    do(battle, "shoot", 0, 0, 1, -1)
    assert battle.units[0].tank.experience == 4 * 10 + 2 * 13


@pytest.mark.parametrize("delay", range(4))
def test_a_charge_goes_off_after_its_delay_wherever_it_is_dropped(in_each_edition, delay):
    battle = in_each_edition({5: tank(None, None, "cracker")}, {6: tank()})
    assert do(battle, "prime", 0, ware("cracker"), delay) == 8
    do(battle, "drop", 0, -1)
    for _ in range(4):
        do(battle, "go", 0, -1)
    end(battle, delay)
    assert not battle.units[1].tank.lost
    end(battle)
    assert (battle.units[0].tank.lost, battle.charges) == (0, ())
    assert battle.units[1].tank.lost >= battle.units[0].tank.experience > 30


def test_a_charge_that_is_kept_goes_off_in_hand():
    battle = battle_of({5: tank(None, None, "cracker")}, {30: tank()})
    do(battle, "prime", 0, ware("cracker"), 0)
    end(battle)
    assert (battle.units[0].tank.lost, battle.units[0].tank.experience) == (48, 0)


def test_a_guard_spends_its_remaining_points_on_an_enemy_that_moves_in_its_sight(in_each_edition):
    battle = in_each_edition({5: RIFLE}, {20: tank(), 25: tank()}, rises={22: 16})
    do(battle, "guard", 0)
    end(battle)
    do(battle, "go", 2, -1)
    assert battle.units[0].tank.shots == 0
    for _ in range(3):
        do(battle, "go", 1, -1)
    assert (battle.units[0].tank.shots, battle.units[0].points) == (2, 54 - 2 * 20)


def test_armour_belongs_to_one_part(in_each_edition):
    battle = in_each_edition({5: tank()}, {30: tank(armour={Part.HULL: "iron-plate"})})
    hit(battle, 1, 20, Part.HULL)
    hit(battle, 1, 20, Part.TURRET)
    assert battle.units[1].tank.damage == {Part.HULL: 14, Part.TURRET: 20}


@pytest.mark.parametrize("part", [Part.LEFT, Part.RIGHT])
def test_a_two_mount_weapon_falls_when_either_mount_is_shot_off(in_each_edition, part):
    battle = in_each_edition({5: tank()}, {30: tank("long-tom", "long-tom", "popgun")})
    hit(battle, 1, 35, part)
    assert battle.heaps[30].goods == {"long-tom": 1}
    end(battle)
    do(battle, "take", 1)
    whole = int(part is Part.LEFT)
    assert not may(battle, "equip", 1, whole, ware("long-tom"))
    assert not may(battle, "equip", 1, 1 - whole, ware("popgun"))
    do(battle, "equip", 1, whole, ware("popgun"))


def test_six_are_on_the_field_and_the_others_enter_as_places_come_free(in_each_edition):
    battle = in_each_edition({5: tank()}, {square: tank() for square in range(39, 31, -1)})
    assert [unit.number for unit in battle.fighting(1)] == [1, 2, 3, 4, 5, 6]
    hit(battle, 3, 99, Part.TURRET)
    end(battle)
    assert [unit.number for unit in battle.fighting(1)] == [1, 2, 4, 5, 6, 7]
    assert battle.units[7].square == 37


@pytest.mark.parametrize("facing", [1, -1])
def test_every_shell_can_be_fired_and_recorded(facing):
    for shell in (each for each in ARSENAL.weapons if each.kind is WeaponKind.SHELL):
        gunner = tank(shell.id, shell.id if shell.mounts > 1 else None)
        battle = battle_of({15: gunner}, {12: tank(), 18: tank()}, [("wall", 20)])
        battle.put(battle.units[0]._replace(facing=facing))
        screen = battle.screen
        screen.play(battle.record(Order("lob", 0, (0, 0, -5, 300))).events)
        assert (screen.data == battle.screen.data).all(), shell.name
        assert battle.terrain.heights == battle.field.heights


def test_a_two_mount_weapon_that_a_file_names_on_one_takes_the_other_too(in_each_edition):
    battle = in_each_edition({5: tank()}, {30: tank("long-tom")})
    assert battle.units[1].tank.weapons(ARSENAL) == {0: LONG_TOM}
    hit(battle, 1, 35, Part.RIGHT)
    assert battle.heaps[30].goods == {"long-tom": 1}


def test_a_squad_with_any_name_can_be_taken_over():
    setup = field({5: tank()}, {30: tank()})
    rival = Player(Skill.CYBORG, squad=replace(setup.players[1].squad, name="Волки"))
    battle = Battle(EDITION, replace(setup, players=(setup.players[0], rival)), built_in())
    battle.apply(Order(TAKE_SEAT, 1))
    assert (battle.people, battle.names[1]) == ((0, 1), "Волки")
