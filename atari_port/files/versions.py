"""Telling that a JSON file is from a later release, and so must be left alone."""

from atari_port.files.json_input import Field

_LARGEST = 2**31


def is_newer(file: Field, known: int) -> bool:
    """A file that states no version is taken to be of the known one."""
    stated = file.peek("version")
    return stated is not None and stated.integer(1, _LARGEST) > known
