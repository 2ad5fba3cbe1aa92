"""Replays as they come back from editors and mail."""

import textwrap
import tracemalloc
from dataclasses import replace

import pytest

from atari_port.errors import ScorchError
from atari_port.replay import ReplayMismatchError, read_replay
from atari_port.replay.format import MAX_BYTES, Formatter, format_replay
from rom_tests.support.random_replays import unfinished_game


@pytest.fixture(scope="module")
def text():
    return format_replay(unfinished_game(seed=2, commands=400)).decode()


@pytest.fixture
def read(tmp_path):
    def read(text, encoding="utf-8"):
        (tmp_path / "game").write_bytes(text.encode(encoding))
        return read_replay(tmp_path / "game")

    return read


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize(
    "change",
    [
        lambda text: "\n \n\t\n" + text,
        lambda text: text + "\n-- \nSent from my phone\nend of message\n",
        lambda text: text + "Zoë",
        lambda text: text.replace("\n", "\n\n"),
        lambda text: textwrap.indent(text, "    "),
        lambda text: ("\n" + text + "\n-- \nAmy\n").replace("\n", " \r\n"),
        str.rstrip,
    ],
    ids=["blank", "signature", "word", "spaced", "indented", "windows", "no newline"],
)
def test_padding_and_a_signature_change_nothing(read, text, change, encoding):
    assert read(change(text), encoding) == read(text)


def wrapped(text, width):
    return "".join(textwrap.fill(line, width) + "\n" for line in text.splitlines())


def test_lines_that_were_wrapped_are_named_as_that(read, text):
    header, turns = text.split("\n", 1)
    changes = [wrapped(text, width) for width in range(20, len(header), 7)]
    changes += [f"{header}\n{wrapped(turns, 20)}", f"{header}\n{textwrap.fill(turns[:-4])}\nend\n"]
    changes += [textwrap.fill(text, 998), " ".join(text.split())]
    for changed in changes:
        with pytest.raises(ScorchError, match="re-wrapped"):
            read(changed)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda text: "Hi Amy,\n\n" + text, "has other text before the replay"),
        (lambda text: textwrap.indent(text, "> "), "has other text before the replay"),
        (lambda text: text + text, "holds several replays"),
        (lambda text: text[:100], "is cut off"),
        (lambda text: "\n\n" + text.replace("\n", "\n\nnonsense\n", 1), r"line 5 \(turn 0\)"),
    ],
)
def test_other_changes_are_named(read, text, change, message):
    with pytest.raises(ScorchError, match=message):
        read(change(text))


def test_a_mode_that_is_not_known_asks_for_an_update(read, text):
    with pytest.raises(ReplayMismatchError, match="'golf'; update Scorch"):
        read(text.replace('"seed"', '"mode": "golf", "seed"'))


@pytest.mark.parametrize("padding", ["\n", " \r\n", " "])
@pytest.mark.parametrize("line", [0, 1, 3, -1])
def test_memory_does_not_follow_the_padding(read, text, padding, line):
    lines = [*text.splitlines(keepends=True), ""]
    lines[line] = padding * ((MAX_BYTES - len(text)) // len(padding)) + lines[line]
    padded = "".join(lines)
    tracemalloc.start()
    try:
        replay = read(padded)
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert replay == read(text)
    assert peak < 6 * MAX_BYTES


def test_a_game_that_is_written_again_reads_as_if_it_were_written_once():
    short, long, other = (unfinished_game(*game) for game in ((2, 150), (2, 400), (3, 400)))
    rewound = replace(long, stretches=long.stretches[:1] + other.stretches[1:])
    formatter = Formatter()
    for replay in (short, long, long, short, long, rewound, other, replace(other, started=1)):
        assert formatter.format(replay) == format_replay(replay)


def test_a_game_that_is_written_again_has_only_its_last_turn_spelled_again(monkeypatch):
    replay, formatter, spelled = unfinished_game(seed=2, commands=400), Formatter(), []
    formatter.format(replay)
    monkeypatch.setattr(type(replay.mode), "write_command", lambda _, one: spelled.append(one))
    monkeypatch.setattr(type(replay.mode), "write_setup", None)
    formatter.format(replay)
    assert len(replay.stretches) > 2
    assert 0 < len(spelled) <= len(replay.stretches[-1].commands)
