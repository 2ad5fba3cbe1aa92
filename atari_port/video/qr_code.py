"""A link as a QR code."""

from functools import lru_cache

import numpy as np

from atari_port.video.canvas import coloured
from atari_port.video.colours import BLACK, WHITE
from atari_port.video.font import Bits
from atari_port.video.view import Frame


def qr_code(link: str, width: int, height: int, pixel_width: int) -> Frame | None:
    """The largest that fits, if any does. It is square where pixels are shown that wide."""
    modules = _modules(link)
    scale = min(width, height // pixel_width) // len(modules)
    bits = modules.repeat(scale * pixel_width, axis=0).repeat(scale, axis=1)
    return coloured(bits, WHITE, BLACK) if scale else None


@lru_cache(maxsize=4)
def _modules(link: str) -> Bits:
    """With the light border that a scanner needs."""
    import segno  # which only a lobby needs

    return np.array(list(segno.make_qr(link).matrix_iter()), np.uint8)
