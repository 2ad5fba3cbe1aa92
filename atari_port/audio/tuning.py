"""The waves of our own instruments, with the divisor that comes nearest to each note."""

from collections.abc import Iterable
from math import gcd, log2

import numpy as np

from atari_port.audio.pokey import CLOCK, TICK_64_KHZ, Audc
from atari_port.audio.score import Wave

NAMES = ("C", "C#", "D", "D#", "E", "F", "F#", "G", "G#", "A", "A#", "B")
A4 = 57  # notes are semitones above C0
A4_HERTZ = 440


def note_name(note: int) -> str:
    return f"{NAMES[note % 12]}{note // 12}"


def _wave(distortion: int, notes: range, pulses: Iterable[tuple[int, int]]) -> Wave:
    """`pulses` pairs each usable divisor with the pulses in one period of its wave."""
    tick = CLOCK / TICK_64_KHZ
    pitches = {
        divisor: A4 + 12 * log2(tick / (divisor + 1) / count / A4_HERTZ)
        for divisor, count in pulses
    }
    divisors = list(pitches)
    misses = np.abs(np.subtract.outer(notes, list(pitches.values())))
    nearest = (divisors[place] for place in misses.argmin(axis=1))
    return Wave(distortion, dict(zip(notes, nearest, strict=True)))


def waves() -> dict[str, Wave]:
    pure = _wave(Audc.NO_POLY5 | Audc.PURE, range(36, 97), ((d, 2) for d in range(256)))
    # The 4-bit polynomial repeats after 15 cycles. A divider that shares the factor 3 with that
    # sees a third of it, and one that shares the factor 5 may see no change at all.
    steady = ((d, 15 // gcd(d + 1, 15)) for d in range(256) if (d + 1) % 5)
    return {
        "pure": pure,
        "bass": _wave(Audc.NO_POLY5 | Audc.POLY4, range(12, 49), steady),
        "noise": pure._replace(distortion=Audc.NO_POLY5),
        "rumble": pure._replace(distortion=0),
        "motor": pure._replace(distortion=Audc.PURE),
        "rasp": pure._replace(distortion=Audc.POLY4),
    }
