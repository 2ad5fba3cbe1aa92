import json
from collections import Counter

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from atari_port.content import built_in
from atari_port.kit.rules.contenders import Contender, Skill
from atari_port.kit.rules.look import notes_on
from atari_port.kit.rules.orders import TICK, Order
from atari_port.modes.siege.mode import SIEGE
from atari_port.modes.siege.rules import game as orders
from atari_port.modes.siege.rules.defences import reaches
from atari_port.modes.siege.rules.figures import SHELLS, TROOPS, Kind, Shell
from atari_port.modes.siege.rules.game import SiegeGame
from atari_port.modes.siege.rules.look import SiegeNotes
from atari_port.modes.siege.rules.setup import Hero, SiegeOptions, SiegeSetup
from atari_port.plans.maps import MapPlan, Piece, PieceKind
from atari_port.replay import replay_of, session_of
from atari_port.session import Session

HALL, HUT, WALL = PieceKind.TOWN_HALL, PieceKind.HUT, PieceKind.WALL
CANNON, TOWER = PieceKind.CANNON, PieceKind.TOWER
PLAIN = (150,) * 320
EDITION = SIEGE.in_edition(1).rules
FIGURES = EDITION.figures
PERSON = (Contender(Skill.HUMAN),)
RAGE, HEAL = range(2)


def village(*pieces, hero=Hero.KING, heights=PLAIN):
    """The hero starts at x 20, the entries are at 20, 160 and 300, and the hall is far away."""
    entries = [(PieceKind.ENTRY, x - 4) for x in (20, 160, 300)]
    plan = MapPlan("Test", heights, tuple(Piece(*one) for one in (*pieces, (HALL, 270), *entries)))
    return SiegeGame(EDITION, SiegeSetup(PERSON, 1, SiegeOptions(3, hero, plan)), built_in())


def give(game, verb, *values):
    game.apply(Order(verb, 0, values))


def wait(game, ticks):
    for _ in range(ticks):
        if not game.verdict:
            game.apply(TICK)


def send(game, kind, entry=0):
    give(game, orders.SEND, TROOPS.index(kind), entry)
    return game.battle.fighters[-1]


def lost(game):
    """By each of the pieces that the test has placed."""
    return [FIGURES.buildings[one.kind].health - one.health for one in game.battle.buildings[:-1]]


def scene(game):
    return SiegeNotes.unpack(notes_on(game.screen))


def shell(game, kind, x):
    """Fire the shot that lands nearest to x."""
    give(game, orders.MAN)
    guns = (orders.SiegeGun(60, force, SHELLS.index(kind)) for force in range(100, 700, 2))
    gun = min(guns, key=lambda gun: abs(game.field.trace(game.launch(gun)).impact.x - x))
    give(game, orders.AIM, *gun[:3])
    give(game, orders.FIRE)


@pytest.mark.parametrize(("level", "defences"), [(1, 2), (2, 3), (3, 4)])
def test_each_level_has_its_village(level, defences):
    battle = SiegeGame(EDITION, SiegeSetup(PERSON, 1, SiegeOptions(level)), built_in()).battle
    counts = Counter(one.kind for one in battle.buildings)
    assert [counts[kind] for kind in (HALL, HUT, CANNON, TOWER)] == [1, 5, defences, defences]
    assert len(battle.entries) == 3
    sizes = {one.kind: one.hitbox[2:4] for one in battle.buildings}
    assert (sizes[HALL], sizes[HUT]) == ((3 * 4, 4 * 4), (2 * 4, 2 * 4))
    [hall] = (one.left for one in battle.buildings if one.kind is HALL)
    walls = [one.left for one in battle.buildings if one.kind is WALL]
    assert min(walls) < hall < max(walls)


@pytest.mark.parametrize(("left", "is_hit"), [(23, True), (26, True), (27, False), (8, False)])
def test_the_king_strikes_the_tile_in_front_of_him(left, is_hit):
    game = village((HUT, left))
    give(game, orders.STRIKE)
    assert lost(game) == [FIGURES.fighters[Kind.KING].damage * is_hit]
    assert not game.allows(Order(orders.VOLLEY, 0))


def test_the_hero_is_steered_and_shows_which_way_it_faces():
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
def test_the_queens_arrows_hit_all_in_their_square(verb, ahead, side, delay):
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
        assert lost(game) == [0 if outside else FIGURES.fighters[Kind.QUEEN].damage] * 2


def test_a_cannon_reaches_two_tiles_and_only_the_ground_and_a_tower_hits_fliers():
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
    assert balloon.health < FIGURES.fighters[Kind.BALLOON].health


def test_barbarians_go_to_the_nearest_building_and_break_the_wall_in_their_way():
    game = village((HUT, 100), (WALL, 180), (HUT, 188))
    send(game, Kind.BARBARIAN, entry=1)
    wait(game, 100)
    assert [bool(each) for each in lost(game)] == [False, True, False]
    wait(game, 500)
    assert [bool(each) for each in lost(game)] == [False, True, True]


def test_archers_shoot_over_walls():
    game = village((WALL, 50), (HUT, 58))
    send(game, Kind.ARCHER)
    wait(game, 100)
    assert [bool(each) for each in lost(game)] == [False, True]


def test_balloons_fly_over_everything_to_the_defences():
    game = village((HUT, 30), (WALL, 40), (CANNON, 60))
    send(game, Kind.BALLOON)
    wait(game, 200)
    assert [bool(each) for each in lost(game)] == [False, False, True]


