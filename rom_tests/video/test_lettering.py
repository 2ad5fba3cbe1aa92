"""Letters that could be taken for others."""

import numpy as np

from atari_port.content import narrow_font
from atari_port.video.font import NARROW_LETTER, WIDE_LETTER, Font, inverse, marked_up


def test_a_keys_name_has_a_margin_even_if_its_letters_touch_the_left_of_their_cells():
    font = Font(bytes([0b1110_0110]) * 1024, WIDE_LETTER)
    assert font.set(marked_up("{U}"))[0].tolist() == [1, 0, 0, 1, 1, 0, 0, 1]
    assert font.set(marked_up(":{U}"))[0, 7:].tolist() == [1, 0, 0, 0, 1, 1, 0, 0, 1]
    assert not font.set(inverse("U", as_original=True))[:, 0].any()


def test_the_narrow_left_arrow_has_neither_the_stem_nor_the_bar_of_a_four():
    arrow = Font(narrow_font(), NARROW_LETTER).set("←")
    assert max(arrow.sum(axis=0).max(), arrow.sum(axis=1).max()) == 2
    assert np.argwhere(arrow.T)[0].tolist() == [1, 3]  # its point
