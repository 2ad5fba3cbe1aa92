"""What each class can do, and its upgrades and canteen."""

import pytest
from horde_field import (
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
    shoot,
    steps,
    volley,
)

from atari_port.kit.rules.orders import Order
from atari_port.modes.horde.rules import orders
from atari_port.modes.horde.rules.actors import HULL, Credits, Deed
from atari_port.modes.horde.rules.figures import MARCH_STEPS, Brew, Kind, Role, Upgrade
from atari_port.modes.horde.rules.missions import Group, Wave
from atari_port.modes.horde.rules.shop import Offer, offers_for

pytestmark = pytest.mark.usefixtures("edition")


def use(game):
    tank = game.tanks[0]
    assert not game.allows(Order(orders.USE, 0))
    tank.charge = tank.figures.charge
    give(game, orders.USE)


def drink(game, brew):
    give(game, orders.REFILL, orders.BREWS.index(brew))
    give(game, orders.DRINK)


def test_a_scout_collects_from_afar_and_is_healed_by_it():
    for role, collected, health in ((Role.SOLDIER, 0, 100), (Role.SCOUT, 30, 140)):
        game = quiet_game(role)
        game.arena.credits, game.tanks[0].health = (Credits(115, 30, 99),), 100
        steps(game, 1)
        assert (game.arena.collected, game.tanks[0].health) == (collected, health)


def test_a_scout_comes_back_at_once():
    game = quiet_game(Role.SCOUT, Role.SOLDIER)
    volley(game)
    for tank in game.tanks:
        game.arena.hurt_ours(tank, 9999)
    steps(game, MARCH_STEPS)
    assert game.deciders == (0,)


def test_a_scouts_tar_slows():
    game = quiet_game(Role.SCOUT)
    robot = carry(game, Kind.HEAVY, 250, giant=True)
    shoot(game, "Tar shell", 250)
    steps(game, MARCH_STEPS)
    assert 250 - robot.x == robot.figures.speed // 2


def test_a_soldiers_banner_boosts_the_team():
    game = quiet_game(Role.SOLDIER, Role.MEDIC)
    use(game)
    assert game.arena.hurt(dummy(game, 200), 100, game.tanks[1]) == 135
    steps(game, 2 * MARCH_STEPS)
    assert game.arena.hurt(dummy(game, 200), 100, game.tanks[1]) == 100


def test_rockets_are_upgraded_in_damage_rate_and_reload():
    def damage(*upgrades):
        game = quiet_game()
        target = dummy(game, 200)
        for upgrade in upgrades:
            buy(game, upgrade)
        for _ in range(8):
            shoot(game, "Rockets", 200)
            game.field.lay_out(game.route.heights)
            game.arena.ground = game.field.heights
            steps(game, MARCH_STEPS)
        return lost(target)

    assert damage() < damage(Upgrade.DAMAGE) == 8 * 187
    assert damage() < damage(Upgrade.RATE) < damage(Upgrade.RATE, Upgrade.RELOAD)


