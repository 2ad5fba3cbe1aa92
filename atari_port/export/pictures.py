"""GIFs and numbered PNGs."""

import io
import zlib
from functools import cache
from pathlib import Path

import numpy as np
from PIL import GifImagePlugin, Image

from atari_port.audio import FRAME_RATE
from atari_port.export.reel import Reel, holds_of
from atari_port.video import Frame, Standard, palette

_FRAME_MS = 1000 // FRAME_RATE
_LEAVE_IN_PLACE = 1  # a GIF's disposal method
_GIF_END = b";"
_palette = cache(palette)


def indexed_image(picture: Frame, standard: Standard = Standard.PAL) -> Image.Image:
    image = Image.fromarray(picture)
    image.putpalette(_palette(standard).tobytes())
    return image


def write_pngs(reel: Reel, folder: Path) -> None:
    """Each is named for its frame of the whole replay."""
    encoded = io.BytesIO()
    for moment in reel:
        if (picture := reel.new_picture(moment)) is not None:
            encoded = io.BytesIO()
            image = indexed_image(picture, reel.rendition.standard)
            image.save(encoded, "PNG", compress_type=zlib.Z_RLE)
        (folder / f"{moment.number:06}.png").write_bytes(encoded.getvalue())


def write_gif(reel: Reel, path: Path) -> None:
    """Pillow's `save` would keep every frame in memory, so this has it encode one at a time."""
    blank = indexed_image(np.zeros(reel.rendition.size[::-1], np.uint8), reel.rendition.standard)
    with path.open("wb") as file:
        file.writelines(GifImagePlugin.getheader(blank, info={"loop": 0})[0])
        shown = None
        for picture, frames in holds_of(reel):
            rows, columns = _changed_area(shown, picture)
            patch = Image.fromarray(picture[rows, columns])
            corner, duration = (columns.start, rows.start), frames * _FRAME_MS
            parts = GifImagePlugin.getdata(
                patch, corner, duration=duration, disposal=_LEAVE_IN_PLACE
            )
            file.writelines(parts)
            shown = picture
        file.write(_GIF_END)


def _changed_area(before: Frame | None, after: Frame) -> tuple[slice, slice]:
    changed = np.ones_like(after, bool) if before is None else before != after
    rows, columns = (np.flatnonzero(changed.any(axis=axis)).tolist() or [0] for axis in (1, 0))
    return slice(rows[0], rows[-1] + 1), slice(columns[0], columns[-1] + 1)
