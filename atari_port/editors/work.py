"""A map or an arsenal while it is edited: its history, its file and its draft."""

import hashlib
import os
from collections import deque
from pathlib import Path
from typing import Generic, Self

from atari_port.errors import ScorchError
from atari_port.files import storage
from atari_port.plans.catalogues import MAX_BYTES, Catalogue, ListedPlan, P
from atari_port.plans.drafts import Draft, fresh_draft_path, write_draft
from atari_port.plans.text import format_plan

MAX_UNDOS = 500


class ChangedOnDiskError(ScorchError):
    """Saving would destroy what somebody else has written."""


class Work(Generic[P]):
    def __init__(self, catalogue: Catalogue[P], plan: P, path: Path | None = None) -> None:
        self.catalogue, self.plan, self.path = catalogue, plan, path
        self._safe: P | None = plan  # what could be had again without a draft
        self._digest = ""  # of the file as it was last read or written; empty if there was none
        self._undos: deque[P] = deque(maxlen=MAX_UNDOS)
        self._redos: list[P] = []
        self._is_in_a_run = False
        self.draft_path = fresh_draft_path(catalogue)
        self._drafted: P | None = None

    @classmethod
    def opening(cls, catalogue: Catalogue[P], path: Path) -> Self:
        data = storage.read_limited(path, MAX_BYTES)
        work = cls(catalogue, catalogue.parse(data, path), path)
        work._digest = _digest(data)
        return work

    @classmethod
    def of(cls, catalogue: Catalogue[P], found: ListedPlan[P]) -> Self:
        return cls.opening(catalogue, found.path) if found.path else cls(catalogue, found.plan)

    @classmethod
    def recovering(cls, catalogue: Catalogue[P], draft: Draft[P]) -> Self:
        """It takes a draft of its own, as the window that wrote this one may still be open."""
        work = cls(catalogue, draft.plan, draft.file)
        work._safe, work._digest = None, draft.digest
        work.keep_draft()
        storage.remove(draft.path)
        return work

    @property
    def is_unsaved(self) -> bool:
        return self.plan != self._safe

    def change(self, plan: P, *, goes_on: bool = False) -> None:
        """Changes that go on, as in a stroke, are undone together, up to the next `end_run`."""
        if plan != self.plan:
            if not (goes_on and self._is_in_a_run):
                self._undos.append(self.plan)
            self.plan, self._is_in_a_run = plan, goes_on
            self._redos.clear()

    def end_run(self) -> None:
        self._is_in_a_run = False

    def undo(self) -> bool:
        return self._step(self._undos, self._redos)

    def redo(self) -> bool:
        return self._step(self._redos, self._undos)

    def save(self, path: Path, *, overwrite: bool = False) -> None:
        known = self._digest if path == self.path else ""
        if not overwrite and os.path.lexists(path) and not _holds(path, known):
            raise ChangedOnDiskError(f"{path}: has changed on the disk")
        data = format_plan(self.plan)
        storage.write_atomically(path, data)
        self.path, self._safe, self._digest = path, self.plan, _digest(data)

    def reload(self, path: Path) -> None:
        """Take what the file holds now. This can be undone."""
        theirs = Work.opening(self.catalogue, path)
        self.change(theirs.plan)
        self.path, self._safe, self._digest = path, theirs.plan, theirs._digest

    def keep_draft(self) -> None:
        """Bring the draft up to date. There is one only while something is unsaved."""
        if not self.is_unsaved:
            self.drop_draft()
        elif self.plan != self._drafted:
            write_draft(Draft(self.draft_path, self.plan, self.path, self._digest))
            self._drafted = self.plan

    def drop_draft(self) -> None:
        if self._drafted:
            storage.remove(self.draft_path)
            self._drafted = None

    def _step(self, source: deque[P] | list[P], other: deque[P] | list[P]) -> bool:
        self.end_run()
        if not source:
            return False
        other.append(self.plan)
        self.plan = source.pop()
        return True


def _holds(path: Path, digest: str) -> bool:
    try:
        return path.is_file() and _digest(storage.read_limited(path, MAX_BYTES)) == digest
    except ScorchError:
        return False


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()
