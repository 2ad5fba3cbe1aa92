"""How a battle ends, and what it earns."""

from dataclasses import replace

from atari_port.kit.rules.orders import Order
from atari_port.modes.campaign.rules.battle import YIELD
from atari_port.modes.campaign.rules.figures import Part
from atari_port.modes.campaign.rules.spoils import spoils
from atari_port.modes.campaign.rules.unit import State
from rom_tests.support.campaign import battle_of, do, end, hit, may, tank

RIFLE = tank("long-tom", "long-tom")
DOOMED = tank("popgun", damage={Part.HULL: 84, Part.TURRET: 44}, armour={Part.TRACKS: "tin-plate"})


def test_a_tank_flees_by_an_edge_and_keeps_what_it_has(in_each_edition):
    battle = in_each_edition({1: RIFLE}, {30: tank()})
    assert not may(battle, "flee", 0)
    do(battle, "go", 0, -1)
    do(battle, "flee", 0)
    assert (battle.units[0].state, battle.verdict) == (State.FLED, (1, 25_000))
    assert spoils(battle, 0).squad.tanks == (replace(RIFLE, battles=1),)
    assert spoils(battle, 1).loot == {}


def test_the_ranks():
    starts = {"Rookie": 0, "Trooper": 500, "Private": 1000, "Corporal": 2500, "Sergeant": 4000}
    starts |= {"Lieutenant": 6000, "Captain": 9000, "Major": 15_000, "Colonel": 30_000}
    starts |= {"General": 60_000}
    assert [tank(experience=start).rank_name for start in starts.values()] == [*starts]
    below = [tank(experience=start - 1).rank_name for start in starts.values() if start]
    assert below == [*starts][:-1]


def test_the_pay_of_the_winner_and_of_the_loser(in_each_edition):
    battle = in_each_edition({5: tank(), 6: DOOMED, 7: tank()}, {30: DOOMED, 39: tank()})
    hit(battle, 1, 1, Part.HULL, by=4)
    hit(battle, 3, 1, Part.HULL)
    end(battle)
    do(battle, "flee", 4)
    won, lost = spoils(battle, 0).squad, spoils(battle, 1).squad
    assert (won.money, [each.experience for each in won.tanks]) == (30_000, [402, 400])
    assert (lost.money, [each.experience for each in lost.tanks]) == (5_000, [2])
    assert (won.stock, lost.stock) == ({"popgun": 2, "tin-plate": 2}, {})
    assert (won.wins, lost.losses, len(won.fallen), len(lost.fallen)) == (1, 1, 1, 1)


def test_in_a_draw_nobody_wins():
    battle = battle_of({5: tank()}, {30: DOOMED, 39: tank()}, turns=2)
    hit(battle, 1, 1, Part.HULL)
    end(battle, 2)
    ours = spoils(battle, 0).squad
    assert battle.verdict.winner is None
    assert (ours.money, ours.stock, ours.tanks[0].experience, ours.draws) == (5_000, {}, 2, 1)


def test_sixteen_turns_without_a_hit_make_a_draw():
    battle = battle_of({5: tank()}, {6: tank()})
    end(battle, 4)
    do(battle, "ram", 0, -1)
    end(battle, 16)
    assert not battle.verdict
    end(battle)
    assert battle.verdict == (None, 0)


def test_giving_up_saves_the_tanks_but_not_what_they_had_on_the_field(in_each_edition):
    battle = in_each_edition({5: DOOMED}, {30: tank()})
    battle.apply(Order(YIELD, 0))
    assert spoils(battle, 0).squad.tanks[0].pack == {}
    assert spoils(battle, 1).loot == {"popgun": 1, "tin-plate": 1}
