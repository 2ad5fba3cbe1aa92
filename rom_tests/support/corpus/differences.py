"""Saying where today's answer first differs from the recorded one."""

from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager
from itertools import zip_longest
from pathlib import Path
from typing import Any

_SHOWN_LETTERS = 200


class DifferenceError(AssertionError):
    pass


@contextmanager
def at_line(path: Path, number: int) -> Iterator[None]:
    try:
        yield
    except DifferenceError as error:
        raise DifferenceError(f"{path}, line {number}: {error}") from None


def require_equal(recorded: object, today: object, what: str = "it") -> None:
    if recorded != today:
        old, new = (repr(each)[:_SHOWN_LETTERS] for each in (recorded, today))
        raise DifferenceError(f"{what} differs\n  recorded: {old}\n  today:    {new}")


def require_lines(path: Path, today: Iterable[str], skipped: int = 0) -> None:
    """`today` is read no further than the first line that differs."""
    pairs = zip_longest(path.read_text().splitlines()[skipped:], today)
    for number, (old, new) in enumerate(pairs, start=skipped + 1):
        with at_line(path, number):
            require_equal(old, new)


def require_json(
    recorded: Any, today: Any, what: str, *, may_grow: bool, unread: Collection[str] = ()
) -> None:
    """Objects that `may_grow` may have new members. The values of `unread` members are free."""
    parts: Iterable[Any]
    if isinstance(recorded, dict) and isinstance(today, dict):
        members = today.keys() & recorded.keys() if may_grow else today.keys()
        require_equal(sorted(recorded), sorted(members), f"the list of members of {what}")
        parts = (name for name in recorded if name not in unread)
    elif isinstance(recorded, list) and isinstance(today, list):
        require_equal(len(recorded), len(today), f"the length of {what}")
        parts = range(len(recorded))
    else:
        require_equal(recorded, today, what)
        return
    for part in parts:
        require_json(
            recorded[part], today[part], f"{what}.{part}", may_grow=may_grow, unread=unread
        )
