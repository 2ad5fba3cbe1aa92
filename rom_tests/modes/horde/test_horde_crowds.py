"""How robots keep apart, and the pits that catch them."""

from itertools import pairwise

import pytest
from horde_field import buy, carry, give, new_game, place, quiet_game, shoot, steps, volley

from atari_port.modes.horde.rules import orders
from atari_port.modes.horde.rules.actors import Deed, Pit
from atari_port.modes.horde.rules.arrivals import enlist
from atari_port.modes.horde.rules.figures import MARCH_STEPS, Kind, Role, Upgrade
from atari_port.modes.horde.rules.missions import Group, Wave

WIDTH = 10  # of a robot


def narrowest_gap(robots):
    return min(b - a for a, b in pairwise(sorted(robot.x for robot in robots)))


def sturdy(game, x, kind=Kind.HEAVY, **how):
    return place(game, kind, x, health=5000, **how)


def test_a_column_keeps_its_distance():
    wave = Wave((Group(Kind.HEAVY, 9), Group(Kind.SCOUT, 30)), pace=30)
    game = new_game(waves=[wave])
    game.tanks[0].invulnerable = 999
    steps(game, MARCH_STEPS)
    for _ in range(3 * MARCH_STEPS):
        steps(game, 1)
        arena = game.arena
        assert narrowest_gap(one for one in arena.robots if one is not arena.carrier) >= WIDTH
    assert len(arena.robots) > 12


def test_a_robot_gets_past_one_that_stands_still():
    game = quiet_game(x=20)
    carry(game, Kind.HEAVY, 100, sapped=99)
    place(game, Kind.SNIPER, 250)
    scout = place(game, Kind.SCOUT, 261)
    steps(game, MARCH_STEPS)
    assert 261 - scout.x == scout.figures.speed


def test_snipers_that_want_one_hill_all_come_into_play_and_stand_side_by_side():
    game = quiet_game(x=20)
    snipers = []
    for _ in range(3):
        snipers.append(enlist(game.arena, Group(Kind.SNIPER)))
        steps(game, MARCH_STEPS)
    assert all(one.entered and one.x == one.post for one in snipers)
    assert narrowest_gap(snipers) >= WIDTH


def test_an_engineer_does_not_block_its_own_teleporter():
    game = quiet_game(x=20)
    place(game, Kind.ENGINEER, 200)
    place(game, Kind.TELEPORTER, 210)
    game.arena.arrived = 0
    steps(game, 1)
    assert game.arena.arrived == 1


def test_a_bomb_is_picked_up_from_under_a_sniper():
    game = quiet_game(x=20)
    game.arena.bomb = place(game, Kind.SNIPER, 200).x
    scout = place(game, Kind.SCOUT, 240)
    steps(game, 4)
    assert game.arena.carrier is scout


def test_robots_that_are_blown_against_the_gate_do_not_pile_up():
    game = quiet_game(Role.PYRO, x=250)
    robots = [sturdy(game, x) for x in (262, 274, 286)]
    give(game, orders.FIRE, 1, 10, 0)
    volley(game)
    assert min(robot.x for robot in robots) > 274
    assert narrowest_gap(robots) >= WIDTH


@pytest.mark.parametrize(("stakes", "caught"), [(0, 3), (1, 5)])
def test_a_pit_catches_so_many_of_those_that_walk_into_it(stakes, caught):
    game = quiet_game(x=100)
    game.tanks[0].invulnerable = 999
    for _ in range(stakes):
        buy(game, Upgrade.STAKES, "Pit digger")
    shoot(game, "Pit digger", 200)
    carry(game, Kind.HEAVY, 60, sapped=999)
    robots = [sturdy(game, 220 + 12 * n) for n in range(7)]
    steps(game, 3 * MARCH_STEPS)
    assert (sum(robot.is_wary for robot in robots), game.arena.pits) == (caught, ())


@pytest.mark.parametrize("kind", [Kind.HEAVY, Kind.JUGGERNAUT])
def test_what_is_caught_takes_double_damage_through_the_next_volley_and_is_not_caught_again(kind):
    game = quiet_game()
    arena, robot = game.arena, sturdy(game, 200, kind)
    usual = arena.hurt(robot, 100, None)
    shoot(game, "Pit digger", 200)
    steps(game, MARCH_STEPS)
    assert (robot.x, arena.hurt(robot, 100, None)) == (200, 2 * usual)
    arena.pits = (Pit(0, 200, 99, 9, 0, 99),)
    steps(game, 3)
    assert arena.hurt(robot, 100, None) == usual


@pytest.mark.parametrize("is_caught", [True, False])
def test_the_bomb_goes_back_to_the_entry_if_its_carrier_is_destroyed_in_a_pit(is_caught):
    game = quiet_game()
    carrier = carry(game, Kind.HEAVY, 200, health=5000)
    shoot(game, "Pit digger", 200 if is_caught else 120)
    game.arena.hurt(carrier, 9999, game.tanks[0])
    assert game.arena.bomb == (game.route.entry if is_caught else 200)
    assert game.tanks[0].deeds[Deed.BOMBS_SUNK] == is_caught


def test_no_pit_catches_anything_in_overtime():
    game = quiet_game()
    game.arena.step = game.edition.figures.patience * MARCH_STEPS
    carrier = carry(game, Kind.HEAVY, 200, health=5000)
    shoot(game, "Pit digger", 200)
    assert not carrier.trapped


def test_dirt_fills_a_pit_in():
    game = quiet_game()
    shoot(game, "Pit digger", 200)
    steps(game, MARCH_STEPS)
    assert game.arena.pits
    shoot(game, "Dirt ball", 200)
    assert not game.arena.pits
