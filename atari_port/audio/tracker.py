"""Plays a score's rows and instruments, as POKEY register values for each frame."""

from copy import copy
from dataclasses import dataclass

from atari_port.audio.pokey import CHANNELS, FILTERS, MAX_VOLUME, Registers
from atari_port.audio.score import Cell, Instrument, Loop, TuneRow


@dataclass
class _Voice:
    """One note, from when it is struck until the next takes its channel."""

    instrument: Instrument
    note: int
    volume: int
    age: int = 0
    faded: int = 128  # 256ths of a volume step

    def play(self) -> tuple[int, int, bool]:
        """This frame's AUDF and AUDC, and whether the note wants a filter."""
        instrument, age = self.instrument, self.age
        wave = instrument.waves.at(age)
        volume = round(instrument.volumes.at(age) * self.volume / MAX_VOLUME)
        divisor = self._divisor()
        self._grow_older()
        if divisor is None:
            return 0, 0, False
        return divisor % 256, wave.distortion | volume, wave.filtered and volume > 0

    def _divisor(self) -> int | None:
        instrument, age = self.instrument, self.age
        pitch = instrument.pitches.at(age)
        if pitch.fixed:
            return pitch.value
        note = self.note + pitch.value + instrument.arpeggio.at(age)
        divisor = instrument.waves.at(age).divisors.get(note % 256)
        bent = age - instrument.delay
        if divisor is None or bent < 0:
            return divisor
        return divisor + instrument.vibrato.at(bent) + instrument.slide * (bent + 1)

    def _grow_older(self) -> None:
        self.age += 1
        if self.age >= len(self.instrument.volumes.items) and self.volume:
            lost, self.faded = divmod(self.faded + self.instrument.fade, 256)
            self.volume -= lost


class Tracker:
    """One playing of a tune, with whatever notes are struck over it."""

    def __init__(self, rows: Loop[TuneRow]) -> None:
        self._rows = rows
        self._next_row = 0
        self._voices: dict[int, _Voice] = {}
        self._audf = [0] * CHANNELS
        self._frames_left = 0
        self.step()  # on the Atari, a tune's first frame is never heard

    def copy(self) -> "Tracker":
        twin = copy(self)
        twin._voices = {channel: _Voice(**vars(voice)) for channel, voice in self._voices.items()}
        twin._audf = self._audf.copy()
        return twin

    def strike(self, cell: Cell) -> None:
        if cell.instrument:
            self._voices[cell.channel] = _Voice(cell.instrument, cell.note, cell.volume)
        elif cell.channel in self._voices:
            self._voices[cell.channel].volume = cell.volume

    def step(self) -> Registers:
        if not self._frames_left:
            self._start_row()
        self._frames_left -= 1

        audf, audc, audctl = self._audf, [0] * CHANNELS, 0
        # Last to first, so that a filter overrules the note on the channel that it takes.
        for channel, voice in sorted(self._voices.items(), reverse=True):
            audf[channel], audc[channel], filtered = voice.play()
            audctl |= voice.instrument.audctl
            if filtered and channel < len(FILTERS):
                audf[channel + 2], audc[channel + 2] = (audf[channel] + 1) % 256, 0
                audctl |= FILTERS[channel]
        return Registers(tuple(audf), tuple(audc), audctl)

    def _start_row(self) -> None:
        row = self._rows.at(self._next_row)
        self._next_row += 1
        self._frames_left = row.frames
        for cell in row.cells:
            self.strike(cell)
