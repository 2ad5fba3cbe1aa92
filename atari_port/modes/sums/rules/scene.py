"""Where things stand on the playfield, and what the page is told of a game."""

import json
from typing import NamedTuple, Self

SCENERY = "city"  # a dark one, since the score is written on its sky
GROUND = 186
BLOCK_HEIGHT = 20
TOWER_LEFT, TOWER_WIDTH = 104, 120
TANK_X, TANK_FOOT = 32, 167  # on its mound
MUZZLE = TANK_X + 22, TANK_FOOT - 14


def ground_at(x: int) -> int:
    """The tank's mound, and then a plain."""
    past_the_top = max(TANK_X - 6 - x, x - TANK_X - 30, 0)
    return min(TANK_FOOT + 1 + past_the_top * past_the_top // 40 + past_the_top // 4, GROUND)


class SumsNotes(NamedTuple):
    """It travels in the screen's notes, so that a replay's frames have it too."""

    blocks: list[tuple[str, int, bool]]  # each one's text, its top, and whether it is answered
    typed: str
    is_wrong: bool  # for a moment after a wrong answer, which `typed` then shows
    score: int
    multiplier: int
    streak_left: int  # right answers until the multiplier rises
    bombs: int
    news: list[str]  # a figure and a remark, for a moment after an answer
    is_over: bool

    def pack(self) -> bytes:
        return json.dumps(self).encode()

    @classmethod
    def unpack(cls, notes: bytes) -> Self:
        return cls(*json.loads(notes))
