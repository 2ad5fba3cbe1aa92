"""The ways into the editors: the title menu, and `scorch edit`."""

import os
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from atari_port import terminal
from atari_port.editors.arsenals.stage import ArsenalEditor
from atari_port.editors.filing import draft_entries
from atari_port.editors.maps.stage import MapEditor
from atari_port.editors.stage import EditorStage
from atari_port.editors.work import Work
from atari_port.errors import ScorchError
from atari_port.files.json_input import fold
from atari_port.files.records import limits_of
from atari_port.plans.catalogues import ARSENALS, MAPS, SUFFIX, Catalogue, P
from atari_port.ui.dialogs.plans import open_menu
from atari_port.ui.flow import Flow
from atari_port.ui.host import Entry, Host

_EDITORS: dict[str, tuple[Catalogue[Any], type[EditorStage[Any]], str]] = {
    "map": (MAPS, MapEditor, "Hills, walls, villages and places"),
    "arsenal": (ARSENALS, ArsenalEditor, "Weapons, items and armour"),
}


def offer_editors(host: Host, flow: Flow) -> None:
    entries = [
        Entry(f"{noun.capitalize()} editor", partial(opening(noun), host, flow), about)
        for noun, (_, _, about) in _EDITORS.items()
    ]
    open_menu(host, "Editors", entries)


def opening(noun: str, path: Path | None = None) -> Callable[[Host, Flow], None]:
    """A file is read at once, so that a fault in it is reported before a window opens."""
    catalogue, editor, _ = _EDITORS[noun]
    found = _find(catalogue, path) if path else None

    def show(host: Host, flow: Flow) -> None:
        stage = editor(host, flow, found or _new_work(catalogue, editor.new_plan(host), path))
        stage.show()
        if path:
            _offer_drafts(host, stage)
        else:
            stage.choose_another()

    return show


def _new_work(catalogue: Catalogue[P], plan: P, path: Path | None) -> Work[P]:
    """One that has a file is named after it."""
    name = path.stem[: limits_of(catalogue.kind, "name").most].strip() if path else ""
    plan = replace(plan, name=name) if name and name.isprintable() else plan
    return Work(catalogue, plan, path and path.absolute())


def _find(catalogue: Catalogue[P], path: Path) -> Work[P] | None:
    """The file, or else the plan of that name. None is a file that has yet to be made."""
    if os.path.lexists(path):
        return Work.opening(catalogue, path.absolute())
    if path.suffix.lower() != SUFFIX:
        for found in catalogue.listed(terminal.warn):
            if fold(found.label) == fold(str(path)):
                return Work.of(catalogue, found)
        raise ScorchError(
            f"{path}: is no file and no {catalogue.noun}'s name; a new file's name ends in {SUFFIX}"
        )
    if not os.path.isdir(path.parent):  # noqa: PTH112 - Path.is_dir raises for a very long name
        raise ScorchError(f"{path}: cannot be made, as there is no folder {path.parent}")
    return None


def _offer_drafts(host: Host, stage: EditorStage[P]) -> None:
    work = stage.work
    if entries := draft_entries(
        host, work, lambda one: one.file in (work.path, None), stage.go_on_to
    ):
        open_menu(host, "Some work was left unsaved", entries, last="Not now")
