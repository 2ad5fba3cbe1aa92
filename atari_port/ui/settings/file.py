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
from atari_port.files.locks import taking_turns
from atari_port.files.versions import is_newer
from atari_port.ui.input.controls import Bindings, Control
from atari_port.ui.input.names import BUTTONS, KEYS
from atari_port.ui.settings.values import FIRST_PLAYERS, VALUES, Settings, spelling

FORMAT_VERSION = 2  # version 1 is the same without the aids, square pixels and short games
_CONTROLS = {control.value: control for control in Control}
MEMBERS = ("version", *VALUES, "options", "players", "keys", "buttons", "sdl_mappings")


class SettingsFile:
    """A file that cannot be used is never overwritten. `complaint` says what became of it."""

    def __init__(self) -> None:
        self.complaint: str | None = None
        self._path: Path | None = storage.config_folder() / "settings.json"
        self.settings = self._read(self._path) or Settings()
        self.complaint = self.complaint or _overruled(self.settings)
        self._saved = self._tried = copy(self.settings)

    def save(self) -> None:
        """Write what has changed here onto what the file holds now, which another window may share.

        After an error, the next change tries again.
        """
        path = self._path
        if not path or self.settings == self._tried:
            return
        self._tried = copy(self.settings)
        with taking_turns(path) as is_free:
            if not is_free:
                raise ScorchError(f"{path}: is locked by another window")
            theirs = self._read(path) or self._saved
            if self._path:
                merged = merged_settings(self._saved, self.settings, theirs)
                storage.write_atomically(path, format_settings(merged))
        self._saved = self._tried

    def _read(self, path: Path) -> Settings | None:
        if not os.path.lexists(path):
            return None
        try:
            file = read_json(path)
            if not is_newer(file, FORMAT_VERSION):
                return settings_from_json(file)
            problem = f"{path}: is from a newer Scorch"
        except ScorchError as error:
            if new_path := storage.set_aside(path):
                self.complaint = f"{error}. It was set aside as {new_path.name}."
                return None
            problem = str(error)
        self.complaint = f"{problem}. This run's settings will not be kept."
        self._path = None
        return None


def merged_settings(before: Settings, ours: Settings, theirs: Settings) -> Settings:
    documents = [settings_to_json(settings) for settings in (before, ours, theirs)]
    merged = _merged(*documents)
    try:
        return settings_from_json(Field(merged, ""))
    except ScorchError:  # teams from one window do not go with the other's players or rounds
        match = {name: documents[1][name] for name in ("options", "player_count")}
        return settings_from_json(Field(merged | match, ""))


def _merged(before: Any, ours: Any, theirs: Any) -> Any:
    """Theirs, with what differs between `before` and ours. None is a member that is left out."""
    if ours == before:
        return theirs
    versions = (before, ours, theirs)
    if all(isinstance(version, dict) for version in versions):
        members = {name: _merged(*(v.get(name) for v in versions)) for name in theirs | ours}
        return {name: value for name, value in members.items() if value is not None}
    if all(isinstance(version, list) and len(version) == len(ours) for version in versions):
        return list(map(_merged, *versions))
    return ours


def _overruled(settings: Settings) -> str | None:
    """Which of the file's bindings are not followed, because they would lock the player out."""
    kinds = (
        ("", settings.keys, settings.all_keys),
        ("the pad's ", settings.buttons, settings.all_buttons),
    )
    kept = [
        f'{owner}{name} stays "{used[name].value}"'
        for owner, asked, used in kinds
        for name in asked
        if asked[name] is not used[name]
    ]
    return f"settings.json would lock you out, so {' and '.join(kept)}." if kept else None


def settings_from_json(file: Field) -> Settings:
    members = file.members(MEMBERS)
    values: dict[str, Any] = {
        name: members[name].choice({str(spelling(value)).lower(): value for value in allowed})
        for name, allowed in VALUES.items()
        if name in members
    }
    settings = Settings(**values, was_stored=True)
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


def format_settings(settings: Settings) -> bytes:
    return f"{json.dumps(settings_to_json(settings), indent=2)}\n".encode()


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
