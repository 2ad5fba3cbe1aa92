"""Measures how many of the instructions in the original's rules the golden set executes.

It needs a libatari800 that was compiled with MONITOR_PROFILE.
"""

import argparse
import re
import tempfile
from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from atari_port.content import built_in
from atari_port.errors import ScorchError
from rom_tests.support.rig import Machine, run_tool, the_machine
from tools.capture.fixtures import jobs
from tools.measure import profile

TARGET = 0.98

# Each source file's code, as pairs of labels that leave out its tables.
_SOURCES = {
    "game": [("START", "SetJoystickPort")],
    "grafproc": [("draw", "circle"), ("placetanks", "unPlot")],
    "circle": [("circle", "placetanks")],
    "gr_basics": [("unPlot", "Explosion")],
    "weapons": [("Explosion", "ExplosionDirect.ExplosionRoutines"), ("BFG", "AIRoutines")],
    "ai": [("ArtificialIntelligence", "Poolshark.AngleTable"), ("CyborgBattery", "talk")],
}
_NO_ROUTINE = re.compile(r"@|^LINE[0-9]+$|^SPRITES")  # anonymous labels, and data that overlaps
_JSR, _RTI, _RTS = 0x20, 0x40, 0x60


def _length(opcode: int) -> int:
    """By the addressing mode, which the low five bits give."""
    mode = opcode & 0x1F
    if opcode == _JSR or mode & 0x0C == 0x0C or mode == 0x19:
        return 3
    return 1 if opcode in (_RTI, _RTS) or mode & 0x0D == 0x08 else 2


def _instructions(machine: Machine, first: str, end: str) -> Iterator[int]:
    address = machine.address(first)
    while address < machine.address(end):
        yield address
        address += _length(int(machine.ram[address]))
    if address != machine.address(end):
        raise ScorchError(f"the code from {first} does not end at {end}")


def measure(machine: Machine) -> float:
    executions = profile.counters(machine)[:, 0]
    with tempfile.TemporaryDirectory() as folder:
        for name, job in jobs().items():
            if name.startswith(("matches/", "cases/")):
                job(Path(folder))

    machine.reset(built_in())  # a case may have drawn over the code
    names = {at: name for name, at in machine.labels.items() if not _NO_ROUTINE.search(name)}
    starts = sorted(names)
    missed: Counter[tuple[str, str]] = Counter()
    total = 0
    for source, spans in _SOURCES.items():
        code = [address for span in spans for address in _instructions(machine, *span)]
        left = [address for address in code if not executions[address]]
        missed.update((source, names[starts[bisect_right(starts, at) - 1]]) for at in left)
        total += len(code)
        print(f"{source}: {len(code) - len(left):,} of {len(code):,}")
    for (source, label), count in missed.items():
        print(f"not run: {count:2} in {source}, at {label}")
    share = 1 - missed.total() / total
    print(f"{total - missed.total():,} of {total:,} instructions, {share:.2%}")
    return share


if __name__ == "__main__":
    run_tool(
        argparse.ArgumentParser(description=__doc__), lambda _: measure(the_machine()) >= TARGET
    )
