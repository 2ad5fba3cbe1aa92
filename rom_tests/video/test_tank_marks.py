"""The small view's tanks are recognised in the playfield, whatever they carry."""

import math

import numpy as np
import pytest

from atari_port.content import built_in
from atari_port.core import CONTINUE, Action, Command, Game, Level, Map, Options, Player, Setup
from atari_port.core.items import ITEMS_BY_NAME
from atari_port.video import BattlePage, Painter, Scheme, View
from atari_port.video.colours import WHITE

PAINTER = Painter(built_in(), View.SMALL)
GROUND = 150  # deep in the dark bands
FEET = 28 + 120  # the row of the picture that tanks stand in


def aiming(x, item=None, shape=1, ground=GROUND):
    """A tank at `x` on level ground, in its turn."""
    player = Player(Level.HUMAN, {item: 1} if item else {}, shape=shape, name=".")
    level = Map(heights=[ground] * 320, places=[x, 300])
    game = Game(Setup(1, Options(), (player, player), level), built_in())
    use = Command(Action.ACTIVATE, ITEMS_BY_NAME[item].number) if item else Command(Action.LEAVE)
    for command in (CONTINUE, Command(Action.LEAVE), use, Command(Action.LEAVE), use, CONTINUE):
        game.apply(command)
    assert game.mover == 0
    return game


def around(game, reach=14):
    """The picture about the first tank, whose four columns are in the middle."""
    left, screen = game.tanks[0].x // 2, game.screen
    screen.field("captions")[:] = 0  # the name dims what is behind it
    frame = PAINTER.paint(BattlePage(screen))
    return frame[FEET - 20 : FEET + 1, left - reach : left + 4 + reach]


@pytest.mark.parametrize(
    ("x", "item", "shape", "length"),
    [
        (100, None, 1, 6),
        (101, None, 2, 6),
        (101, "Shield", 3, 6),
        (100, "Long Schlong", 1, 20),
    ],
)
def test_the_barrel_is_white_and_points_where_the_tank_aims(x, item, shape, length):
    game = aiming(x, item, shape)
    for _ in range(180):
        game.apply(Command(Action.ANGLE_LEFT))
        angle = math.radians(game.tanks[0].angle)
        muzzle = (17.6 - 0.8 * length * math.sin(angle), 15.5 + length / 2 * math.cos(angle))
        white = np.argwhere(around(game) == WHITE)
        assert np.abs(white - muzzle).max(axis=1).min() <= 1.5, game.tanks[0].angle


@pytest.mark.parametrize("x", [100, 101])
def test_each_kind_of_shield_has_its_own_outline_in_the_tanks_colour(x):
    kinds = (None, "Parachute", "Shield", "Heavy Shield", "Force Shield", "Mag Deflector")
    assert [(around(aiming(x, kind)) == 0x7C).sum() for kind in kinds] == [0, 0, 20, 24, 24, 24]
    assert (around(aiming(x, "Mag Deflector")) != around(aiming(x, "Heavy Shield"))).any()


def test_soil_over_a_tank_is_taken_for_no_barrel_or_shield_and_bare_sky_for_no_tank():
    screen = aiming(100).screen
    screen.field("captions")[:] = 0
    for byte, colours in ((0x00, {0x7A, 0x76}), (0xFF, set())):
        screen.playfield[:] = byte
        picture = PAINTER.paint(BattlePage(screen))[FEET - 20 : FEET + 1]
        assert set(picture.flat) & {0x7A, 0x76, 0x7C, WHITE} == colours


@pytest.mark.parametrize("x", [100, 101])
def test_a_barrel_that_leans_at_all_reaches_past_its_turret(x):
    game = aiming(x)
    for _ in range(180):
        game.apply(Command(Action.ANGLE_LEFT))
        lean, columns = 90 - game.tanks[0].angle, np.argwhere(around(game) == WHITE)[:, 1]
        assert (columns.max() > 16, columns.min() < 15) == (lean >= 5, lean <= -5), lean


@pytest.mark.parametrize("view", View)
def test_in_the_rainbow_the_first_tank_is_lighter_than_the_hilltop_under_it(view):
    painter = Painter(built_in(), view, scheme=Scheme.RAINBOW, lights_tanks=True)
    low, high = (painter.paint(BattlePage(aiming(100, ground=y).screen)) for y in (GROUND, 60))
    assert (0x7E in low[30:], 0x7E in high[30:]) == (False, True)
