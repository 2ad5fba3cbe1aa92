"""Actors, gauges, damage, deaths and the dashboard, in each mode on a field."""

from dataclasses import replace
from functools import cache
from itertools import combinations
from unittest.mock import Mock

import numpy as np
import pytest
from campaign_desk import Player
from phone import Phone

from atari_port.content import built_in
from atari_port.core import Screen
from atari_port.kit.rules.contenders import Contender, Skill
from atari_port.kit.rules.orders import TICK
from atari_port.modes.campaign.pictures.dashboard import Member
from atari_port.modes.campaign.pictures.page import FieldPage
from atari_port.modes.campaign.rules import harm, scene
from atari_port.modes.campaign.rules.battle import Battle
from atari_port.modes.campaign.rules.edition import EDITIONS
from atari_port.modes.campaign.rules.figures import Model, Part
from atari_port.modes.campaign.rules.perks import Perk
from atari_port.modes.horde.mode import HORDE
from atari_port.modes.horde.pictures.page import HordePage
from atari_port.modes.horde.rules.arrivals import add
from atari_port.modes.horde.rules.figures import Difficulty, Kind, Role
from atari_port.modes.horde.rules.game import HordeGame
from atari_port.modes.horde.rules.missions import Group, Mission, Wave
from atari_port.modes.horde.rules.setup import Defender, HordeOptions, HordeSetup
from atari_port.modes.siege.mode import SIEGE
from atari_port.modes.siege.pictures.page import SiegePage
from atari_port.modes.siege.rules.figures import TROOPS
from atari_port.modes.siege.rules.game import SiegeGame
from atari_port.modes.siege.rules.setup import Hero, SiegeOptions, SiegeSetup
from atari_port.plans.maps import MapPlan, Piece, PieceKind
from atari_port.video import (
    BattlePage,
    Painter,
    Point,
    Standard,
    View,
    dashboard,
    in_picture,
    palette,
)
from atari_port.video.areas import field_of
from atari_port.video.colours import BLACK, WHITE
from atari_port.video.dashboard import CARD_LETTERS, ROWS
from atari_port.video.scenery.designs import NAMES
from atari_port.video.vitals import HURT, HURT_OURS, bar, health_colour
from rom_tests.support.campaign import FLOOR, battle_of, field, hit, tank

GREY = palette(Standard.PAL) @ (0.299, 0.587, 0.114)
LEVEL = (FLOOR,) * 320
VIEWS = pytest.mark.parametrize("view", View)


def campaign():
    """Each of these gives a game, its page, and the middles of its actors."""
    sides = [{first + 3 * n: tank(model=one) for n, one in enumerate(Model)} for first in (3, 24)]
    game = battle_of(*sides)
    return game, FieldPage, [unit.square * 8 + 4 for unit in game.units]


def horde():
    mission = Mission("Test", MapPlan("Test", LEVEL), (Wave((Group(Kind.SCOUT),)),))
    players = tuple(Defender(Skill.HUMAN, class_=role) for role in list(Role)[:3])
    setup = HordeSetup(players, 1, HordeOptions(mission, Difficulty.NORMAL))
    game = HordeGame(HORDE.rules, setup, built_in())
    for one in game.tanks:
        one.x = one.was = 40 + 22 * one.seat
    robots = [add(game.arena, Kind(role), 110 + 20 * n, False) for n, role in enumerate(Role)]
    for robot in robots:
        robot.disguised, robot.entered = False, True
    return game, HordePage, [one.x for one in (*game.tanks, *robots)]


def siege():
    kinds = (PieceKind.HUT, PieceKind.WALL, PieceKind.CANNON, PieceKind.TOWER, PieceKind.TOWN_HALL)
    pieces = [Piece(kind, 150 + 30 * n) for n, kind in enumerate(kinds)]
    pieces += [Piece(PieceKind.ENTRY, x) for x in (0, 2, 4)]
    options = SiegeOptions(3, Hero.KING, MapPlan("Test", LEVEL, tuple(pieces)))
    game = SiegeGame(SIEGE.rules, SiegeSetup((Contender(Skill.HUMAN),), 1, options), built_in())
    for kind in TROOPS[:2]:
        game.battle.fighters.append(game.battle.newcomer(kind, 0))
    for number, one in enumerate(game.battle.fighters):
        one.x = 50 + 30 * number
    middles = [one.x for one in game.battle.fighters] + [
        one.middle for one in game.battle.buildings
    ]
    return game, SiegePage, middles


