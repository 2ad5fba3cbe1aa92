"""Captions repeat the small text that is on the playfield, for views that set it otherwise."""

import numpy as np
import pytest

from atari_port.content import built_in
from atari_port.core import Action, Command
from atari_port.core._native import lib
from rom_tests.support.golden.scene import Scene, on_port


def captions(screen):
    rows = screen.field("captions").reshape(lib.SCORCH_CAPTIONS, -1)
    return [(int(row[1]) << 8 | int(row[0]), int(row[3])) for row in rows if row[3]]


@pytest.mark.parametrize("x", [30, 300])
def test_a_name_has_one_caption_until_it_is_rubbed_out(x):
    flag = {"x": 160, "defence": "White Flag"}
    tanks = [flag, {"x": x, "weapon": "Tracer", "stock": {"Tracer": 1}}, {"x": 100}]
    game = on_port(Scene.from_json({"tanks": tanks}), built_in())
    game.apply(Command(Action.FIRE))
    game.apply(Command(Action.CONTINUE))
    name = game.sides[1].name
    assert captions(game.screen) == [(x - 2 * (len(name) - 1), len(name))]

    screen, events = game.screen, game.record(Command(Action.FIRE)).events
    screen.play(events[: np.flatnonzero(events["kind"])[0]])  # up to the sound of the shot
    assert [length for _, length in captions(screen)] == [
        len(built_in().lines[game.native.field.spoken_line])
    ]
