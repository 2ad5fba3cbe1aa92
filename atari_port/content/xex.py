"""The Atari's executable format: segments, each headed by its first and last address."""

import struct

_MARKER = b"\xff\xff"
_HEADER = struct.Struct("<HH")


def load(program: bytes) -> bytes:
    """The 64 KB of memory once every segment of a well-formed program is in place."""
    memory = bytearray(0x10000)
    at = 0
    while at < len(program):
        if program.startswith(_MARKER, at):
            at += len(_MARKER)
        first, last = _HEADER.unpack_from(program, at)
        start = at + _HEADER.size
        at = start + last + 1 - first
        memory[first : last + 1] = program[start:at]
    return bytes(memory)
