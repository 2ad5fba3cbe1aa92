"""The rules that every edition of Siege has."""

import json
from collections import Counter
from functools import partial

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from atari_port.content import built_in
from atari_port.kit.rules.orders import Order
from atari_port.modes.siege.mode import SIEGE
from atari_port.modes.siege.rules import game as orders
from atari_port.modes.siege.rules.defences import targets_of
from atari_port.modes.siege.rules.figures import TROOPS, Kind, Shell, Structure
from atari_port.modes.siege.rules.setup import Hero, SiegeOptions, SiegeSetup
from atari_port.plans.maps import MapPlan
from atari_port.replay import replay_of, session_of
from atari_port.session import Session
from rom_tests.support import siege
from rom_tests.support.siege import PERSON, PLAIN, begun, give, lost, scene, send, shell, wait

HALL, HUT, WALL = Structure.TOWN_HALL, Structure.HUT, Structure.WALL
CANNON, TOWER = Structure.CANNON, Structure.TOWER
RAGE, HEAL = range(2)
VERBS = ("go", "hit", "volley", "send", "divert", "cast", "gun", "fire", "leave", "x")


@pytest.fixture(params=SIEGE.editions)
def edition(request):
    return request.param


@pytest.fixture
def village(edition):
    return partial(siege.village, edition=edition)


def reaches(battle, defence, fighter):
    return bool(targets_of(battle.figures, defence, [fighter]))


@pytest.mark.parametrize(("level", "defences"), [(1, 2), (2, 3), (3, 4)])
def test_each_level_has_its_village(edition, level, defences):
    battle = begun(edition, level=level).battle
    counts = Counter(one.kind for one in battle.buildings)
    assert [counts[kind] for kind in (HALL, HUT, CANNON, TOWER)] == [1, 5, defences, defences]
    assert len(battle.entries) == 3
    sizes = {one.kind: one.hitbox[2:4] for one in battle.buildings}
    assert (sizes[HALL], sizes[HUT]) == ((3 * 4, 4 * 4), (2 * 4, 2 * 4))
    [hall] = (one.left for one in battle.buildings if one.kind is HALL)
    walls = [one.left for one in battle.buildings if one.kind is WALL]
    assert min(walls) < hall < max(walls)


@pytest.mark.parametrize(("left", "is_hit"), [(23, True), (26, True), (27, False), (8, False)])
def test_the_king_strikes_the_tile_in_front_of_him(village, left, is_hit):
    game = village((HUT, left))
    give(game, orders.STRIKE)
    assert lost(game) == [game.edition.figures.fighters[Kind.KING].damage * is_hit]
    assert not game.allows(Order(orders.VOLLEY, 0))


def test_the_hero_is_steered_and_shows_which_way_it_faces(village):
    game = village()
    give(game, orders.GO, -1)
    wait(game, 10)
    give(game, orders.GO, 0)
    x = game.battle.hero.x
    wait(game, 10)
    assert x == game.battle.hero.x < 20
    assert game.look().sprites[-1].mirrored


@pytest.mark.parametrize(
    ("verb", "ahead", "side", "delay"), [(orders.STRIKE, 8, 5, 0), (orders.VOLLEY, 16, 9, 25)]
)
def test_the_queens_arrows_hit_all_in_their_square(village, verb, ahead, side, delay):
    left, right = (20 + ahead * 4 + end * side * 2 for end in (-1, 1))
    for outside in (0, 1):
        game = village((HUT, left - 7 - outside), (HUT, right - 1 + outside), hero=Hero.QUEEN)
        give(game, verb)
        if delay:  # 25 ticks of two frames are a second
            start = game.frame
            wait(game, delay - 1)
            assert lost(game) == [0, 0]
            wait(game, 1)
            assert game.frame - start == 50
        assert (
            lost(game) == [0 if outside else game.edition.figures.fighters[Kind.QUEEN].damage] * 2
        )


def test_a_cannon_reaches_two_tiles_and_only_the_ground_and_a_tower_hits_fliers(village):
    game = village((CANNON, 100), (TOWER, 200))
    cannon, tower, _ = game.battle.buildings
    walker, balloon = send(game, Kind.BARBARIAN), send(game, Kind.BALLOON)
    hit = []
    for walker.x in range(80, 130):
        hit += [walker.x] * reaches(game.battle, cannon, walker)
    assert (hit[0] + 2, hit[-1] - 2) == (cannon.left - 8, cannon.right + 8)  # it is 5 wide
    balloon.x, balloon.y = 100, cannon.top
    assert not reaches(game.battle, cannon, balloon)
    balloon.x = 200
    wait(game, 3)
    assert reaches(game.battle, tower, balloon)
    assert balloon.health < game.edition.figures.fighters[Kind.BALLOON].health


