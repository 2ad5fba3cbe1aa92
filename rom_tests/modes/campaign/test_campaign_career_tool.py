"""The tool that measures careers reports those that it was asked for, whatever ran before."""

from collections.abc import Callable, Iterator
from pathlib import Path

import pytest

from tools.balance import career as tool

Run = Callable[[str], str]


@pytest.fixture
def played(monkeypatch: pytest.MonkeyPatch) -> list[int]:
    """The seeds of the careers so far. Each is one battle, and reaches its seed plus its gift."""
    seeds: list[int] = []

    def career(player: str, seed: int, gift: int = 0) -> Iterator[tool.Fought]:
        seeds.append(seed)
        yield tool.Fought("any", True, True, 1, 0, 1.0, 0, 1, seed + gift)

    monkeypatch.setattr(tool, "career", career)
    return seeds


@pytest.fixture
def run(
    played: list[int],
    tmp_path: Path,
    monkeypatch: pytest.MonkeyPatch,
    capsys: pytest.CaptureFixture[str],
) -> Run:
    monkeypatch.chdir(tmp_path)

    def run(arguments: str) -> str:
        monkeypatch.setattr("sys.argv", ["career", *arguments.split()])
        tool.main()
        return capsys.readouterr().out.strip()

    return run


@pytest.mark.parametrize("saving", ["", "--save careers.jsonl"])
@pytest.mark.parametrize(
    ("asked", "answer"),
    [
        ("sentry --first 1 --seeds 2 --gift 10", "sentry: reaches [11, 12] of 24"),
        ("sentry --first 2 --seeds 2", "sentry: reaches [2, 3] of 24"),
        ("charger --first 1 --seeds 1", "charger: reaches [1] of 24"),
    ],
)
def test_an_earlier_run_does_not_show(run: Run, saving: str, asked: str, answer: str) -> None:
    run(f"sentry --first 1 --seeds 2 {saving}")
    assert run(f"{asked} {saving}") == answer


def test_a_career_is_played_again_since_the_rules_may_have_changed(
    run: Run, played: list[int]
) -> None:
    assert run("sentry --first 1 --seeds 1") == run("sentry --first 1 --seeds 1")
    assert played == [1, 1]


def test_a_run_goes_on_from_a_file_that_is_named(run: Run, played: list[int]) -> None:
    run("sentry --first 1 --seeds 1 --save new/careers.jsonl")
    assert run("sentry --first 1 --seeds 2 --save new/careers.jsonl").endswith("[1, 2] of 24")
    assert played == [1, 2]


def test_a_player_must_be_named(run: Run) -> None:
    with pytest.raises(SystemExit):
        run("--seeds 1")
