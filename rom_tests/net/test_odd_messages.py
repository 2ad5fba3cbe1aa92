"""Each value of each sample, in turn, is replaced by an odd one. `make fuzz` goes further."""

import json
from itertools import cycle

import pytest

from atari_port.net.messages import NEWS, REQUESTS
from atari_port.net.shapes import MalformedError
from rom_tests.support import online_fuzz

ODD = [None, True, -1, 7, 2**32 - 1, 1e999, "", "c c", "\ud800\n", "x" * 999, [], {}, [[{"a": []}]]]


def variations(value, odd):
    yield next(odd)
    if isinstance(value, dict):
        for key in value:
            yield from (value | {key: other} for other in variations(value[key], odd))
    elif isinstance(value, list):
        for place, part in enumerate(value):
            yield from (
                [*value[:place], other, *value[place + 1 :]] for other in variations(part, odd)
            )


@pytest.mark.parametrize(
    ("check", "samples"),
    [
        (online_fuzz.check_requests, online_fuzz.sample_requests),
        (online_fuzz.check_news, online_fuzz.sample_news),
    ],
)
def test_no_odd_value_harms_either_side(check, samples):
    odd = cycle(ODD)
    for sample in samples():
        lines = sample.split(b"\n")
        for place, line in enumerate(lines):
            for other in variations(json.loads(line), odd):
                check(b"\n".join([*lines[:place], json.dumps(other).encode(), *lines[place + 1 :]]))


@pytest.mark.parametrize("vocabulary", [REQUESTS, NEWS])
@pytest.mark.parametrize(
    "text",
    [b"\xff", "", "[]", "[" * 5000, "9" * 5000, '{"type": []}', '{"type": "eval"}'],
    ids=range(7),
)
def test_what_is_no_message_is_refused(vocabulary, text):
    with pytest.raises(MalformedError):
        vocabulary.read(text)
