"""The emulator as tests and tools use it: with every label, routine calls and a joystick."""

import argparse
import os
import re
import sys
from collections.abc import Callable
from dataclasses import replace
from functools import cache, cached_property
from pathlib import Path
from typing import NoReturn, Self

import numpy as np

from atari_port import emulator
from atari_port.content import ContentPack, built_in, content_of
from atari_port.core import EventKind, Phase, Setup
from atari_port.emulator import Controls, RigError, Stop
from atari_port.emulator.controls import Key
from atari_port.errors import ScorchError

_KNOWN_LABELS = {"DISPLAY": 0x2010, "MOUNTAINTABLE": 0x0FDA, "TANKFONT": 0xA7A0}
_NEEDS = {
    "xex": ("SCORCH_XEX", "scorch.xex of Scorch 1.57"),
    "labels": ("SCORCH_LABELS", "the label table that MADS writes for Scorch 1.57"),
    "emulator": ("LIBATARI800", "atari800's static library, libatari800.a, compiled with -fPIC"),
}
_JSR, _JMP, _LDA, _LDX, _LDY, _CLC = 0x20, 0x4C, 0xA9, 0xA2, 0xA0, 0x18
_STUB = 0x0600


class Parts(emulator.Parts):
    @staticmethod
    def unnamed() -> list[str]:
        """The variables that have yet to be set."""
        return [variable for variable, _ in _NEEDS.values() if not os.environ.get(variable)]

    @cached_property
    def content(self) -> ContentPack:
        return content_of(self.game)

    def pack_for(self, seed: int) -> ContentPack:
        """The original's content for odd seeds, and ours for even ones."""
        return self.content if seed % 2 else built_in()


def read_labels() -> dict[str, int]:
    """Every label of the game's source, in capitals."""
    variable, what = _NEEDS["labels"]
    path = Path(os.environ.get(variable, ""))
    text = path.read_text(encoding="ascii", errors="replace") if path.is_file() else ""
    rows = re.findall(r"^\w\w\t([0-9A-F]{4})\t(\S+)", text, re.MULTILINE)
    labels = {name: int(address, 16) for address, name in rows}
    if any(labels.get(name) != address for name, address in _KNOWN_LABELS.items()):
        raise RigError(f"set {variable} to {what} (see docs/rig.md)")
    return labels


class Machine(emulator.Machine):
    parts: Parts

    def __init__(self, parts: Parts, *, sound: bool = False) -> None:
        self.labels = read_labels()
        super().__init__(parts, sound=sound)

    def address(self, label: str) -> int:
        return self.labels[label.upper()]

    def poke_number(self, label: str, number: int, size: int) -> None:
        self.poke(label, (number % (1 << 8 * size)).to_bytes(size, "little"))

    def call(self, routine: str, a: int = 0, x: int = 0, y: int = 0) -> None:
        """Run one 6502 routine on memory as it is. The game cannot go on afterwards."""
        entry = self.address(routine).to_bytes(2, "little")
        calling = bytes([_CLC, _LDX, x, _LDY, y, _LDA, a, _JSR]) + entry
        end = _STUB + len(calling)
        self.write(_STUB, calling + bytes([_JMP]) + end.to_bytes(2, "little"))
        self._pc.value = _STUB
        self.run_until(lambda: self._pc.value == end)

    def pokey(self) -> bytes:
        """AUDF1, AUDC1 ... AUDF4, AUDC4, AUDCTL."""
        pairs = np.column_stack([self.array("POKEY_AUDF", 4), self.array("POKEY_AUDC", 4)])
        return pairs.tobytes() + self.array("POKEY_AUDCTL", 1).tobytes()


class Original(emulator.Original):
    machine: Machine
    _joystick = False

    def __init__(
        self,
        machine: Machine,
        setup: Setup,
        content: ContentPack,
        *,
        drawing: bool = False,
        joystick: bool = False,
    ) -> None:
        super().__init__(machine, setup, content, drawing=drawing)
        self._joystick = joystick

    @classmethod
    def aiming(cls, machine: Machine, setup: Setup) -> Self:
        """Take over a machine that has been restored to where a person aims."""
        original = object.__new__(cls)
        original._follow(machine, setup, Phase.AIM, seats_taken=())
        original.turns = 1
        return original

    def call(self, routine: str, a: int = 0, x: int = 0) -> Stop:
        """Run one routine. Only more calls can follow."""
        self.machine.call(routine, a, x)
        return self._here(self.phase)

    def hear(self, kind: EventKind) -> Stop:
        """Run on to the next sound of this kind, and return the stop as if it came before it."""
        sounds = self.machine.take_sounds()
        while kind not in sounds["kind"]:
            self.machine.run_until(lambda: self.machine.bus.sounds)
            sounds = np.concatenate([sounds, self.machine.take_sounds()])
        return replace(self.stop, sounds=np.concatenate([self.stop.sounds, sounds]))

    def _controls(self, key: Key | str) -> Controls:
        port = self.machine.peek("JoystickNumber") + 1
        return Controls(key).by_joystick(port) if self._joystick else Controls(key)


@cache
def the_machine() -> Machine:
    """One for the process, as booting takes a while."""
    return Machine(Parts.find())


def run_tool(
    parser: argparse.ArgumentParser, work: Callable[[argparse.Namespace], bool]
) -> NoReturn:
    """The `main` of a tool that uses the rig. `work` returns whether all is well."""
    for name, (variable, what) in _NEEDS.items():
        parser.add_argument(f"--{name}", metavar="PATH", help=f"{what} (default: ${variable})")
    arguments = parser.parse_args()
    for name, (variable, _) in _NEEDS.items():
        if path := getattr(arguments, name):
            os.environ[variable] = path  # where the tool's workers will look too
    try:
        sys.exit(not work(arguments))
    except ScorchError as error:
        sys.exit(str(error))
