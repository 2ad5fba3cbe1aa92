"""The evening's table of the games that are played at this keyboard."""

import time
from collections.abc import Callable, Sequence
from dataclasses import astuple, dataclass, replace
from typing import Annotated, Any, TypeAlias

from atari_port.files.memory import Memory
from atari_port.files.records import Within
from atari_port.session import Person, Session
from atari_port.session.evening import MOST_ROWS, Standing, renamed, with_game
from atari_port.session.report import report_of
from atari_port.ui.play.evening_names import name_rows

_LONGEST_BREAK = 8 * 3600  # seconds without a game, after which it is another evening
_MOST_SETTLED, _MOST_KNOWN = 200, 40

_Number: TypeAlias = Annotated[int, Within(0, 2**53)]
_Name: TypeAlias = Annotated[str, Within(0, 64)]
_SaveId: TypeAlias = Annotated[str, Within(0, 256)]


@dataclass(frozen=True)
class _Row(Standing):
    """With the limits that a file's reader wants."""

    name: _Name
    games: _Number = 0
    wins: _Number = 0
    points: _Number = 0


@dataclass(frozen=True)
class _Known:
    by: _Name
    row: _Name


@dataclass(frozen=True)
class _Kept:
    rows: Annotated[tuple[_Row, ...], Within(0, MOST_ROWS)] = ()
    last_game: _Number = 0  # when it ended, in seconds since 1970
    settled: Annotated[tuple[_SaveId, ...], Within(0, _MOST_SETTLED)] = ()  # that count no more
    changes: _Number = 0  # which tells the later of two
    known: Annotated[tuple[_Known, ...], Within(0, _MOST_KNOWN)] = ()

    def settling(self, save_id: str) -> "_Kept":
        return replace(self, settled=(*self.settled, save_id)[-_MOST_SETTLED:])


class Evening:
    """It is shared with other windows through its file, and lasts in memory if that fails."""

    def __init__(self, warn: Callable[[str], None]) -> None:
        self._warn = warn
        self._kept = _Kept()
        self._followed: tuple[str, Session[Any]] | None = None
        self._counted: Session[Any] | None = None

    def rows(self) -> Sequence[Standing]:
        return self._kept.rows

    def follow(self, save_id: str, session: Session[Any]) -> None:
        """The game that is now played. If it is over already, it was not finished here."""
        self._followed = None if session.game.over else (save_id, session)

    def rule_out(self, save_id: str) -> None:
        """That game never counts, even when it is continued on another day."""
        self._change(lambda kept: kept.settling(save_id))

    def tick(self) -> None:
        if self._followed and self._followed[1].game.over:
            followed, self._followed = self._followed, None
            self._count(*followed)

    def has_counted(self, session: Session[Any]) -> bool:
        self.tick()  # as it may have ended within this frame
        return self._counted is session

    def clear(self) -> None:
        self._change(lambda kept: replace(kept, rows=(), known=()))

    def _count(self, save_id: str, session: Session[Any]) -> None:
        game, now = session.game, int(time.time())
        placings = report_of(session.mode).placings(game)

        def add(kept: _Kept) -> _Kept:
            if save_id in kept.settled:
                return kept
            self._counted = session
            tonight = kept if abs(now - kept.last_game) < _LONGEST_BREAK else _Kept()
            naming = name_rows(session, {each.by: each.row for each in tonight.known})
            table: Sequence[Standing] = tonight.rows
            for old, new in naming.renamed.items():
                table = renamed(table, old, new)
            rows = tuple(_Row(*astuple(row)) for row in with_game(table, naming.rows, placings))
            known = tuple(_Known(*each) for each in naming.known.items())[-_MOST_KNOWN:]
            return replace(kept.settling(save_id), rows=rows, known=known, last_game=now)

        if placings and any(isinstance(session.seat(seat), Person) for seat in game.people):
            self._change(add)

    def _change(self, change: Callable[[_Kept], _Kept]) -> None:
        def changed(stored: _Kept) -> _Kept:
            latest = max(stored, self._kept, key=lambda kept: kept.changes)
            return replace(change(latest), changes=latest.changes + 1)

        self._kept = Memory("evening", _Kept, self._warn).update(changed)
