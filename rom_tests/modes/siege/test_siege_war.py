import json
from collections import Counter
from dataclasses import replace
from zlib import crc32

import pytest

from atari_port.modes.siege.computer.plans import Plan, book
from atari_port.modes.siege.mode import SIEGE
from atari_port.modes.siege.pictures.wording import WORDS
from atari_port.modes.siege.rules import game as orders
from atari_port.modes.siege.rules.army import WARES, Camp, Ware
from atari_port.modes.siege.rules.figures import TICKS_A_SECOND, WALLS, Kind, Structure
from atari_port.modes.siege.rules.setup import SiegeOptions
from atari_port.modes.siege.rules.village import from_terraces
from atari_port.modes.siege.rules.war import MAX_VILLAGES
from atari_port.modes.siege.storage.war_record import Best, WarRecord
from rom_tests.support.siege import allows, begun, give, raze, wait
from tools.balance.siege_book import affordable_armies
from tools.balance.siege_bots import Gunless, Rush, play

WAR = SIEGE.rules.war
DESIGNED = range(1, len(WAR.villages) + 1)
BARBARIAN, GIANT, DIGGER = map(WARES.index, (Ware.BARBARIAN, Ware.GIANT, Ware.DIGGER))


def built(number):
    one = WAR.objective(number)
    return from_terraces(SIEGE.rules.figures, one.name, one.scenery, one.terraces)


def marched(number=1, **options):
    game = begun(village=number, **options)
    give(game, orders.MARCH)
    return game


def taken(number=1, **options):
    raze(game := marched(number, **options))
    return game


def simulate(scorch, tmp_path, level="cyborg", **match):
    match = {"mode": "siege", "seed": 1, "players": [{"level": level}], **match}
    (tmp_path / "m.json").write_text(json.dumps(match))
    return scorch("simulate", "m.json", "--json")


def test_every_village_fits_and_has_a_hall_behind_walls_five_huts_and_three_entries():
    villages = [built(number) for number in range(1, MAX_VILLAGES + 1)]
    for village in villages:
        counts = Counter(site.kind for site in village.sites)
        assert (counts[Structure.TOWN_HALL], counts[Structure.HUT]) == (1, 5), village.name
        assert (len(village.entries), len(village.heights)) == (3, 320), village.name
        [hall] = (left for kind, left in village.sites if kind is Structure.TOWN_HALL)
        walls = [left for kind, left in village.sites if kind in WALLS]
        assert min(walls) < hall < max(walls), village.name
    assert len(DESIGNED) >= 15
    assert len({village[2:] for village in villages}) == MAX_VILLAGES
    # Replays name a village by its number, so the code that lays them out may never change them.
    assert crc32(json.dumps(villages).encode()) == 1503212222


def test_all_that_can_be_hired_or_met_is_described_in_words_that_fit():
    for name in (*Kind, *Ware, *Structure):
        assert len(WORDS[name].brief) <= 15, name
        assert 0 < len(WORDS[name].line) <= 38, name


def test_time_stands_still_at_the_muster_which_keeps_to_the_budget_and_the_camp():
    game = begun(village=1, camp=Camp())
    most = game.raid.budget // WAR.offers[Ware.BARBARIAN].price
    assert (game.unprompted, allows(game, orders.GO, 1)) == (None, False)
    assert [allows(game, orders.HIRE, BARBARIAN, n) for n in (-1, most, most + 1)] == [0, 1, 0]
    assert not allows(game, orders.HIRE, GIANT, 1)
    assert not allows(begun(village=16), orders.HIRE, DIGGER, WAR.offers[Ware.DIGGER].most + 1)
    assert allows(begun(village=1, camp=Camp(wagons=2)), orders.HIRE, BARBARIAN, most + 1)
    give(game, orders.HIRE, BARBARIAN, 3)
    give(game, orders.LEAD, 1, 2)
    give(game, orders.MARCH)
    hero = game.battle.hero
    assert (game.reserves[0], hero.kind, hero.x) == (3, Kind.QUEEN, game.battle.entries[2])
    assert not allows(game, orders.HIRE, BARBARIAN, 4)


