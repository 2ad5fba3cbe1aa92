"""The Atari's executable format: segments, each headed by its first and last address."""

import struct

MARKER = b"\xff\xff"
_HEADER = struct.Struct("<HH")


def load(program: bytes) -> bytes:
    """The 64 KB of memory once every segment is in place. Raises ValueError for a broken one."""
    memory = bytearray(0x10000)
    at = 0
    while at < len(program):
        if program.startswith(MARKER, at):
            at += len(MARKER)
        start = at + _HEADER.size
        first, last = _HEADER.unpack(program[at:start].ljust(_HEADER.size))
        at = start + last + 1 - first
        if last < first or at > len(program):
            raise ValueError(f"the segment at byte {start} is cut off or ends before it starts")
        memory[first : last + 1] = program[start:at]
    return bytes(memory)


def is_program(data: bytes) -> bool:
    if not data.startswith(MARKER):
        return False
    try:
        load(data)
    except ValueError:
        return False
    return True
