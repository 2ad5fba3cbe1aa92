"""A whole game by the mouse alone, in a real window."""

import pytest
from window_driver import Mouse
from window_moves import wait_for_human

from atari_port import Match
from atari_port.core import Level
from atari_port.modes.classic.pictures.pages.options import OptionValue
from atari_port.replay.shelf import summaries
from atari_port.ui.input.controls import Control
from atari_port.video import Point, Row, View, in_picture

pytestmark = pytest.mark.window

VIEW = View.SMALL  # whose pixels are not the window's
SEED = 1
CORNER = (1, 1)


def shoot_own_tank(game, mouse):
    """A weak shot straight up is the quickest way through a round."""
    x, y = game.state["tank"]
    with mouse.holding(*in_picture(Point(x + 3, y - 3), VIEW)):
        mouse.move(*in_picture(Point(x + 3, y - 13), VIEW))
    game.wait(lambda state: 60 <= state["force"] <= 100 and 80 <= state["angle"] <= 100)
    draws = game.state["draws"]
    mouse.click(Control.PICK)
    game.wait(lambda state: state["draws"] != draws or state["phase"] != "AIM" or state["busy"])


def test_three_rounds_from_the_first_start_to_game_over_and_a_rematch(launch):
    game = launch("--view", VIEW.value, first_start=True)
    game.call(("fix_seed", SEED))
    mouse = Mouse(game, VIEW)
    mouse.click(Row(0))  # the welcome's defaults
    game.wait(stage="Title", dialog=None)
    mouse.click(Row(1), OptionValue("rounds", 3), OptionValue("missiles", "hare"), Control.FIRE)
    game.wait(stage="Player", seat=0)
    mouse.click(Control.FIRE, Level.CYBORG, Control.FIRE)

    game.wait(stage="Shop", money=2000)
    mouse.click(Row(1))
    game.wait(lambda state: state["money"] < 2000)
    while game.state["stage"] != "GameOver":
        with mouse.holding(*CORNER):  # to speed up, or to go on from a round's results
            state = wait_for_human(game)
        if state["stage"] == "Shop":
            mouse.click(Control.BACK)
        elif state["phase"] == "AIM":
            shoot_own_tank(game, mouse)

    [recorded] = summaries()
    match = Match.from_replay(recorded.path)
    assert (match.over, match.round, game.state["round"]) == (True, 3, 3)
    assert sum(game.state["points"]) > 0
    game.let_pass(25)  # for which game over takes no press
    mouse.click(Row(1))
    game.wait(round=1, points=[0, 0], names=["HUMAN1", "Cyborg2"])
