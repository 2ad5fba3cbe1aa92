"""A shot through the engine's call draws what it draws in the classic game."""

import numpy as np
import pytest

from atari_port.content import built_in
from atari_port.core import (
    ITEMS,
    WIDTH,
    Action,
    Battlefield,
    Command,
    Conditions,
    EventKind,
    Launch,
    Walls,
    Weapon,
)
from rom_tests.support.golden.scene import Scene, on_port

SKYLINE = [[0, 150], [60, 150], [150, 110], [210, 160], [270, 130], [319, 150]]
OPTIONS = {"gravity": "2G", "walls": "bump", "missiles": "norm"}
SHOWN_FROM_THE_SHELL = [w for w in Weapon if w not in (Weapon.STOMP, Weapon.PLASMA)]
OPEN_COLUMNS = slice(10, 40)  # of bytes: clear of the tanks, which both stand on the left


def writes(timeline):
    """The changes to the playfield away from the tanks."""
    events = timeline.events
    events = events[(events["kind"] == EventKind.SCREEN) & (events["offset"] < 8000)]
    events = events[events["offset"] % 40 >= OPEN_COLUMNS.start]
    return list(zip(events["offset"].tolist(), events["value"].tolist(), strict=True))


class Mute:
    """The built-in art with lines of one letter, so that a taunt stays above its tank."""

    stencils, small_font = built_in().stencils, built_in().small_font
    lines = (b"\x21",) * len(built_in().lines)


@pytest.mark.parametrize("fast_soil", [False, True])
@pytest.mark.parametrize("weapon", SHOWN_FROM_THE_SHELL)
def test_the_same_shot_draws_the_same(weapon, fast_soil):
    name, angle = ITEMS[weapon].name, 10 if weapon is Weapon.LASER else 55
    shooter = {"x": 22, "weapon": name, "stock": {name: 1}, "angle": angle, "force": 569}
    options = OPTIONS | {"fast_soil": fast_soil}
    scene = {"skyline": SKYLINE, "options": options, "match": {"wind": 7 * 16}, "seed": 5}
    game = on_port(Scene.from_json(scene | {"tanks": [shooter, {"x": 4}]}), Mute)
    game.apply(Command(Action.FORCE_UP))  # which draws the barrel that the shot leaves from
    muzzle = game.native.field.muzzle

    # The classic game draws a taunt's number first.
    after_taunt = game.copy()
    after_taunt.native.tanks[0].weapon = Weapon.TRACER
    after_taunt.apply(Command(Action.FIRE))
    conditions = Conditions(7, 30, Walls.BUMP, 75, fast_soil)
    field = Battlefield(Mute, after_taunt.native.field.random_state, conditions)
    field.lay_out(game.ground)
    with field.recording() as recording:
        outcome = field.fire(Launch((muzzle.x, muzzle.y), angle, 570, weapon))

    timeline = game.record(Command(Action.FIRE))
    assert outcome.impact == game.impact
    assert len(writes(timeline)) > 20
    assert writes(recording.timeline) == writes(timeline)
    np.testing.assert_array_equal(
        field.screen.playfield[:, OPEN_COLUMNS], game.screen.playfield[:, OPEN_COLUMNS]
    )
    assert field.heights[80:WIDTH] == game.ground[80:WIDTH]
