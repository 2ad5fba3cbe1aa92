"""Reads the original's Raster Music Tracker module as a score.

The layout follows the format's public description (`rmtformat.txt`) and the tracker's manual. Only
the features that Scorch's module uses are read; the content pack has checked that it is that one.
"""

import struct
from collections.abc import Iterator
from itertools import islice, repeat

from atari_port.audio.pokey import CHANNELS
from atari_port.audio.score import Cell, Instrument, Loop, Pitch, Score, TuneRow, Wave
from atari_port.core.sounds import Effect, Tune

ADDRESS = 0xB000

# The module is timed for 60 frames a second. On PAL the game lowers these speeds, by offset.
_PAL_SPEEDS = {0x961: 6, 0xA63: 16, 0xBBD: 6, 0xBF2: 4, 0xE37: 8, 0xE63: 6, 0xEB6: 6}

# fmt: off
_PURE = (
    243, 230, 217, 204, 193, 181, 173, 162, 153, 144, 136, 128, 121, 114, 108, 102, 96, 91, 85, 81,
    76, 72, 68, 64, 60, 57, 53, 50, 47, 45, 42, 40, 37, 35, 33, 31, 29, 28, 26, 24, 23, 22,
    *range(20, 1, -1),
)
_BUZZ = (
    191, 182, 170, 161, 152, 143, 137, 128, 242, 230, 218, 206, 191, 182, 170, 161, 152, 143, 137,
    128, 122, 113, 107, 101, 95, 92, 86, 80, 77, 71, 68, 62, 60, 56, 53, 50, 47, 45, 42, 40, 37, 35,
    33, 31, 29, 28, 26, 24, 23, 22, *range(20, 9, -1),
)
_BASS = (
    255, 241, 228, 216, 202, 192, 181, 171, 162, 153, 142, 135, 127, 121, 115, 112, 102, 97, 90, 85,
    82, 75, 72, 67, 63, 60, 57, 55, 51, 48, 45, 42, 40, 37, 36, 33, 31, 30, 28, 27, 25, 23, 22, 21,
    *range(19, 2, -1),
)
# fmt: on
_WAVES = [
    Wave(distortion, dict(enumerate(divisors)))
    for distortion, divisors in zip(
        (0x00, 0x20, 0x40, 0xC0, 0x80, 0xA0, 0xC0, 0xC0),
        (_PURE, _PURE, _PURE, _BUZZ, _PURE, _PURE, _BUZZ, _BASS),
        strict=True,
    )
]
_VIBRATOS = ((0,), (1, 0, -1, 0), (1, 1, 0, -1, -1, 0), (1, 2, 2, 1, 0, -1, -2, -2, -1, 0))

_VOLUME, _REST, _COMMAND = 61, 62, 63  # in place of a note
_JUMP, _END = 2, 3  # commands; the others set the speed
_GO_TO_LINE, _NO_TRACK = 0xFE, 0xFF
_FIXED_PITCH = 1

_Beat = tuple[int | None, Cell | None]  # one track's part of a row: a new speed, and its cell


def read_module(module: bytes) -> Score:
    """The effects and tunes of the module, given as the game loads it. ValueError if broken."""
    try:
        reader = _Module(module)
        return Score(
            effects={effect: reader.instruments[effect] for effect in Effect},
            tunes={tune: reader.tune(tune) for tune in Tune},
        )
    except (IndexError, struct.error) as error:
        raise ValueError("the module points outside itself") from error


def _instrument(data: bytes) -> Instrument:
    table_end, table_loop, envelope_end, envelope_loop, table_speed = data[:5]
    audctl, fade, _, delay, vibrato, slide = data[5:11]
    hold = table_speed % 64 + 1
    table = [shift for shift in data[12 : table_end + 1] for _ in range(hold)]
    envelope = list(struct.iter_unpack("3B", data[table_end + 1 : envelope_end + 3]))
    loop = (envelope_loop - table_end - 1) // 3
    waves = [_WAVES[mode >> 1 & 7]._replace(filtered=mode >= 0x80) for _, mode, _ in envelope]
    pitches = [Pitch(value, mode >> 4 & 7 == _FIXED_PITCH) for _, mode, value in envelope]
    return Instrument(
        volumes=Loop([volumes & 15 for volumes, _, _ in envelope], loop),
        waves=Loop(waves, loop),
        pitches=Loop(pitches, loop),
        arpeggio=Loop(table, (table_loop - 12) * hold),
        vibrato=Loop(_VIBRATOS[vibrato if delay else 0]),
        slide=slide if delay else 0,
        delay=max(delay - 1, 0),
        fade=fade,
        audctl=audctl,
    )


class _Module:
    def __init__(self, module: bytes) -> None:
        data = bytearray(module)
        for offset, speed in _PAL_SPEEDS.items():
            data[offset] = speed
        self._data = bytes(data)
        self._rows_per_line, self._first_speed = data[4:6]
        instruments, self._track_lows, self._track_highs, self._song = (
            self._pointer(offset) for offset in range(8, 16, 2)
        )
        self.instruments = [
            _instrument(self._data[self._pointer(offset) :])
            for offset in range(instruments, self._track_lows, 2)
        ]

    def tune(self, line: int) -> Loop[TuneRow]:
        """The rows from a song line on, until a line comes again at the same speed."""
        rows: list[TuneRow] = []
        seen: dict[tuple[int, int], int] = {}
        offset, speed = self._song + line * CHANNELS, self._first_speed
        while (offset, speed) not in seen:
            seen[offset, speed] = len(rows)
            if self._data[offset] == _GO_TO_LINE:
                offset = self._pointer(offset + 2)
                continue
            numbers = self._data[offset : offset + CHANNELS]
            tracks = [self._track(number, channel) for channel, number in enumerate(numbers)]
            # The first track to end ends the line.
            for beats in islice(zip(*tracks, strict=False), self._rows_per_line):
                for new_speed, _ in beats:
                    speed = new_speed or speed
                rows.append(TuneRow(speed, tuple(cell for _, cell in beats if cell)))
            offset += CHANNELS
        return Loop(rows, seen[offset, speed])

    def _pointer(self, offset: int) -> int:
        return int.from_bytes(self._data[offset : offset + 2], "little") - ADDRESS

    def _track(self, number: int, channel: int) -> Iterator[_Beat]:
        if number == _NO_TRACK:
            yield from repeat((None, None))
        data = self._data
        start = data[self._track_lows + number] + 256 * data[self._track_highs + number] - ADDRESS
        offset, speed, jumped = start, None, False
        while True:
            extra, note = divmod(data[offset], 64)
            operand = data[offset + 1]
            offset += 1 if note == _REST and extra else 2
            if note == _COMMAND:
                if extra == _END:
                    return
                if extra == _JUMP:
                    if jumped:
                        raise ValueError(f"track {number} jumps twice with no row between")
                    offset, jumped = start + operand, True
                else:
                    speed = operand
                continue
            if note == _REST:
                yield speed, None
                yield from repeat((None, None), (extra or operand) - 1)
            else:
                instrument = None if note == _VOLUME else self.instruments[operand >> 2]
                yield speed, Cell(channel, (operand & 3) << 2 | extra, instrument, note)
            speed, jumped = None, False
