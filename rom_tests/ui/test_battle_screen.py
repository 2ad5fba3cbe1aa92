from itertools import groupby, pairwise

import numpy as np
import pytest
from ui_desk import Desk, duel

from atari_port.audio import Effect, Tune
from atari_port.content import built_in
from atari_port.core import CONTINUE, Game, Level, Options, Phase, Player, Setup
from atari_port.modes.classic.screens.game_over import GameOverStage
from atari_port.modes.classic.screens.options import OptionsStage
from atari_port.modes.classic.screens.shop import ShopStage
from atari_port.ui.play.playback import START_SPEED
from atari_port.ui.play.turns import QUIET_FRAMES

ROBOTS = Setup(3, Options(missiles="hare"), (Player(Level.CYBORG), Player(Level.SPOILER)))


def battle(*inventory, **how):
    return Desk(duel(dict.fromkeys(inventory, 2), **how)).skip_shops()


@pytest.mark.parametrize(
    ("key", "angle", "force"), [("left", 1, 0), ("right", -1, 0), ("up", 0, 1), ("down", 0, -1)]
)
def test_quick_taps_are_one_step_each(key, angle, force):
    desk = battle()
    before = desk.tank
    desk.tap(key, key, key)
    desk.wait(20)
    assert (desk.tank.angle, desk.tank.force) == (
        before.angle + 3 * angle,
        before.force + 3 * force,
    )


def test_a_held_direction_speeds_up_after_half_a_second():
    desk = battle()
    with desk.holding("up"):
        forces = []
        for _ in range(50):
            forces.append(desk.tank.force)
            desk.wait()
    steps = [(frame, b - a) for frame, (a, b) in enumerate(pairwise(forces), start=1) if a != b]
    assert {step for frame, step in steps if frame < 25} == {1}
    assert {step for frame, step in steps if frame >= 25} == {10}


@pytest.mark.parametrize(("key", "pad"), [("space", None), ("return", None), ("a", 0)])
def test_a_long_press_opens_the_inventory_and_a_tap_fires(key, pad):
    desk = battle()
    mover = desk.game.mover
    desk.hold(key, 100, pad)
    assert (desk.stage, desk.host.stage.topic().name) == (ShopStage, "Baby Missile")
    desk.play("escape")
    desk.hold(key, 20, pad)
    desk.settle()
    assert desk.game.mover != mover


@pytest.mark.parametrize("key", ["a", "backquote", "f2"])
def test_three_keys_open_the_defences(key):
    desk = battle()
    desk.play(key)
    assert desk.host.stage.topic().name == "White Flag"


def test_tab_and_ctrl_tab_go_through_the_weapons():
    desk = battle("Missile", "Laser")
    desk.play("tab")
    assert desk.host.stage.topic().name == "Missile"
    desk.play("tab", "tab", ctrl=True)
    assert desk.host.stage.topic().name == "Laser"


def test_ctrl_and_help_switch_the_visual_debug_and_open_no_help():
    desk = battle()
    desk.play("f6", ctrl=True)
    assert desk.box is None
    desk.speaker.effect.assert_called_with(Effect.LONG_BARREL)


def test_keys_pressed_during_a_shot_do_not_fire_the_next():
    desk = battle()
    mover = desk.game.mover
    desk.tap("space", "space")
    with desk.holding("return"):
        while not desk.host.stage.listening:
            desk.tap("space")
    assert (desk.game.phase, desk.game.mover) == (Phase.AIM, 1 - mover)


def test_the_hovercraft_flies_while_a_direction_is_held():
    desk = battle("Hovercraft")
    desk.use("Hovercraft")
    desk.play("space")
    x = desk.tank.x
    desk.hold("left" if x > 160 else "right", 30)
    assert desk.game.phase is Phase.HOVER
    assert abs(desk.tank.x - x) > 3
    desk.play("space")
    assert desk.game.phase is Phase.AIM


def test_esc_ends_spying_without_a_question():
    desk = battle("Spy Hard")
    desk.use("Spy Hard")
    desk.play("right")
    assert desk.game.phase is Phase.SPY
    desk.play("escape")
    assert (desk.game.phase, desk.box) == (Phase.AIM, None)