MODES = pytest.mark.parametrize("mode", [campaign, horde, siege])


@cache
def painter(view):
    return Painter(built_in(), view)


def shown(page, view=View.NATIVE, pointer=None):
    at = pointer and in_picture(Point(*pointer), view)
    return field_of(painter(view).draw([page], at).frame, view)


def part(picture, left, right, top, bottom):
    """By the playfield's pixels."""
    rows, columns = picture.shape
    down, across = rows / 200, columns / 320
    return picture[int(top * down) : int(bottom * down), int(left * across) : int(right * across)]


def card(page, view=View.NATIVE, pointer=None):
    return part(shown(page, view, pointer), 130, 320, 0, ROWS - 2)


def portrait(page, view):
    return GREY[part(shown(page, view), 130, 194, 0, 40)]


@MODES
@VIEWS
def test_every_actor_stands_out_in_grey_from_every_scenery(mode, view):
    """Of 255 greys, much of it is 60 lighter than what it covers, and its edge is nearly black."""
    game, page, middles = mode()
    for scenery in ("", *NAMES):
        game.field.paint_as(scenery)
        screen = game.screen
        with_actors, bare = shown(page(screen), view), shown(BattlePage(screen), view)
        for x in middles:
            front, back = (part(one, x - 9, x + 9, FLOOR - 7, FLOOR) for one in (with_actors, bare))
            is_actor = front != back
            lighter = GREY[front] - GREY[back] >= 60
            assert lighter.sum() >= 0.25 * is_actor.sum() > 0, (scenery, x)
            is_body = is_actor & (front != BLACK)
            for row in np.flatnonzero(is_body.any(axis=1)):
                first, last = np.flatnonzero(is_body[row])[[0, -1]]
                assert front[row, first - 1] == front[row, last + 1] == BLACK, (scenery, x)


@VIEWS
def test_the_sides_and_the_models_differ_in_outline(view):
    game, _, _ = campaign()
    game.units = [unit._replace(facing=1) for unit in game.units]
    drawn = shown(FieldPage(game.screen), view) != shown(BattlePage(game.screen), view)
    lefts = [unit.square * 8 - 6 for unit in game.units]
    shapes = [part(drawn, left, left + 20, FLOOR - 13, FLOOR) for left in lefts]
    assert all((one != other).sum() >= 4 for one, other in combinations(shapes, 2))


def test_a_gauge_is_empty_only_when_dead_and_full_only_when_whole():
    filled = [(bar(8, 4, n)[1:3] == health_colour(n)).sum() for n in (0, 1, 99, 100)]
    assert filled == [0, 2, 10, 12]


@VIEWS
def test_a_hit_shows_its_damage_on_either_side_in_each_mode(view):
    battle, robots, village = campaign()[0], horde()[0], siege()[0]
    hit(battle, 3, 9, Part.HULL)
    robots.arena.hurt(robots.arena.robots[0], 9, None)
    robots.arena.hurt_ours(robots.tanks[0], 9)
    village.battle.hurt(0, 9)
    village.battle.wound(village.battle.hero, 9)
    for page, x, ink in (
        (FieldPage(battle.screen), 196, HURT),
        (HordePage(robots.screen), 110, HURT),
        (HordePage(robots.screen), 40, HURT_OURS),
        (SiegePage(village.screen), 154, HURT),
        (SiegePage(village.screen), 50, HURT_OURS),
    ):
        assert (part(shown(page, view), x - 10, x + 10, FLOOR - 40, FLOOR - 15) == ink).sum() > 10


