"""Telling a siege that is slow from one that has come to a standstill."""

from atari_port.modes.siege.rules.battle import Battle
from atari_port.modes.siege.rules.figures import Kind

PATIENCE_TICKS = 4500  # three minutes

_LOOK_TICKS = 25


class Headway:
    """Headway is new ground for some kind of fighter, or a village that is weaker than ever.

    There is only so much of each. Damage that the defences mend, and pacing to and fro, are none.
    """

    def __init__(self, battle: Battle) -> None:
        self._reached: set[tuple[Kind, int]] = set()
        self._weakest = _strength(battle)
        self._made_at = self._looked_at = battle.tick

    def has_stalled(self, battle: Battle) -> bool:
        """It has to be asked all along, as it judges by what it has seen."""
        if battle.tick >= self._looked_at + _LOOK_TICKS:
            self._look_at(battle)
        return self._looked_at - self._made_at >= PATIENCE_TICKS

    def _look_at(self, battle: Battle) -> None:
        places, strength = {(one.kind, one.x) for one in battle.fighters}, _strength(battle)
        if strength < self._weakest or not places <= self._reached:
            self._made_at = battle.tick
        self._reached |= places
        self._weakest, self._looked_at = min(strength, self._weakest), battle.tick


def _strength(battle: Battle) -> int:
    return sum(one.health for one in battle.buildings)
