"""Finds the small text that is drawn over a battle."""

from numpy.lib.stride_tricks import sliding_window_view

from atari_port.content import narrow_font
from atari_port.video.font import NARROW_LETTER, Font


def has_whole(frame, text, colour):
    ink = Font(narrow_font(), NARROW_LETTER).set(text).astype(bool)
    return (sliding_window_view(frame == colour, ink.shape) >= ink).all(axis=(2, 3)).any()
