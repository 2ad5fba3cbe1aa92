"""The emulator's frames for a set of replays, as checksums. Always with the built-in content."""

from pathlib import Path

import numpy as np

from atari_port.content import built_in
from atari_port.errors import ScorchError
from atari_port.replay import write_replay
from tools.rig import the_machine
from tools.verify import samples, verify

# One to a frame: its picture's CRC-32, whether nothing changed, and whether it may be left out.
FRAME = np.dtype([("digest", "<u4"), ("still", "?"), ("excused", "?")])
NAMES = tuple(f"tour-{number:02}" for number in range(samples.TOURS))


def capture_tour(number: int, folder: Path) -> None:
    report = verify(the_machine(), samples.tour(number, built_in()), built_in())
    if not report.paced:
        raise ScorchError(f"{NAMES[number]} differs from the original")
    excused = [frame in report.excuses for frame in range(len(report.digests))]
    frames = np.array(list(zip(report.digests, report.still, excused, strict=True)), FRAME)
    write_replay(report.paced, folder / f"{NAMES[number]}.scorch")
    np.save(folder / f"{NAMES[number]}.npy", frames)


def capture(folder: Path) -> None:
    for number in range(samples.TOURS):
        capture_tour(number, folder)
