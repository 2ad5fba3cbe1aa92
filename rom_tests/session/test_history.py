import gc

from hypothesis import given
from hypothesis import strategies as st

from atari_port.session.history import History, Stretch


@given(st.lists(st.tuples(st.integers(0, 150), st.booleans()), max_size=90), st.integers(0, 9000))
def test_it_holds_what_a_list_would_and_earlier_ones_do_not_change(batches, count):
    history, commands, stretches, start, earlier = History(), [], [], 0, []
    for size, is_checkpoint in batches:
        earlier.append((history, commands))
        batch = list(range(len(commands), len(commands) + size))
        commands = commands + batch
        history = history.plus(batch, [(len(commands), size)] if is_checkpoint else [])
        if is_checkpoint:
            stretches.append(Stretch(tuple(commands[start:]), size))
            start = len(commands)
    stretches += [Stretch(tuple(commands[start:]), None)] if commands[start:] else []
    assert list(history.stretches()) == stretches
    for each, expected in [*earlier, (history, commands)]:
        assert (len(each), each.commands_after(count)) == (len(expected), expected[count:])


def depth_of(history):
    level, depth = [history], 0
    while level:
        level = [part for part in gc.get_referents(*level) if not isinstance(part, type)]
        depth += 1
    return depth


def test_a_long_one_is_no_deeper_than_a_short_one():
    """Python frees what is nested by recursion, for which a browser has little room."""
    history, depths = History(), set()
    for number in range(1, 20_001):
        history = history.plus([number], [(number, 0)])
        if number in (200, 20_000):
            depths.add(depth_of(history))
    assert len(depths) == 1
