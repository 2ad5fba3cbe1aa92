"""A small replay cannot ask for much work, and a long game is not refused for its length."""

from dataclasses import replace
from pathlib import Path

import pytest

from atari_port.errors import ScorchError
from atari_port.kit.rules.orders import TICK
from atari_port.replay import read_replay, replay_of
from atari_port.replay.format import COMMANDS_A_TURN, SPARE_COMMANDS, format_replay
from atari_port.replay.reader import parse_replay
from atari_port.session.history import Stretch
from atari_port.session.modes import MODES
from rom_tests.support.mode_games import computer_game

TWO_MILLION = Path(__file__).with_name("awkward") / "two-million-drives.scorch"


def with_turns(name, *turns):
    header = format_replay(replay_of(computer_game(name))).decode().splitlines()[0]
    return "\n".join((header, *turns, "end\n")).encode()


def test_two_million_drives_are_refused_unplayed():
    with pytest.raises(ScorchError, match=r"line 2 .* limit of 100,000 commands"):
        read_replay(TWO_MILLION)


@pytest.mark.parametrize("name", MODES)
@pytest.mark.parametrize(
    "turns",
    [
        ["- 100001t"],
        ["- 50000t 50000t t"],
        ["00000000 90000t", "- 90000t"],
        ["00000000 100001t", *["00000000 t"] * 1000],  # turns that come later earn nothing
    ],
)
def test_commands_count_however_they_are_spread(name, turns):
    with pytest.raises(ScorchError, match=r"past the limit of 100,[05]00 commands"):
        parse_replay(with_turns(name, *turns), "game")


def test_a_siege_that_was_left_running_overnight_is_read_whole():
    turns = 12 * 60 * 60 // 5
    replay = parse_replay(with_turns("siege", *["00000000 125t"] * turns), "game")
    assert replay.command_count == 125 * turns


def test_just_what_can_be_read_can_be_written():
    first = Stretch((TICK,) * SPARE_COMMANDS, 0)
    fullest, past = (
        replace(replay_of(computer_game("siege")), stretches=(first, Stretch((TICK,) * n, None)))
        for n in (COMMANDS_A_TURN, COMMANDS_A_TURN + 1)
    )
    assert parse_replay(format_replay(fullest), "game").stretches == fullest.stretches
    with pytest.raises(ScorchError, match="would be past the limit of 100,500 commands"):
        format_replay(past)
