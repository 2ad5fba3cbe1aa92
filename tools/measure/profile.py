"""The counters of an emulator that was compiled with MONITOR_PROFILE."""

import numpy as np
from numpy.typing import NDArray

from atari_port.emulator.parts import RigError
from rom_tests.support.rig import Machine


def counters(machine: Machine) -> NDArray[np.uint64]:
    """A live view: executions and cycles at each address."""
    try:
        return machine.array("MONITOR_coverage", 0x10000 * 16).view(np.uint64).reshape(-1, 2)
    except ValueError:
        raise RigError("this needs a libatari800 compiled with MONITOR_PROFILE") from None
