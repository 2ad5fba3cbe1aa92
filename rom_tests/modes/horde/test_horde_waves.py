"""Waves, credits, whole missions, and the files that hold them."""

import json
from dataclasses import replace

import numpy as np
import pytest
from horde_field import (
    ONE_SCOUT,
    acquire,
    give,
    new_game,
    place,
    quiet_game,
    setup_of,
    shot_at,
    steps,
    volley,
)
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from atari_port.audio import FRAME_RATE
from atari_port.content import built_in
from atari_port.errors import ScorchError
from atari_port.files.json_input import Field, read_json
from atari_port.kit.rules.contenders import Skill
from atari_port.kit.rules.orders import TICK, Order
from atari_port.modes.horde.mode import HORDE
from atari_port.modes.horde.online import HordeOnline
from atari_port.modes.horde.pictures.main import HordePictures
from atari_port.modes.horde.report import HordeReport
from atari_port.modes.horde.rules import art, mission_files, orders, words
from atari_port.modes.horde.rules.actors import HULL, Credits, Deed
from atari_port.modes.horde.rules.figures import (
    MARCH_STEPS,
    Difficulty,
    Kind,
    Role,
    Upgrade,
)
from atari_port.modes.horde.rules.game import HordeGame
from atari_port.modes.horde.rules.honours import ACHIEVEMENTS, earned_by, grade
from atari_port.modes.horde.rules.missions import Group, Wave, route_of
from atari_port.modes.horde.rules.phase import Phase
from atari_port.modes.horde.rules.roster import roster_of
from atari_port.modes.horde.rules.setup import Defender, HordeSetup
from atari_port.modes.horde.rules.state import Haul
from atari_port.modes.horde.storage.progress import HordeProgress
from atari_port.plans.maps import MapPlan, Piece, PieceKind
from atari_port.plans.text import format_plan
from atari_port.replay import replay_of, session_of
from atari_port.session import Session
from atari_port.video import Painter, View

MIXED = Wave(
    (Group(Kind.SCOUT, 8), Group(Kind.HEAVY, giant=True), Group(Kind.PYRO, 4, critical=True)),
    support=(Group(Kind.SNIPER),),
)


def destroy_all(game):
    for robot in game.arena.targets:
        game.arena.hurt(robot, 99_999, game.tanks[0])


def read(tmp_path, **options):
    match = {"players": [{"level": "cyborg"}], "options": options}
    (tmp_path / "match.json").write_text(json.dumps(match))
    return HORDE.read_setup(read_json(tmp_path / "match.json"))


def test_the_briefing_names_the_wave_its_total_each_kind_the_support_and_the_criticals(edition):
    assert words.briefing(new_game(*edition.figures.team[:4], waves=[MIXED])) == [
        "Wave 1 has 13 robots:",
        " 8 scouts           1 giant heavy",
        " 4 critical pyros",
        "Endless support: snipers",
    ]


def test_waves_grow_with_the_team_and_with_each_of_five_difficulties(edition):
    def weight(difficulty, tanks):
        roster = roster_of(edition, MIXED, difficulty, tanks)
        return sum(roster.figures(one.kind, one.giant).health for one in roster.recruits)

    assert list(Difficulty) == ["normal", "intermediate", "advanced", "expert", "nightmare"]
    by_team = [weight(Difficulty.NORMAL, tanks) for tanks in range(1, 7)]
    for weights in (by_team, [weight(difficulty, 4) for difficulty in Difficulty]):
        assert weights == sorted(set(weights))


def test_support_keeps_coming_until_the_roster_is_destroyed(edition):
    game = new_game(waves=[Wave((Group(Kind.SNIPER),), (Group(Kind.SPY),)), ONE_SCOUT])
    for _ in range(4 * 15):
        steps(game, 1)
        for robot in game.arena.targets:
            game.arena.hurt(robot, 999 * (not robot.listed), game.tanks[0])
    assert (game.tanks[0].deeds[Deed.KILLS], game.wave) == (3, 1)
    destroy_all(game)
    steps(game, 1)
    assert (game.wave, game.phase, game.arena.robots) == (2, Phase.PREPARE, [])


@pytest.mark.parametrize(("wait", "haul"), [(0, 600), (4 * MARCH_STEPS, 250)])
def test_credits_fade_and_all_of_them_earn_100_more(edition, wait, haul):
    game = new_game(waves=[Wave((Group(Kind.SNIPER, 5),), credits=500, pace=30), ONE_SCOUT])
    game.tanks[0].x, game.tanks[0].invulnerable = 20, 999
    steps(game, MARCH_STEPS)
    game.arena.hurt(game.arena.robots[0], 999, game.tanks[0])
    steps(game, wait)
    destroy_all(game)
    steps(game, 1)
    assert game.purse(game.tanks[0]) == 400 + haul


