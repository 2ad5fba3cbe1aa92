"""The real Scorch in the real atari800. See docs/rig.md."""

from atari_port.emulator.controls import Controls
from atari_port.emulator.machine import Machine, OriginalHangsError
from atari_port.emulator.original import Original, Stop
from atari_port.emulator.parts import Parts, RigError

__all__ = ["Controls", "Machine", "Original", "OriginalHangsError", "Parts", "RigError", "Stop"]
