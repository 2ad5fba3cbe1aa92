"""Horde by the keys, a stick with one button, the mouse, and in two windows of one room."""

from dataclasses import replace
from itertools import product

import numpy as np
import pytest
from online_desks import OnlineDesk
from phone import Phone
from small_text import has_whole
from ui_desk import Desk

from atari_port.core import Point
from atari_port.files.memory import Memory
from atari_port.modes.horde.mode import HORDE
from atari_port.modes.horde.pictures.dashboard import SeatTile
from atari_port.modes.horde.pictures.main import HordePictures
from atari_port.modes.horde.rules import mission_files
from atari_port.modes.horde.rules.actors import Credits, Deed
from atari_port.modes.horde.rules.arrivals import add
from atari_port.modes.horde.rules.art import NAMES
from atari_port.modes.horde.rules.figures import Difficulty, Duty, Kind, Role, Upgrade
from atari_port.modes.horde.rules.look import ROBOT_COLOURS
from atari_port.modes.horde.rules.phase import Phase
from atari_port.modes.horde.rules.scene import unpack
from atari_port.modes.horde.rules.state import Haul
from atari_port.modes.horde.screens.sights import sights_of
from atari_port.modes.horde.storage.bests import Run, memory_of_bests
from atari_port.modes.horde.storage.progress import HordeProgress
from atari_port.net.messages import Opening
from atari_port.ui.input.controls import Control
from atari_port.video import BoxPart, View, in_picture
from atari_port.video.banner import Banner
from atari_port.video.buttons import ButtonBar
from atari_port.video.marks import YELLOW
from atari_port.video.room import RoomBars, Status
from rom_tests.support.online_wires import Network


def turn(desk):
    desk.wait(2)
    desk.until(lambda: desk.host.stage.tank)
    desk.hands_off()
    return desk.host.stage.tank


def choose_on_form(desk, dials):
    for dial in (*dials, "Play"):
        [box] = desk.host.stage.overlays()
        row = next(row for row, line in enumerate(box.lines) if line.startswith(dial))
        desk.tap(*["down"] * ((row - box.cursor) % len(box.lines)), "return")


def begin(*dials):
    """Each dial is turned one step on."""
    desk = Desk()
    desk.choose("Horde")
    choose_on_form(desk, dials)
    turn(desk)
    return desk


def button(desk, label):
    desk.hover(Point(100, 100))
    return next(one.target for one in desk.host.stage.buttons() if one.label == label)


def by_stick(desk, start):
    row = next(row for row, line in enumerate(desk.box.lines) if line.startswith(start))
    desk.tap(*["down"] * ((row - desk.box.cursor) % len(desk.box.lines)), "a", pad=0)


def test_two_people_take_turns_at_one_keyboard():
    desk = begin("People")
    for seat in (0, 1):
        assert turn(desk).seat == seat
        desk.tap("space", "space")
    x = turn(desk).x
    desk.tap("a", "left", "up", "tab", "space")
    assert (desk.game.tanks[0].x, desk.game.tanks[0].aim) == (x - 4, (1, 46, 402))
    assert (turn(desk).seat, desk.page.sights.angle) == (1, 45)


def test_a_stick_with_one_button_shops_drives_and_fires():
    desk = begin()
    desk.tap("a", pad=0)
    for line in ("Class", "Upgrades", "Napalm: damage", "Back", "Ready"):
        by_stick(desk, line)
    x = turn(desk).x
    for line in ("Weapon", "Drive"):
        if not desk.box:
            desk.hold("a", 30, pad=0)
        by_stick(desk, line)
    desk.tap("left", "a", "a", pad=0)
    tank = desk.game.tanks[0]
    assert (tank.role, tank.level(Upgrade.DAMAGE, 0)) == (Role.PYRO, 1)
    assert (tank.x, tank.aim.arm, tank.is_ready) == (x - 2, 1, True)


@pytest.mark.parametrize("view", View)
def test_the_mouse_shops_drives_and_fires(view):
    desk = begin()
    desk.settings.view = view
    desk.click(button(desk, "Upgrades"), "Rockets: damage", "Back")
    desk.click(in_picture(Point(100, 110), view))
    assert turn(desk).x == 100
    desk.click(button(desk, "Ready"))
    ground = desk.game.arena.ground[turn(desk).x]
    with desk.dragging(in_picture(Point(100, ground - 10), view)):
        desk.hover(in_picture(Point(100, ground - 70), view))
    desk.click(Control.PICK)
    tank = desk.game.tanks[0]
    assert (tank.aim.angle, tank.is_ready, tank.spent) == (90, True, 300)


