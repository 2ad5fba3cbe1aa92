"""What `scorch verify` prints and writes."""

import os
from dataclasses import replace
from itertools import count
from pathlib import Path

import numpy as np
from tqdm import tqdm

from atari_port.content import built_in, read_original
from atari_port.emulator import Parts, RigError, the_machine
from atari_port.emulator.verify.compare import Difference, Report, verify
from atari_port.errors import ScorchError
from atari_port.export.reel import indexed_image
from atari_port.files.storage import replacing
from atari_port.replay import Replay, write_replay
from atari_port.replay.film import Film

_RED, _BLACK = 0x28, 0x00


def run(replay: Replay, path: Path, store_pace: bool) -> None:
    if missing := Parts.unnamed():
        raise RigError(f"verify needs the emulator rig: set {', '.join(missing)} (see docs/rig.md)")
    machine = the_machine()
    content = read_original(machine.parts.xex) if replay.content_name == "original" else built_in()
    film = Film.with_frames(replace(replay, pace=None), content)
    if film.damage:
        raise ScorchError(film.damage)
    with tqdm(total=film.turns, unit=" turns", leave=False, disable=None) as bar:
        report = verify(machine, replay, content, bar.update)
    _print_counts(report)
    if difference := report.first_difference:
        raise ScorchError(
            f"{path}: {difference.what} first differs on frame {difference.frame}, in turn "
            f"{difference.turn}; {_draw(difference, path)} shows the emulator's frame, the port's "
            "and where they differ"
        )
    if store_pace and report.paced:
        write_replay(report.paced, path)
        print(f"The emulator's pace is stored in {path}")


def _print_counts(report: Report) -> None:
    print(f"Frames in the emulator: {len(report.digests)}")
    print(f"Playfields compared: {report.playfields}, of which {report.wrong_playfields} differ")
    print(f"Still pictures compared: {sum(report.still)}, of which {report.wrong_pictures} differ")
    if report.paced:
        exact = len(report.digests) - len(report.unlike)
        print(f"Pictures that its pace gives exactly, tearing included: {exact}")
        for cause, frames in report.left_out.most_common():
            print(f"  left out, {cause}: {frames}")


def _draw(difference: Difference, replay: Path) -> Path:
    stem = f"{replay.stem}-frame-{difference.frame}"
    names = (Path(f"{stem}{f'-{number}' if number else ''}.png") for number in count())
    path = next(name for name in names if not os.path.lexists(name))
    marks = np.where(difference.emulator != difference.port, _RED, _BLACK).astype(np.uint8)
    with replacing(path) as scratch:
        indexed_image(np.hstack([difference.emulator, difference.port, marks])).save(scratch, "PNG")
    return path
