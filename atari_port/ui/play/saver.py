"""Writing a game to the disk as it is played, without holding up a frame."""

from functools import partial

from atari_port.errors import ScorchError
from atari_port.replay.saves import Save
from atari_port.ui.host import Host
from atari_port.ui.platform import Job, JobAtOnce


class Saver:
    """After a failure it keeps trying: each save holds the whole game."""

    def __init__(self, host: Host, save: Save) -> None:
        self._host, self._save = host, save
        self._writing: Job[None] | None = None
        self._known_as = save.id
        self._has_changed = self._is_wanted = self._has_warned = False

    def note_change(self) -> None:
        self._has_changed = True

    def save_soon(self) -> None:
        self._is_wanted = True
        self.is_behind()

    def save_now(self) -> None:
        self._collect()
        if self._has_changed:
            self._writing, self._has_changed = JobAtOnce(self._save.write), False
            self._collect()
        self._is_wanted = False

    def is_behind(self) -> bool:
        """Move the work on, and return whether a save that was asked for is not yet written."""
        while self._writing or self._is_wanted:
            if not self._writing:
                write = partial(self._save.write, self._save.session.copy())
                self._writing = self._host.platform.write_in_background(write)
                self._has_changed = self._is_wanted = False
            if not self._writing.done:
                return True
            self._collect()
        return False

    def _collect(self) -> None:
        writing, self._writing = self._writing, None
        try:
            if writing:
                writing.result()
        except ScorchError as error:
            if not self._has_warned:
                self._host.warn(f"The game is not being saved. {error}")
            self._has_changed = self._has_warned = True
        if self._save.id != self._known_as:
            self._host.warn(
                f"Another window has played on in game {self._known_as}. Both are kept: this one "
                f"is now game {self._save.id}."
            )
            self._known_as = self._save.id
