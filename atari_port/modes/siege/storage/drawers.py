"""Siege's files, for handing out, taking in and backups."""

from dataclasses import replace
from itertools import zip_longest

from atari_port.belongings.drawer import Drawer
from atari_port.belongings.scores import ScoresDrawer
from atari_port.modes.siege.storage.progress import SiegeProgress
from atari_port.modes.siege.storage.war_record import NAME, WarRecord


class SiegeDrawers:
    @staticmethod
    def drawers() -> list[Drawer]:
        return [
            ScoresDrawer("siege", SiegeProgress, _best_of),
            ScoresDrawer(NAME, WarRecord, WarRecord.merged),
        ]


def _best_of(ours: SiegeProgress, theirs: SiegeProgress) -> SiegeProgress:
    return replace(
        ours, scores=tuple(map(max, zip_longest(ours.scores, theirs.scores, fillvalue=0)))
    )
