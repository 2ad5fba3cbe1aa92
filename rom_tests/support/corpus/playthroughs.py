"""A playthrough: commands for the match file beside it, with what they lead to.

    buy0,3 !buy0,3 ready0 10t => score 350, deciders 0 1

A number repeats a command, as in a replay. One marked with ! is tried and refused, which shows a
rule that has been loosened, as no replay can.
"""

import json
import re
from collections.abc import Iterable, Iterator
from itertools import groupby
from pathlib import Path
from typing import Any

from atari_port import Match, ModeMatch
from atari_port.session import mode_named
from rom_tests.support.corpus.differences import require_lines

SUFFIX, MATCH = ".playthrough", ".match"

_REFUSED, _LEADS_TO = "!", " => "
_RUN = re.compile(rf"(\d*){_REFUSED}?(\S+)")


def state_of(match: Match | ModeMatch) -> str:
    if isinstance(match, Match):
        tanks = " ".join(f"{tank.energy}/{tank.money}" for tank in match.tanks)
        return f"{'over' if match.over else f'round {match.round}'}, energy/money {tanks}"
    if match.over:
        return f"score {match.score}, over, winner {match.winner}"
    return f"score {match.score}, deciders {' '.join(map(str, match.deciders)) or 'none'}"


def attempt(match: ModeMatch, command: str) -> str:
    """Give the command if it is allowed, and return it as a playthrough spells it."""
    if not match.allows(command):
        return _REFUSED + command
    match.apply(command)
    return command


def line_of(words: Iterable[str], match: ModeMatch) -> str:
    runs = ((word, len(list(run))) for word, run in groupby(words))
    spelled = " ".join(f"{count if count > 1 else ''}{word}" for word, count in runs)
    return spelled + _LEADS_TO + state_of(match)


def start(path: Path) -> ModeMatch:
    """A match file that names no edition gets the newest, so an older one has to be named."""
    members: dict[str, Any] = json.loads(path.with_suffix(MATCH).read_text())
    newest = mode_named(members["mode"]).edition
    if path.parent.name.isdecimal() and int(path.parent.name) < newest:
        members["edition"] = int(path.parent.name)
    return ModeMatch(**members)


def check_playthrough(path: Path) -> None:
    require_lines(path, _played_again(path))


def _played_again(path: Path) -> Iterator[str]:
    match = start(path)
    for line in path.read_text().splitlines():
        runs = _RUN.findall(line.partition(_LEADS_TO)[0])
        words = [attempt(match, word) for count, word in runs for _ in range(int(count or 1))]
        yield line_of(words, match)