def test_a_death_is_a_fireball_in_horde_and_siege():
    robots, village = horde()[0], siege()[0]
    robots.arena.hurt(robots.arena.robots[0], 999, None)
    village.battle.hurt(0, 999)
    for _ in range(3):
        village.apply(TICK)
    for page, x in ((HordePage(robots.screen), 110), (SiegePage(village.screen), 154)):
        bare = shown(BattlePage(page.screen))
        assert (part(shown(page) != bare, x - 8, x + 8, FLOOR - 16, FLOOR + 4)).sum() > 100


def test_a_dead_tank_leaves_a_wreck_and_goes_to_the_end_of_the_strip():
    battle = campaign()[0]
    hit(battle, 0, 999, Part.HULL, by=3)
    canvas = painter(View.NATIVE).draw([FieldPage(battle.screen)])
    assert [area.target for area in canvas.areas] == [Member(1), Member(2)]
    drawn = shown(FieldPage(battle.screen)) != shown(BattlePage(battle.screen))
    assert part(drawn, 22, 34, FLOOR - 6, FLOOR).sum() > 40


@VIEWS
def test_the_large_tank_shows_its_model_weapons_plates_and_damage_in_grey(view):
    tanks = [tank(model=model) for model in Model]
    tanks += [tank(weapon) for weapon in ("popgun", "hailstorm", "missile", "spike")]
    tanks += [tank(None, "popgun")]
    tanks += [tank(armour={one: "iron-plate"}) for one in Part]
    tanks += [tank(damage={one: 25}) for one in Part]
    pages = [FieldPage(battle_of({3: one}, {30: tank()}).screen) for one in tanks]
    for one, other in combinations([portrait(page, view) for page in pages], 2):
        assert (abs(one - other) > 30).sum() >= 4


@pytest.mark.parametrize("mode", [horde, siege])
def test_a_health_of_four_digits_cuts_no_word_on_the_card(mode, monkeypatch):
    game, page, middles = mode()
    if mode is horde:
        monkeypatch.setattr(type(game.tanks[0]), "full_health", 1040)
        game._shown = None
    spy = Mock(wraps=dashboard._panels)
    monkeypatch.setattr(dashboard, "_panels", spy)
    for x in middles:
        card(page(game.screen), pointer=(x, FLOOR - 6))
    lines = [line for call in spy.call_args_list for line in call.args[-1].lines]
    widths = {len(f"{text} {figure}") for text, figure, _ in lines if len(figure) == 4}
    assert max(widths) == CARD_LETTERS


@MODES
def test_pointing_at_an_actor_shows_it_large(mode):
    game, page, middles = mode()
    cards = {card(page(game.screen), pointer=(x, FLOOR - 6)).tobytes() for x in middles}
    assert len(cards) >= len(middles) - (mode is siege)  # a whole wall has nothing to tell


