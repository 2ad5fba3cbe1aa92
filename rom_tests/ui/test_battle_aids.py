from dataclasses import replace

import numpy as np
import pytest
from ui_desk import Desk, duel

from atari_port.content import built_in
from atari_port.core import Action, Command, Level, Options, Phase, Player, Setup
from atari_port.core.items import ITEMS_BY_NAME
from atari_port.core.key_steps import steps_to_aim
from atari_port.emulator.verify import verify
from atari_port.modes.classic.pictures.display import battle_page
from atari_port.modes.classic.pictures.pages.aids import AidsPage
from atari_port.modes.classic.screens.help import sightings
from atari_port.replay.rerun import replay_of
from atari_port.session import Person
from atari_port.ui.input.controls import Control
from atari_port.ui.play.playback import START_SPEED
from atari_port.video import Point, View, in_picture


def aided(setup, **how):
    desk = Desk(setup, **how)
    desk.settings.switch_aids(True)
    with desk.holding("f4"):
        return desk.skip_shops()


def battle(*inventory, **how):
    return aided(duel(dict.fromkeys(inventory, 2), **({"missiles": "hare"} | how)))


def aim(desk, angle, force, weapon="Baby Missile"):
    live = desk.app.flow.live
    for step in steps_to_aim(desk.tank, angle, force, ITEMS_BY_NAME[weapon].number):
        live.ask(step)
    live.playback.finish()
    desk.wait()


def shoot(desk, *how):
    """Return the aids of each frame, until somebody is to decide again."""
    desk.hands_off()
    aim(desk, *how)
    desk.tap("space")
    return watch(desk)


def miss(desk):
    return shoot(desk, 100 if desk.tank.x < 160 else 80, 900)


def graze(desk):
    """A shot that hurts its own tank a little."""

    def loss(force):
        game = desk.game.copy()
        for step in (*steps_to_aim(desk.tank, 80, force, 0), Command(Action.FIRE)):
            game.apply(step)
        return game.losses[desk.game.mover]

    return shoot(desk, 80, next(force for force in range(0, 400, 5) if 0 < loss(force) < 60))


def watch(desk):
    frames = []
    while not desk.host.stage.listening:
        frames.append(desk.page.aids)
        desk.wait()
        assert len(frames) < 20_000
    return frames


def energies(aids):
    return [each.energy for each in aids.energies]


@pytest.mark.parametrize("view", View)
def test_each_aid_is_drawn_by_its_own_setting_and_with_none_the_picture_is_the_original_s(view):
    desk = battle("Heavy Shield")
    desk.settings.view = view
    desk.use("Heavy Shield")
    miss(desk)
    graze(desk)
    desk.hands_off()
    aim(desk, 90, 990)
    desk.tap("space")
    desk.until(lambda: desk.page.aids.high_shells)
    painter = desk.host.painter()
    plain = painter.paint(battle_page(desk.game, desk.page.screen, desk.page.tick))
    pictures = {plain.tobytes()}
    for name in ("path", "energy", "damage", "next", "outline", "high_shell"):
        desk.settings.switch_aids(False)
        assert np.array_equal(painter.paint(desk.page), plain)
        setattr(desk.settings, f"aid_{name}", True)
        pictures.add(painter.paint(desk.page).tobytes())
    assert len(pictures) == 7


def test_energy_and_damage_wait_until_the_shot_has_been_seen():
    desk = battle()
    mover = desk.game.mover
    frames = graze(desk)
    lost = 98 - desk.game.tanks[mover].energy
    assert lost > 0
    first = next(number for number, aids in enumerate(frames) if set(energies(aids)) - {99})
    assert energies(frames[0]) == [99, 99]
    assert not any(aids.damages for aids in frames[:first])
    assert len(frames) - first < 10  # which is the start of the next turn
    assert [each.amount for each in desk.page.aids.damages] == [lost]
    desk.wait(100)
    assert not desk.page.aids.damages


def test_a_deadly_shell_and_a_harmless_one_look_alike_while_they_fly():
    def flight(weapon):
        players = (Player(Level.HUMAN, {weapon: 1}), Player(Level.MORON), Player(Level.MORON))
        desk = aided(Setup(2, Options(wind="1B", missiles="fast"), players))
        aim(desk, 90, 200, weapon)
        desk.tap("space")
        frames = []
        for _ in range(15):
            frames.append(replace(desk.page.aids, outlines=len(desk.page.aids.outlines)))
            desk.wait()
        return frames, desk.game.tanks[0].energy

    (deadly, energy), (harmless, other_energy) = flight("Nuke"), flight("Tracer")
    assert (energy, other_energy > 0) == (0, True)
    assert deadly == harmless


@pytest.mark.parametrize("weapon", ["Baby Missile", "Smoke Tracer", "MIRV", "LeapFrog"])
def test_the_path_is_the_shooter_s_own_and_runs_from_the_gun_to_the_impact(weapon):
    desk = battle(weapon, wind="1B")
    tank = desk.tank
    leftwards = tank.x > 160
    shoot(desk, 110 if leftwards else 70, 400, weapon)
    impact = desk.game.impact
    assert desk.page.aids.trace is None
    miss(desk)
    path, marked, _ = desk.page.aids.trace
    assert np.hypot(*np.subtract(path[0], (tank.x + 3, tank.y - 3))) < 15
    assert len(path) > 10
    if weapon == "MIRV":
        assert marked is None
    else:
        assert marked == impact
        assert np.hypot(*np.subtract(path[-1], impact)) < 8
        assert [x for x, _ in path] == sorted((x for x, _ in path), reverse=leftwards)