def test_barbarians_go_to_the_nearest_building_and_break_the_wall_in_their_way(village):
    game = village((HUT, 100), (WALL, 180), (HUT, 188))
    send(game, Kind.BARBARIAN, entry=1)
    wait(game, 100)
    assert [bool(each) for each in lost(game)] == [False, True, False]
    wait(game, 1100)
    assert [bool(each) for each in lost(game)] == [False, True, True]


def test_archers_shoot_over_walls(village):
    game = village((WALL, 50), (HUT, 58))
    send(game, Kind.ARCHER)
    wait(game, 100)
    assert [bool(each) for each in lost(game)] == [False, True]


def test_balloons_fly_over_everything_to_the_defences(village):
    game = village((HUT, 30), (WALL, 40), (CANNON, 60))
    send(game, Kind.BALLOON)
    wait(game, 200)
    assert [bool(each) for each in lost(game)] == [False, False, True]


def test_troops_are_limited_and_come_in_at_three_points(village):
    game = village(balloon=3)
    assert [send(game, Kind.BALLOON, entry).x for entry in range(3)] == [20, 160, 300]
    assert not game.allows(Order(orders.SEND, 0, (TROOPS.index(Kind.BALLOON), 0)))
    assert not game.allows(Order(orders.SEND, 0, (0, 3)))


def test_rage_doubles_speed_and_damage_and_is_announced(village):
    results = []
    for is_raging in (False, True):
        game = village((HUT, 80))
        if is_raging:
            give(game, orders.CAST, RAGE)
            assert scene(game).cry.startswith("Rage")
        give(game, orders.GO, 1)
        wait(game, 20)
        walked = game.battle.hero.x - 20
        wait(game, 100)
        give(game, orders.STRIKE)
        results.append(np.array([walked, *lost(game)]))
    assert (results[0] * 2 == results[1]).all()


