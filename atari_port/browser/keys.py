"""From a browser's names for a key to ours, on any layout."""

import re
import string

from atari_port.ui.input.letters import MARKS
from atari_port.ui.input.names import KEYS
from atari_port.ui.input.reading import Switch

# By the place, wherever our name is not just that in lower case.
_PLACES = {
    "Enter": "return",
    "BracketLeft": "leftbracket",
    "BracketRight": "rightbracket",
    "Equal": "equals",
    "NumLock": "numlockclear",
    "ContextMenu": "application",
    "NumpadAdd": "kp_plus",
    "NumpadSubtract": "kp_minus",
    "NumpadDecimal": "kp_period",
    "NumpadEqual": "kp_equals",
}
_PREFIX = re.compile("^(Key|Digit|Arrow)")


def switch_for(place: str, meaning: str) -> Switch | None:
    """From an event's `code` and `key`. None is a key such as Shift, which only changes others.

    A Latin letter or a mark on a letter's key is called by what it is. Any other key is called by
    what a US keyboard has in its place.
    """
    text = meaning if len(meaning) == 1 else ""
    name = _PLACES.get(place) or _PREFIX.sub("", place).replace("Numpad", "kp_").lower()
    if text and text in string.ascii_letters:
        name = text.lower()
    elif place.startswith("Key") and text in MARKS:
        name = MARKS[text]
    if name in KEYS:
        return Switch(name, text=text)
    return Switch("", text=text) if text else None