def test_a_copied_mission_is_played_to_its_summary_but_not_remembered():
    copy = mission_files.copy_for_editing(HORDE.rules, "foothills")
    copy.write_text('{"name": "Tiny", "map": "Quarry", "waves": [{"robots": [{"kind": "scout"}]}]}')
    desk = Desk()
    desk.choose("Horde")
    desk.tap("up", "up", "return")
    desk.choose("Your own")
    desk.choose(copy.stem)
    choose_on_form(desk, ())
    while not desk.game.verdict:
        desk.until(lambda: desk.host.stage.tank or desk.game.verdict)
        desk.tap("space")
    desk.until(lambda: desk.box)
    assert desk.box.title == "The hatch holds!"
    assert any(line.startswith("Final grade") for line in desk.box.lines)
    assert not Memory("horde", HordeProgress, print).read().achievements


def test_two_windows_aim_at_once_and_see_the_same(tmp_path):
    network = Network(tmp_path)
    players = [*[{"level": "human", "class": "spy"}] * 2, {"level": "cyborg"}]
    match = {"mode": "horde", "seed": 4, "players": players}
    desks = OnlineDesk(network, "Ann", opening=Opening(match, 0, True)), OnlineDesk(network, "Bob")
    for desk in desks:
        desk.until(lambda desk=desk: getattr(desk.host.stage, "tank", None))
        desk.tap("left", "space", "space")
    network.wait(10)
    assert [turn(desk).seat for desk in desks] == [0, 1]
    for desk in reversed(desks):
        desk.tap("d", "space")
    desks[0].until(
        lambda: all(d.game.phase is Phase.AIM and d.game.arena.step == 20 for d in desks)
    )
    assert {desk.game.checksum() for desk in desks} == {network.game.checksum()}


def in_a_wave(*dials):
    desk = begin(*dials)
    desk.tap("space", "space")
    turn(desk)
    return desk


def duties(desk):
    return [tank.duty for tank in desk.game.tanks[1:]]


def lesson_of(desk):
    return " ".join(one.text for one in desk.app.overlays() if isinstance(one, Banner))


@pytest.mark.parametrize("view", View)
def test_the_form_leaves_every_map_in_view_and_describes_each_difficulty(view):
    desk = Desk()
    desk.settings.view = view
    desk.choose("Horde")
    frame = next(area.rect for area in desk.app.areas() if area.target is BoxPart.FRAME)
    peak = min(min(one.map.heights) for one in HORDE.rules.missions.values())
    assert frame.top + frame.height < in_picture(Point(0, peak), view).y
    desk.tap("down", "down", "down")
    abouts = set()
    for _ in Difficulty:
        abouts.add(desk.host.stage.overlays()[0].footer)
        desk.tap("right")
    assert len(abouts) == len(Difficulty)
    assert max(map(len, abouts)) <= 76


def test_three_allies_are_seated_and_take_orders_by_keys_the_mouse_and_touch():
    desk = in_a_wave()
    assert duties(desk) == [Duty.FIGHT] * 3
    desk.tap("f")
    desk.choose("All: hold")
    desk.click(SeatTile(2))
    assert duties(desk) == [Duty.HOLD, Duty.FOCUS, Duty.HOLD]
    Phone(desk).play("Allies", "All: fetch")
    assert duties(desk) == [Duty.FETCH] * 3


def test_a_purchase_is_undone_in_the_list_or_by_its_key():
    desk = begin()
    desk.tap("space")
    for line in ("Upgrades", "Tank: armour", "Tank: engine", "Undo Tank: engine"):
        desk.choose(line)
    assert desk.game.tanks[0].spent == 150
    desk.tap("escape", "escape", "u")
    assert desk.game.tanks[0].spent == 0


def test_the_sights_show_the_blast_and_the_damage_but_not_on_nightmare_or_for_a_spy():
    game = in_a_wave().game.copy()
    tank, arena = game.tanks[0], game.arena
    arena.robots, arena.carrier = [], None
    x, y = sights_of(game, tank, tank.aim, False).impact
    add(arena, Kind.SCOUT, x).health = 40
    add(arena, Kind.SPY, x - 11).disguised = True
    preview = sights_of(game.copy(), tank, tank.aim, False).preview
    [(across, down, radius)] = preview.areas
    assert (abs(across - x) < 12, abs(down - y) < 12, radius) == (True, True, 14)
    assert preview.words == "40, destroys 1"
    game.difficulty = Difficulty.NIGHTMARE
    assert not any(sights_of(game.copy(), tank, tank.aim, False).preview)


