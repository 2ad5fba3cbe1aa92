"""The campaign's files, for handing out, taking in and backups."""

from collections.abc import Mapping
from dataclasses import fields, replace

from atari_port.belongings.drawer import Drawer, Item, Kept, Read, Restoring, renaming
from atari_port.belongings.scores import ScoresDrawer
from atari_port.files.memory import parse_versioned
from atari_port.modes.campaign.rules.squad import Squad
from atari_port.modes.campaign.storage import postings
from atari_port.modes.campaign.storage.postings import Posting
from atari_port.modes.campaign.storage.progress import CampaignProgress
from atari_port.modes.campaign.storage.series_drawers import SeriesDrawer, SeriesRecordDrawer
from atari_port.modes.campaign.storage.store import MAX_BYTES, VERSION, SquadStore
from atari_port.plans.catalogues import json_files


class CampaignDrawers:
    @staticmethod
    def drawers() -> list[Drawer]:
        scores = ScoresDrawer("campaign", CampaignProgress, _best_of)
        return [SquadDrawer(), SeriesRecordDrawer(), SeriesDrawer(), scores]


class SquadDrawer(Drawer):
    """A squad stays away only if its battle comes with it. Otherwise it is home, as it left."""

    noun, heading, folder = "squad", "Squads", "squads"
    signs = tuple(member.name for member in fields(Squad))
    limit = MAX_BYTES

    def __init__(self) -> None:
        self._store = SquadStore(lambda problem: None)  # the Campaign menu reports those

    def items(self) -> list[Item]:
        names = {path: squad.name for path, squad in self._store.files().items()}
        return [self._item(path, names.get(path, "")) for path in json_files(self._store.folder)]

    def backed_up(self) -> list[Item]:
        squads = self.items()  # which first pays what is owed
        away = sorted(self._store.folder.glob(f"*{postings.SUFFIX}"))
        return [*squads, *map(self._item, away)]

    def keep(self, name: str, data: bytes) -> Kept:
        return self._adopt(self._read(name, data), "")

    def restore(self, files: Mapping[str, Read], restoring: Restoring) -> None:
        for name in (name for name in files if not name.endswith(postings.SUFFIX)):
            with restoring.trying():
                squad, game = self._read(name, files[name]()), ""
                if read := files.get(away := postings.file_name(squad.away)):
                    posting = parse_versioned(self._parse(away, read()), Posting, postings.VERSION)
                    is_copy = posting.file != name and posting.file in files
                    game = "" if is_copy else restoring.new_games.get(posting.game, "")
                restoring.note(self._adopt(squad, game))

    def _read(self, name: str, data: bytes) -> Squad:
        return parse_versioned(self._parse(name, data), Squad, VERSION)

    def _adopt(self, squad: Squad, game: str) -> Kept:
        here, is_new = self._store.adopt(squad, game)
        if not is_new:
            return Kept(here.name, is_new=False)
        home = f"{here.name} is at home, and the battle that it was in will not pay it."
        remarks = renaming(self.noun, squad.name, here.name), home * (here.away != squad.away)
        return Kept(here.name, remark=" ".join(filter(None, remarks)))


def _best_of(ours: CampaignProgress, theirs: CampaignProgress) -> CampaignProgress:
    return replace(
        ours, taught=ours.taught or theirs.taught, arsenal=ours.arsenal or theirs.arsenal
    )
