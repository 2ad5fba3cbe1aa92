"""Changes that keep a file's syntax, which changing bytes seldom does."""

import re
from random import Random

_TOKEN = re.compile(rb'"[^"\n]*"|[^\s,:\[\]{}]+|\{[^{}]*\}')
_VALUE = re.compile(rb'(?<=: )(?:"[^"\n]*"|\{[^{}]*\}|\[[^\[\]]*\]|\w+)')
_ODD_ONES = rb"""
    null true false [] {} [[]] {"":0} "" "\u0000" "\n" "\u001b[2J" "\ud800" "\u00df" "\u212a" " 10 "
    -1 0 1 6 7 99 100 255 256 65536 1.0 0.5 1e400 NaN -Infinity 18446744073709551616 "T.800" "human"
    9999999c 0c a47 b48 Q - end *500 @255 | repeat
""".split()


def swap_token(data: bytes, rng: Random) -> bytes:
    """Put an odd value, or another of the file's own, in place of a word or a JSON value."""
    tokens = list(rng.choice((_TOKEN, _VALUE)).finditer(data))
    if not tokens:
        return data
    old = rng.choice(tokens)
    new = rng.choice((rng.choice(_ODD_ONES), rng.choice(tokens)[0], old[0] + b" " + old[0]))
    return data[: old.start()] + new + data[old.end() :]
