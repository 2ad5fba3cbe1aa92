"""Series, the war, endless runs and pupils. Like squads, they have no public API."""

import json
import pkgutil
import shutil
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from atari_port.files.memory import Memory
from atari_port.files.records import write_record
from rom_tests.support.corpus import playthroughs
from rom_tests.support.corpus.data_folder import empty_home, fail, game_of, require_kept
from rom_tests.support.corpus.differences import require_equal, require_json
from rom_tests.support.corpus.stored_games import REPLAY

SERIES = "series"  # holds a folder for each of some battles, with these two inside
BEFORE, AFTER = "before", "after"
RECORDS = "records"  # holds a folder for each kind of record, with these two inside
GAMES, AFTER_FILE = "games.txt", "after.json"
TERMS = "terms.json"

# These load when they are needed, so that checking one mode loads no other.
_SERIES_STORE = "atari_port.modes.campaign.storage.series_store:SeriesStore"
_KINDS: dict[str, tuple[str, Callable[[Any, Any], Any]]] = {
    "horde-endless": ("horde.storage.bests:Bests", lambda old, game: old.joined(old.of(game))),
    "siege-war": ("siege.storage.war_record:WarRecord", lambda old, game: old.after(game)),
    "sums-pupil": ("sums.storage.pupil:Pupil", lambda old, game: old.after(game, game.seed)),
}


def series_store() -> Any:
    return pkgutil.resolve_name(_SERIES_STORE)(fail)


def check_series(folder: Path) -> None:
    """It opens whole, leads to the same battle, and pays the same wages and help for it."""
    battle = game_of(folder.parents[1] / f"{folder.name}{REPLAY}")
    with empty_home():
        store = series_store()
        shutil.copytree(folder / BEFORE, store.folder)
        [series] = store.under_way()
        require_kept(folder / BEFORE / store.path_of(series.id).name, series)
        fought, due = write_record(battle.setup), write_record(series.battle())
        require_json(fought, due, f"the battle of {folder}", may_grow=False, unread=["level"])
        store.change(series, series.after(battle))
        names = (sorted(p.name for p in f.glob("*.json")) for f in (folder / AFTER, store.folder))
        require_equal(next(names), next(names), f"the list of files in {folder / AFTER}")
        for path in (folder / AFTER).iterdir():
            _require_written(path, store.folder / path.name)


def written_after(name: str, replays: Sequence[Path]) -> Memory[Any]:
    memory, after = _memory(name), _KINDS[name][1]
    record = memory.read()
    for replay in replays:
        record = after(record, game_of(replay))
    memory.update(lambda _: record)
    return memory


def check_record(folder: Path) -> None:
    """It opens whole, and its games leave the same record again."""
    path, names = folder / AFTER_FILE, (folder / GAMES).read_text().split()
    with empty_home():
        memory = _memory(folder.name)
        shutil.copy(path, memory.path)
        require_kept(path, memory.read())
    with empty_home():
        replays = [folder.parents[1] / f"{name}{REPLAY}" for name in names]
        _require_written(path, written_after(folder.name, replays).path)


def terms_of(replay: Path) -> str:
    """What is at stake in a raid of the war. No command depends on it, so no replay shows it."""
    game: Any = playthroughs.start(replay)._game
    village, worth = game.raid.objective, game.raid.war.worth(game.raid.camp)
    return f"par {village.par}, loot {village.loot}, camp {worth}"


def check_terms(path: Path) -> None:
    for name, terms in json.loads(path.read_text()).items():
        require_equal(terms, terms_of(path.with_name(name + REPLAY)), f"{name} in {path}")


def _memory(name: str) -> Memory[Any]:
    return Memory(name, pkgutil.resolve_name(f"atari_port.modes.{_KINDS[name][0]}"), fail)


def _require_written(recorded: Path, today: Path) -> None:
    old, new = (json.loads(path.read_text()) for path in (recorded, today))
    require_json(old, new, str(recorded), may_grow=True, unread=("version", "when"))
