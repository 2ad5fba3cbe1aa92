"""No two people in a room have the same name."""

from collections.abc import Callable, Iterable

from atari_port.net import limits


def _cut(name: str) -> str:
    return name[: limits.NAME_LETTERS]


def told_apart(name: str, taken: Iterable[str], fit: Callable[[str], str] = _cut) -> str:
    """A second Ann is Ann 2. `fit` makes of a name what a game can show."""
    used, number = {each.casefold() for each in taken}, 1
    stem = name = fit(name)
    while name and name.casefold() in used:
        number += 1
        while stem and not fit(f"{stem} {number}").endswith(f" {number}"):
            stem = stem[:-1].rstrip()
        name = f"{stem} {number}".strip()
    return name