def test_credits_are_collected_by_driving_and_everybody_gets_them(edition):
    game = quiet_game(Role.SOLDIER, Role.HEAVY)
    game.arena.credits = Credits(120, 30, 99), Credits(130, 5, 99)
    give(game, orders.DRIVE, 200)
    assert (game.tanks[0].x, [game.purse(tank) for tank in game.tanks]) == (96, [430, 430])
    assert not game.allows(Order(orders.DRIVE, 0, (1,)))


def test_grades_go_from_f_to_a_plus(edition):
    shares = (0, 39, 40, 60, 75, 90, 99, 100)
    assert " ".join(grade(edition, [Haul(share, 100)]) for share in shares) == "F F D C B A A A+"


def test_a_lost_wave_starts_again_and_computers_give_up_after_three_tries():
    wall = Wave((Group(Kind.JUGGERNAUT, 20),), pace=30)
    session = Session(HORDE, setup_of(waves=[wall], level=Skill.CYBORG), built_in())
    assert list(HordeReport().log(session)) == [
        *[{"event": "wave", "wave": 1, "beaten": False}] * 3,
        {"event": "end", "mode": "horde", "winner": None, "score": 0},
    ]


def test_people_may_try_for_as_long_as_they_like(edition):
    game = new_game(Role.SOLDIER, Role.HEAVY)
    while game.failures < 4:
        steps(game, 1)
    give(game, orders.CONCEDE, seat=1)
    assert not game.verdict
    give(game, orders.CONCEDE)
    assert game.verdict.winner is None


@pytest.mark.parametrize(("level", "winner"), [(Skill.CYBORG, 0), (Skill.MORON, None)])
def test_a_whole_mission_and_its_replay(edition, level, winner):
    session = Session(HORDE, HordeSetup((Defender(level),) * 4, seed=5), built_in())
    session.run()
    game = session.game
    assert (game.verdict.winner, [tank.role for tank in game.tanks]) == (
        winner,
        [*edition.figures.team[:4]],
    )
    assert ("Sealed Tight" in earned_by(game, game.tanks[0])) == (winner == 0)
    assert session_of(replay_of(session), built_in()).game.checksum() == game.checksum()


def test_a_career_keeps_the_hardest_win_and_only_its_own_seats_achievements(edition):
    game = HordeGame(edition, HordeSetup((Defender(Skill.HUMAN),) * 2), built_in())
    game.hauls = (Haul(1, 2),) * len(game.mission.waves)
    game.tanks[1].note(Deed.BURIALS)
    earned = ("Not a Scratch", "Sealed Tight")
    assert HordeProgress().after(game, (0,)) == HordeProgress(
        True, earned, {"foothills": Difficulty.NORMAL}
    )
    veteran = HordeProgress(True, earned, {"foothills": Difficulty.EXPERT})
    assert veteran.after(game, (1,)) == replace(veteran, achievements=(*earned, "Undertaker"))


def test_there_are_12_achievements_or_more_and_none_is_free(edition):
    game = new_game()
    assert len({one.name for one in ACHIEVEMENTS}) >= 12
    assert not earned_by(game, game.tanks[0])


@pytest.mark.parametrize("role", Role)
def test_six_long_shots_and_a_march_take_about_15_seconds_at_most(edition, role):
    game = quiet_game(*[role] * 6, x=90)
    for tank in game.tanks:
        tank.levels = {(role, arm, Upgrade.RATE): 2 for arm in (HULL, 0) if role is Role.SOLDIER}
        give(game, orders.FIRE, *shot_at(game, tank.arms[0].label, 280, tank.seat), seat=tank.seat)
    start = game.frame
    volley(game)
    steps(game, MARCH_STEPS)
    assert game.frame - start <= 15.5 * FRAME_RATE


