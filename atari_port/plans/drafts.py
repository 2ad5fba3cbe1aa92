"""Unsaved work, which is kept on the disk in case the editor is closed or killed."""

import json
import secrets
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Generic

from atari_port.errors import ScorchError
from atari_port.files import storage
from atari_port.files.json_input import Field
from atari_port.files.records import write_record
from atari_port.files.versions import is_newer
from atari_port.plans.catalogues import Catalogue, P, Warn, json_files, json_or_set_aside
from atari_port.plans.text import VERSION, version_of

_KEYS = ("version", "file", "digest", "plan")


@dataclass(frozen=True)
class Draft(Generic[P]):
    path: Path
    plan: P
    file: Path | None  # that it was opened from, or last saved in
    digest: str  # of that file then


def fresh_draft_path(catalogue: Catalogue[P]) -> Path:
    return _folder() / f"{catalogue.noun}-{secrets.token_hex(4)}.json"


def write_draft(draft: Draft[P]) -> None:
    storage.write_atomically(draft.path, format_draft(draft))


def format_draft(draft: Draft[P]) -> bytes:
    values = (version_of(draft.plan), str(draft.file or ""), draft.digest, write_record(draft.plan))
    return json.dumps(dict(zip(_KEYS, values, strict=True))).encode()


def drafts_of(catalogue: Catalogue[P], warn: Warn) -> Iterator[Draft[P]]:
    for path in json_files(_folder()):
        try:
            if path.name.startswith(f"{catalogue.noun}-"):
                yield read_draft(catalogue, json_or_set_aside(path))
        except ScorchError as error:
            warn(str(error))


def read_draft(catalogue: Catalogue[P], field: Field) -> Draft[P]:
    if is_newer(field, VERSION):
        field.fail("is from a newer Scorch; update this one")
    members = field.members(_KEYS, required=_KEYS)
    plan, file = catalogue.read_whole(members["plan"]), members["file"].text()
    return Draft(Path(field.source), plan, Path(file) if file else None, members["digest"].text())


def _folder() -> Path:
    return storage.data_folder() / "drafts"
