"""The game's icon: a tank that has just fired, in the Atari's colours."""

import numpy as np

_COLOURS = {".": 0x70, "o": 0x1E, "*": 0x2A, "T": 0x38, "#": 0xC6, "=": 0xC2}
_ART = """
    ................ ................ ..........*o*... .........*ooo*..
    ..........*o*... ........*....... ................ ......T.........
    .....T.......... ...TTT.......... ..TTTTT......##. ..TTTTT....#####
    #########.###### ====###########= =========###==== ================
"""
ICON = np.array([[_COLOURS[mark] for mark in row] for row in _ART.split()], np.uint8)
