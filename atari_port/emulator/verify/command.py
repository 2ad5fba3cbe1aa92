"""Verifying as `scorch verify` and `scorch export --exact` do it, with what they print."""

import os
from itertools import count
from pathlib import Path

import numpy as np
from tqdm import tqdm

from atari_port.content import ContentPack
from atari_port.emulator import Machine, Parts
from atari_port.emulator.verify.compare import Difference, Report, verify
from atari_port.errors import ScorchError
from atari_port.export.pictures import indexed_image
from atari_port.files.storage import replacing
from atari_port.replay import Replay

_RED, _BLACK = 0x28, 0x00


def compare(parts: Parts, replay: Replay, content: ContentPack) -> Report:
    with tqdm(total=len(replay.stretches) - 1, unit=" turns", leave=False, disable=None) as bar:
        return verify(Machine(parts), replay, content, bar.update)


def paced(replay: Replay, report: Report) -> Replay:
    """The replay with the emulator's pace. If the two differed, draw where, and raise."""
    if difference := report.first_difference:
        drawn = _draw(difference, Path(replay.source))
        raise ScorchError(
            f"{replay.source}: {difference.what} first differs on frame {difference.frame}, in "
            f"turn {difference.turn}; {drawn} shows the emulator's frame, the port's and where "
            "they differ"
        )
    assert report.paced
    return report.paced


def print_counts(report: Report) -> None:
    print(f"Frames in the emulator: {len(report.digests)}")
    print(f"Playfields compared: {report.playfields}, of which {report.wrong_playfields} differ")
    print(f"Still pictures compared: {sum(report.still)}, of which {report.wrong_pictures} differ")
    if report.paced:
        exact = len(report.digests) - len(report.unlike)
        print(f"Pictures that its pace gives exactly, tearing included: {exact}")
        if report.strays:
            print(f"Of those, with lines of the Atari's other memory in a list: {report.strays}")
        print(f"Frames left out: {len(report.unlike)}")


def _draw(difference: Difference, replay: Path) -> Path:
    stem = f"{replay.stem}-frame-{difference.frame}"
    names = (Path(f"{stem}{f'-{number}' if number else ''}.png") for number in count())
    path = next(name for name in names if not os.path.lexists(name))
    marks = np.where(difference.emulator != difference.port, _RED, _BLACK).astype(np.uint8)
    with replacing(path) as scratch:
        indexed_image(np.hstack([difference.emulator, difference.port, marks])).save(scratch, "PNG")
    return path
