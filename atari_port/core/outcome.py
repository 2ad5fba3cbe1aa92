"""What the engine gives back: how a shot ended, what it did, and which boxes that touched."""

from enum import IntEnum
from itertools import islice
from typing import Any, NamedTuple

from atari_port.core._native import lib
from atari_port.core.shot import Point


class Ending(IntEnum):
    """Of the shot's first flight."""

    LOST = lib.SCORCH_ENDING_LOST
    GROUND = lib.SCORCH_ENDING_GROUND
    BOX = lib.SCORCH_ENDING_BOX
    SPLIT = lib.SCORCH_ENDING_SPLIT  # a MIRV, at its apex
    NO_FLIGHT = lib.SCORCH_ENDING_NO_FLIGHT


class MarkKind(IntEnum):
    HIT = lib.SCORCH_MARK_HIT
    BLAST = lib.SCORCH_MARK_BLAST
    BURN = lib.SCORCH_MARK_BURN
    BEAM = lib.SCORCH_MARK_BEAM
    PUSH = lib.SCORCH_MARK_PUSH


class Touch(NamedTuple):
    box: int  # its place in the list
    distance: int  # from the mark to the nearest part of the box
    amount: int  # damage, where a classic tank has 99 to lose; for a push, pixels to the right


class Mark(NamedTuple):
    kind: MarkKind
    at: Point
    size: int  # a blast's radius, or how far a burn or a push reaches to each side
    frame: int  # of the field's clock
    touches: tuple[Touch, ...]


class Outcome(NamedTuple):
    ending: Ending
    impact: Point  # where the first flight ended, which is off the screen if the shot was lost
    box: int | None  # the one that it ended on
    marks: tuple[Mark, ...]  # in the order in which they happened
    reshaped: range  # from the first column whose height has changed to the last

    @property
    def damage(self) -> dict[int, int]:
        """For each box that a blast, burn or beam has touched, the sum of its damage."""
        totals: dict[int, int] = {}
        for mark in self.marks:
            if mark.kind not in (MarkKind.HIT, MarkKind.PUSH):
                for box, _, amount in mark.touches:
                    totals[box] = totals.get(box, 0) + amount
        return totals


_ENDINGS, _KINDS = tuple(Ending), tuple(MarkKind)


def read_outcome(native: Any) -> Outcome:
    rows = native.touches[0 : native.touch_count]
    touches = (Touch(row.box, row.distance, row.amount) for row in rows)
    marks = tuple(
        Mark(
            _KINDS[mark.kind],
            Point(mark.at.x, mark.at.y),
            mark.size,
            mark.frame,
            tuple(islice(touches, mark.touch_count)),
        )
        for mark in native.marks[0 : native.mark_count]
    )
    ending = _ENDINGS[native.ending]
    return Outcome(
        ending,
        Point(native.impact.x, native.impact.y),
        native.box if ending is Ending.BOX else None,
        marks,
        range(native.reshaped_start, native.reshaped_end),
    )
