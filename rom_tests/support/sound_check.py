"""Checks a recording of the window's sound for gaps and clipping.

    SDL_AUDIODRIVER=disk SDL_DISKAUDIOFILE=play.raw scorch
    python -m rom_tests.support.sound_check play.raw

SDL writes raw 16-bit mono at 22,050 Hz. A clip that is missed plays as sudden digital silence,
whereas in a rest the synthesiser's output dies away to zero gradually.
"""

import argparse
import sys
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from atari_port.audio import Samples

RATE = 22_050
SHORTEST_GAP = 441  # samples: one clip, which is less than one of SDL's buffers
SUDDEN = 8  # a fall to zero from this level or more is not the end of a decay


@dataclass(frozen=True)
class Report:
    seconds: float
    sounding: float  # seconds
    peak: float  # of full scale
    clipped: int  # samples
    gaps: list[float]  # when each began

    @property
    def passed(self) -> bool:
        return self.sounding > 0 and not self.clipped and not self.gaps


def check(samples: Samples) -> Report:
    levels = np.abs(samples.astype(np.int32))
    edges = np.flatnonzero(np.diff(levels == 0, prepend=False, append=False))
    silences = [(a, b) for a, b in edges.reshape(-1, 2).tolist() if b - a >= SHORTEST_GAP]
    return Report(
        seconds=len(samples) / RATE,
        sounding=(len(samples) - sum(end - start for start, end in silences)) / RATE,
        peak=int(levels.max(initial=0)) / 32_768,
        clipped=int(np.count_nonzero(levels >= 32_767)),
        gaps=[
            start / RATE
            for start, end in silences
            if end < len(samples) and levels[max(start - 4, 0) : start].max(initial=0) >= SUDDEN
        ],
    )


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("recording", type=Path)
    path = parser.parse_args().recording
    try:
        report = check(np.fromfile(path, np.int16))
    except OSError as error:
        parser.error(f"cannot read {path}: {error.strerror}")
    print(
        f"{report.seconds:.1f} s, {report.sounding:.1f} s of it sounding; peak {report.peak:.0%};"
        f" {report.clipped} clipped samples; {len(report.gaps)} gaps"
        + "".join(f"\ngap at {start:.2f} s" for start in report.gaps)
    )
    return 0 if report.passed else 1


if __name__ == "__main__":
    sys.exit(main())
