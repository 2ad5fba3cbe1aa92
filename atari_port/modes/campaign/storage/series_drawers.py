"""The files of series, for handing out, taking in and backups."""

from collections.abc import Mapping
from dataclasses import replace

from atari_port.belongings.drawer import Drawer, Item, Kept, Read, Restoring
from atari_port.files.memory import parse_versioned
from atari_port.modes.campaign.rules.series import VERSION, Series
from atari_port.modes.campaign.storage.series_store import (
    MAX_BYTES,
    RECORD_VERSION,
    Record,
    SeriesStore,
)

_HEADING = "Series"
_RECORD = "The record"


def _store() -> SeriesStore:
    return SeriesStore(lambda problem: None)  # the menu of series reports those


class SeriesRecordDrawer(Drawer):
    noun, heading, folder = "record of series", _HEADING, "progress/series"
    signs = ("finished",)
    limit = MAX_BYTES

    def items(self) -> list[Item]:
        store = _store()
        store.under_way()  # which first records those that are over
        return [self._item(store.record_path, _RECORD)] if store.record_path.is_file() else []

    def keep(self, name: str, data: bytes) -> Kept:
        record = parse_versioned(self._parse(name, data), Record, RECORD_VERSION)
        return Kept(_RECORD, is_new=_store().enter(record.finished))


class SeriesDrawer(Drawer):
    """A battle that is on goes on only if its save comes too. Otherwise it begins again."""

    noun, heading, folder = "series", _HEADING, "series"
    signs = ("friends", "goal", "budget", "results", "given_up", "own_arsenal")
    limit = MAX_BYTES

    def items(self) -> list[Item]:
        store = _store()
        return [self._item(store.path_of(one.id), one.score) for one in store.under_way()]

    def keep(self, name: str, data: bytes) -> Kept:
        return self._adopt(name, data, {})

    def restore(self, files: Mapping[str, Read], restoring: Restoring) -> None:
        for name, read in files.items():
            with restoring.trying():
                restoring.note(self._adopt(name, read(), restoring.new_games))

    def _adopt(self, name: str, data: bytes, games: Mapping[str, str]) -> Kept:
        series = parse_versioned(self._parse(name, data), Series, VERSION)
        return Kept(series.score, _store().add(replace(series, game=games.get(series.game, ""))))
