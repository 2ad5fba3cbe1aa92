"""Choosing the format by the name, and putting the result in place only once it is whole."""

import os
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from atari_port.errors import ScorchError
from atari_port.export.pictures import write_gif, write_pngs
from atari_port.export.recordings import check_for_pyav, write_mp4, write_wav
from atari_port.export.reel import Reel
from atari_port.files.scratch import FRAME_NAME, is_scratch, scratch_in, sweep
from atari_port.files.storage import check_free, replacing

FILE_WRITERS = {".gif": write_gif, ".mp4": write_mp4, ".wav": write_wav}
_LIKE_A_FORMAT = r"\.[A-Za-z][A-Za-z0-9]{1,3}"


def export(reel: Reel, out: Path, overwrite: bool = False) -> None:
    with exporting(out, overwrite) as write:
        write(reel)


@contextmanager
def exporting(out: Path, overwrite: bool = False) -> Iterator[Callable[[Reel], None]]:
    """Check at once that `out` can be written, for a reel that may take long to get."""
    writer = FILE_WRITERS.get(out.suffix.lower())
    if writer:
        if writer is write_mp4:
            check_for_pyav()
        check_free(out, overwrite)
        with replacing(out) as scratch:
            scratch.touch()
            yield lambda reel: writer(reel, scratch)
            check_free(out, overwrite)
    elif os.path.isdir(out) or not re.fullmatch(_LIKE_A_FORMAT, out.suffix):  # noqa: PTH112
        with _replacing_folder(out, overwrite) as scratch:
            yield lambda reel: write_pngs(reel, scratch)
    else:
        formats = ", ".join(FILE_WRITERS)
        raise ScorchError(f"{out}: must end in {formats}, or be a folder for numbered PNGs")


@contextmanager
def _replacing_folder(out: Path, overwrite: bool) -> Iterator[Path]:
    try:
        folder = Path(os.path.realpath(out))
        sweep(folder.parent)
        sweep(folder)
        _check_only_frames(out, overwrite)
        # Inside it if it exists, as it may be a disk of its own.
        with scratch_in(folder if folder.exists() else folder.parent) as scratch:
            scratch.mkdir()
            yield scratch
            _check_only_frames(out, overwrite)
            _move_into_place(scratch, folder)
    except OSError as error:
        raise ScorchError(f"{out}: cannot be written: {error.strerror}") from error


def _move_into_place(scratch: Path, folder: Path) -> None:
    """A folder that exists is kept, as it may be somebody's working directory."""
    if not folder.exists():
        scratch.rename(folder)
        return
    stale = set(_names_in(folder)) - set(_names_in(scratch))

    def move() -> None:
        for name in _names_in(scratch):
            (scratch / name).replace(folder / name)
        for name in stale:
            (folder / name).unlink(missing_ok=True)

    try:
        move()
    except KeyboardInterrupt:
        move()  # so as not to leave a mix of two exports
        raise


def _names_in(folder: Path) -> list[str]:
    return [path.name for path in folder.iterdir() if not is_scratch(path.name)]


def _check_only_frames(out: Path, overwrite: bool) -> None:
    names = _names_in(out) if os.path.lexists(out) else []
    if not all(FRAME_NAME.fullmatch(name) for name in names):
        raise ScorchError(f"{out}: holds other files than frames; name a new or empty folder")
    if names:
        check_free(out, overwrite)
