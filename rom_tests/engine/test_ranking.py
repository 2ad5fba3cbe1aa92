"""The ranking goes by the finished rounds; the original's last table counts the unfinished one."""

import numpy as np
import pytest

from atari_port.content import built_in
from atari_port.core import CONTINUE, Action, Command, Game, Level, Options, Phase, Player, Setup
from atari_port.video import Painter
from rom_tests.support.screens import MatchShot, comparable, take

QUICK = {"missiles": "hare", "fast_soil": True}


def merits(sides):
    return [(side.points, side.hits, side.earned) for side in sides]


@pytest.mark.parametrize(("players", "teams"), [(5, False), (2, False), (4, True), (6, True)])
def test_the_ranking_is_best_first_and_changes_only_as_a_round_ends(players, teams):
    game = Game(Setup(3, Options(teams=teams), (Player(Level.SPOILER),) * players), built_in())
    standing = merits(game.ranking)
    assert set(standing) == {(0, 0, 0)}
    while game.phase is not Phase.GAME_OVER:
        game.apply(CONTINUE)
        if game.phase is Phase.ROUND_END:
            assert game.ranking == game.final_table
            standing = merits(game.ranking)
        assert merits(game.ranking) == standing == sorted(standing, reverse=True)
    assert game.ranking == game.final_table
    assert standing[0] > standing[-1]


def out_of_order(sides):
    points = [side.points for side in sides]
    return points != sorted(points, reverse=True)


def ended_in_mid_round():
    """A person and four computers, up to a turn of the person's in which points have been won."""
    setup = Setup(4, Options(**QUICK), (Player(Level.HUMAN), *[Player(Level.TOSSER)] * 4))
    game, commands = Game(setup, built_in()), []
    while not (game.phase is Phase.AIM and out_of_order(game.final_table)):
        choices = (CONTINUE, Command(Action.FIRE), Command(Action.LEAVE))
        commands.append(next(filter(game.allows, choices)))
        game.apply(commands[-1])
    for action in (Action.ASK_QUIT, Action.END_GAME):
        commands.append(Command(action))
        game.apply(commands[-1])
    return game, MatchShot(setup, Phase.GAME_OVER, tuple(commands))


def test_an_unfinished_round_shows_in_the_last_table_but_not_in_the_ranking():
    game, _ = ended_in_mid_round()
    assert out_of_order(game.final_table)
    assert not out_of_order(game.ranking)
    assert sum(side.points for side in game.ranking) < sum(side.points for side in game.sides)


@pytest.mark.emulator
def test_the_originals_last_table_is_out_of_order_too(machine):
    _, shot = ended_in_mid_round()
    page = shot.page(built_in())
    painted = comparable(Painter(built_in()).paint(page), page)
    np.testing.assert_array_equal(painted, take(machine, shot, built_in()))
