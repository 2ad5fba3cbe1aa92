"""Where a squad that is away is fighting. Each has a small file beside the squads' own."""

from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

from atari_port.errors import ScorchError
from atari_port.files import storage
from atari_port.files.memory import read_versioned, write_versioned
from atari_port.files.records import Within
from atari_port.modes.campaign.rules.setup import Setup
from atari_port.replay.reader import read_replay
from atari_port.replay.shelf import summaries

VERSION = 1
SUFFIX = ".away"
FileName = Annotated[str, Within(0, 255)]


@dataclass(frozen=True)
class Posting:
    game: FileName = ""  # the id of the one save that pays
    room: Annotated[str, Within(0, 64)] = ""  # or else the fingerprint of our ticket to the room
    file: FileName = ""  # the squad's own, as a copy of it bears the same mark
    was_sought: bool = False  # the last try to go back to the room did not reach the battle


class Postings:
    """By the squads' tickets."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def read(self, ticket: str) -> Posting | None:
        with suppress(ScorchError):
            return read_versioned(self._path(ticket), Posting, VERSION)
        return None

    def write(self, ticket: str, posting: Posting) -> None:
        write_versioned(self._path(ticket), posting, VERSION)

    def remove(self, ticket: str) -> None:
        with suppress(ScorchError):
            storage.remove(self._path(ticket))

    def of(self, ticket: str) -> Posting:
        """With no file, as before there were any, the battle is the first that was saved."""
        return self.read(ticket) or Posting(_first_game_with(ticket))

    def _path(self, ticket: str) -> Path:
        return self._folder / file_name(ticket)


def file_name(ticket: str) -> str:
    return "".join(filter(str.isalnum, ticket)) + SUFFIX  # it may be typed


def _first_game_with(ticket: str) -> str:
    for game in reversed(summaries()):
        with suppress(ScorchError):
            setup = read_replay(game.path).setup if game.mode == "campaign" else None
            if isinstance(setup, Setup) and ticket in setup.tickets:
                return game.id
    return ""
