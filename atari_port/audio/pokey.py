"""The POKEY's four channels: register values in, band-limited samples out, a frame at a time.

Every change of the chip's output is found to the cycle, and drawn as a low-pass filtered step.
"""

from copy import copy
from dataclasses import dataclass
from enum import IntEnum
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

FRAME_RATE = 50
CYCLES_PER_FRAME = 35_469  # a fiftieth of a second at the PAL clock, so that pitch is true
CLOCK = CYCLES_PER_FRAME * FRAME_RATE
CHANNELS = 4
MAX_VOLUME = 15
TICK_64_KHZ, TICK_15_KHZ = 28, 114  # in cycles

_PHASES = 16  # places for a step within one sample
_TAPS = 32  # samples over which a step is drawn
_CUTOFF = 0.43  # of the sample rate
_BASS_CUTOFF = 12  # Hz; the output is AC-coupled
_LOUDNESS = 1 / 28  # of full scale, for each unit of volume

Times = NDArray[np.int64]
Levels = NDArray[np.int64]
Samples = NDArray[np.int16]
Shares = NDArray[np.float64]
_NOTHING = np.empty(0, np.int64)


class Audc(IntEnum):
    """The bits of AUDC above its volume."""

    VOLUME_ONLY = 0x10
    PURE = 0x20
    POLY4 = 0x40
    NO_POLY5 = 0x80


class Audctl(IntEnum):
    SLOW = 0x01
    FILTER_2 = 0x02
    FILTER_1 = 0x04
    JOIN_3_4 = 0x08
    JOIN_1_2 = 0x10
    FAST_3 = 0x20
    FAST_1 = 0x40
    POLY9 = 0x80


FILTERS = (Audctl.FILTER_1, Audctl.FILTER_2)  # each is clocked by the channel two further on


class Registers(NamedTuple):
    audf: tuple[int, ...] = (0,) * CHANNELS
    audc: tuple[int, ...] = (0,) * CHANNELS
    audctl: int = 0

    def __bytes__(self) -> bytes:
        """In the chip's order, $D200 to $D208."""
        pairs = zip(self.audf, self.audc, strict=True)
        return bytes([*(value for pair in pairs for value in pair), self.audctl])


