"""Whose row of the evening's table a seat plays for, at one keyboard.

Each mode has its own words for somebody who has typed no name. Such a person is known by their
squad, or else by their place among the people, as the first or the second.
"""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import count
from typing import Any, NamedTuple

from atari_port.session import Session

_NOBODY = re.compile(r"you|human\d|player \d+", re.IGNORECASE)


class Naming(NamedTuple):
    rows: list[str]  # by seat
    known: dict[str, str]  # the row of each place and squad, with the latest last
    renamed: dict[str, str]  # the rows of those who have now given a name


def name_rows(session: Session[Any], known: Mapping[str, str]) -> Naming:
    game = session.game
    blank = [seat for seat, player in enumerate(session.setup.players) if not player.name]
    rows, learnt, renamed = list(game.names), {}, {}
    places = {seat: f"Player {n}" for n, seat in enumerate(game.people, 1)}
    squads = {
        seat: rows[seat] for seat in places if seat in blank and not _NOBODY.fullmatch(rows[seat])
    }
    nameless = [seat for seat in places if seat in squads or _NOBODY.fullmatch(rows[seat])]
    taken = {name.casefold() for seat, name in enumerate(rows) if seat not in nameless}
    for seat in sorted(nameless, key=lambda seat: squads.get(seat) not in known):
        likely = [known[key] for key in (squads.get(seat, ""), places[seat]) if key in known]
        likely.append(places[seat])
        rows[seat] = next(row for row in _or_numbered(likely) if row.casefold() not in taken)
        taken.add(rows[seat].casefold())
    rows = list(_told_apart(rows))
    for seat, place in places.items():
        learnt[place] = learnt[squads.get(seat, place)] = rows[seat]
        before = known.get(place, "")
        is_new = rows[seat] not in known.values()
        if is_new and _NOBODY.fullmatch(before) and before not in rows and seat not in nameless:
            renamed[before] = rows[seat]
    older = {key: renamed.get(row, row) for key, row in known.items() if key not in learnt}
    return Naming(rows, older | learnt, renamed)


def _or_numbered(names: Sequence[str]) -> Iterator[str]:
    yield from names
    yield from (f"Player {n}" for n in count(1))


def _told_apart(names: Sequence[str]) -> Iterator[str]:
    seen = Counter[str]()
    for name in names:
        seen[name.casefold()] += 1
        yield name if (times := seen[name.casefold()]) == 1 else f"{name} {times}"
