"""The running table of an evening's games, in a room or at one keyboard."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Annotated

from atari_port.session.report import Placing

MOST_ROWS = 24


@dataclass(frozen=True)
class Standing:
    name: Annotated[str, 64]
    games: int = 0
    wins: int = 0
    points: int = 0  # one for each rival who was beaten, and one for each win


def with_game(
    table: Iterable[Standing], names: Sequence[str], placings: Sequence[Placing]
) -> list[Standing]:
    """Best first. A game that has no placings leaves the table as it is."""
    rows = {row.name.casefold(): row for row in table}
    for name, (has_won, beaten) in zip(names, placings, strict=False):
        row = rows.get(name.casefold(), Standing(name))
        rows[name.casefold()] = Standing(
            name, row.games + 1, row.wins + has_won, row.points + beaten + has_won
        )
    return sorted(rows.values(), key=lambda row: (-row.points, -row.wins, row.games))[:MOST_ROWS]


def renamed(table: Sequence[Standing], old: str, new: str) -> list[Standing]:
    """Whoever takes a name that already has a row plays on in that one."""
    if any(row.name.casefold() == new.casefold() for row in table):
        return list(table)
    return [replace(row, name=new) if row.name == old else row for row in table]