def test_heal_mends_the_living_and_is_announced(village):
    game = village()
    troop = send(game, Kind.BARBARIAN)
    full, game.battle.hero.health, troop.health = troop.health, 0, 1
    give(game, orders.CAST, HEAL)
    assert (game.battle.hero.health, troop.health) == (0, 1 + full // 2)
    assert scene(game).cry.startswith("Heal")
    assert not game.allows(Order(orders.CAST, 0, (HEAL,)))


def test_time_stands_still_at_the_gun_which_has_few_shells(village):
    game = village()
    troop = send(game, Kind.BARBARIAN)
    give(game, orders.MAN)
    assert game.unprompted is None
    give(game, orders.LEAVE)
    for _ in range(sum(game.edition.figures.shells.values())):
        give(game, orders.MAN)
        give(game, orders.FIRE)
    assert (game.battle.tick, troop.x, game.allows(Order(orders.MAN, 0))) == (0, 20, False)


def test_an_undermined_tower_falls_and_is_hurt(village):
    game = village((TOWER, 120))
    shell(game, Shell.DIGGER, 110)
    tower = game.battle.buildings[0]
    assert tower.foot == game.field.heights[tower.middle] - 1 > 155
    assert lost(game) == [(tower.foot - 149) * game.edition.figures.fall_damage]


def test_a_heap_takes_troops_over_a_wall(village):
    game = village((WALL, 120), (HUT, 150))
    shell(game, Shell.DIRT, 116)
    send(game, Kind.BARBARIAN)
    wait(game, 500)
    assert [bool(each) for each in lost(game)] == [False, True]


def test_troops_climb_slowly(village):
    reached = []
    for heights in (PLAIN, tuple(max(190 - x, 40) for x in range(320))):
        game = village(heights=heights)
        troop = send(game, Kind.BARBARIAN)
        wait(game, 100)
        reached.append(troop.x - 20)
    assert 0 < reached[1] < reached[0] * 0.6


@settings(max_examples=10)
@given(
    st.lists(st.sampled_from([40, 120, 199, 200]), min_size=8, max_size=8),
    st.sampled_from([(1, kind) for kind in TROOPS[:3]] + [(2, kind) for kind in TROOPS[:4]]),
)
def test_no_troop_is_stuck_for_good(steps, troop):
    heights = (150,) * 232 + tuple(np.repeat(steps, 4).tolist()) + (150,) * 56
    edition, kind = troop
    game = siege.village((WALL, 250), heights=heights, edition=edition, **{kind: 1})
    troop = send(game, kind, entry=1)
    troop.x = 230
    for _ in range(50):
        wait(game, 50)
        if game.battle.buildings[-1].health < game.edition.figures.buildings[HALL].health:
            return
    pytest.fail(f"it is still at {troop.x}")


def test_it_is_won_with_the_walls_standing_and_lost_when_all_are_down(village):
    game = village((WALL, 100))
    game.battle.hurt(1, 10_000)
    wait(game, 1)
    assert (game.verdict.winner, lost(game)) == (0, [0])

    game = village()
    game.battle.wound(game.battle.hero, 10_000)
    troop, game.reserves = send(game, Kind.ARCHER), (0, 0, 0)
    wait(game, 5)
    assert game.verdict is None
    game.battle.wound(troop, 10_000)
    wait(game, 1)
    assert game.verdict == (None, 0)


def test_colour_and_a_gauge_show_health(village):
    game, colours, percents = village((HUT, 100)), set(), []
    for tenths in (0, 6, 3):
        game.battle.hurt(0, game.edition.figures.buildings[HUT].health * tenths // 10)
        colours.add(game.look().sprites[1].colour)
        percents.append(scene(game).gauges[3])
    assert (len(colours), percents) == (3, [100, 40, 10])


@pytest.mark.parametrize("hero", ["king", "queen"])
@pytest.mark.parametrize(("player", "level", "winner"), [("cyborg", 1, 0), ("moron", 3, None)])
def test_the_computers_games_end(scorch, tmp_path, edition, hero, player, level, winner):
    match = {"mode": "siege", "edition": edition, "seed": 1, "players": [{"level": player}]}
    match["options"] = {"level": level, "hero": hero}
    (tmp_path / "m.json").write_text(json.dumps(match))
    last = json.loads(scorch("simulate", "m.json", "--json").out.splitlines()[-1])
    assert (last["event"], last["mode"], last["winner"]) == ("end", "siege", winner)


def test_a_map_that_is_no_village_says_what_it_lacks():
    with pytest.raises(ValueError, match="needs 3 entry points, not 0"):
        SiegeOptions(map=MapPlan("Plain", PLAIN))


class AnyOrders(RuleBasedStateMachine):
    @initialize(
        hero=st.sampled_from(Hero), where=st.sampled_from([(1, None), (2, None), (2, 6), (2, 16)])
    )
    def begin(self, hero, where):
        mode, options = SIEGE.in_edition(where[0]), SiegeOptions(hero=hero, village=where[1])
        self.session = Session(mode, SiegeSetup(PERSON, 1, options), built_in())
        self.screen = self.session.game.screen

    def give(self, order):
        if order and self.session.game.allows(order):
            self.screen.play(self.session.show(order).events)

    @rule(
        verb=st.sampled_from(VERBS),
        values=st.lists(st.integers(-1, 3), max_size=2),
    )
    def order(self, verb, values):
        for length in range(len(values) + 1):
            self.give(Order(verb, 0, tuple(values[:length])))

    @rule(
        hires=st.lists(st.tuples(st.integers(-1, 12), st.integers(-1, 21))), lead=st.integers(-1, 3)
    )
    def muster(self, hires, lead):
        for hire in hires:
            self.give(Order("hire", 0, hire))
        self.give(Order("lead", 0, (lead % 2, lead)))
        self.give(Order("march", 0))

    @rule(angle=st.integers(-1, 181), force=st.integers(-1, 991), shell=st.integers(-1, 4))
    def shoot(self, angle, force, shell):
        for order in (Order("gun", 0), Order("aim", 0, (angle, force, shell)), Order("fire", 0)):
            self.give(order)

    @rule(ticks=st.integers(1, 30))
    def wait(self, ticks):
        for _ in range(ticks):
            self.give(self.session.game.unprompted)

    @invariant()
    def is_sound(self):
        game = self.session.game
        assert min(game.reserves + game.spells + game.shells) >= 0
        assert not game.raid or game.raid.war.cost(game.army) <= game.raid.budget
        assert game.battle.ground == game.field.heights
        assert all(one.y < game.battle.ground[one.x] for one in game.battle.fighters)
        assert np.array_equal(self.screen.data, game.screen.data)

    def teardown(self):
        again = session_of(replay_of(self.session), built_in())
        assert again.game.checksum() == self.session.game.checksum()


TestAnyOrders = AnyOrders.TestCase
TestAnyOrders.settings = settings(max_examples=12, stateful_step_count=20)
