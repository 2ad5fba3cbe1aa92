"""Measures a steady sound, the same way for the emulator and for the port."""

import numpy as np
from numpy.typing import NDArray

from atari_port.audio import Registers, Samples
from atari_port.audio.pokey import Audctl, Pokey

SETTLE_FRAMES = 10
MEASURED_FRAMES = 150
BAND_EDGES = 70 * 2 ** (np.arange(15) / 2)  # half octaves, up to 9 kHz
FLOOR = -30  # dB below the whole sound; quieter bands are reported as this


def _setting(audctl: int, *channels: tuple[int, int]) -> Registers:
    audf, audc = zip(*channels, *[(0, 0)] * (4 - len(channels)), strict=True)
    return Registers(audf, audc, int(audctl))


_PURE = 0xA8
REFERENCE = _setting(0, (60, _PURE))
TONES = [
    *(_setting(0, (divisor, _PURE)) for divisor in (3, 7, 14, 29, 60, 121, 182, 243, 255)),
    *(_setting(0, *[(0, 0)] * channel, (80, _PURE)) for channel in (1, 2, 3)),
    *(_setting(Audctl.SLOW, (divisor, _PURE)) for divisor in (0, 17, 100)),
    *(_setting(Audctl.FAST_1, (divisor, _PURE)) for divisor in (100, 173, 255)),
    _setting(Audctl.FAST_3, (0, 0), (0, 0), (120, _PURE)),
    _setting(Audctl.JOIN_1_2, (44, 0), (1, _PURE)),
    _setting(Audctl.JOIN_1_2 | Audctl.FAST_1, (110, 0), (0, _PURE)),
    _setting(Audctl.JOIN_3_4 | Audctl.FAST_3, (0, 0), (0, 0), (216, 0), (7, _PURE)),
]
# The cycle at which a sound starts must not matter: no divisor shares a factor with a polynomial's
# period, and filtered tones repeat within the time measured.
NOISES = [
    *(
        _setting(audctl, (divisor, distortion | 8))
        for distortion in (0x00, 0x20, 0x40, 0x80, 0xC0)
        for audctl, divisor in (
            (0, 3),
            (0, 28),
            (0, 102),
            (Audctl.FAST_1, 57),
            (Audctl.FAST_1, 235),
        )
    ),
    _setting(Audctl.POLY9 | Audctl.FAST_1, (99, 0x88)),
    _setting(Audctl.POLY9 | Audctl.FAST_1, (235, 0x08)),
    _setting(Audctl.SLOW, (6, 0x88)),
    _setting(Audctl.FILTER_1, (60, _PURE), (0, 0), (61, 0)),
    _setting(Audctl.FILTER_1, (28, 0x88), (0, 0), (6, 0)),
    _setting(Audctl.FILTER_1 | Audctl.FAST_1, (43, 0x28), (0, 0), (44, 0)),
    _setting(Audctl.FILTER_2, (0, 0), (121, _PURE), (0, 0), (122, 0)),
]


def synthesise(registers: Registers, rate: int, frames: int = MEASURED_FRAMES) -> Samples:
    pokey = Pokey(rate)
    sound = [pokey.render(registers) for _ in range(SETTLE_FRAMES + frames)]
    return np.concatenate(sound[SETTLE_FRAMES:])


def power(samples: Samples, rate: int) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
    """Frequencies, and the power at each."""
    # A window that is flat in the middle weighs all of a slowly changing sound alike.
    window = np.ones(len(samples))
    taper = np.hanning(len(samples) // 10 * 2).reshape(2, -1)
    window[: taper.shape[1]], window[-taper.shape[1] :] = taper
    spectrum = np.fft.rfft((samples - samples.mean()) * window) / len(samples)
    return np.fft.rfftfreq(len(samples), 1 / rate).astype(float), np.abs(spectrum) ** 2


def pitch(samples: Samples, rate: int) -> float:
    """The strongest frequency, in hertz."""
    frequencies, powers = power(samples, rate)
    peak = slice(powers.argmax() - 2, powers.argmax() + 3)
    return round(float(np.average(frequencies[peak], weights=powers[peak])), 2)


def bands(samples: Samples, reference: Samples, rate: int) -> list[float]:
    """The power in each band, in decibels relative to all of the reference's."""

    def in_bands(sound: Samples) -> NDArray[np.float64]:
        frequencies, powers = power(sound, rate)
        return np.histogram(frequencies, BAND_EDGES, weights=powers)[0].astype(float)

    powers = in_bands(samples)
    powers = np.maximum(powers, powers.sum() * 10 ** (FLOOR / 10)) / in_bands(reference).sum()
    return [round(float(level), 1) for level in 10 * np.log10(powers)]
