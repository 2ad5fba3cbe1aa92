"""Some effects sound until another cue ends them, so rules must not leave one of those running."""

import pytest

from atari_port.audio import FRAME_RATE, Effect, SoundEngine
from atari_port.audio.pokey import MAX_VOLUME
from atari_port.content import built_in
from atari_port.core import EventKind
from rom_tests.support.mode_games import computer_game


def lasts(effect):
    engine = SoundEngine(built_in())
    engine.effect(effect)
    return [engine.step() for _ in range(2 * FRAME_RATE)][-1].audc[0] & MAX_VOLUME


@pytest.mark.parametrize("name", ["campaign", "horde", "siege", "sums"])
def test_no_order_leaves_an_effect_droning(name):
    lasting = {*filter(lasts, Effect), Effect.DIRT}  # which lasts in the original's music
    session, left_sounding = computer_game(name), set()
    while not session.game.over and session.game.frame < 80 * FRAME_RATE:
        events = session.show(session.next_command()).events
        left_sounding.update(events["value"][events["kind"] == EventKind.EFFECT][-1:].tolist())
    assert len(left_sounding) > 3
    assert lasting & left_sounding == set()
