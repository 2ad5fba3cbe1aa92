"""Reads the keyboard from pyxel: which keys are down, and what each of them typed."""

import sys
from collections.abc import Sequence

import pyxel

from atari_port.desktop.sdl import HIDDEN_ALT
from atari_port.ui.input.controls import ALT_RETURN
from atari_port.ui.input.letters import CHARACTERS, plain_letters
from atari_port.ui.input.names import KEYS
from atari_port.ui.input.reading import Switch

_ALT_GR = 0x4000_0101  # SDLK_MODE, for which pyxel has no name
_ALTS = (pyxel.KEY_LALT, pyxel.KEY_RALT, HIDDEN_ALT, _ALT_GR)

# Where SDL cannot be asked for a key's place, these say what a US keyboard has there.
_SAME_PLACES = (
    ("ёйцукенгшщзхъфывапролджэячсмитьбю", "`qwertyuiop[]asdfghjkl;'zxcvbnm,."),
    ("ςερτυθιοπασδφγηξκλζχψωβνμ", "wertyuiopasdfghjklzxcvbnm"),
    ("\N{ACUTE ACCENT}²", "=`"),  # German and French
)
_NAMES = {getattr(pyxel, f"KEY_{name.upper()}"): name for name in KEYS}
_NAMES |= {
    ord(foreign): _NAMES[ord(us)]
    for layout in _SAME_PLACES
    for foreign, us in zip(*layout, strict=True)
}


class Keyboard:
    def __init__(self) -> None:
        self._held: dict[int, Switch] = {}  # by code
        self.asks_to_paste = False  # in the frame that was last read

    @property
    def held(self) -> frozenset[Switch]:
        return frozenset(self._held.values())

    @property
    def ctrl(self) -> bool:
        return _modifies(pyxel.KEY_CTRL)

    def read(self) -> list[Switch]:
        """The keys that went down in this frame, and then any text that came with no key."""
        codes = [code for code in pyxel.input_keys if code in _NAMES or _is_character(code)]
        text, chords = list(pyxel.input_text), []
        alt = any(map(_modifies, _ALTS))
        if alt and pyxel.KEY_RETURN in codes:
            chords.append(Switch(ALT_RETURN))
        self.asks_to_paste = not alt and _is_paste(codes)
        if self.asks_to_paste:
            codes, text = [], []
        elif alt or _modifies(pyxel.KEY_GUI):
            # Alt+Tab and the like are meant for the desktop, but AltGr makes letters such as ł.
            codes, text = [], [character for character in text if not character.isascii()]
        keys = _with_text(codes, text)
        down = (*self._held.values(), *keys)
        loose = [Switch("", text=each) for each in text if not _is_echo(each, down)]
        self._held |= zip(codes, keys, strict=True)
        self._held = {code: key for code, key in self._held.items() if pyxel.btn(code)}
        return [*keys, *loose, *chords]


def _is_paste(codes: Sequence[int]) -> bool:
    names = {_NAMES.get(code) for code in codes}
    if "insert" in names:
        return _modifies(pyxel.KEY_SHIFT)
    return "v" in names and (_modifies(pyxel.KEY_CTRL) or _modifies(pyxel.KEY_GUI))


def _is_character(code: int) -> bool:
    return ord(" ") <= code <= sys.maxunicode


def _with_text(codes: Sequence[int], text: list[str]) -> list[Switch]:
    """Move each character from `text` to its key. pyxel gives the two in separate lists."""
    names = [_NAMES.get(code, "") for code in codes]
    owns = [CHARACTERS.get(n, "") if n else chr(c) for n, c in zip(names, codes, strict=True)]
    typed = [""] * len(codes)
    for place, own in enumerate(owns):
        if own and (same := [each for each in text if own in (each, plain_letters(each))]):
            typed[place] = text.pop(text.index(same[0]))
    for place, own in enumerate(owns):
        if own and text and not typed[place]:
            typed[place] = text.pop(0)
    return [Switch(name, text=each) for name, each in zip(names, typed, strict=True)]


def _is_echo(character: str, down: Sequence[Switch]) -> bool:
    """Whether it is the desktop's repeat of a key that is down, or that key's text come late."""
    return any(
        key.text.lower() == character.lower()
        if key.text
        else key.name == plain_letters(character) != ""
        for key in down
    )


def _modifies(code: int) -> bool:
    return pyxel.btn(code) or pyxel.btnr(code)