@pytest.mark.parametrize(("late", "stars"), [(0, 3), (1, 2)])
def test_stars_are_for_the_hall_the_village_and_the_time_and_loot_is_in_huts_and_hall(late, stars):
    game = marched()
    raze(game, Structure.HUT)
    assert WarRecord().after(game).villages == (Best(0, 50),)
    raze(game, Structure.TOWN_HALL)
    assert WarRecord().after(game).villages == (Best(1, 100),)
    seconds = game.raid.objective.par + late
    game.battle.tick = seconds * TICKS_A_SECOND + 24
    raze(game)
    wait(game, 1)
    assert WarRecord().after(game).villages == (Best(stars, 100, seconds),)


def test_a_worse_raid_takes_nothing_away_and_a_second_win_brings_no_more_loot():
    record = WarRecord().after(taken())
    assert record.after(marched()) == record == record.after(taken())


def test_one_village_can_be_put_off_but_no_more():
    record = WarRecord().after(taken(2))
    assert (record.next_village, record.last_open(WAR)) == (1, 3)
    assert record.after(taken(4)) == record != record.after(taken(3))


@pytest.mark.parametrize("options", [{"camp": Camp(wagons=1)}, {"army": {Ware.GIANT: 1}}])
def test_a_raid_with_what_the_loot_could_not_have_bought_does_not_count(options):
    rich = WarRecord((Best(0, 0), Best(0, 5000)))
    assert WarRecord().after(taken(**options)) == WarRecord()
    assert rich.after(taken(**options)).taken == 1


def test_loot_buys_only_what_it_pays_for_and_selling_gives_it_back():
    giants = Camp((Ware.GIANT,))
    record = WarRecord((Best(2, WAR.worth(giants) + 7),)).with_camp(WAR, giants)
    assert (record.camp, record.unspent(WAR)) == (giants, 7)
    assert record.with_camp(WAR, replace(giants, wagons=1)) == record
    assert record.with_camp(WAR, Camp()).unspent(WAR) == record.loot


@pytest.mark.parametrize(
    ("match", "error"),
    [
        ({"edition": 1, "options": {"village": 1}}, "village: edition 1 has no war"),
        ({"options": {"village": 501}}, "village: must be a whole number from 1 to 500"),
        ({"options": {"village": 1, "level": 2}}, 'cannot go with a "map" or a "level"'),
        ({"options": {"army": {"archer": 1}}}, 'need a "village"'),
        ({"options": {"village": 1, "army": {"archer": 20}}}, "costs 200, and the budget is 140"),
        ({"options": {"village": 16, "army": {"digger": 3}}}, "digger: may be at most 2"),
        ({"options": {"village": 1, "camp": {}, "army": {"giant": 1}}}, "giant: is not unlocked"),
        (
            {"options": {"village": 1, "camp": {"wagons": 11}}},
            "wagons: must be a whole number",
        ),
    ],
)
def test_a_match_file_is_told_what_is_wrong_with_its_raid(scorch, tmp_path, match, error):
    assert error in simulate(scorch, tmp_path, **match).err


@pytest.mark.parametrize(("level", "village", "winner"), [("cyborg", 18, 0), ("moron", 16, None)])
def test_the_computers_hire_their_own_armies(scorch, tmp_path, level, village, winner):
    ran = simulate(scorch, tmp_path, level, options={"village": village})
    assert json.loads(ran.out.splitlines()[-1])["winner"] == winner


@pytest.mark.parametrize("number", DESIGNED)
def test_the_books_plan_wins_with_what_a_player_could_have_and_the_blind_rush_does_not(number):
    options, plan = SiegeOptions(village=number), book().plans[WAR.objective(number).name]
    assert plan.army in affordable_armies(number)
    assert play(options, 1, plan).is_won
    assert play(options, 1, Plan(), Rush).is_won == (number == 1)


@pytest.mark.parametrize("name", ["Eagle's Nest", "Stone Ring"])
def test_the_same_plan_fails_against_stone_without_the_gun(name):
    number = [one.name for one in WAR.villages].index(name) + 1
    assert not play(SiegeOptions(village=number), 1, book().plans[name], Gunless).is_won
