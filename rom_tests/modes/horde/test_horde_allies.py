"""The ally: what it is worth, when it decides, and the orders that it takes."""

import pytest
from horde_field import dummy, give, lost, new_game, place, quiet_game, shot_at, volley

from atari_port.errors import ScorchError
from atari_port.files.json_input import Field
from atari_port.kit.computer.thinking import conclusion
from atari_port.kit.rules.orders import TAKE_SEAT, TICK, Order
from atari_port.modes.horde.computer.ally import Ally
from atari_port.modes.horde.mode import HORDE
from atari_port.modes.horde.rules import orders
from atari_port.modes.horde.rules.actors import Credits
from atari_port.modes.horde.rules.figures import Duty, Kind, Role
from atari_port.modes.horde.rules.missions import Group, Wave
from atari_port.session import mode_named
from tools.balance import horde_bots
from tools.balance.horde import Trial, play

ALLY = {"allies": [Role.MEDIC]}


def tell(game, duty, *seat):
    give(game, orders.TELL, orders.DUTIES.index(duty), *seat)


def let_allies_decide(game):
    allies = {seat: Ally(game, seat) for seat in game.deciders}
    while game.deciders:
        game.apply(conclusion(allies[game.deciders[0]].think(game)))


def test_an_ally_does_a_third_of_the_damage_and_counts_for_less_until_a_person_takes_it_over():
    def damage_and_robots(game):
        target = dummy(game, 200)
        return game.arena.hurt(target, 100, game.tanks[-1]), len(game.arena.roster.recruits)

    waves = [Wave((Group(Kind.SCOUT, 50),))]
    game, pair = new_game(waves=waves, **ALLY), new_game(Role.SOLDIER, Role.MEDIC, waves=waves)
    assert damage_and_robots(game) == (35, 26)
    game.apply(Order(TAKE_SEAT, 1))
    assert damage_and_robots(game) == damage_and_robots(pair) == (100, 38)


def test_allies_get_ready_with_the_people_but_aim_after_them():
    assert new_game(**ALLY).deciders == (0, 1)
    game = quiet_game(**ALLY)
    assert game.deciders == (0,)
    give(game, orders.READY)
    assert game.deciders == (1,)


def test_an_order_goes_to_one_ally_or_to_all_and_to_nobody_else():
    game = new_game(Role.SOLDIER, Role.HEAVY, allies=[Role.MEDIC, Role.SPY])
    tell(game, Duty.HOLD)
    tell(game, Duty.FETCH, 3)
    assert [tank.duty for tank in game.tanks] == [None, None, Duty.HOLD, Duty.FETCH]
    for seat, values in ((0, (1, 1)), (0, (1, 7)), (0, (4,)), (0, (1, 2, 3)), (2, (1,)), (0, ())):
        assert not game.allows(Order(orders.TELL, seat, values))
    assert not new_game().allows(Order(orders.TELL, 0, (1,)))


@pytest.mark.parametrize(("duty", "way"), [(Duty.FIGHT, -1), (Duty.HOLD, 0), (Duty.FETCH, 1)])
def test_an_ally_falls_back_holds_or_fetches(duty, way):
    game = quiet_game(x=100, **ALLY)
    ally = game.tanks[1]
    ally.x = ally.was = 150
    place(game, Kind.HEAVY, 190)
    game.arena.credits = (Credits(200, 50, 99),)
    tell(game, duty)
    give(game, orders.READY)
    let_allies_decide(game)
    assert ((ally.x > 150) - (ally.x < 150), game.arena.collected) == (way, 50 * (way > 0))


@pytest.mark.parametrize(("duty", "follows"), [(Duty.FOCUS, True), (Duty.HOLD, False)])
def test_an_ally_that_is_to_focus_leaves_a_better_target_for_its_leaders(duty, follows):
    game = quiet_game(x=100, **ALLY)
    crowd, lone = [dummy(game, x) for x in (150, 158, 166)], dummy(game, 230)
    tell(game, duty)
    give(game, orders.FIRE, *shot_at(game, "Rockets", lone.x))
    let_allies_decide(game)
    volley(game)
    assert (lost(lone) > game.tanks[0].power(0), any(map(lost, crowd))) == (follows, not follows)


@pytest.mark.parametrize("duty", Duty)
def test_an_ally_makes_way_for_a_tank_that_has_driven_on_to_it(duty):
    game = quiet_game(x=100, **ALLY)
    place(game, Kind.HEAVY, 171)
    tell(game, duty)
    give(game, orders.DRIVE, -14)
    give(game, orders.READY)
    let_allies_decide(game)
    game.apply(TICK)
    assert abs(game.tanks[1].x - game.tanks[0].x) > 14


@pytest.mark.parametrize(("bot", "wins"), [(horde_bots.Idle, False), (horde_bots.Shaky, True)])
def test_three_allies_win_only_with_a_player(bot, wins):
    assert play(Trial("", bot), seed=0).is_won == wins


@pytest.mark.parametrize(
    ("name", "edition", "message"),
    [
        ("horde", 1, "edition 1 of Horde has no allies"),
        ("sums", 1, "human, moron, cyborg$"),
    ],
)
def test_the_level_is_refused_where_there_are_no_allies(name, edition, message):
    match = Field({"players": [{"level": "ally"}]}, "the match")
    assert HORDE.read_setup(match)
    with pytest.raises(ScorchError, match=rf"players\[1\]\.level: .*{message}"):
        mode_named(name).in_edition(edition).read_setup(match)