@pytest.mark.parametrize("role", Role)
def test_each_weapon_can_be_watched_in_both_views(edition, role):
    game, painters = quiet_game(role), [Painter(built_in(), view) for view in View]
    for kind in Kind:
        place(game, kind, 75 + 15 * len(game.arena.robots), health=9999, sapped=99)
    for arm in game.tanks[0].arms:
        game.phase, game.tanks[0].is_ready = Phase.AIM, False
        acquire(game, arm.label)
        give(game, orders.FIRE, *shot_at(game, arm.label, 150))
        screen, events = game.screen, game.record(TICK).events
        pictures = {one.paint(HordePictures().page(game, screen, 0)).tobytes() for one in painters}
        for part in np.split(events, np.flatnonzero(np.diff(events["frame"] // 8)) + 1):
            screen.play(part)
            pictures |= {
                one.paint(HordePictures().page(game, screen, 0)).tobytes() for one in painters
            }
        assert len(pictures) > len(painters)


def test_every_picture_has_its_own_outline_in_both_views():
    for view in (0, 1):
        shapes = [
            tuple(tuple(m != "." for m in row.split()[view]) for row in rows if row.split()[view:])
            for rows in art._PICTURES.values()
        ]
        assert len(set(shapes)) == len(shapes)


def test_seven_maps_have_five_waves_or_more_with_every_kind_of_robot(edition):
    missions = edition.missions.values()
    assert len({mission.map.heights for mission in missions}) == 7
    assert min(len(mission.waves) for mission in missions) >= 5
    kinds = {one.kind for mission in missions for wave in mission.waves for one in wave.robots}
    assert kinds == {*Role, Kind.JUGGERNAUT}


def test_an_edited_mission_on_an_editors_map_travels_whole(edition, tmp_path):
    plan = MapPlan("Mine", (150,) * 200, (Piece(PieceKind.HATCH, 180), Piece(PieceKind.ENTRY, 0)))
    copy = mission_files.copy_for_editing(edition, "quarry")
    (copy.parent / "mine").write_bytes(format_plan(plan))
    copy.write_text(copy.read_text().replace('"map": "Quarry"', '"map": "mine"'))
    setup = read(tmp_path, map=copy.stem)
    assert setup.options.map == replace(edition.missions["quarry"], map=plan)
    assert read(tmp_path, map=str(copy)).options == setup.options
    assert read(tmp_path, map=str(copy.parent / "mine")).options.map.map == plan
    assert route_of(plan)[1:3] == (15, 195)
    (tmp_path / "sent.json").write_text(json.dumps(HORDE.write_setup(setup)))
    copy.unlink()
    assert HORDE.read_setup(read_json(tmp_path / "sent.json"), needs_seed=True) == setup


def test_a_room_or_a_replay_opens_no_file(edition):
    copy = mission_files.copy_for_editing(edition, "quarry")
    for name in (str(copy), copy.stem):
        match = {"seed": 1, "players": [{"level": "human"}], "options": {"map": name}}
        with pytest.raises(ScorchError, match=r"options\.map: "):
            HordeOnline(HORDE).set_up(Field(match, "room"))


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"count": 9', '"count": 0', r"waves\[1\]\.robots\[1\]\.count: must be"),
        ('"soldier"', '"soldeir"', r"waves\[1\]\.robots\[1\]\.kind: .*soldier"),
        ('"soldier"', '"buster"', r"waves\[1\]\.robots\[1\]: kind: a buster comes by itself"),
        ('"pace"', '"speed"', r"waves\[1\]: .*speed"),
        ('"map": "Quarry"', '"map": "gone.json"', r"map: .*gone\.json"),
        ('"version": 1', '"version": 2', "newer Scorch"),
    ],
)
def test_a_wrong_value_in_a_mission_is_named(edition, tmp_path, old, new, message):
    copy = mission_files.copy_for_editing(edition, "quarry")
    copy.write_text(copy.read_text().replace(old, new, 1))
    with pytest.raises(ScorchError, match=message):
        read(tmp_path, map=str(copy))


VERBS = [orders.DRIVE, orders.READY, orders.USE, orders.BUY, orders.REFILL, orders.DRINK]
VERBS += [orders.BECOME, orders.BUILD, orders.CONCEDE, orders.JOIN, orders.FIRE, "go", "t", "seat"]
VERBS += [orders.UNDO, orders.TELL]


class AnyOrders(RuleBasedStateMachine):
    @initialize(roles=st.lists(st.sampled_from(Role), min_size=1, max_size=3), x=st.integers(0, 9))
    def begin(self, roles, x):
        heights = [20 + (n * x) % 181 for n in range(320 - 16 * x)]
        setup = setup_of(*roles, waves=[MIXED, ONE_SCOUT], heights=heights, allies=roles[1:])
        self.session = Session(HORDE, setup, built_in())
        self.screen = self.session.game.screen

    def give(self, order):
        if order and self.session.game.allows(order):
            self.screen.play(self.session.show(order).events)

    @rule(
        verb=st.sampled_from(VERBS),
        seat=st.integers(0, 6),
        values=st.lists(st.integers(-1, 9) | st.integers(-999, 999), max_size=4),
    )
    def order(self, verb, seat, values):
        for length in range(len(values) + 1):
            self.give(Order(verb, seat % 4, tuple(values[:length])))

    @rule(arm=st.integers(-1, 5), angle=st.integers(-61, 241), force=st.integers(-1, 1001))
    def volley(self, arm, angle, force):
        for seat in range(len(self.session.game.tanks)):
            self.give(Order(orders.FIRE, seat, (arm, angle, force)))
            self.give(Order(orders.READY, seat))
        for _ in range(12):
            self.give(self.session.game.unprompted)

    @invariant()
    def is_sound(self):
        game = self.session.game
        assert game.deciders or game.unprompted or game.over
        assert all(min(*tank.ammunition, tank.fuel, tank.health) >= 0 for tank in game.tanks)
        assert all(0 <= one.x < 320 for one in (*game.tanks, *game.arena.robots))
        assert np.array_equal(self.screen.data, game.screen.data)

    def teardown(self):
        again = session_of(replay_of(self.session), built_in())
        assert again.game.checksum() == self.session.game.checksum()


TestAnyOrders = AnyOrders.TestCase
TestAnyOrders.settings = settings(max_examples=8, stateful_step_count=15)
