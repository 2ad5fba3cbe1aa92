"""The boxes through which an editor saves, opens and leaves."""

import re
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Generic

from atari_port.editors.work import ChangedOnDiskError, Work
from atari_port.errors import ScorchError
from atari_port.files.json_input import fold
from atari_port.files.naming import free_path, numbered
from atari_port.files.records import limits_of
from atari_port.plans.catalogues import MAX_STORED, SUFFIX, P, json_files
from atari_port.plans.drafts import Draft, drafts_of
from atari_port.ui.dialogs.plans import choose_among, open_menu
from atari_port.ui.host import Callback, Entry, Host
from atari_port.ui.input.letters import plain_letters
from atari_port.ui.widgets.text import TextPrompt
from atari_port.video import literal

Opener = Callable[[Callable[[], Work[P]]], None]  # it opens the work when it is ready to


def _do_nothing() -> None:
    pass


def attempt(host: Host, action: Callback) -> None:
    try:
        action()
    except ScorchError as error:
        host.tell(str(error))


class Filing(Generic[P]):
    """Each `then` is called only once the work is safe, or has been given up on purpose."""

    def __init__(self, host: Host, work: Work[P]) -> None:
        self._host, self._work = host, work

    def save(self, then: Callback = _do_nothing) -> None:
        if self._work.path:
            attempt(self._host, partial(self._save_in, self._work.path, then))
        else:
            self.save_as_new(then)

    def save_as_new(self, then: Callback = _do_nothing) -> None:
        """In the user's folder, where the games and the match files find it by its name."""
        catalogue = self._work.catalogue
        taken = {fold(found.label) for found in catalogue.listed(self._host.warn)}

        def store(name: str) -> None:
            if fold(name) in taken:
                raise ScorchError(f"Another {catalogue.noun} has that name")
            if len(json_files(catalogue.folder)) >= MAX_STORED:
                raise ScorchError(f"{catalogue.folder} is full: it has {MAX_STORED} files")
            self._give_name(name)
            self._save_in(_free_path(catalogue.folder, name), then)

        names = numbered(self._work.plan.name, limits_of(catalogue.kind, "name").most)
        free = next(name for name in names if fold(name) not in taken)
        self._ask_name(f"Save the {catalogue.noun} as", store, free)

    def rename(self) -> None:
        self._ask_name("Its name", self._give_name, self._work.plan.name)

    def part_with(self, then: Callback) -> None:
        def keep() -> None:
            self._work.keep_draft()
            then()

        def throw_away() -> None:
            self._work.drop_draft()
            then()

        if not self._work.is_unsaved:
            attempt(self._host, throw_away)
            return
        entries = (
            Entry("Save them", partial(self.save, partial(attempt, self._host, throw_away))),
            Entry(
                "Keep them for later",
                partial(attempt, self._host, keep),
                "As a draft, which this editor offers",
            ),
            Entry("Throw them away", partial(attempt, self._host, throw_away)),
        )
        open_menu(self._host, "There are unsaved changes", entries, last="Go on editing")

    def _save_in(self, path: Path, then: Callback, overwrite: bool = False) -> None:
        try:
            self._work.save(path, overwrite=overwrite)
        except ChangedOnDiskError:
            self._settle_conflict(path, then)
        else:
            has_folders = self._host.platform.has_folders
            self._host.tell(f"Saved in {path}" if has_folders else "Saved. It is under Files too")
            then()

    def _settle_conflict(self, path: Path, then: Callback) -> None:
        replace_it = partial(attempt, self._host, partial(self._save_in, path, then, True))
        load_it = partial(attempt, self._host, partial(self._work.reload, path))
        entries = (
            Entry("Save mine as a new file", partial(self.save_as_new, then), "Both are kept"),
            Entry("Load the file", load_it, "Undo brings yours back"),
            Entry("Write over the file", replace_it, "What is in it now is lost"),
        )
        open_menu(self._host, "The file has changed on the disk", entries, last="Go on editing")

    def _ask_name(self, title: str, on_done: Callable[[str], None], name: str) -> None:
        longest = limits_of(self._work.catalogue.kind, "name").most
        self._host.open(TextPrompt(self._host, title, on_done, name, limit=longest))

    def _give_name(self, name: str) -> None:
        if not name:
            raise ScorchError("It needs a name")
        self._work.change(replace(self._work.plan, name=name))


def choose_work(host: Host, current: Work[P], new: Entry, on_chosen: Opener[P]) -> None:
    """A built-in one is opened as a copy."""
    catalogue = current.catalogue
    drafts = draft_entries(host, current, lambda draft: True, on_chosen)
    choose_among(
        host,
        f"Which {catalogue.noun} will you edit?",
        catalogue.listed(host.warn),
        lambda found: on_chosen(partial(Work.of, catalogue, found)),
        (*drafts, new),
    )


def draft_entries(
    host: Host, current: Work[P], is_wanted: Callable[[Draft[P]], bool], on_chosen: Opener[P]
) -> list[Entry]:
    return [
        Entry(
            f"Unsaved: {literal(draft.plan.name)}",
            partial(on_chosen, partial(Work.recovering, current.catalogue, draft)),
            "Go on with the work that was left",
        )
        for draft in drafts_of(current.catalogue, host.warn)
        if draft.path != current.draft_path and is_wanted(draft)
    ]


def _free_path(folder: Path, name: str) -> Path:
    """In letters that every file system takes."""
    plain = "".join(letter if letter.isascii() else plain_letters(letter) for letter in name)
    stem = "-".join(re.findall("[a-z0-9]+", plain.lower())) or "unnamed"
    return free_path(folder, stem, SUFFIX)
