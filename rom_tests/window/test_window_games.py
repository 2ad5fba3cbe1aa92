"""Whole rounds and games, played in a real window."""

import time

import numpy as np
import pytest
from window_driver import PATIENCE, Stick
from window_moves import (
    choose_three_rounds,
    leave_shops,
    surrender_every_round,
    wait_for_human,
    write_match,
)

from atari_port import Match
from atari_port.content import built_in
from atari_port.core import CONTINUE, Action, Command, Game, Phase
from atari_port.session import read_match
from atari_port.video import BattlePage, Painter, Standard, View, palette

pytestmark = pytest.mark.window


def wait_for_picture(game, expected):
    deadline = time.monotonic() + PATIENCE
    while len(wrong := np.argwhere((game.picture() != expected).any(axis=2))):
        assert time.monotonic() < deadline, f"{wrong[0]} to {wrong[-1]} differ in {game.state}"


def test_a_round_against_the_computer_by_real_keys(launch, tmp_path):
    path = write_match(tmp_path, rival="cyborg", inventory={"Missile": 1}, missiles="hare")
    twin = Game(read_match(path)[1], built_in())

    def follow(*actions):
        """The same match with no window, as far as the next shot or the end of the round."""
        for action in actions:
            twin.apply(Command(action))
            while twin.allows(CONTINUE) and twin.phase is not Phase.RESULTS:
                twin.apply(CONTINUE)

    game = launch("play", path)
    with game.holding("F4"):
        leave_shops(game, game)
        game.tap("F1", "F1", "Left", "Left", "Up", "Tab")
        game.wait(item="Missile", busy=False)
        follow(Action.CONTINUE, Action.LEAVE, Action.LEAVE)
        # A busy machine can stretch a tap over several frames, and so over several steps.
        while twin.tanks[0].angle != game.state["angle"]:
            follow(Action.ANGLE_LEFT)
        while twin.tanks[0].force != game.state["force"]:
            follow(Action.FORCE_UP)
        assert twin.tanks[0].force > 350
        follow(Action.NEXT_WEAPON)
        for view in (View.SMALL, View.NATIVE):
            game.tap("F8")
            game.wait(size=[view.width * view.pixel_width, view.height])
            frame = Painter(built_in(), view).paint(BattlePage(twin.screen))
            wait_for_picture(game, palette(Standard.PAL)[frame.repeat(view.pixel_width, axis=1)])
        while twin.phase is Phase.AIM:
            game.tap("space")
            follow(Action.FIRE)
            game.wait(draws=twin.draws, phase=twin.phase.name, busy=False)
    assert game.state["points"] == [side.points for side in twin.sides] != [0, 0]


@pytest.mark.parametrize("view", View)
def test_from_the_options_to_game_over_by_keyboard(launch, view, home):
    choose_three_rounds(home)
    game = launch(*["--view", "160x192"] * (view is View.SMALL))
    game.tap("Down", "Return")
    game.wait(stage="Options", size=[view.width * view.pixel_width, view.height])
    game.tap("Return", "a", "m", "y", "x", "BackSpace", "Return", "Left", "Left")
    game.wait(seat=1, level="HUMAN")
    game.tap("Return")
    with game.holding("F4"):
        surrender_every_round(game, game)
    assert game.state["names"] == ["Amy", "HUMAN2"]
    assert game.picture().shape == (view.height, view.width * view.pixel_width, 3)
    game.tap("F7", "Up")
    game.xdotool("key", "Return")
    assert (game.finish(), game.process.returncode) == ("", 0)


@pytest.mark.usefixtures("each_sdl")
def test_from_the_options_to_game_over_by_a_plain_one_button_stick(launch, home):
    choose_three_rounds(home)
    game = launch()
    stick = Stick(game, "stick", modern=False)
    stick.tap("Down")
    game.wait(line="Play")
    stick.tap("Return")
    game.wait(stage="Options")
    stick.tap("Return")
    game.wait(stage="Player")
    with stick.holding("Return"):
        game.wait(long_press=True)
        stick.tap("Up", "Right", "Up", "Up")
    stick.tap("Return", "Left", "Left", "Return")
    # A second pad only holds the speed-up, to keep the test short.
    with Stick(game, "pad", modern=True).holding("F4"):
        surrender_every_round(game, stick)
    assert game.state["names"] == ["Ab", "HUMAN2"]


@pytest.mark.usefixtures("each_sdl")
def test_pads_may_come_and_go_during_a_game(launch, tmp_path):
    game = launch("play", write_match(tmp_path))
    first = Stick(game, "first", modern=True)
    with game.holding("F4"):
        leave_shops(game, first)
    game.call(first.move("Up", 1))
    game.wait(lambda state: state["force"] > 350)
    first.unplug()
    force = game.wait(held=[], busy=False)["force"]
    second = Stick(game, "second", modern=True)
    game.call(("button", "second", 12, 1))  # the d-pad's down
    game.wait(lambda state: state["force"] < force)
    second.unplug()
    force = game.wait(held=[], busy=False)["force"]
    game.tap("Up")
    assert wait_for_human(game)["force"] > force


@pytest.mark.usefixtures("true_speed")
def test_a_replay_is_watched_and_taken_over(launch, tmp_path):
    match = Match(["tosser", "moron"], seed=1)
    match.advance()
    match.save_replay(tmp_path / "game")
    game = launch("replay", tmp_path / "game")
    game.tap("Right", "Escape")
    game.wait(lambda state: state["dialog"], stage="Replay")
    game.tap("Up", "Up", "Up", "Return")
    game.wait(stage="Battle", phase="AIM", round=1, names=["Tosser1", "Moron2"])
