"""Horde's files, for handing out, taking in and backups."""

from dataclasses import replace

from atari_port.belongings.drawer import Drawer, FolderDrawer
from atari_port.belongings.scores import ScoresDrawer
from atari_port.files.json_input import Field
from atari_port.modes.horde.mode import HORDE
from atari_port.modes.horde.rules.figures import Difficulty
from atari_port.modes.horde.rules.missions import Mission
from atari_port.modes.horde.storage.bests import FILE_NAME, Bests
from atari_port.modes.horde.storage.progress import HordeProgress
from atari_port.plans.catalogues import MAX_BYTES


class HordeDrawers:
    @staticmethod
    def drawers() -> list[Drawer]:
        return [
            MissionDrawer(),
            ScoresDrawer("horde", HordeProgress, _best_of),
            ScoresDrawer(FILE_NAME, Bests, Bests.joined),
        ]


class MissionDrawer(FolderDrawer):
    noun, heading, folder = "mission", "Missions", "missions"
    signs = ("name", "map", "wind", "waves")
    limit = MAX_BYTES

    def check(self, file: Field) -> None:
        HORDE.readers(opens_files=True)[Mission](file)


def _best_of(ours: HordeProgress, theirs: HordeProgress) -> HordeProgress:
    wins = dict(ours.wins)
    for name, difficulty in theirs.wins.items():
        wins[name] = max(difficulty, wins.get(name, difficulty), key=list(Difficulty).index)
    return replace(
        ours,
        has_played=ours.has_played or theirs.has_played,
        achievements=tuple(dict.fromkeys((*ours.achievements, *theirs.achievements))),
        wins=wins,
    )
