"""What bots are called at the table."""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

from atari_port.core import Level, Setup
from atari_port.core.setup import NAME_LENGTH
from atari_port.library.bot_worker import split_spec


def with_bots(setup: Setup, specs: Mapping[int, str]) -> Setup:
    """Give each bot its seat and, unless the seat has one, its name. Namesakes get numbers."""
    players = list(setup.players)
    names = [player.name.strip().capitalize() for player in players]
    for seat, spec in specs.items():
        names[seat] = names[seat] or name_of(spec)
    for seat in specs:
        name = names[seat]
        if names.count(name) > 1:
            name = f"{name[: NAME_LENGTH - 1]}{seat + 1}"
        players[seat] = replace(players[seat], level=Level.HUMAN, name=players[seat].name or name)
    return replace(setup, players=tuple(players))


def name_of(spec: str) -> str:
    source, name = split_spec(spec)
    name = name or (Path(source).stem if source.lower().endswith(".py") else source.split(".")[-1])
    # Dots go too, or a file called t.800.py would get the original's cheat.
    letters = re.sub(r"[^A-Za-z0-9]", "", unicodedata.normalize("NFKD", name))
    return letters[:NAME_LENGTH].capitalize() or "Bot"
