"""The march, the bomb and the special robots."""

import pytest
from horde_field import (
    LEVEL,
    carry,
    dummy,
    give,
    new_game,
    place,
    quiet_game,
    shoot,
    steps,
    volley,
)

from atari_port.audio import FRAME_RATE
from atari_port.kit.rules.orders import TICK
from atari_port.modes.horde.rules import orders
from atari_port.modes.horde.rules.actors import Deed, Sentry
from atari_port.modes.horde.rules.arrivals import enlist
from atari_port.modes.horde.rules.figures import MARCH_STEPS, Kind, Role
from atari_port.modes.horde.rules.missions import Group, Wave
from atari_port.modes.horde.rules.phase import Phase

SECOND = 2  # steps

pytestmark = pytest.mark.usefixtures("edition")


def kinds(game):
    return [robot.kind for robot in game.arena.robots]


def test_the_robots_march_for_five_seconds_after_each_volley():
    game = quiet_game()
    volley(game)
    start = game.frame
    while game.phase is Phase.MARCH:
        game.apply(TICK)
    assert (game.frame - start, game.deciders) == (5 * FRAME_RATE, (0,))


def test_a_robot_cannot_be_hurt_until_it_has_entered():
    game = quiet_game()
    robot = carry(game, Kind.HEAVY, game.route.gate + 3)
    shoot(game, "Rockets", robot.x)
    assert robot.health == robot.figures.health
    steps(game, MARCH_STEPS)
    shoot(game, "Rockets", robot.x)
    assert robot.health < robot.figures.health


@pytest.mark.parametrize(("giant", "share"), [(False, 2), (True, 1)])
def test_the_bomb_halves_the_speed_of_any_carrier_but_a_giant(giant, share):
    game = quiet_game()
    robot = carry(game, Kind.SCOUT, 290, giant=giant)
    steps(game, MARCH_STEPS)
    assert 290 - robot.x == robot.figures.speed // share


def carried_for(seconds, **how):
    game = quiet_game(x=20)
    carrier = carry(game, Kind.HEAVY, 290, sapped=1000, **how)
    steps(game, seconds * SECOND - 1)
    return game, carrier


def test_after_5_seconds_the_carrier_shields_those_near_it():
    game, _ = carried_for(5)
    near, far = dummy(game, 270), dummy(game, 200)
    assert game.arena.after_armour(near, 100) == 100
    steps(game, 1)
    assert [game.arena.after_armour(robot, 100) for robot in (near, far)] == [70, 100]


def test_15_seconds_later_it_regains_45_health_a_second():
    game, carrier = carried_for(20, health=1)
    steps(game, 1)
    assert carrier.health == 1
    steps(game, 2 * SECOND)
    assert carrier.health == 1 + 2 * 45


@pytest.mark.parametrize(("wait", "giant", "times"), [(-1, False, 1), (0, False, 3), (9, True, 1)])
def test_15_seconds_after_that_its_hits_are_critical_unless_it_is_a_giant(wait, giant, times):
    game, carrier = carried_for(34, giant=giant)
    steps(game, SECOND + wait)
    tank = game.tanks[0]
    tank.x, carrier.sapped, carrier.work = 250, 0, 99
    steps(game, 1)
    assert tank.full_health - tank.health == times * carrier.figures.damage
    assert not (giant and game.arena.bomb_stage)


def test_a_dropped_bomb_is_picked_up_by_the_next_robot_and_starts_afresh():
    game = quiet_game()
    carry(game, Kind.SCOUT, 200, health=1)
    game.arena.carried, follower = 50, place(game, Kind.SCOUT, 240)
    shoot(game, "Rockets", 200)
    assert (game.arena.carrier, game.arena.bomb, game.arena.bomb_stage) == (None, 200, 0)
    steps(game, MARCH_STEPS)
    assert (game.arena.carrier, game.arena.bomb) == (follower, follower.x)
    assert follower.x < 200


def test_a_critical_robot_always_hits_critically():
    game = quiet_game()
    robot, tank = carry(game, Kind.SOLDIER, 130, critical=True, work=99), game.tanks[0]
    steps(game, 1)
    assert tank.full_health - tank.health == 3 * robot.figures.damage


@pytest.mark.parametrize("weapon", ["Pit digger", "Dirt ball"])
def test_craters_and_heaps_slow_the_robots(weapon):
    game = quiet_game()
    shoot(game, weapon, 220)
    robot = carry(game, Kind.SCOUT, 250)
    steps(game, MARCH_STEPS)
    assert 0 < 250 - robot.x < robot.figures.speed // 2 - 10


