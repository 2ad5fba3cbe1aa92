"""The app's icon: a tank that has just fired, in the Atari's colours."""

import io

import numpy as np

from atari_port.export.pictures import indexed_image

_COLOURS = {".": 0x70, "o": 0x1E, "*": 0x2A, "T": 0x38, "#": 0xC6, "=": 0xC2}
_ART = """
    ................ ................ ..........*o*... .........*ooo*..
    ..........*o*... ........*....... ................ ......T.........
    .....T.......... ...TTT.......... ..TTTTT......##. ..TTTTT....#####
    #########.###### ====###########= =========###==== ================
"""


def icon(size: int) -> bytes:
    """A square PNG, whose side is a multiple of 16."""
    pixels = np.array([[_COLOURS[mark] for mark in row] for row in _ART.split()], np.uint8)
    scale, data = size // len(pixels), io.BytesIO()
    indexed_image(pixels.repeat(scale, axis=0).repeat(scale, axis=1)).save(data, "PNG")
    return data.getvalue()
