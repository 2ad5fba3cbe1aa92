"""The characters that keys stand for, and the letters of a name that they make."""

import re
import string
import unicodedata

from atari_port.core.setup import NAME_LETTERS

_MARK_NAMES = """exclaim quotedbl hash dollar percent ampersand quote leftparen rightparen asterisk
    plus comma minus period slash colon semicolon less equals greater question at leftbracket
    backslash rightbracket caret underscore backquote"""
MARKS = dict(zip(string.punctuation, _MARK_NAMES.split(), strict=False))  # keys, by character
_ON_KEYPAD = {"plus": "+", "minus": "-", "multiply": "*", "divide": "/", "period": "."}
CHARACTERS = {  # by the name of the key
    "space": " ",
    **{letter: letter for letter in string.ascii_lowercase + string.digits},
    **{name: mark for mark, name in MARKS.items()},
    **{f"kp_{digit}": digit for digit in string.digits},
    **{f"kp_{name}": mark for name, mark in _ON_KEYPAD.items()},
}

_LATIN = re.compile(r"LATIN SMALL (?:LETTER|LIGATURE) (?:DOTLESS )?([A-Z]{1,2})(?: WITH .*)?")
_SPELLED_OUT = str.maketrans({"þ": "th", "ð": "d"})


def plain_letters(text: str) -> str:
    """Its Latin letters, as a to z: ë gives e, ł gives l and ß gives ss."""
    names = (unicodedata.name(letter, "") for letter in text.casefold().translate(_SPELLED_OUT))
    return "".join(found[1] for name in names if (found := _LATIN.fullmatch(name))).lower()


def name_letters(key: str, text: str) -> str:
    """What a key that typed `text` adds to a name. In another alphabet, the key itself decides."""
    if letters := plain_letters(text):
        return letters
    own = CHARACTERS.get(key, "")
    character = own if not text or text.isalpha() or own.isalpha() else text
    return character if character in NAME_LETTERS else ""
