"""Splits the notation's files into blocks of lines, which can say where a mistake is."""

import codecs
import re
from collections.abc import Collection
from dataclasses import dataclass, field
from difflib import get_close_matches

from atari_port.errors import ScorchError

VERSION = 1


@dataclass
class Line:
    place: str
    key: str  # the first word
    words: list[str]
    body: list["Line"] = field(default_factory=list)  # the indented lines below it

    def error(self, message: str) -> ScorchError:
        return ScorchError(f"{self.place}: {message}")

    def unknown(self, word: str, what: str, known: Collection[str]) -> ScorchError:
        nearest = get_close_matches(word, known, 1)
        hint = f"did you mean {nearest[0]!r}?" if nearest else f"known are {', '.join(known)}"
        return self.error(f"unknown {what} {word!r}; {hint}")

    def choice(self, word: str, what: str, known: Collection[str]) -> str:
        if word not in known:
            raise self.unknown(word, what, known)
        return word

    def operands(self, *meanings: str) -> list[str]:
        if len(self.words) != len(meanings):
            raise self.error(f"{self.key} takes {' and '.join(meanings) or 'nothing'}")
        return self.words

    def number(self, word: str, what: str, low: int, high: int) -> int:
        if not re.fullmatch(r"[+-]?[0-9]{1,9}", word) or not low <= int(word) <= high:
            raise self.error(f"{what} must be a whole number from {low} to {high}, not {word!r}")
        return int(word)

    def only_number(self, low: int, high: int) -> int:
        return self.number(self.operands("a number")[0], self.key, low, high)


def read_blocks(name: str, data: bytes) -> list[Line]:
    """The lines that start at the margin, in lower case and without comments."""
    utf16 = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    text = data.decode("utf-16" if utf16 else "utf-8-sig", errors="replace")
    blocks: list[Line] = []
    for number, raw in enumerate(text.lower().splitlines(), 1):
        words = re.split(r"(?:^|\s)#", raw)[0].split()  # the # of C#4 starts no comment
        if not words:
            continue
        line = Line(f"{name}, line {number}", words[0], words[1:])
        if not raw[0].isspace():
            blocks.append(line)
        elif len(blocks) > 1:
            blocks[-1].body.append(line)
        else:
            raise line.error("an indented line must follow a block's first line")
    if not blocks or (blocks[0].key, blocks[0].words) != ("version", [str(VERSION)]):
        raise ScorchError(f"{name}: the first line must be 'version {VERSION}'")
    return blocks[1:]
