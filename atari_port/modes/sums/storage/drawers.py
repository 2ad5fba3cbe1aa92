"""The file of Sums, for handing out, taking in and backups."""

from collections import Counter
from dataclasses import replace

from atari_port.belongings.drawer import Drawer
from atari_port.belongings.scores import ScoresDrawer
from atari_port.modes.sums.storage.progress import SumsProgress


class SumsDrawers:
    @staticmethod
    def drawers() -> list[Drawer]:
        return [ScoresDrawer("sums", SumsProgress, _best_of)]


def _best_of(ours: SumsProgress, theirs: SumsProgress) -> SumsProgress:
    if ours == SumsProgress():
        return theirs
    best = replace(ours, name=ours.name or theirs.name)
    for table in theirs.tables:
        for score in (Counter(table.scores) - Counter(ours.of(table.options))).elements():
            added = best.adding(table.options, score)
            best = best if added.of(table.options) == best.of(table.options) else added
    return best
