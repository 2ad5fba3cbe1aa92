"""What a content pack holds."""

import hashlib
from dataclasses import dataclass, field
from typing import Literal

SPOKEN_LINES = 55 + 62  # taunts, then last words; the Hovercraft's two lines follow them


@dataclass(frozen=True)
class ContentPack:
    """Art in the original's layouts, which docs/picture.md describes."""

    name: Literal["built-in", "original"]
    stencils: bytes = field(repr=False)
    small_font: bytes = field(repr=False)
    text_font: bytes = field(repr=False)
    lines: tuple[bytes, ...] = field(repr=False)
    music: bytes | None = field(repr=False)

    @property
    def identity(self) -> str:
        """A digest of what the rules draw with. Packs that share it play the same matches."""
        lines = b"".join(bytes([len(line)]) + line for line in self.lines)
        return hashlib.sha256(self.stencils + self.small_font + lines).hexdigest()[:12]
