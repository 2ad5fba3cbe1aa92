"""What the second edition adds to a battle: files of troops, buildings, and the queen's aids."""

from itertools import pairwise

import pytest

from atari_port.modes.siege.mode import SIEGE
from atari_port.modes.siege.rules import game as orders
from atari_port.modes.siege.rules.figures import SPELLS, Kind, Shell, Spell, Structure
from atari_port.modes.siege.rules.setup import Hero
from rom_tests.support.siege import allows, give, lost, scene, send, shell, village, wait, wounds

HUT, WALL, CANNON, TOWER = Structure.HUT, Structure.WALL, Structure.CANNON, Structure.TOWER
FIGURES = SIEGE.rules.figures


def sent_at_once(game, *kinds):
    for kind in kinds:
        send(game, kind)
    return game


def test_troops_sent_at_once_wait_their_turn_and_stand_apart_in_order_of_rank():
    kinds = [Kind.ARCHER] * 4 + [Kind.BARBARIAN] * 4 + [Kind.GIANT] + [Kind.BALLOON] * 2
    game = sent_at_once(village((Structure.RAMPART, 140), giant=1), *kinds)
    assert (len(game.battle.fighters), scene(game).entries[0]) == (3, [20, 9])
    wait(game, 600)
    troops = sorted(game.battle.fighters[1:], key=lambda one: one.x)
    walkers = [one for one in troops if one.kind is not Kind.BALLOON]
    assert [one.kind for one in walkers] == kinds[:9]
    assert min(ahead.x - one.x for one, ahead in pairwise(walkers)) >= 6
    assert troops[-1].x - troops[-2].x >= 9


def test_only_the_first_few_of_a_file_strike():
    game = sent_at_once(village((Structure.RAMPART, 140), barbarian=10), *[Kind.BARBARIAN] * 10)
    wait(game, 400)
    assert sum(one.ready > 0 for one in game.battle.fighters[1:]) == 5


def test_troops_who_wait_at_an_entry_keep_the_siege_alive():
    game = sent_at_once(village(barbarian=2, archer=0, balloon=0), *[Kind.BARBARIAN] * 2)
    for fighter in game.battle.fighters:
        game.battle.wound(fighter, 10_000)
    wait(game, 5)
    assert (game.verdict, len(game.battle.fighters)) == (None, 2)


def test_troops_who_wait_can_be_sent_to_another_entry():
    game = sent_at_once(village(), Kind.ARCHER, Kind.BARBARIAN)
    assert [allows(game, orders.DIVERT, entry) for entry in range(4)] == [False, True, True, False]
    give(game, orders.DIVERT, 2)
    last = game.battle.fighters[-1]
    assert (last.kind, last.x, game.battle.waiting) == (Kind.BARBARIAN, 300, ())


def test_a_hero_is_shown_above_troops_whom_it_would_hide():
    game = village()
    alone = game.look().sprites[-1].y
    send(game, Kind.BARBARIAN)
    troop, hero = game.look().sprites[-2:]
    assert (troop.y, hero.y) == (alone, alone - 10)


def test_an_idle_hero_bars_nobodys_way_and_a_striking_one_is_not_stood_on():
    game = village((HUT, 60))
    game.battle.hero.x = 40
    troop = send(game, Kind.BARBARIAN)
    wait(game, 100)
    assert troop.x > 50
    give(game, orders.GO, 1)
    wait(game, 60)
    assert game.battle.hero.x - troop.x == 7


def test_the_queens_volleys_do_lasting_damage_and_run_out():
    game = village((CANNON, 80), hero=Hero.QUEEN)
    for _ in range(FIGURES.quiver):
        give(game, orders.VOLLEY)
        wait(game, 200)
    assert lost(game)[0] >= FIGURES.buildings[CANNON].health // 2
    assert (allows(game, orders.VOLLEY), allows(game, orders.STRIKE)) == (False, True)


