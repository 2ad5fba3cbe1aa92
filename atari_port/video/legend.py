"""Naming the keys that are really bound, in the hints of a page."""

from dataclasses import dataclass

from atari_port.video.font import LINE_LETTERS, inverse


@dataclass(frozen=True)
class Legend:
    """The keys that a page names in its hints. A control that has no key has an empty name."""

    left: str = "←"
    up: str = "↑"
    down: str = "↓"
    right: str = "→"
    fire: str = "Return"
    pick: str = "Space"
    next: str = "Tab"
    shape: str = "INV"

    @property
    def arrows(self) -> str:
        keys = (self.left, self.up, self.down, self.right)
        return ("" if all(len(key) == 1 for key in keys) else "/").join(keys)


def caps(*keys: str) -> str:
    return "/".join(inverse(key) for key in keys if key) or "(no key)"


def fitting(*wordings: str) -> str:
    """The first that fits on a line, since the names of the keys may be long."""
    return next((text for text in wordings if len(text) <= LINE_LETTERS), wordings[-1])
