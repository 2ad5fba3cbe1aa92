"""Replays and pickles, opened as a user's program would open them."""

import json
import pickle
import re
from pathlib import Path
from tempfile import TemporaryDirectory

from atari_port import Match, ModeMatch, ScorchError
from rom_tests.support.corpus import playthroughs
from rom_tests.support.corpus.differences import (
    DifferenceError,
    at_line,
    require_equal,
    require_json,
    require_lines,
)

REPLAY, PICKLE = ".scorch", ".pickle"
RESULTS = "results.json"  # where each game stands at the end of its replay


def open_replay(path: Path) -> Match | ModeMatch:
    kind = Match if path.parents[1].name == "classic" else ModeMatch
    lines_before = 2 if kind is Match else 1  # the header, and the classic game's prelude
    try:
        return kind.from_replay(path)
    except ScorchError as error:
        turn = re.search(r"turn (\d+)", str(error))
        with at_line(path, int(turn[1]) + lines_before if turn else 1):
            raise DifferenceError(str(error).removeprefix(f"{path}: ")) from None


def replay_lines(match: Match | ModeMatch) -> list[str]:
    with TemporaryDirectory() as folder:
        match.save_replay(path := Path(folder, f"game{REPLAY}"))
        return path.read_text().splitlines()


def check_replay(path: Path) -> None:
    _require_result(path, open_replay(path))


def check_pickle(path: Path) -> None:
    """It opens, and is saved again as the same game of the same edition."""
    match = pickle.loads(path.read_bytes())
    _require_result(path, match)
    header, *turns = replay_lines(match)
    _require_header(path.with_suffix(REPLAY), header)
    require_lines(path.with_suffix(REPLAY), turns, skipped=1)


def check_set_up(match_file: Path) -> None:
    """The maps, squads and arsenal that a match file only names are those that its replay holds."""
    header = replay_lines(playthroughs.start(match_file))[0]
    _require_header(match_file.with_suffix(REPLAY), header, "name")  # words are outside editions


def _require_result(path: Path, match: Match | ModeMatch) -> None:
    recorded = json.loads(path.with_name(RESULTS).read_text())[path.stem]
    require_equal(recorded, playthroughs.state_of(match), f"the result of {path}")


def _require_header(replay: Path, header: str, *free: str) -> None:
    recorded = json.loads(replay.read_text().partition("\n")[0])
    unread = ("started", "version", *free)
    with at_line(replay, 1):
        require_json(recorded, json.loads(header), "header", may_grow=True, unread=unread)
