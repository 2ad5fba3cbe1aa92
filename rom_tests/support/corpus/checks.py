"""Every check of an edition's folder. What is in the folder decides which there are."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from rom_tests.support.corpus import data_folder, playthroughs, records, stored_games, transcripts

_KINDS: tuple[tuple[str, Callable[[Path], None]], ...] = (
    (f"*{stored_games.REPLAY}", stored_games.check_replay),
    (f"*{playthroughs.MATCH}", stored_games.check_set_up),
    (f"*{playthroughs.SUFFIX}", playthroughs.check_playthrough),
    (f"*{stored_games.PICKLE}", stored_games.check_pickle),
    (f"{data_folder.SQUADS}/*", data_folder.check_squads),
    (data_folder.MEMORY, data_folder.check_memory),
    (f"{records.SERIES}/*", records.check_series),
    (f"{records.RECORDS}/*", records.check_record),
    (records.TERMS, records.check_terms),
    (transcripts.TRANSCRIPT, transcripts.check_server),
    (transcripts.TRANSCRIPT, transcripts.check_client),
    (f"*{transcripts.TICKET}", transcripts.check_ticket),
)


class Check(NamedTuple):
    name: str
    path: Path
    function: Callable[[Path], None]

    def run(self) -> None:
        self.function(self.path)


def checks_of(edition: Path) -> list[Check]:
    prefix = f"{edition.parent.name}/{edition.name}"
    return [
        Check(f"{prefix}/{path.stem}:{function.__name__.removeprefix('check_')}", path, function)
        for pattern, function in _KINDS
        for path in sorted(edition.glob(pattern))
    ]