@pytest.mark.parametrize(
    ("order", "ticks"),
    [((orders.VOLLEY,), FIGURES.volley.pinning), ((orders.CAST, SPELLS.index(Spell.FROST)), 125)],
)
def test_a_volley_and_frost_silence_a_tower_for_a_while(order, ticks):
    game = village((TOWER, 80), hero=Hero.QUEEN, frost=1)
    give(game, *order)
    wait(game, FIGURES.volley.delay)
    game.battle.hero.x = 60
    wait(game, ticks - 1)
    assert not wounds(game, game.battle.hero)
    wait(game, 4)
    assert wounds(game, game.battle.hero)


@pytest.mark.parametrize(("edition", "hint"), [(1, "step back"), (2, "she kicks it")])
def test_a_queen_who_is_up_against_a_hut_kicks_it_down_or_is_told_to_step_back(edition, hint):
    game = village((HUT, 30), hero=Hero.QUEEN, edition=edition)
    give(game, orders.GO, 1)
    wait(game, 20)
    assert scene(game).hint.endswith(hint)
    for _ in range(15):
        give(game, orders.STRIKE)
        wait(game, 50)
    assert (game.battle.hero.x > 40) == (edition == 2)


def test_a_mortar_hits_a_crowd_where_it_stood_but_nobody_near_or_flying():
    game = village((Structure.MORTAR, 90), (Structure.RAMPART, 40))
    hero, balloon = game.battle.hero, send(game, Kind.BALLOON)
    sent_at_once(game, Kind.BARBARIAN, Kind.BARBARIAN)
    balloon.ready = 1000
    wait(game, 3 + FIGURES.lob_ticks)
    assert [bool(wounds(game, one)) for one in game.battle.fighters] == [True, False, False, True]
    hero.x, before = 80, hero.health
    game.battle.fighters[1:] = ()
    wait(game, 200)
    assert hero.health == before


def test_a_ballista_hits_only_balloons():
    game = village((Structure.BALLISTA, 50))
    wait(game, 50)
    balloon = send(game, Kind.BALLOON)
    wait(game, 3)
    assert (wounds(game, game.battle.hero), wounds(game, balloon) > 0) == (0, True)


def test_stone_shrugs_off_shells_and_says_so_but_a_bastion_breaks_in_a_fall():
    game = village((Structure.BASTION, 120))
    shell(game, Shell.MISSILE, 126)
    assert 0 < lost(game)[0] < 30
    assert scene(game).hint == "Stone! Dig under a bastion"
    shell(game, Shell.DIGGER, 134)
    assert not game.battle.buildings[0].health


@pytest.mark.parametrize(("kind", "is_passed"), [(Shell.DIRT, True), (Shell.DIGGER, False)])
def test_only_a_ramp_gets_troops_past_a_rampart(kind, is_passed):
    game = village((Structure.RAMPART, 120), (HUT, 160))
    shell(game, kind, 118)
    send(game, Kind.BARBARIAN)
    wait(game, 700)
    assert bool(lost(game)[1]) == is_passed


def test_powder_sets_off_powder_and_hurts_both_sides():
    game = village((Structure.POWDER, 30), (Structure.POWDER, 50), (HUT, 70), (HUT, 90))
    game.battle.hurt(0, 1000)
    assert [bool(one.health) for one in game.battle.buildings[:4]] == [False, False, False, True]
    assert wounds(game, game.battle.hero) == FIGURES.buildings[Structure.POWDER].damage


def test_a_shrine_mends_what_is_near_it_but_not_itself():
    game = village((Structure.SHRINE, 100), (HUT, 120), (HUT, 200))
    for number in range(3):
        game.battle.hurt(number, 100)
    wait(game, 50)
    assert lost(game) == [100, 0, 100]


def test_a_sapper_blows_up_a_whole_stack_of_walls_and_itself():
    game = village((WALL, 60), (WALL, 60), (HUT, 100), sapper=1)
    send(game, Kind.SAPPER)
    wait(game, 60)
    assert lost(game) == [FIGURES.fighters[Kind.SAPPER].damage] * 2 + [0]
    assert game.battle.fighters == [game.battle.hero]


def test_a_giant_turns_from_a_near_hut_to_a_far_defence():
    game = village((CANNON, 100), (HUT, 170), giant=1)
    send(game, Kind.GIANT, entry=1)
    wait(game, 200)
    assert [bool(each) for each in lost(game)] == [True, False]