@MODES
@VIEWS
def test_a_shell_is_seen_in_front_of_the_dashboard(mode, view):
    game, page, _ = mode()
    screen = Screen(game.screen.data.copy())
    for x, y in ((21, 14), (163, 30), (251, 5)):
        screen.playfield[y, x // 8] &= ~np.uint8(0x80 >> x % 8)
        around = part(shown(page(screen), view), x - 3, x + 4, y - 2, y + 3)
        assert set(around.flat) == {BLACK, WHITE}
        assert (around == WHITE).sum() >= 8


def test_every_kind_of_robot_has_a_large_picture_of_its_own():
    game, pictures = horde()[0], set()
    for kind in Kind:
        game.arena.robots = []
        add(game.arena, kind, 200, False).disguised = False
        pictures.add(
            part(shown(HordePage(game.screen), pointer=(200, FLOOR - 6)), 130, 194, 0, 40).tobytes()
        )
    assert len(pictures) == len(Kind)


def test_a_tank_on_a_peak_is_in_front_of_the_dashboard_and_can_be_clicked():
    peak = dict.fromkeys(range(1, 4), FLOOR - 20)
    desk = Player(field({20: tank(), 2: tank()}, {30: tank()}, rises=peak))
    low = battle_of({20: tank(), 2: tank()}, {30: tank()})
    high, level = shown(desk.page), shown(FieldPage(low.screen))
    assert np.array_equal(high[16:20, 16:24], level[FLOOR - 4 : FLOOR, 16:24])
    desk.click(in_picture(Point(20, 16), desk.settings.shown_view))
    assert desk.host.stage.unit.number == 1


@pytest.mark.parametrize(("peak", "is_drawn"), [(2, True), (23, False)])
def test_the_large_view_gives_way_to_a_peak_in_front_of_it(peak, is_drawn):
    desk = Player(field({10: tank()}, {30: tank()}, rises={peak: FLOOR - 40}))
    assert (len(np.unique(shown(desk.page)[:36, 132:180])) > 1) == is_drawn


@pytest.mark.parametrize("by_touch", [False, True])
@VIEWS
def test_a_click_or_a_tap_in_the_strip_chooses_and_one_on_the_card_does_not_drive(view, by_touch):
    desk = Player(field({20: tank(), 5: tank("spike")}, {30: tank()}))
    desk.settings.view = view
    if by_touch:
        Phone(desk)
    desk.hands_off()
    before = card(desk.page, view)
    desk.click(Member(1))
    assert desk.host.stage.unit.number == 1
    assert not np.array_equal(card(desk.page, view), before)
    desk.click(Member(0), in_picture(Point(180, 20), view))
    desk.ready()
    assert (desk.host.stage.unit.number, desk.verbs()) == (0, [])


def test_the_states_of_the_second_edition_are_on_the_field_and_on_the_card():
    def after(**state):
        battle = Battle(EDITIONS[2], field({5: tank()}, {30: tank()}), built_in())
        battle.turn, battle.side = state.pop("turn", 5), 0
        battle.smoke, battle.lit = state.pop("smoke", {}), frozenset(state.pop("lit", ()))
        battle.put(battle.units[0]._replace(**{"points": 30, **state}))
        page = FieldPage(battle.screen)
        return part(shown(page), 20, 80, FLOOR - 40, FLOOR + 20).tobytes(), card(page).tobytes()

    own = [after(), after(depth=9), after(on_guard=True), after(lit=[5])]
    assert len({picture for pair in own for picture in pair}) == 2 * len(own)
    assert own[0][0] not in (after(turn=1)[0], after(smoke={7: 9})[0])


def test_a_tank_that_falls_is_seen_on_its_way_down():
    setup = field({5: tank("missile")}, {30: tank()}, rises={30: 30})
    battle = Battle(EDITIONS[2], setup, built_in())
    rows = []
    battle.show = lambda frames=0: rows.append(scene.place(battle, battle.units[1])[1])
    harm.set_off(battle, 0, battle.arsenal.by_id["heavy-riot-bomb"], 30)
    assert rows == sorted(rows)
    assert len(set(rows)) >= 5


def test_perks_are_on_the_card():
    def with_perks(*perks):
        one = replace(tank(experience=500), perks=perks)
        battle = Battle(EDITIONS[2], field({5: one}, {30: one}), built_in())
        return FieldPage(battle.screen)

    plain, eel, mole = with_perks(), with_perks(Perk.EEL), with_perks(Perk.MOLE)
    assert not np.array_equal(portrait(plain, View.SMALL), portrait(eel, View.SMALL))
    assert not np.array_equal(card(eel), card(mole))


def test_the_longest_names_on_the_fullest_field_fit_in_the_notes():
    plates = dict.fromkeys(Part, "glass-weave")
    one = tank("heavy-digger", "scattergun", name="🙂" * 10, armour=plates, damage={Part.HULL: 30})
    walls = [("wall", square) for square in range(40)] * 2
    setup = field(dict.fromkeys(range(6), one), dict.fromkeys(range(34, 40), one), walls)
    many = (replace(it, squad=replace(it.squad, tanks=(one,) * 20)) for it in setup.players)
    battle = Battle(EDITIONS[2], replace(setup, players=tuple(many)), built_in())
    for unit in battle.fighting():
        hit(battle, unit.number, 1, Part.HULL)
    assert len(painter(View.NATIVE).draw([FieldPage(battle.screen)]).areas) == 6
