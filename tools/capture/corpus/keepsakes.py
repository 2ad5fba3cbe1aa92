"""Having the game write its squads, scores and tickets, which takes private modules."""

import shutil
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from atari_port.modes.sums.storage.progress import HighScore
from atari_port.net.client.tickets import Ticket, issue
from rom_tests.support.corpus import data_folder
from rom_tests.support.corpus.data_folder import AT_HOME, AWAY, MEMORY, PAID, SQUADS, game_of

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


def keep_squads(replay: Path) -> None:
    """Both sides' files, before the battle, during it and after it."""
    battle, folder = game_of(replay), replay.parent / SQUADS / replay.stem
    with data_folder.empty_home() as home:
        store = data_folder.squad_store()
        for player in battle.setup.players:
            store.add(player.squad)
        shutil.copytree(home / SQUADS, folder / AT_HOME)
        store.send_out(battle.setup, (0, 1))
        shutil.copytree(home / SQUADS, folder / AWAY)
        store.pay(battle)
        shutil.copytree(home / SQUADS, folder / PAID)


def keep_ticket(ticket: Ticket, path: Path, hosting: str = "") -> None:
    with data_folder.empty_home() as home:
        issue(replace(ticket, hosting=hosting)).release()
        [written] = home.rglob("*.json")
        shutil.copy(written, path)
