"""Hypothesis makes up a situation, and the original says what must come of it."""

import json

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from atari_port.content import built_in
from atari_port.core import ITEMS, Action, Command
from atari_port.emulator import OriginalHangsError
from rom_tests.support.comparing import state
from rom_tests.support.comparing.duel import compare_match
from rom_tests.support.golden import cases, verdict
from rom_tests.support.golden.random_cases import GENERATORS
from rom_tests.support.random_play import random_setup

pytestmark = pytest.mark.emulator

RANDOMS = st.randoms(use_true_random=False)
LARGE = settings(suppress_health_check=list(HealthCheck))
# The original has no key for the last two actions.
KEY_STEPS = [Command(action) for action in Action if action < Action.END_GAME]
KEY_STEPS += [
    Command(verb, item.number) for verb in (Action.BUY, Action.ACTIVATE) for item in ITEMS
]


@pytest.mark.parametrize("subject", GENERATORS)
@LARGE
@given(rng=RANDOMS, pack=st.integers(0, 1))
def test_a_generated_case(machine, subject, rng, pack):
    cases.compare(subject, GENERATORS[subject](rng), machine, machine.parts.pack_for(pack))


@settings(LARGE, max_examples=settings().max_examples // 5)
@given(seed=st.integers(0, 2**32), runs=st.lists(st.tuples(st.integers(0, 99), st.integers(1, 50))))
def test_any_keys_in_a_match(machine, seed, runs):
    choices = (choice for choice, count in runs for _ in range(count))

    def decide(game):
        allowed = [command for command in KEY_STEPS if game.allows(command)]
        choice = next(choices, None)
        return None if choice is None else allowed[choice % len(allowed)]

    setup = random_setup(seed, humans=True)
    try:
        outcome = compare_match(machine, setup, machine.parts.pack_for(seed), decide)
    except OriginalHangsError:
        return  # and agreed until then
    assert outcome.difference is None


def test_a_disagreement_is_shrunk_and_saved_as_a_case(machine, tmp_path, monkeypatch):
    """The planted fault: a port that is wrong whenever there are three tanks or more."""
    of_port = state.of_port
    monkeypatch.setattr(verdict, "REPORTS", tmp_path)
    monkeypatch.setattr(state, "of_port", lambda g: of_port(g) | {"x": of_port(g)["x"][:2]})

    @LARGE
    @given(RANDOMS)
    def search(rng):
        cases.compare("planted", GENERATORS["circle"](rng), machine, built_in())

    with pytest.raises(verdict.DisagreementError):
        search()
    case = json.loads((tmp_path / "planted.json").read_text())
    assert (len(case["tanks"]), len(case["skyline"])) == (3, 1)
