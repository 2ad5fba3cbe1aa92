"""Smooth pictures from rules that move in strides."""

from abc import abstractmethod

import numpy as np

from atari_port.core import EventKind, Timeline
from atari_port.core.screen import EVENT
from atari_port.kit.rules.game import FieldGame
from atari_port.kit.rules.look import Look, notes_offset
from atari_port.kit.rules.orders import Order
from atari_port.modes.horde.rules.scene import DONE


class GlidingGame(FieldGame):
    """The first byte of its notes is the scene's progress."""

    _held: Look | None = None  # stands in for a fresh one, which is slow to make for a crowd

    @abstractmethod
    def fresh_look(self) -> Look: ...

    def look(self) -> Look:
        return self._held or self.fresh_look()

    def record(self, order: Order) -> Timeline:
        timeline, self._held = super().record(order), None
        return timeline

    def glide(self, frames: int, ends_order: bool = False) -> None:
        """Show all that has moved on its way, over so many frames."""
        if self._showing:
            look = self.fresh_look()
            self._held = look._replace(notes=b"\0" + look.notes[1:])
            self.show()
            self._held, (recording, screen) = look if ends_order else None, self._showing
            events, ages = np.empty(frames, EVENT), np.arange(frames)
            events["frame"], events["kind"] = self.frame + ages, EventKind.SCREEN
            events["offset"], events["value"] = notes_offset(screen), ages * DONE // frames
            recording.add(events, self.frame)
        self.field.wait(frames)