@pytest.mark.parametrize("kind", [Kind.HEAVY, Kind.SNIPER, Kind.SPY, Kind.ENGINEER])
@pytest.mark.parametrize("heights", [(20, 200) * 160, (200,) * 160 + (20,) * 160, LEVEL])
def test_no_terrain_and_no_idler_stalls_a_wave(kind, heights):
    game = new_game(waves=[Wave((Group(kind),))], heights=heights)
    for _ in range(40 * MARCH_STEPS):
        steps(game, 1)
        if game.failures:
            return
    pytest.fail("the wave goes on")


def test_no_slope_stops_a_robot_even_before_overtime():
    game = quiet_game(heights=(20,) * 200 + (200,) * 120, x=20)
    robot = carry(game, Kind.HEAVY, 200)
    steps(game, MARCH_STEPS)
    assert robot.x < 190


def test_a_buster_comes_only_when_a_sentry_has_done_well_and_blows_it_up(edition):
    game = quiet_game(Role.ENGINEER, x=20)
    game.arena.sentries = [sentry := Sentry(0, 1, 200, 450, idle=999)]
    sentry.tally = edition.figures.buster_after - 1
    steps(game, 3)
    assert not kinds(game)
    sentry.tally += 1
    steps(game, 1)
    assert (kinds(game), "buster" in game.arena.news) == ([Kind.BUSTER], True)
    steps(game, 2 * MARCH_STEPS)
    assert (kinds(game), game.arena.sentries) == ([], [])
    assert game.arena.ground[200] > 150


def test_a_juggernaut_never_shoots_crushes_what_it_meets_and_has_its_own_bomb():
    game = quiet_game(x=40)
    place(game, Kind.JUGGERNAUT, 100)
    tank, arena = game.tanks[0], game.arena
    steps(game, MARCH_STEPS)
    assert tank.health == tank.full_health
    steps(game, 15)
    assert tank.deeds[Deed.WRECKS] == 1
    steps(game, 7)
    assert (game.failures, arena.bomb) == (1, game.route.entry)


def test_a_sniper_takes_high_ground_and_stays_there():
    game = quiet_game(heights=[min(120 + abs(x - 250), 150) for x in range(320)], x=100)
    sniper = enlist(game.arena, Group(Kind.SNIPER))
    assert "sniper" in game.arena.news
    steps(game, 2 * MARCH_STEPS)
    assert sniper.x == 250
    steps(game, 2 * MARCH_STEPS)
    assert sniper.x == 250
    assert game.tanks[0].health < game.tanks[0].full_health


def test_spies_appear_anywhere_in_disguise_and_are_counted_aloud():
    game = quiet_game()
    spies = [enlist(game.arena, Group(Kind.SPY)) for _ in range(12)]
    assert min(spy.x for spy in spies) < 100 < 200 < max(spy.x for spy in spies)
    assert all(spy.disguised for spy in spies)
    assert game.arena.news == "12 spies are among us"
    game.arena.hurt(spies[0], 999, game.tanks[0])
    assert game.arena.news == "11 spies are among us"


def test_a_spy_disables_a_sentry_and_then_stabs():
    game = quiet_game(Role.ENGINEER)
    game.arena.sentries = [sentry := Sentry(0, 1, 100, 450)]
    spy, tank = place(game, Kind.SPY, 110, disguised=True, work=99), game.tanks[0]
    steps(game, 1)
    assert (bool(sentry.idle), spy.health, spy.disguised) == (True, spy.figures.health, False)
    steps(game, MARCH_STEPS)
    assert tank.full_health - tank.health == spy.figures.damage


def test_an_engineer_builds_a_sentry_and_a_teleporter_that_moves_the_entrance():
    game = quiet_game(x=20)
    engineer = enlist(game.arena, Group(Kind.ENGINEER))
    steps(game, 4 * MARCH_STEPS)
    assert kinds(game) == [Kind.ENGINEER, Kind.SENTRY, Kind.TELEPORTER]
    assert enlist(game.arena, Group(Kind.SCOUT)).x == engineer.x + 10 < game.route.gate


def test_a_medic_heals_other_robots(edition):
    game = quiet_game()
    patient = carry(game, Kind.HEAVY, 250, health=10)
    place(game, Kind.MEDIC, 255)
    steps(game, 4)
    assert patient.health == 10 + 2 * edition.figures.robots[Kind.MEDIC].damage


def test_a_wrecked_tank_sits_out_a_volley_and_comes_back_by_the_hatch():
    game = quiet_game(Role.SOLDIER, Role.HEAVY, x=200)
    volley(game)
    game.arena.hurt_ours(game.tanks[0], 9999)
    steps(game, MARCH_STEPS)
    assert game.deciders == (1,)
    give(game, orders.READY, seat=1)
    steps(game, MARCH_STEPS)
    assert (game.deciders, game.tanks[0].health) == ((0, 1), 400)
    assert game.tanks[0].x < 40
