"""The settings, for handing out, taking in and backups."""

from collections.abc import Mapping
from copy import copy
from dataclasses import fields, replace

from atari_port.belongings.drawer import FolderDrawer, Item, Kept, Read, Restoring
from atari_port.files.json_input import Field
from atari_port.files.versions import is_newer
from atari_port.ui.settings.file import (
    FORMAT_VERSION,
    MEMBERS,
    SettingsFile,
    format_settings,
    merged_settings,
    settings_from_json,
)
from atari_port.ui.settings.values import Settings

_IN_USE = "settings.json"


class SettingsDrawer(FolderDrawer):
    """Its folder holds the settings that others have taken the place of."""

    noun, heading, folder = "settings file", "Settings", "settings"
    signs = tuple(name for name in MEMBERS if name != "version")

    def __init__(self, file: SettingsFile) -> None:
        self._file = file

    def check(self, file: Field) -> None:
        _read(file)

    def items(self) -> list[Item]:
        in_use = Item(_IN_USE, "Those in use", lambda: format_settings(self._file.settings))
        return [in_use, *super().items()]

    def keep(self, name: str, data: bytes) -> Kept:
        new, ours = self._for_here(_read(self._parse(name, data))), self._file.settings
        if new == ours:
            return Kept("", is_new=False)
        earlier = format_settings(ours)
        stored = (item.label for item in super().items() if item.read() == earlier)
        label = next(stored, None) or self._store("earlier-settings", earlier).stem
        self._use(new)
        return Kept("", remark=f"They are in use now. Files has yours as {label}.")

    def restore(self, files: Mapping[str, Read], restoring: Restoring) -> None:
        """What was changed here stays, and the rest becomes as the backup has it."""
        for name, read in files.items():
            with restoring.trying():
                if name != _IN_USE:
                    restoring.note(super().keep(name, read()))
                    continue
                ours, theirs = copy(self._file.settings), _read(self._parse(name, read()))
                self._use(self._for_here(merged_settings(Settings(), ours, theirs)))
                restoring.note(Kept("", is_new=self._file.settings != ours))

    def _for_here(self, settings: Settings) -> Settings:
        ours = self._file.settings
        offered = ours.aids_offered or settings.aids_offered
        return replace(settings, fullscreen=ours.fullscreen, aids_offered=offered)

    def _use(self, settings: Settings) -> None:
        """In place, as the whole App holds them."""
        for member in fields(Settings):
            if member.compare:
                setattr(self._file.settings, member.name, getattr(settings, member.name))
        self._file.save()


def _read(file: Field) -> Settings:
    if is_newer(file, FORMAT_VERSION):
        file.fail("is from a newer Scorch; update this one")
    return settings_from_json(file)
