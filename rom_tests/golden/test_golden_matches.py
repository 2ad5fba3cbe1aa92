from collections import defaultdict
from itertools import pairwise

import pytest

from atari_port.content import built_in
from atari_port.core import Action, Game, Phase
from rom_tests.support.comparing import state
from rom_tests.support.golden import manifest, matches
from rom_tests.support.golden.verdict import require_same

pytestmark = pytest.mark.golden

MATCHES = manifest.matches()
HALF_A_SECOND = 25


@pytest.mark.parametrize("name", MATCHES)
def test_the_port_plays_the_match_as_the_original_did(name):
    match = MATCHES[name]
    matches.check(name, Game(match.setup, built_in()), matches.load(match))


@pytest.mark.parametrize("name", MATCHES)
def test_it_does_so_flat_out_too(name):
    game = Game(MATCHES[name].setup, built_in())
    for step in matches.load(MATCHES[name]):
        game.apply(step.command)
        if game.phase is Phase.TURN:
            actual = state.of_port(game)
            require_same(f"{name}, turn {step.turn}", {k: step.state[k] for k in actual}, actual)


@pytest.mark.parametrize("name", [name for name in MATCHES if not MATCHES[name].setup.has_humans])
def test_the_clock_keeps_the_originals_pace(name):
    game, stops = Game(MATCHES[name].setup, built_in()), []
    for step in matches.load(MATCHES[name]):
        game.apply(step.command)
        if game.phase in (Phase.TURN, Phase.ROUND_END):
            stops.append((step.frame, game.frame))
    turns = [(end[0] - start[0], end[1] - start[1]) for start, end in pairwise(stops)]
    original, port = map(sum, zip(*turns, strict=True))
    assert port == pytest.approx(original, rel=0.03)
    close = [port == pytest.approx(want, rel=0.1) for want, port in turns if want >= HALF_A_SECOND]
    assert sum(close) >= 0.95 * len(close) > 0


def test_it_keeps_the_pace_of_what_people_do_too():
    """Lists are left out, as the emulator's time there is mostly the rig's key presses."""
    frames = defaultdict(list)
    for match in (match for match in MATCHES.values() if match.setup.has_humans):
        game, last = Game(match.setup, built_in()), 0
        for step in matches.load(match):
            start = game.frame
            game.apply(step.command)
            if step.frame - last >= HALF_A_SECOND:
                frames[step.command.action].append((step.frame - last, game.frame - start))
            last = step.frame
    for action in (Action.FIRE, Action.LAND, Action.HOVER_RIGHT, Action.SPY_NEXT):
        original, port = map(sum, zip(*frames[action], strict=True))
        assert port == pytest.approx(original, rel=0.1), action
