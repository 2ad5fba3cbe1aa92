"""The drawers of maps, arsenals, the editors' drafts and match files."""

from dataclasses import replace
from functools import cached_property
from typing import Any

from atari_port.belongings.drawer import FolderDrawer, Item, Kept, renaming
from atari_port.files.json_input import Field, fold
from atari_port.files.naming import numbered, safe_stem
from atari_port.files.records import limits_of
from atari_port.plans.catalogues import ARSENALS, MAPS, MAX_BYTES, Catalogue
from atari_port.plans.drafts import drafts_of, format_draft, read_draft
from atari_port.plans.text import format_plan
from atari_port.session.match_file import match_from_json


class PlanDrawer(FolderDrawer):
    """Games find a plan by its own name, so a newcomer must not take that of another."""

    limit = MAX_BYTES

    def __init__(self, catalogue: Catalogue[Any], *signs: str) -> None:
        self._catalogue, self.noun, self.signs = catalogue, catalogue.noun, signs
        self.folder = f"{self.noun}s"
        self.heading = self.folder.capitalize()

    def check(self, file: Field) -> None:
        self._catalogue.read_whole(file)

    def keep(self, name: str, data: bytes) -> Kept:
        plan = self._catalogue.read_whole(self._parse(name, data))
        names = numbered(plan.name, limits_of(self._catalogue.kind, "name").most)
        while alike := self._stored.get(fold(label := next(names))):
            if replace(plan, name=label) in alike:
                return Kept(label, is_new=False)
        renamed = replace(plan, name=label)
        self._store(safe_stem(name), data if renamed == plan else format_plan(renamed))
        self._stored[fold(label)] = [renamed]
        return Kept(label, remark=renaming(self.noun, plan.name, label))

    @cached_property
    def _stored(self) -> dict[str, list[Any]]:
        stored: dict[str, list[Any]] = {}
        for found in self._catalogue.listed(lambda problem: None):
            if found.path:
                stored.setdefault(fold(found.plan.name), []).append(found.plan)
        return stored


class DraftDrawer(FolderDrawer):
    noun, heading, folder = "draft", "Unsaved drafts", "drafts"
    signs = ("plan", "digest")
    limit = MAX_BYTES

    def check(self, file: Field) -> None:
        read_draft(_catalogue_of(file), file)

    def items(self) -> list[Item]:
        return [
            self._item(draft.path, draft.plan.name)
            for catalogue in _CATALOGUES
            for draft in drafts_of(catalogue, lambda problem: None)
        ]

    def keep(self, name: str, data: bytes) -> Kept:
        """It forgets the file that it was opened from, whose path is another machine's."""
        catalogue = _catalogue_of(file := self._parse(name, data))
        draft = read_draft(catalogue, file)
        if any(draft.plan == each.plan for each in drafts_of(catalogue, lambda problem: None)):
            return Kept(draft.plan.name, is_new=False)
        self._store(f"{catalogue.noun}-taken", format_draft(replace(draft, file=None, digest="")))
        return Kept(draft.plan.name)


class MatchDrawer(FolderDrawer):
    noun, heading, folder = "match file", "Match files", "matches"
    signs = ("players", "mode", "seed", "options", "map", "arsenal", "edition")

    def check(self, file: Field) -> None:
        match_from_json(file)


_CATALOGUES: tuple[Catalogue[Any], ...] = (MAPS, ARSENALS)


def _catalogue_of(draft: Field) -> Catalogue[Any]:
    plan = draft.peek("plan")
    return MAPS if plan and plan.peek("heights") else ARSENALS