def test_the_path_of_a_seat_at_another_window_is_not_shown():
    desk = battle()
    live, other = desk.app.flow.live, 1 - desk.game.mover
    live.session.seats[other] = remote = Person([Command(Action.FIRE)])
    miss(desk)
    desk.tap("space")
    desk.until(lambda: desk.game.mover == other and desk.game.phase is Phase.AIM)
    desk.wait(50)
    desk.hover(Point(100, 100))
    assert (desk.page.aids.trace, desk.host.stage.overlays()) == (None, ())
    remote.hand(Command(Action.FIRE))
    desk.settle()
    assert desk.page.aids.trace


def test_who_is_next_is_told_once_it_could_be_known():
    desk = aided(Setup(1, Options(missiles="hare"), (Player(Level.HUMAN),) * 4))
    told, moved = [], []
    for _ in range(6):
        told.append(desk.page.aids.next and desk.page.aids.next.name)
        moved.append(desk.game.names[desk.game.mover])
        miss(desk)
    assert told[:5] == [None, None, *moved[3:]]


def test_the_outline_lies_on_the_barrel_at_every_angle_and_on_the_shield():
    desk = battle("Long Schlong", "Force Shield")
    desk.use("Long Schlong")
    desk.use("Force Shield")
    game = desk.game.copy()
    for _ in range(180):
        game.apply(Command(Action.ANGLE_RIGHT))
        tank, screen = game.moving_tank, game.screen
        shield, barrel = sightings.fittings_of(tank, game.barrel_lengths[game.mover])
        x, y = np.concatenate([shield, barrel]).T
        assert not np.unpackbits(screen.playfield, axis=1)[y, x].any()
        assert sightings.as_in_status(tank._replace(angle=1, defence=0), screen) == tank


def test_a_shell_above_the_screen_is_marked_and_snow_is_not():
    desk = battle("Nuclear Winter", wind="1B")
    x = desk.tank.x
    marks = [column for aids in miss(desk) for column in aids.high_shells]
    assert marks[0] == pytest.approx(x, abs=40)
    desk.use("Nuclear Winter")
    assert not any(aids.high_shells for aids in shoot(desk, 90, 350))


@pytest.mark.parametrize(("is_on", "speed"), [(True, START_SPEED), (False, 1)])
def test_play_is_fast_from_when_the_last_person_is_seen_to_be_out(is_on, speed):
    players = (Player(Level.HUMAN, {"Nuke": 1}), Player(Level.MORON), Player(Level.MORON))
    desk = aided(Setup(2, Options(wind="1B"), players))
    desk.settings.aid_fast_play = is_on
    playback = desk.app.flow.live.playback

    def pace():
        shown = desk.game.frame - playback.frames_left
        desk.wait(20)
        return (desk.game.frame - playback.frames_left - shown) / 20

    aim(desk, 90, 200, "Nuke")
    desk.tap("space")
    shot = playback.latest
    assert (pace(), desk.game.tanks[0].energy) == (1, 0)
    desk.until(lambda: playback.latest is not shot)
    assert pace() == speed


def test_a_demo_keeps_its_pace():
    desk = Desk(Setup(3, Options(), (Player(Level.CYBORG), Player(Level.SPOILER))))
    desk.settings.switch_aids(True)
    desk.until(lambda: desk.page.aids.energies)
    assert not desk.page.aids.is_fast


def test_the_results_and_the_next_round_start_clean():
    desk = battle("Best F...g Gifts")
    miss(desk)
    miss(desk)
    assert desk.page.aids.trace
    shoot(desk, 80, 300, "Best F...g Gifts")
    assert (desk.game.phase, desk.page.aids) == (Phase.RESULTS, AidsPage())
    desk.play("space")
    assert desk.skip_shops().page.aids.trace is None


@pytest.mark.emulator
def test_a_game_with_every_aid_and_aimed_by_dragging_is_the_original_s(machine):
    players = (Player(Level.HUMAN, {"Heavy Shield": 1}), *[Player(Level.SHOOTER)] * 2)
    desk = aided(Setup(2, Options(rounds=1, missiles="hare", fast_soil=True), players))
    desk.use("Heavy Shield")
    seen = set()
    for across, up in ((-20, 110), (25, 30), (-25, 0), *[(0, 14)] * 10):
        if desk.game.phase is not Phase.AIM:
            break
        gun = in_picture(sightings.pivot_of(desk.tank), View.NATIVE)
        with desk.dragging(gun):
            desk.hover(Point(gun.x + across, gun.y - up))
        desk.wait(20)
        desk.click(Control.PICK)
        seen |= {name for aids in watch(desk) for name, shown in vars(aids).items() if shown}
    desk.click(Control.PICK)
    desk.settle()
    assert (seen, desk.game.over) == (set(vars(AidsPage())), True)
    report = verify(machine, replay_of(desk.app.flow.live.session, 0), built_in())
    assert (report.first_difference, report.wrong_pictures) == (None, 0)
    assert report.playfields > 1000