@cache
def _polynomial(bits: int, tap: int) -> Levels:
    """One period of a shift register's output."""
    output = np.zeros(2**bits - 1, np.int64)
    output[0] = 1
    known = bits
    while known < len(output):
        # The recurrence also holds with both lags doubled, which fills ever longer stretches.
        stride = 1 << ((known // bits).bit_length() - 1)
        fresh = np.arange(known, min(known + tap * stride, len(output)))
        output[fresh] = output[fresh - bits * stride] ^ output[fresh - tap * stride]
        known += len(fresh)
    return output


def _noise(bits: int, tap: int, times: Times) -> Levels:
    output = _polynomial(bits, tap)
    return output[times % len(output)]


def _periods(registers: Registers) -> list[int]:
    """The cycles between each divider's pulses."""
    audf, _, audctl = registers
    tick = TICK_15_KHZ if audctl & Audctl.SLOW else TICK_64_KHZ
    periods = []
    for low, fast, join in (0, Audctl.FAST_1, Audctl.JOIN_1_2), (2, Audctl.FAST_3, Audctl.JOIN_3_4):
        if audctl & join:
            divisor = audf[low] + 256 * audf[low + 1]
            periods += [256, divisor + 7] if audctl & fast else [256 * tick, (divisor + 1) * tick]
        else:
            periods.append(audf[low] + 4 if audctl & fast else (audf[low] + 1) * tick)
            periods.append((audf[low + 1] + 1) * tick)
    return periods


@dataclass
class _Channel:
    due: int = 0  # the cycle of the divider's next pulse
    bit: int = 0
    latch: int = 0  # the high-pass filter's
    level: int = 0

    def count(self, period: int, end: int) -> Times:
        pulses = np.arange(self.due, end, period)
        self.due += len(pulses) * period
        return pulses

    def wave(self, start: int, pulses: Times, audc: int, audctl: int) -> tuple[Times, Levels]:
        """The output bit at `start` and after each pulse that gets through."""
        if not audc & Audc.NO_POLY5:
            pulses = pulses[_noise(5, 3, pulses) == 0]
        if audc & Audc.PURE:
            bits = (np.arange(len(pulses)) + self.bit + 1) & 1
        elif audc & Audc.POLY4:
            bits = _noise(4, 3, pulses)
        else:
            bits = _noise(9, 4, pulses) if audctl & Audctl.POLY9 else _noise(17, 12, pulses)
        bits = np.concatenate(([self.bit], bits))
        self.bit = int(bits[-1])
        return np.concatenate(([start], pulses)), bits

    def high_pass(self, times: Times, bits: Levels, clock: Times) -> tuple[Times, Levels]:
        """The wave, exclusive-or what it was at the last pulse of `clock`."""
        latches = np.concatenate(([self.latch], bits[times.searchsorted(clock, "right") - 1]))
        self.latch = int(latches[-1])
        both = np.sort(np.concatenate((times, clock)))
        wave = bits[times.searchsorted(both, "right") - 1]
        return both, wave ^ latches[clock.searchsorted(both, "right")]

    def steps(self, levels: Levels) -> Levels:
        steps = levels - np.concatenate(([self.level], levels[:-1]))
        self.level = int(levels[-1])
        return steps


@cache
def _kernel() -> NDArray[np.float64]:
    """For each phase, the share of a step that each of the following samples rises by."""
    offsets = np.arange(_TAPS) - np.arange(_PHASES + 1)[:, None] / _PHASES - (_TAPS / 2 - 1)
    window = np.i0(7 * np.sqrt(1 - (2 * offsets / _TAPS) ** 2))
    kernel: NDArray[np.float64] = np.sinc(2 * _CUTOFF * offsets) * window
    # Adding up samples, unlike integrating, lifts the treble: take that back.
    kernel += np.diff(kernel, 2, prepend=0, append=0) / 18
    kernel /= kernel.sum(axis=1, keepdims=True)
    return kernel


class Pokey:
    """Each frame is exactly `rate / 50` mono samples, so sound never drifts from the picture."""

    def __init__(self, rate: int) -> None:
        if rate <= 0 or rate % FRAME_RATE:
            raise ValueError(f"the sample rate must be a multiple of {FRAME_RATE}, not {rate}")
        self._length = rate // FRAME_RATE
        self._cycle = 0
        self._channels = [_Channel() for _ in range(CHANNELS)]
        self._spill: NDArray[np.float64] = np.zeros(_TAPS)  # of the last frame's steps
        self._output = 0.0
        self._leak = np.exp(-2 * np.pi * _BASS_CUTOFF / rate * np.arange(1, self._length + 1))
        self._targets = np.arange(self._length)[:, None] + np.arange(_TAPS)

    def copy(self) -> "Pokey":
        twin = copy(self)
        twin._channels = [_Channel(**vars(channel)) for channel in self._channels]
        return twin

    def render(self, registers: Registers) -> Samples:
        rises = self._draw(*self._run(registers))
        output = self._leak * (self._output + np.cumsum(rises / self._leak))
        self._output = float(output[-1])
        # A soft limit lets the usual quiet mix be loud enough, and four full channels not clip.
        samples: Samples = np.rint(np.tanh(output * _LOUDNESS) * 32_000).astype(np.int16)
        return samples

    def _run(self, registers: Registers) -> tuple[Times, Levels]:
        """The frame's steps in level, and their cycles within it."""
        start = self._cycle
        self._cycle += CYCLES_PER_FRAME
        pulses = [
            channel.count(period, self._cycle)
            for channel, period in zip(self._channels, _periods(registers), strict=True)
        ]
        all_times, all_steps = [_NOTHING], [_NOTHING]
        for index, (channel, audc) in enumerate(zip(self._channels, registers.audc, strict=True)):
            volume = audc & MAX_VOLUME
            if not (volume or channel.level):
                continue
            if audc & Audc.VOLUME_ONLY or not volume:
                times, bits = np.array([start]), np.array([1])
            else:
                times, bits = channel.wave(start, pulses[index], audc, registers.audctl)
                if index < len(FILTERS) and registers.audctl & FILTERS[index]:
                    times, bits = channel.high_pass(times, bits, pulses[index + 2])
            all_times.append(times)
            all_steps.append(channel.steps(bits * volume))
        return np.concatenate(all_times) - start, np.concatenate(all_steps)

    def _draw(self, times: Times, steps: Levels) -> NDArray[np.float64]:
        """How much the filtered output rises at each sample."""
        places, remainders = np.divmod(times * (self._length * _PHASES), CYCLES_PER_FRAME)
        later = steps * (remainders / CYCLES_PER_FRAME)
        if len(places) > self._length // 2:
            shares, targets = self._shares_by_sample(places, steps - later, later), self._targets
        else:
            samples, phases = np.divmod(places, _PHASES)
            shares = _kernel()[phases] * (steps - later)[:, None]
            shares += _kernel()[phases + 1] * later[:, None]
            targets = self._targets[samples]
        rises = np.bincount(targets.ravel(), shares.ravel(), self._length + _TAPS).astype(float)
        rises[:_TAPS] += self._spill
        self._spill = rises[self._length :]
        return rises[: self._length]

    def _shares_by_sample(self, places: Times, sooner: Shares, later: Shares) -> Shares:
        """Where steps are many, it is quicker to add up those of each sample first."""
        places = places + places // _PHASES  # each sample has a spare phase, for the later shares
        size = self._length * (_PHASES + 1)
        grid = np.bincount(places, sooner, size) + np.bincount(places + 1, later, size)
        return grid.reshape(self._length, -1) @ _kernel()
