"""Naming the keys that are really bound, in the hints of a page."""

from dataclasses import dataclass

from atari_port.video.font import LINE_LETTERS, inverse, symbol

_LEFT, _UP, _DOWN, _RIGHT = map(symbol, (0x7E, 0x5C, 0x5D, 0x7F))  # the content's own arrows


@dataclass(frozen=True)
class Legend:
    """The keys that a page names in its hints, which by default are the Atari's.

    A control that has no key has an empty name.
    """

    left: str = _LEFT
    up: str = _UP
    down: str = _DOWN
    right: str = _RIGHT
    fire: str = "Return"
    pick: str = "Space"
    next: str = "Tab"
    shape: str = "INV"
    by_touch: bool = False  # so that a page names none, and draws no buttons of its own

    @property
    def arrows(self) -> str:
        keys = (self.left, self.up, self.down, self.right)
        return ("" if all(len(key) == 1 for key in keys) else "/").join(keys)


def caps(*keys: str) -> str:
    return "/".join(inverse(key, as_original=True) for key in keys if key) or "(no key)"


def fitting(*wordings: str) -> str:
    """The first that fits on a line, since the names of the keys may be long."""
    return next((text for text in wordings if len(text) <= LINE_LETTERS), wordings[-1])
