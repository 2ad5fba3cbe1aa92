"""The wares that change how a tank plays, taking purchases back, and the forecast of a shot."""

import pytest
from horde_field import (
    ONE_SCOUT,
    acquire,
    arm_of,
    buy,
    carry,
    dummy,
    give,
    lost,
    new_game,
    place,
    quiet_game,
    setup_of,
    shoot,
    shot_at,
    steps,
    volley,
)

from atari_port.content import built_in
from atari_port.kit.rules.orders import Order
from atari_port.modes.horde.mode import HORDE
from atari_port.modes.horde.rules import orders, words
from atari_port.modes.horde.rules.actors import HULL, Credits, Shot
from atari_port.modes.horde.rules.figures import MARCH_STEPS, Brew, Kind, Role, Upgrade
from atari_port.modes.horde.rules.forecast import forecast
from atari_port.modes.horde.rules.missions import Group, Wave
from atari_port.modes.horde.rules.phase import Phase
from atari_port.modes.horde.rules.shop import Offer, offers_for
from atari_port.modes.horde.rules.weapons import SHELLS
from atari_port.modes.horde.screens import wares

UNDO = Order(orders.UNDO, 0)


def order_for(game, upgrade, arm=0):
    return Order(orders.BUY, 0, (offers_for(game.tanks[0]).index(Offer(arm, upgrade)),))


def column(game):
    return [dummy(game, x) for x in range(130, 290, 11)]


def test_a_shell_can_be_fired_only_once_it_is_bought_and_then_reloads():
    game = quiet_game()
    tank, roller = game.tanks[0], arm_of(game, "Roller")
    steps(game, 2 * MARCH_STEPS)
    assert not game.allows(Order(orders.FIRE, 0, (roller, 45, 400)))
    acquire(game, "Roller")
    assert not game.allows(order_for(game, Upgrade.WEAPON, roller))
    shoot(game, "Roller", 200)
    rounds = []
    for _ in range(2):
        steps(game, MARCH_STEPS)
        rounds.append(tank.rounds(roller))
    assert rounds == [0, 1]


@pytest.mark.parametrize("action", SHELLS)
def test_each_shell_is_sold_to_some_class_and_does_more_to_a_column_than_its_first_weapon(action):
    role = next(role for role, own in HORDE.rules.figures.roles.items() if action in own.shells)
    game = quiet_game(role)
    tank, label = game.tanks[0], next(a.label for a in game.tanks[0].arms if a.action is action)
    robots = column(game)
    plain = forecast(game.arena, tank, shot_at(game, tank.arms[0].label, 196)).damage
    acquire(game, label)
    shoot(game, label, 196)
    assert sum(map(lost, robots)) > 1.5 * sum(plain.values())


