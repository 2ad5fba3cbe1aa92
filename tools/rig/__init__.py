"""The real Scorch in the real atari800. See docs/rig.md."""

from tools.rig.controls import Controls
from tools.rig.machine import Machine, OriginalHangsError, the_machine
from tools.rig.original import Original, Stop
from tools.rig.parts import Parts, RigError, run_tool

__all__ = [
    "Controls",
    "Machine",
    "Original",
    "OriginalHangsError",
    "Parts",
    "RigError",
    "Stop",
    "run_tool",
    "the_machine",
]
