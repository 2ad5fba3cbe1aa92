"""The commands of the modes, and their spelling in a replay."""

import re
from functools import lru_cache
from typing import NamedTuple

_SPELLING = re.compile(r"([A-Za-z]{1,12})(?:([0-9])((?:,-?[0-9]{1,9}){0,8}))?")


class Order(NamedTuple):
    """Spelled as its verb, its seat and its values, as in `fire1,45,500`."""

    verb: str  # letters only
    seat: int | None = None  # None if it is nobody's
    values: tuple[int, ...] = ()

    def __str__(self) -> str:
        if self.seat is None:
            return self.verb
        return self.verb + ",".join(map(str, (self.seat, *self.values)))


TICK = Order("t")  # whatever the game does next by itself
STOP = Order("stop")  # ends the game with no winner
CURTAIN = Order("z")  # always the last, so that a list can tell a finished replay unplayed
TAKE_SEAT = "seat"  # a person replaces the computer


@lru_cache(maxsize=1024)
def read_order(word: str) -> Order | None:
    spelled = _SPELLING.fullmatch(word)
    if not spelled:
        return None
    verb, seat, values = spelled.groups()
    return Order(verb, int(seat), tuple(map(int, values.split(",")[1:]))) if seat else Order(verb)