def test_a_roller_runs_downhill_to_its_robot_and_gains_by_the_first_weapons_damage():
    game = quiet_game(heights=[min(max(x // 2 + 30, 100), 170) for x in range(320)])
    target = dummy(game, 250)
    acquire(game, "Roller")
    buy(game, Upgrade.DAMAGE)
    shoot(game, "Roller", 180, angle=70)
    assert lost(target) > game.tanks[0].arms[arm_of(game, "Roller")].power


@pytest.mark.parametrize("role", [Role.SOLDIER, Role.SNIPER, Role.HEAVY])
def test_piercing_takes_a_low_shot_further_along_a_column(role):
    def reached(levels):
        game = quiet_game(role)
        robots = [dummy(game, x) for x in range(80, 200, 22)]
        for _ in range(levels):
            buy(game, Upgrade.PIERCING)
        give(game, orders.FIRE, 0, 0 if role is Role.HEAVY else -2, 1000)
        volley(game)
        return sum(lost(robot) > 0 for robot in robots)

    assert reached(0) < reached(1)


def test_embers_burn_on_through_the_march():
    game = quiet_game(Role.MEDIC)
    target = dummy(game, 200)
    buy(game, Upgrade.EMBERS)
    shoot(game, "Needle", 200)
    blast = lost(target)
    steps(game, MARCH_STEPS)
    assert lost(target) > blast * 3 // 2


def test_knockback_throws_the_carrier_back_into_a_pit():
    game = quiet_game()
    shoot(game, "Pit digger", 226)
    steps(game, MARCH_STEPS)
    carrier = carry(game, Kind.HEAVY, 200, health=5000)
    buy(game, Upgrade.KNOCKBACK)
    shoot(game, "Rockets", 200)
    assert (game.arena.bomb, bool(carrier.trapped)) == (216, True)


def test_the_second_sentry_and_sharing_the_canteen_have_to_be_bought():
    game = new_game(Role.ENGINEER)
    assert not game.allows(Order(orders.BUILD, 0, (2,)))
    assert not game.allows(order_for(game, Upgrade.DAMAGE, 2))
    game = quiet_game(Role.MEDIC, Role.HEAVY)
    give(game, orders.REFILL, orders.BREWS.index(Brew.CRITICALS))
    give(game, orders.DRINK)
    assert [bool(tank.critical) for tank in game.tanks] == [True, False]


def test_undoing_every_purchase_leaves_the_game_as_it_was():
    game = new_game(Role.ENGINEER)
    game.tanks[0].spent = -1000
    before = game.checksum()
    for order in (
        order_for(game, Upgrade.WEAPON, 2),
        Order(orders.BUILD, 0, (2,)),
        order_for(game, Upgrade.ARMOUR, HULL),
        *(Order(orders.REFILL, 0, (brew,)) for brew in (1, 1, 2)),
    ):
        game.apply(order)
    assert wares.undo_label(game.tanks[0]) == "Undo ammunition\t-$350"
    for _ in range(5):
        game.apply(UNDO)
    assert (game.checksum(), game.allows(UNDO)) == (before, False)


def test_nothing_is_undone_once_its_wave_has_started():
    game = new_game()
    buy(game, Upgrade.ARMOUR, HULL)
    assert game.allows(UNDO)
    while not game.failures:
        steps(game, 1)
        assert not game.allows(UNDO)


def test_the_first_edition_undoes_nothing():
    game = HORDE.in_edition(1).start(setup_of(), built_in())
    buy(game, Upgrade.ARMOUR, HULL)
    assert not game.allows(UNDO)


def test_the_credits_of_a_lost_wave_are_kept_or_else_shown_as_a_debt(edition):
    game = new_game(waves=[Wave((Group(Kind.SNIPER),), credits=500), ONE_SCOUT])
    steps(game, MARCH_STEPS + 1)
    tank = game.tanks[0]
    game.arena.credits = (Credits(tank.x, 200, 99),)
    steps(game, MARCH_STEPS)
    for _ in range(2):
        game.apply(order_for(game, Upgrade.DAMAGE))
    volley(game)
    game.arena.is_breached = True
    steps(game, 1)
    told = words.tank_line(game, tank).split()[-1], words.briefing(game)[1]
    if not edition.figures.keeps_lost_credits:
        assert told == ("-$200", "Its credits are gone: you are in debt.")
        return
    assert told == ("$0", "You keep the $200 that you collected.")
    steps(game, MARCH_STEPS)
    game.arena.hurt(game.arena.robots[0], 999, tank)
    steps(game, 1)
    assert (game.hauls, game.balance(tank)) == (((500, 500, 100),), 400)


def test_the_shop_says_what_reach_enlarges(edition):
    tank = new_game(Role.ENGINEER).tanks[0]
    assert wares.about(tank, Offer(1, Upgrade.REACH)).startswith("It fires at robots within 102 ")
    tank = new_game(Role.SNIPER).tanks[0]
    assert wares.label(tank, Offer(0, Upgrade.REACH)).startswith("Laser: blast")
    assert wares.about(tank, Offer(0, Upgrade.REACH)).startswith("The blast's radius becomes 19 ")


@pytest.mark.parametrize("role", Role)
def test_the_forecast_of_every_weapon_is_what_it_then_does_and_changes_nothing(role):
    game = quiet_game(role)
    for number, arm in enumerate(game.tanks[0].arms):
        trial = game.copy()
        acquire(trial, arm.label)
        robots = [place(trial, Kind.HEAVY, x, health=5000) for x in range(72, 200, 11)]
        shot, before = Shot(number, 10, 500), trial.checksum()
        expected = forecast(trial.arena, trial.tanks[0], shot).damage
        assert (trial.checksum(), trial.phase) == (before, Phase.AIM)
        give(trial, orders.FIRE, *shot)
        volley(trial)
        assert expected == {robot: lost(robot) for robot in robots if lost(robot)}


@pytest.mark.parametrize("role", Role)
def test_the_first_editions_offers_keep_their_numbers(role):
    first = offers_for(HORDE.in_edition(1).start(setup_of(role), built_in()).tanks[0])
    assert offers_for(new_game(role).tanks[0])[: len(first)] == first
