"""The players of Sums on this machine. Each has a file, and a name that ignores capitals."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from urllib.parse import quote_plus

from atari_port.errors import ScorchError
from atari_port.files import storage
from atari_port.files.memory import Memory
from atari_port.modes.sums.rules.setup import SumsOptions
from atari_port.modes.sums.storage.progress import KEPT, HighScore, SumsProgress
from atari_port.modes.sums.storage.pupil import Pupil
from atari_port.plans.catalogues import json_files

FOLDER = "pupils"
MAX_PUPILS = 40
NAMELESS = "You"


class Register:
    """Trouble with a file goes to `warn`. What a player asks for and cannot have is raised."""

    def __init__(self, warn: Callable[[str], None]) -> None:
        self._warn = warn
        self._shared = Memory("sums", SumsProgress, warn)

    def memory(self, name: str) -> Memory[Pupil]:
        return Memory(f"{FOLDER}/sums-{quote_plus(name.lower())}", Pupil, self._warn)

    def paths(self) -> list[Path]:
        return json_files(storage.data_folder() / FOLDER)

    def pupils(self) -> list[Pupil]:
        pupils = []
        for path in self.paths():
            pupil = Memory(f"{FOLDER}/{path.stem}", Pupil, self._warn).read()
            if self.memory(pupil.name).path == path:
                pupils.append(pupil)
            elif pupil.name:
                self._warn(f"{path}: is not where {pupil.name} is kept; take it in under Files")
        return pupils

    def has(self, name: str) -> bool:
        return self.memory(name).path.exists()

    def named(self, name: str) -> Pupil:
        return self._or_newcomer(self.memory(name).read(), name)

    def current(self) -> Pupil:
        return self.named(_usable(self._shared.read().name))

    def who_began(self, game_id: int) -> Pupil | None:
        """They may have been renamed since."""
        owners = (one for one in self.pupils() for game in one.games if game.id == game_id)
        return next(owners, None)

    def choose(self, name: str) -> None:
        self._shared.update(lambda shared: replace(shared, name=name))

    def update(self, name: str, change: Callable[[Pupil], Pupil]) -> Pupil:
        """A new name gets a record, if there is room."""
        if not self.has(name) and len(self.paths()) >= MAX_PUPILS:
            raise ScorchError(f"There are {MAX_PUPILS} players of Sums, which is the limit")
        return self.memory(name).update(lambda found: change(self._or_newcomer(found, name)))

    def add(self, name: str) -> None:
        if (last := self._shared.read().name) and last.isascii():
            self.update(last, lambda pupil: pupil)  # who may be from before there were records
        self._require_free(name)
        self.update(name, lambda pupil: pupil)
        self.choose(name)

    def rename(self, old: str, new: str) -> None:
        """The old file goes only once the new one is there."""
        is_same_file = old.lower() == new.lower()
        if not is_same_file:
            self._require_free(new)
        strict = Register(refuse)
        renamed = replace(strict.named(old), name=new)
        strict.memory(new).update(lambda _: renamed)
        if not is_same_file:
            storage.remove(self.memory(old).path)
        self.choose(new)

    def remove(self, name: str) -> None:
        storage.remove(self.memory(name).path)
        self.choose(next((pupil.name for pupil in self.pupils()), ""))

    def high_scores(self, options: SumsOptions) -> list[HighScore]:
        """Everybody's, with those from before there were records."""
        scores = list(self._shared.read().of(options))
        scores += (HighScore(one.name, n) for one in self.pupils() for n in one.scores(options))
        return sorted(scores, key=lambda score: -score.points)[:KEPT]

    def best_of(self, name: str, options: SumsOptions) -> int:
        earlier = self._shared.read().of(options)
        own = (score.points for score in earlier if score.name.lower() == name.lower())
        return max((*self.named(name).scores(options), *own), default=0)

    def _or_newcomer(self, found: Pupil, name: str) -> Pupil:
        """Whoever played before there were records begins with the choices that they had."""
        if found.name:
            return found if found.name.lower() == name.lower() else replace(found, name=name)
        shared = self._shared.read()
        has_played = shared.tables or shared.options != SumsOptions()
        is_same = name.lower() == _usable(shared.name).lower()
        options = shared.options if has_played and is_same else found.options
        return replace(found, name=name, options=options)

    def _require_free(self, name: str) -> None:
        if not name:
            raise ScorchError("Type a name")
        if self.has(name):
            raise ScorchError(f"There is a player called {name} already")


def _usable(name: str) -> str:
    return name if name and name.isascii() else NAMELESS


def refuse(problem: str) -> None:
    """As a register's `warn`, where nothing may go on after trouble with a file."""
    raise ScorchError(problem)
