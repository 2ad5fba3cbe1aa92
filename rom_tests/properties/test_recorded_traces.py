"""Hypothesis picks from the fixtures, and gets there in other ways than the golden tests do."""

from functools import cache

from hypothesis import given
from hypothesis import strategies as st

from atari_port.content import built_in
from atari_port.core import Game
from rom_tests.support.golden import cases, manifest, matches, records


@cache
def trace(name):
    return list(matches.load(manifest.matches()[name]))


@cache
def recorded(group):
    return records.read(cases.path(group))


@given(st.sampled_from(sorted(manifest.matches())), st.data())
def test_any_stretch_of_a_trace_follows_from_a_copy_that_ran_flat_out(name, data):
    steps = trace(name)
    start = data.draw(st.integers(0, len(steps) - 1), label="start")
    game = Game(manifest.matches()[name].setup, built_in())
    for step in steps[:start]:
        game.apply(step.command)
    matches.check(name, game.copy(), steps[start:][: data.draw(st.integers(1, 20), label="length")])


@given(st.lists(st.sampled_from(manifest.case_groups()), min_size=1, max_size=4), st.data())
def test_recorded_cases_hold_in_any_order(groups, data):
    for group in groups:
        number = data.draw(st.integers(0, len(recorded(group)) - 1), label=group)
        cases.check(*cases.unpacked(recorded(group)[number]), built_in())