@pytest.mark.parametrize(("key", "stage"), [("escape", OptionsStage), ("o", GameOverStage)])
def test_the_are_you_sure_box_takes_only_y(key, stage):
    desk = battle()
    desk.play(key)
    assert desk.game.phase is Phase.CONFIRM
    desk.play("space")
    assert desk.game.phase is Phase.AIM
    desk.play(key, "y")
    assert desk.stage is stage


@pytest.mark.parametrize(("key", "stage"), [("escape", OptionsStage), ("o", GameOverStage)])
def test_during_a_shot_the_question_stops_the_picture(key, stage):
    desk = battle()
    desk.tap("space", key)
    still = desk.page.screen.data.copy()
    desk.wait(100)
    assert np.array_equal(desk.page.screen.data, still)
    desk.tap("n")
    desk.wait(20)
    assert not np.array_equal(desk.page.screen.data, still)
    desk.tap(key, "y")
    assert desk.stage is stage


def test_start_and_option_end_the_game_at_once():
    desk = battle()
    with desk.holding("f4"):
        desk.tap("f2")
    assert desk.stage is GameOverStage


def test_a_demo_runs_by_itself_and_start_only_makes_it_faster():
    plain = Game(ROBOTS, built_in())
    while plain.phase is not Phase.GAME_OVER:
        plain.apply(CONTINUE)
    desk = Desk(ROBOTS)
    with desk.holding("f4"):
        frames = desk.until(lambda: desk.stage is GameOverStage)
    assert (desk.page.ranking, desk.game.draws) == (plain.ranking, plain.draws)
    assert frames == pytest.approx(plain.frame / START_SPEED, abs=2)


def test_playback_keeps_the_core_s_time_and_ends_on_its_picture():
    desk = battle()
    start = desk.game.frame
    desk.tap("space")
    frames = desk.settle()
    assert frames == pytest.approx(desk.game.frame - start, abs=2)
    assert np.array_equal(desk.app.flow.live.playback.screen.data, desk.game.screen.data)


def test_the_vu_meter_comes_after_a_minute_and_leaves_the_match_alone():
    desk = battle()
    desk.speaker.meter = 0x55
    before, draws = desk.game.screen.playfield, desk.game.draws

    def tanks_differ():
        return not np.array_equal(desk.page.screen.playfield[64:], before[64:])  # below meteors

    assert desk.until(tanks_differ) == pytest.approx(12 * 256 - QUIET_FRAMES, abs=5)
    desk.wait(50)
    desk.tap("z")
    assert (tanks_differ(), desk.game.draws) == (False, draws)


def test_a_pad_moves_only_its_own_player_but_a_spare_one_moves_anybody():
    desk = battle()
    desk.tap("guide", pad=0)
    desk.tap("guide", pad=1)
    force, own = desk.tank.force, desk.game.mover
    for pad, gain in ((1 - own, 0), (own, 1), (2, 2), (None, 3)):
        desk.play("up", pad=pad)
        assert desk.tank.force == force + gain
    desk.hold("up", 10, pad=1 - own)
    assert desk.tank.force == force + 3


def test_a_pad_takes_the_place_of_one_that_has_gone_by_a_long_press():
    desk = battle()
    desk.tap("guide", pad=0)
    desk.tap("guide", pad=1)
    mover, force, other = desk.game.mover, desk.tank.force, 1 - desk.game.mover
    desk.play("up", pad=other)
    assert "hold your button" in desk.host.warning
    desk.hold("a", 30, pad=other)
    desk.play("up", pad=other)
    assert (desk.game.phase, desk.game.mover, desk.tank.force) == (Phase.AIM, mover, force + 1)
    desk.play("up", pad=mover)  # if it is still there, the two have changed places
    assert desk.tank.force == force + 1


def test_every_screen_has_its_tune_and_a_shot_is_heard():
    desk = Desk()
    desk.choose("Play")
    desk.tap("return", "return", "return")
    desk.skip_shops().play("space", "o", "y")
    desk.wait()
    tunes = [tune for tune, _ in groupby(call.args[0] for call in desk.speaker.tune.mock_calls)]
    assert tunes == [Tune.MENU, Tune.SHOP, Tune.INVENTORY, Tune.BATTLE, Tune.GAME_OVER]
    desk.speaker.effect.assert_any_call(Effect.SHOOT)
    desk.tap("m", "s", "minus", "p")
    switches = {"music": False, "effects": False, "volume": 0.6, "paused": True}
    assert desk.speaker.told == {"pack": built_in(), **switches}
