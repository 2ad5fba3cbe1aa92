"""Makes a Raster Music Tracker module at random, from the features that Scorch's module uses.

It is nobody's music, so what the original's player makes of it can be kept as a fixture. Like
Scorch's, it keeps its notes in range, and no line ends on a row where an earlier channel plays.
"""

import struct
from itertools import accumulate
from random import Random

from atari_port.audio import Effect, Tune
from atari_port.audio.rmt import ADDRESS

SIZE = 0xF88  # that of the original's, whose place it takes
_INSTRUMENTS = max(Effect) + 1
_TRACKS = 12
_ROWS = 16
_LINES = max(Tune) + 3


class Dice(Random):
    def below(self, limit: int) -> int:
        return int(self.random() * limit)  # only `random` is the same in every Python

    def pick(self, *choices: int) -> int:
        return choices[self.below(len(choices))]


def _instrument(dice: Dice) -> bytes:
    notes, steps = 1 + dice.below(3), 1 + dice.below(6)
    envelope = 12 + notes
    data = [envelope - 1, 12 + dice.below(notes)]
    data += [envelope + 3 * (steps - 1), envelope + 3 * dice.below(steps)]
    data += [dice.below(4), dice.pick(0, 0, 0x40), dice.pick(0, 8, 96, 255), 0]
    data += [dice.below(5), dice.below(4), dice.pick(0, 0, 1, 81, 250), 0]
    data += [1 + dice.below(7) for _ in range(notes)]
    for _ in range(steps):
        fixed = dice.pick(0, 0, 0, 0x10)
        mode = dice.pick(0, 0, 0, 0x80) | fixed | dice.pick(0, 2, 4, 8, 10, 12, 14)
        data += [0x11 * dice.below(16), mode, dice.below(256) if fixed else dice.pick(0, 0, 7, 255)]
    return bytes(data)


def _track(dice: Dice, *, ends: bool) -> bytes:
    data: list[int] = []
    for _ in range(5 if ends else dice.pick(3, _ROWS, _ROWS)):
        if not dice.below(12):
            data += [0x3F, 1 + dice.below(6)]
        volume, note = dice.below(16), dice.below(47) if dice.below(3) else 61
        if dice.below(4):
            instrument = 0 if note == 61 else dice.below(_INSTRUMENTS)
            data += [volume % 4 << 6 | note, instrument << 2 | volume >> 2]
        else:
            rows = 1 + dice.below(5)
            data += [rows << 6 | 0x3E] if rows < 4 else [0x3E, rows]
    return bytes([*data, 0xFF if ends else 0xBF, 0])  # the end of the line, or a jump to its start


def random_module(seed: int) -> bytes:
    dice = Dice(seed)
    parts = [_instrument(dice) for _ in range(_INSTRUMENTS)]
    parts += [_track(dice, ends=number == 0) for number in range(_TRACKS)]
    lows = ADDRESS + 16 + 2 * _INSTRUMENTS
    *addresses, song = accumulate(map(len, parts), initial=lows + 2 * _TRACKS)
    tracks = addresses[_INSTRUMENTS:]
    module = [
        struct.pack("<4s4B4H", b"RMT4", _ROWS, 3, 1, 1, ADDRESS + 16, lows, lows + _TRACKS, song),
        struct.pack(f"<{_INSTRUMENTS}H", *addresses[:_INSTRUMENTS]),
        bytes([address % 256 for address in tracks] + [address // 256 for address in tracks]),
        *parts,
        bytes(dice.pick(0xFF, *range(first, _TRACKS)) for first in (0, 1, 1, 1) * _LINES),
        struct.pack("<BBH", 0xFE, 0, song),
    ]
    return b"".join(module).ljust(SIZE, b"\0")
