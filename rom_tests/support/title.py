"""The way through the title's groups, so that a test names only the entry that it wants."""

from collections.abc import Sequence

_FIRST_PAGE = ("Continue", "Quick game", "Play")
_GROUPS = {
    "Play online...": ("Host", "Join"),
    "Learn...": ("Learn to play", "Practice range", "Demo"),
    "More...": ("Unfinished games", "Replays", "Editors", "Files", "Settings", "Quit"),
}
_MODES = "Other games..."


def way_to(start: str, menu: Sequence[str]) -> list[str]:
    """The lines to take, from the title's present `menu`, for the entry that starts so."""
    if any(line.startswith(start) for line in menu):
        return [start]
    back = ["Back"] * ("Back" in menu)
    if any(line.startswith(start) for line in (*_FIRST_PAGE, *_GROUPS, _MODES)):
        return [*back, start]
    groups = (name for name, lines in _GROUPS.items() if any(x.startswith(start) for x in lines))
    return [*back, next(groups, _MODES), start]
