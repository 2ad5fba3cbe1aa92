from dataclasses import dataclass, replace
from typing import Annotated

import pytest

from atari_port.files.memory import Memory
from atari_port.files.records import Within


@dataclass(frozen=True)
class Best:
    score: Annotated[int, Within(0, 99)] = 0


def add(points):
    return lambda best: replace(best, score=best.score + points)


@pytest.fixture
def warnings():
    return []


def test_two_windows_add_up(warnings):
    first, second = (Memory("best", Best, warnings.append) for _ in range(2))
    assert first.read() == second.read() == Best()
    first.update(add(1))
    second.update(add(2))
    assert (first.read(), warnings) == (Best(3), [])


def test_a_damaged_file_is_set_aside(home, warnings):
    (home / "best.json").write_text('{"score": 100}')
    assert Memory("best", Best, warnings.append).update(add(1)) == Best(1)
    assert "score: must be a whole number from 0 to 99" in warnings[0]
    assert (home / "best.json.damaged-1").read_text() == '{"score": 100}'


def test_a_newer_file_is_left_alone(home, warnings):
    (home / "best.json").write_text('{"version": 2}')
    assert Memory("best", Best, warnings.append).update(add(1)) == Best(1)
    assert "newer Scorch" in warnings[0]
    assert (home / "best.json").read_text() == '{"version": 2}'
