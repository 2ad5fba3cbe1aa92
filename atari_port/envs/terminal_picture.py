"""A picture as coloured text, for watching an environment where there is no window."""

import numpy as np
from PIL import Image

from atari_port.library.pictures import Picture

_SIZE = 80, 56  # a letter is two pixels, one over the other


def in_terminal(picture: Picture) -> str:
    pixels = np.asarray(Image.fromarray(picture).resize(_SIZE, Image.Resampling.BOX))
    rows = np.concatenate([pixels[::2], pixels[1::2]], axis=2).tolist()
    letter = "\x1b[38;2;{};{};{};48;2;{};{};{}m▀"
    return "\n".join("".join(letter.format(*pair) for pair in row) + "\x1b[0m" for row in rows)
