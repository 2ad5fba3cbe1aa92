"""Having the game write its squads, series, scores and tickets, which takes private modules."""

import json
import shutil
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from atari_port.modes.campaign.rules.series import Series
from atari_port.modes.sums.storage.progress import HighScore
from atari_port.net.client.tickets import Ticket, issue
from rom_tests.support.corpus import data_folder, records
from rom_tests.support.corpus.data_folder import AT_HOME, AWAY, MEMORY, PAID, SQUADS, game_of
from rom_tests.support.corpus.records import (
    AFTER,
    AFTER_FILE,
    BEFORE,
    GAMES,
    RECORDS,
    SERIES,
    TERMS,
)

_NO_LOCKS = shutil.ignore_patterns(".*", "*.lock")

# What a mode's screens do to its memory when a person has finished a game.
_AFTER: dict[str, Callable[[Any, Any], Any]] = {
    "campaign": lambda memory, game: replace(memory, taught=True, arsenal=game.arsenal.name),
    "horde": lambda memory, game: memory.after(game, tuple(range(len(game.players)))),
    "siege": lambda memory, game: memory.adding(game.options.level, game.score),
    "sums": lambda memory, game: memory.adding(game.options, HighScore("Amy", game.score)),
}


def keep_memory(replays: Sequence[Path]) -> None:
    folder = replays[0].parent
    mode = folder.parent.name
    with data_folder.empty_home() as home:
        memory = data_folder.memory_of(mode)
        remembered = memory.read()
        for replay in replays:
            remembered = _AFTER[mode](remembered, game_of(replay))
        memory.update(lambda _: remembered)
        shutil.copy(home / f"{mode}.json", folder / MEMORY)


def keep_squads(replay: Path, sides: Sequence[int] = (0, 1)) -> None:
    """Those sides' files, before the battle, during it and after it."""
    battle, folder = game_of(replay), replay.parent / SQUADS / replay.stem
    with data_folder.empty_home() as home:
        store = data_folder.squad_store()
        for side in sides:
            store.add(battle.setup.players[side].squad)
        shutil.copytree(home / SQUADS, folder / AT_HOME)
        store.send_out(battle.setup, sides)
        shutil.copytree(home / SQUADS, folder / AWAY)
        store.pay(battle)
        shutil.copytree(home / SQUADS, folder / PAID)


def keep_series(replay: Path, series: Series) -> None:
    """Its files before that battle, which is its next, and after it."""
    folder = replay.parent / SERIES / replay.stem
    with data_folder.empty_home():
        store = records.series_store()
        store.add(series)
        shutil.copytree(store.folder, folder / BEFORE, ignore=_NO_LOCKS)
        store.change(series, series.after(game_of(replay)))
        shutil.copytree(store.folder, folder / AFTER, ignore=_NO_LOCKS)


def keep_record(name: str, replays: Sequence[Path]) -> None:
    """The file that those games leave, one after the other."""
    folder = replays[0].parent / RECORDS / name
    folder.mkdir(parents=True)
    (folder / GAMES).write_text("".join(f"{replay.stem}\n" for replay in replays))
    with data_folder.empty_home():
        shutil.copy(records.written_after(name, replays).path, folder / AFTER_FILE)


def keep_terms(replays: Sequence[Path]) -> None:
    terms = {replay.stem: records.terms_of(replay) for replay in replays}
    (replays[0].parent / TERMS).write_text(json.dumps(terms, indent=1) + "\n")


def keep_ticket(ticket: Ticket, path: Path, hosting: str = "") -> None:
    with data_folder.empty_home() as home:
        issue(replace(ticket, hosting=hosting)).release()
        [written] = home.rglob("*.json")
        shutil.copy(written, path)