@pytest.mark.parametrize("ground", [168, 196])
def test_the_total_stays_whole_above_the_hint_the_buttons_and_a_rooms_chat(ground):
    desk = in_a_wave()
    game = desk.game
    arena, tank = game.arena, game.tanks[0]
    game.field.lay_out([ground] * len(arena.ground))
    arena.ground, arena.robots, arena.carrier = game.field.heights, [], None
    add(arena, Kind.SCOUT, sights_of(game.copy(), tank, tank.aim, False).impact[0]).health = 40
    page, overlays = desk.page, desk.host.stage.overlays()
    bars = ButtonBar(()), RoomBars(Status("Your turn"), ("Bob: hello",))
    for view, count in product(View, range(len(bars) + 1)):
        desk.settings.view = view
        shown = desk.host.painter().paint(page, *bars[:count], *overlays)[120:]
        assert has_whole(shown, "40, destroys 1", YELLOW)


def test_each_class_of_robot_has_its_colour_and_the_announced_one_is_marked():
    assert len({ROBOT_COLOURS[Kind(role)] >> 4 for role in Role}) == len(Role)
    game = in_a_wave().game.copy()
    for kind, x in ((Kind.SNIPER, 250), (Kind.ENGINEER, 100), (Kind.SCOUT, 150)):
        add(game.arena, kind, x)
    _, captions, figures = unpack(game.fresh_look().notes)
    assert "engineer" in captions.news
    assert [one.x for one in figures if NAMES[one.picture] == "alert"] == [100]
    assert next(one.colour for one in figures if one.x == 100) == ROBOT_COLOURS[Kind.ENGINEER]


@pytest.mark.parametrize(("seat", "is_told"), [(0, True), (1, False)])
def test_you_are_told_when_your_own_tank_is_wrecked(seat, is_told):
    desk = in_a_wave()
    desk.game.arena.hurt_ours(desk.game.tanks[seat], 9999)
    desk.app.flow.live.playback.jump_to(desk.game.screen)
    told, untold = (
        desk.host.painter().paint(replace(desk.page, own_seats=seats))
        for seats in (desk.page.own_seats, ())
    )
    assert np.array_equal(told, untold) != is_told


def test_the_lesson_goes_on_after_continue_and_points_only_at_credits_that_are_there():
    desk = in_a_wave()
    desk.tap("space")
    turn(desk)
    desk.tap("escape")
    desk.choose("Leave the game")
    assert desk.host.stage.overlays()[0].lines[0] == "Continue"
    desk.tap("return")
    turn(desk)
    assert "pit digger" in lesson_of(desk)
    desk.game.tanks[0].deeds |= {Deed.PITS: 1, Deed.ORDERS: 1, Deed.CREDITS: 0}
    desk.game.arena.credits = ()
    desk.wait(200)
    assert not lesson_of(desk)
    desk.game.arena.credits = (Credits(20, 5, 99),)
    assert "credits" in lesson_of(desk)


def test_the_daily_waves_keep_their_seed_and_their_best_score():
    desk = begin("Waves", "Waves")
    seed = desk.game.seed
    for beaten, title in ((2, "A new best!"), (1, "The robots win in wave 2")):
        desk.game.hauls = (Haul(100, 400),) * beaten
        desk.tap("o", "y")
        desk.until(lambda: desk.box)
        assert (desk.box.title, desk.game.seed) == (title, seed)
        desk.hands_off()
        desk.tap("return")
        turn(desk)
    assert list(memory_of_bests(pytest.fail).read().best_by_day.values()) == [Run(2200, 2, 4)]


def test_the_tune_plays_from_the_start_of_a_game_and_nothing_stops_it():
    desk = in_a_wave()
    desk.tap("space")
    turn(desk)
    assert desk.speaker.tune.call_args.args == (HordePictures.tune,)


def test_a_weapon_that_has_run_out_is_not_taken_up_again_once_it_is_reloaded():
    desk = in_a_wave()
    desk.tap("tab", "space")
    turn(desk).fill_clips()
    assert desk.page.sights.held[1] == "Rockets"


def test_the_shop_stands_still_under_the_mouse():
    desk, frames = begin(), set()
    desk.click(button(desk, "Upgrades"))
    for line in ("Roller", "Tank: armour"):
        desk.hover(line)
        frames.add(next(one.rect for one in desk.app.areas() if one.target is BoxPart.FRAME))
    assert len(frames) == 1