def test_troops_are_limited_and_come_in_at_three_points():
    game = village()
    assert [send(game, Kind.BALLOON, entry).x for entry in (0, 1, 2, 0)] == [20, 160, 300, 20]
    assert not game.allows(Order(orders.SEND, 0, (TROOPS.index(Kind.BALLOON), 0)))
    assert not game.allows(Order(orders.SEND, 0, (0, 3)))


def test_rage_doubles_speed_and_damage_and_is_announced():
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


def test_heal_mends_the_living_and_is_announced():
    game = village()
    troop = send(game, Kind.BARBARIAN)
    game.battle.hero.health, troop.health = 0, 1
    give(game, orders.CAST, HEAL)
    assert (game.battle.hero.health, troop.health) == (0, 41)
    assert scene(game).cry.startswith("Heal")
    assert not game.allows(Order(orders.CAST, 0, (HEAL,)))


def test_time_stands_still_at_the_gun_which_has_few_shells():
    game = village()
    troop = send(game, Kind.BARBARIAN)
    give(game, orders.MAN)
    assert game.unprompted is None
    give(game, orders.LEAVE)
    for _ in range(sum(FIGURES.shells.values())):
        give(game, orders.MAN)
        give(game, orders.FIRE)
    assert (game.battle.tick, troop.x, game.allows(Order(orders.MAN, 0))) == (0, 20, False)


def test_an_undermined_tower_falls_and_is_hurt():
    game = village((TOWER, 120))
    shell(game, Shell.DIGGER, 110)
    tower = game.battle.buildings[0]
    assert tower.foot == game.field.heights[tower.middle] - 1 > 155
    assert lost(game) == [(tower.foot - 149) * FIGURES.fall_damage]


def test_a_heap_takes_troops_over_a_wall():
    game = village((WALL, 120), (HUT, 150))
    shell(game, Shell.DIRT, 116)
    send(game, Kind.BARBARIAN)
    wait(game, 500)
    assert [bool(each) for each in lost(game)] == [False, True]


def test_troops_climb_slowly():
    reached = []
    for heights in (PLAIN, tuple(max(190 - x, 40) for x in range(320))):
        game = village(heights=heights)
        troop = send(game, Kind.BARBARIAN)
        wait(game, 100)
        reached.append(troop.x - 20)
    assert 0 < reached[1] < reached[0] * 0.6


@settings(max_examples=10)
@given(
    st.lists(st.sampled_from([40, 120, 199, 200]), min_size=8, max_size=8), st.sampled_from(TROOPS)
)
def test_no_troop_is_stuck_for_good(steps, kind):
    heights = (150,) * 232 + tuple(np.repeat(steps, 4).tolist()) + (150,) * 56
    game = village((WALL, 250), heights=heights)
    troop = send(game, kind, entry=1)
    troop.x = 230
    for _ in range(50):
        wait(game, 50)
        if game.battle.buildings[-1].health < FIGURES.buildings[HALL].health:
            return
    pytest.fail(f"it is still at {troop.x}")


def test_it_is_won_with_the_walls_standing_and_lost_when_all_are_down():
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


def test_colour_and_a_gauge_show_health():
    game, colours, percents = village((HUT, 100)), set(), []
    for damage in (0, 240, 120):
        game.battle.hurt(0, damage)
        colours.add(game.look().sprites[1].colour)
        percents.append(scene(game).gauges[3])
    assert (len(colours), percents) == (3, [100, 40, 10])


@pytest.mark.parametrize("hero", ["king", "queen"])
@pytest.mark.parametrize(("player", "level", "winner"), [("cyborg", 1, 0), ("moron", 3, None)])
def test_the_computers_games_end(scorch, tmp_path, hero, player, level, winner):
    options = {"level": level, "hero": hero}
    match = {"mode": "siege", "seed": 1, "options": options, "players": [{"level": player}]}
    (tmp_path / "m.json").write_text(json.dumps(match))
    last = json.loads(scorch("simulate", "m.json", "--json").out.splitlines()[-1])
    assert (last["event"], last["mode"], last["winner"]) == ("end", "siege", winner)


def test_a_map_that_is_no_village_says_what_it_lacks():
    with pytest.raises(ValueError, match="needs 3 entry points, not 0"):
        SiegeOptions(map=MapPlan("Plain", PLAIN))


class AnyOrders(RuleBasedStateMachine):
    @initialize(hero=st.sampled_from(Hero))
    def begin(self, hero):
        self.session = Session(SIEGE, SiegeSetup(PERSON, 1, SiegeOptions(1, hero)), built_in())
        self.screen = self.session.game.screen

    def give(self, order):
        if order and self.session.game.allows(order):
            self.screen.play(self.session.show(order).events)

    @rule(
        verb=st.sampled_from(["go", "hit", "volley", "send", "cast", "gun", "fire", "leave", "x"]),
        values=st.lists(st.integers(-1, 3), max_size=2),
    )
    def order(self, verb, values):
        for length in range(len(values) + 1):
            self.give(Order(verb, 0, tuple(values[:length])))

    @rule(angle=st.integers(-1, 181), force=st.integers(-1, 991), shell=st.integers(-1, 3))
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
        assert game.battle.ground == game.field.heights
        assert all(one.y < game.battle.ground[one.x] for one in game.battle.fighters)
        assert np.array_equal(self.screen.data, game.screen.data)

    def teardown(self):
        again = session_of(replay_of(self.session), built_in())
        assert again.game.checksum() == self.session.game.checksum()


TestAnyOrders = AnyOrders.TestCase
TestAnyOrders.settings = settings(max_examples=12, stateful_step_count=20)
