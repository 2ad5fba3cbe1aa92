"""Text as the values of an order, which can only be integers. Replays store this spelling.

Each value holds four ASCII letters as the digits of a number in base 128, the first lowest.
"""

from collections.abc import Iterable

_LETTERS = 4  # in each value
_BASE = 128


def pack_text(text: str, length: int) -> tuple[int, ...]:
    """As many values as the longest text, of that length, needs."""
    parts = (text[start : start + _LETTERS] for start in range(0, length, _LETTERS))
    return tuple(sum(ord(letter) * _BASE**n for n, letter in enumerate(part)) for part in parts)


def unpack_text(values: Iterable[int]) -> str:
    """Any values give some text. Pack it again to learn whether they were its spelling."""
    codes = (value // _BASE**n % _BASE for value in values for n in range(_LETTERS))
    return "".join(map(chr, codes)).rstrip("\0")
