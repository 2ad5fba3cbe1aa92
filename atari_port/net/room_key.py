"""The key that a server may demand of whoever opens a room. No message here repeats it."""

import os
from pathlib import Path

from atari_port.errors import ScorchError
from atari_port.files import storage
from atari_port.files.json_input import Field

VARIABLE = "SCORCH_ROOM_KEY"
SHORTEST, LONGEST = 8, 64
_MOST_BYTES = 4096


def read_key(typed: Field) -> str:
    """Only what the game's own text box can take, which also evens out spaces."""
    if len(typed.text().strip().splitlines()) > 1:
        typed.fail("must hold the key alone, on one line")
    key = " ".join(typed.text().split())
    if not (key.isascii() and key.isprintable()) or {*key} & {*"{}"}:
        typed.fail("must have only the letters, digits and signs of ASCII, and no braces")
    if not SHORTEST <= len(key) <= LONGEST:
        typed.fail(f"must be a key of {SHORTEST} to {LONGEST} letters")
    return key


def parse_key(data: bytes, source: str) -> str:
    try:
        text = data.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise ScorchError(f"{source}: is not UTF-8 text; save it as that") from None
    return read_key(Field(text, source))


def given_key(file: Path | None) -> str:
    """From the file, or else the environment. It is empty only if neither is there."""
    if file:
        return parse_key(storage.read_limited(file, _MOST_BYTES), str(file))
    return read_key(Field(os.environ[VARIABLE], VARIABLE)) if VARIABLE in os.environ else ""
