"""The classic game's corpus. The golden traces hold its rules, so this has only what is stored."""

from atari_port import Match
from tools.capture.corpus.recording import Shelf
from tools.capture.corpus.rooms import record_room


def record(shelf: Shelf) -> None:
    finished = Match(["moron", "cyborg", "unknown"], seed=1, options={"rounds": 3})
    finished.advance()
    shelf.keep("finished", finished, pickled=True)

    unfinished = Match(["cyborg", {"level": "human", "name": "Amy"}], seed=2)
    unfinished.advance()
    shelf.keep("unfinished", unfinished, pickled=True)

    record_room(shelf.folder, {"seed": 3}, options={"rounds": 3, "cash": "8K"})
