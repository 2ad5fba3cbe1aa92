"""What a battle keeps only so that it can be shown. No rule reads it."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import NamedTuple

from atari_port.video.sprites import Sprite


class Activity(NamedTuple):
    """What has just happened, or is under way."""

    focus: int | None = None  # the unit that acted last
    news: str = ""
    wounds: Mapping[int, int] = MappingProxyType({})  # by unit; 0 is a miss
    shift: tuple[int, int, int] | None = None  # a unit, and how far it is from its place
    streak: tuple[int, int, int, int] | None = None  # the ends of a round's path
    extra: Sprite | None = None
    death: tuple[int, int, int] | None = None  # its place, and how far on it is, in per cent

    def hurt(self, unit: int, amount: int) -> "Activity":
        return self._replace(wounds={**self.wounds, unit: self.wounds.get(unit, 0) + amount})
