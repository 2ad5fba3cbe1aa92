"""Reads and writes the settings. `docs/settings.md` describes the file."""

import json
import os
from collections.abc import Collection
from copy import copy
from pathlib import Path
from typing import Any

from atari_port.core.setup import MAX_PLAYERS, TEAM_PLAYERS
from atari_port.core.setup_json import (
    options_from_json,
    options_to_json,
    player_from_json,
    player_to_json,
)
from atari_port.errors import ScorchError
from atari_port.files import storage
from atari_port.files.json_input import Field, read_json
from atari_port.ui.controls import Bindings, Control
from atari_port.ui.devices import BUTTONS, KEYS
from atari_port.ui.settings import FIRST_PLAYERS, VALUES, Settings, spelling

FORMAT_VERSION = 1
_LARGEST_VERSION = 2**31
_CONTROLS = {control.value: control for control in Control}
_MEMBERS = ("version", *VALUES, "options", "players", "keys", "buttons", "sdl_mappings")


class SettingsFile:
    """A file that cannot be used is never overwritten. `complaint` says what became of it."""

    def __init__(self) -> None:
        self.settings = Settings()
        self.complaint: str | None = None
        self._path: Path | None = storage.config_folder() / "settings.json"
        self._load(self._path)
        self._saved = copy(self.settings)

    def save(self) -> None:
        """Write the settings if they have changed. After an error, the next change tries again."""
        if self._path and self.settings != self._saved:
            self._saved = copy(self.settings)
            text = json.dumps(settings_to_json(self.settings), indent=2) + "\n"
            storage.write_atomically(self._path, text.encode())

    def _load(self, path: Path) -> None:
        if not os.path.lexists(path):
            return
        try:
            file = read_json(path)
            version = file.peek("version")
            if version and version.integer(1, _LARGEST_VERSION) > FORMAT_VERSION:
                self.complaint = (
                    f"{path}: is from a newer Scorch. This run's settings will not be kept."
                )
                self._path = None
            else:
                self.settings = settings_from_json(file)
        except ScorchError as error:
            if new_path := storage.set_aside(path):
                self.complaint = f"{error}. It was set aside as {new_path.name}."
            else:
                self.complaint = f"{error}. This run's settings will not be kept."
                self._path = None


def settings_from_json(file: Field) -> Settings:
    members = file.members(_MEMBERS)
    values: dict[str, Any] = {
        name: members[name].choice({str(spelling(value)).lower(): value for value in allowed})
        for name, allowed in VALUES.items()
        if name in members
    }
    settings = Settings(**values)
    if "options" in members:
        settings.options = options_from_json(members["options"])
        if settings.options.teams and settings.player_count not in TEAM_PLAYERS:
            members["options"].fail("a team game needs a player_count of 4 or 6")
    if "players" in members:
        seats = members["players"].elements()
        if len(seats) > MAX_PLAYERS:
            members["players"].fail(f"there can be at most {MAX_PLAYERS}, not {len(seats)}")
        settings.players = (*map(player_from_json, seats), *FIRST_PLAYERS[len(seats) :])
    if "keys" in members:
        settings.keys = _bindings(members["keys"], KEYS)
    if "buttons" in members:
        settings.buttons = _bindings(members["buttons"], BUTTONS)
    if "sdl_mappings" in members:
        settings.sdl_mappings = tuple(map(_mapping, members["sdl_mappings"].elements()))
    return settings


def settings_to_json(settings: Settings) -> dict[str, object]:
    return {
        "version": FORMAT_VERSION,
        **{name: spelling(getattr(settings, name)) for name in VALUES},
        "options": options_to_json(settings.options),
        "players": [player_to_json(player) for player in settings.players],
        "keys": {name: control.value for name, control in settings.keys.items()},
        "buttons": {name: control.value for name, control in settings.buttons.items()},
        "sdl_mappings": list(settings.sdl_mappings),
    }


def _bindings(field: Field, names: Collection[str]) -> Bindings:
    return {name: member.choice(_CONTROLS) for name, member in field.members(names).items()}


def _mapping(field: Field) -> str:
    line = field.text().strip()
    if not line.isprintable() or line.count(",") < 2:
        field.expect('one line of the form "GUID,name,a:b0,leftx:a0,lefty:a1"')
    return line