def test_napalm_runs_downhill_into_a_crowd_and_burns_on():
    game = quiet_game(Role.PYRO, heights=[min(max(x // 2 + 30, 100), 170) for x in range(320)])
    uphill, downhill = dummy(game, 155), dummy(game, 212)
    shoot(game, "Napalm", 180, angle=70)
    power = game.tanks[0].power(0)
    assert (lost(uphill), lost(downhill)) == (0, power)
    steps(game, 2 * MARCH_STEPS)
    assert (lost(uphill), lost(downhill)) == (0, 2 * power)


def test_a_blast_of_air_pushes_the_carrier_back_and_into_a_pit():
    game = quiet_game(Role.PYRO, heights=[150 + 20 * (135 < x < 155) for x in range(320)])
    robot = carry(game, Kind.HEAVY, 100)
    give(game, orders.FIRE, arm_of(game, "Air blast"), 10, 0)
    volley(game)
    assert (robot.x, game.arena.bomb, robot.figures.health - robot.health) == (144, 144, 100)
    assert game.tanks[0].deeds[Deed.PITFALLS] == 1


def test_sticky_mines_wait_and_go_off_together():
    game = quiet_game(Role.DEMOLITION)
    assert not game.allows(Order(orders.USE, 0))
    for x in (150, 250):
        shoot(game, "Sticky mine", x)
        steps(game, MARCH_STEPS)
    targets = dummy(game, 150), dummy(game, 250)
    give(game, orders.USE)
    volley(game)
    assert ([lost(one) for one in targets], game.arena.mines) == ([260, 260], ())


def test_a_heavys_shot_pierces_and_then_destroys_incoming_ones(edition):
    game = quiet_game(Role.HEAVY)
    row = [dummy(game, x) for x in (100, 115, 130)]
    give(game, orders.FIRE, 0, 2, 900)
    volley(game)
    assert all(lost(one) >= game.tanks[0].power(0) for one in row)
    carry(game, Kind.SOLDIER, 150, work=99)
    steps(game, 1)
    assert (game.tanks[0].health, game.tanks[0].interceptions) == (
        600,
        edition.figures.interceptions - 1,
    )


def test_a_heavys_rage_pushes_back():
    game = quiet_game(Role.HEAVY)
    small, giant = carry(game, Kind.HEAVY, 100), place(game, Kind.HEAVY, 150, giant=True)
    use(game)
    volley(game)
    assert (small.x, giant.x) == (130, 165)


def test_an_engineers_two_sentries_are_built_at_once_between_waves():
    game = new_game(Role.ENGINEER)
    acquire(game, "Small sentry")
    give(game, orders.BUILD, 1)
    give(game, orders.BUILD, 2)
    target = dummy(game, game.tanks[0].x + 40)
    steps(game, 2)
    assert lost(target) == game.tanks[0].power(1) + game.tanks[0].power(2)


def test_in_a_wave_a_sentry_takes_a_march_to_build_or_move():
    game = quiet_game(Role.ENGINEER)
    target = dummy(game, 140)
    for pixels in (1, 20):
        before = lost(target)
        give(game, orders.DRIVE, pixels)
        give(game, orders.FIRE, 1, 45, 0)
        steps(game, MARCH_STEPS)
        assert lost(target) == before
        steps(game, MARCH_STEPS)
        assert lost(target) == before + 200
    assert [sentry.x for sentry in game.arena.sentries] == [92]


def test_a_medic_heals_beyond_full():
    game = quiet_game(Role.MEDIC, Role.SOLDIER)
    steps(game, 3 * MARCH_STEPS)
    assert [tank.health for tank in game.tanks] == [480, 600]


def test_a_medic_charges_invulnerability_and_faster_between_waves():
    game = quiet_game(Role.MEDIC, Role.SOLDIER)
    medic, friend = game.tanks
    in_a_pause = medic.charge
    steps(game, MARCH_STEPS)
    assert in_a_pause == 3 * (medic.charge - in_a_pause)
    use(game)
    health = friend.health
    game.arena.hurt_ours(friend, 100)
    assert friend.health == health


@pytest.mark.parametrize(("role", "shared"), [(Role.MEDIC, True), (Role.SOLDIER, False)])
def test_only_a_medic_shares_its_canteen(role, shared):
    game = quiet_game(role, Role.HEAVY)
    if Upgrade.SHARING in game.tanks[0].figures.upgrades:
        buy(game, Upgrade.SHARING, HULL)
    drink(game, Brew.CRITICALS)
    assert [bool(tank.critical) for tank in game.tanks] == [True, shared]


@pytest.mark.parametrize(("hill", "damage"), [(0, 560), (30, 0)])
def test_a_snipers_laser_needs_a_clear_line(hill, damage):
    game = quiet_game(Role.SNIPER, heights=[150 - hill * (150 < x < 160) for x in range(320)])
    target = dummy(game, 280)
    give(game, orders.FIRE, 0, -1, 0)
    volley(game)
    assert lost(target) == damage


def test_robots_leave_a_disguised_spy_alone():
    game = quiet_game(Role.SPY)
    carry(game, Kind.HEAVY, 125)
    use(game)
    steps(game, 2 * MARCH_STEPS)
    assert game.tanks[0].health == 280
    steps(game, 2)
    assert game.tanks[0].health < 280


def test_a_sapper_stops_a_group_and_slows_a_giant():
    game = quiet_game(Role.SPY)
    giant, group = carry(game, Kind.HEAVY, 250, giant=True), [place(game, Kind.HEAVY, 255)] * 2
    shoot(game, "Sapper", 250)
    steps(game, MARCH_STEPS)
    assert (250 - giant.x, group[0].x) == (giant.figures.speed // 2, 255)


def test_a_blade_pierces_armour():
    game = quiet_game(Role.SPY)
    giant = place(game, Kind.HEAVY, 75, giant=True, health=5000)
    give(game, orders.FIRE, arm_of(game, "Blade"), 45, 0)
    volley(game)
    assert lost(giant) == 600 > game.arena.after_armour(giant, 600)


def test_a_pit_opens_under_the_carrier():
    game = quiet_game()
    robot = carry(game, Kind.HEAVY, 200)
    shoot(game, "Pit digger", 200)
    assert robot.health < robot.figures.health
    assert game.tanks[0].deeds[Deed.PITFALLS] == 1


def test_a_buried_giant_is_hurt_and_stands_still_for_a_march():
    game = quiet_game()
    giant = carry(game, Kind.HEAVY, 200, giant=True)
    shoot(game, "Dirt ball", 200)
    steps(game, MARCH_STEPS)
    assert (giant.x, giant.health < giant.figures.health) == (200, True)
    steps(game, 2)
    assert giant.x < 200


def test_upgrades_belong_to_their_class_and_outlast_a_lost_wave():
    game = new_game(Role.SOLDIER, waves=[Wave((Group(Kind.SCOUT),))])
    give(game, orders.BUY, offers_for(game.tanks[0]).index(Offer(HULL, Upgrade.ARMOUR)))
    give(game, orders.BECOME, orders.ROLES.index(Role.PYRO))
    assert (game.tanks[0].health, game.purse(game.tanks[0])) == (400, 250)
    while not game.failures:
        steps(game, 1)
    give(game, orders.BECOME, orders.ROLES.index(Role.SOLDIER))
    assert game.tanks[0].health == 520


def test_a_canteen_holds_three_charges_of_one_kind():
    game, ammunition = new_game(), orders.BREWS.index(Brew.AMMUNITION)
    tank = game.tanks[0]
    for _ in range(3):
        give(game, orders.REFILL, ammunition)
    assert not game.allows(Order(orders.REFILL, 0, (ammunition,)))
    give(game, orders.REFILL, orders.BREWS.index(Brew.RETURN))
    assert (tank.brew, tank.charges, tank.spent) == (Brew.RETURN, 1, 10)


def test_critical_hits_last_5_seconds():
    game = quiet_game()
    drink(game, Brew.CRITICALS)
    steps(game, 9)
    assert game.arena.boosted(game.tanks[0], 100) == 300
    steps(game, 1)
    assert game.arena.boosted(game.tanks[0], 100) == 100


def test_the_canteens_other_charges():
    game = quiet_game(Role.ENGINEER, x=200)
    tank = game.tanks[0]
    drink(game, Brew.INVULNERABILITY)
    game.arena.hurt_ours(tank, 100)
    tank.ammunition = (0,) * len(tank.arms)
    drink(game, Brew.AMMUNITION)
    drink(game, Brew.RETURN)
    drink(game, Brew.BUILDING)
    give(game, orders.FIRE, 1, 45, 0)
    volley(game)
    assert (tank.health, tank.x, game.arena.sentries[0].idle) == (280, 26, 0)
    assert tank.rounds(3) == tank.arms[3].clip
