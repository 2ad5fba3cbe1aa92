"""Where Scorch 1.57 keeps its content in the Atari's memory, and how it packs its lines."""

from collections.abc import Sequence
from typing import NamedTuple

from atari_port.content.pack import SPOKEN_LINES, ContentPack
from atari_port.core import screen_codes


class Slot(NamedTuple):
    label: str  # as in the original's source
    address: int
    size: int

    def read(self, memory: bytes) -> bytes:
        return memory[self.address : self.address + self.size]


TEXT_FONT = Slot("WeaponFont", 0x4000, 1024)
ALPHABET = Slot("talk5_alphabet", 0xA124, 32)
PACKED_LINES = Slot("talk5_data", 0xA144, 1579)
HOVER_FULL = Slot("hoverFull", 0xA76F, 30)
HOVER_EMPTY = Slot("hoverEmpty", 0xA78D, 19)
STENCILS = Slot("TankFont", 0xA7A0, 384)
SMALL_FONT = Slot("font4x4", 0xA920, 128)
MUSIC = Slot("MODUL", 0xB000, 0xF88)

MAX_LINE_LENGTH = 63
_SYMBOL_BITS = 5
_INVERSE = 0x80
_USUAL_ALPHABET = screen_codes.encode(" ABCDEFGHIJKLMNOPQRSTUVWYZ'!,-.?")


def pack_from_memory(memory: bytes) -> ContentPack:
    """The content in the 64 KB of an Atari that has loaded the game."""
    spoken = _unpack_lines(PACKED_LINES.read(memory), ALPHABET.read(memory))
    hover = [
        bytes(code & ~_INVERSE for code in slot.read(memory)) for slot in (HOVER_FULL, HOVER_EMPTY)
    ]
    return ContentPack(
        name="original",
        stencils=STENCILS.read(memory),
        small_font=SMALL_FONT.read(memory),
        text_font=TEXT_FONT.read(memory),
        lines=(*spoken, *hover),
        music=MUSIC.read(memory),
    )


def memory_image(pack: ContentPack) -> dict[int, bytes]:
    """What to write, by address, for the loaded original to draw with this pack.

    Code and music are left alone. Raises ValueError if the pack does not fit.
    """
    if len(pack.lines) != SPOKEN_LINES + 2:
        raise ValueError(f"the pack has {len(pack.lines)} lines, not {SPOKEN_LINES + 2}")
    *spoken, hover_full, hover_empty = pack.lines
    alphabet = _alphabet(spoken)
    packed = b"".join(_pack_line(line, alphabet) for line in spoken)
    contents = {
        TEXT_FONT: pack.text_font,
        ALPHABET: alphabet,
        PACKED_LINES: packed.ljust(PACKED_LINES.size, b"\0"),
        HOVER_FULL: hover_full,
        HOVER_EMPTY: hover_empty,
        STENCILS: pack.stencils,
        SMALL_FONT: pack.small_font,
    }
    for slot, data in contents.items():
        if len(data) != slot.size:
            raise ValueError(f"{slot.label} holds {slot.size:,} bytes, not {len(data):,}")
    return {slot.address: data for slot, data in contents.items()}


def _alphabet(lines: Sequence[bytes]) -> bytes:
    used = set(b"".join(lines))
    if used <= set(_USUAL_ALPHABET):
        return _USUAL_ALPHABET
    if len(used) > ALPHABET.size:
        raise ValueError(f"the lines use {len(used)} symbols, and the limit is {ALPHABET.size}")
    return bytes(sorted(used)).ljust(ALPHABET.size, b"\0")


def _pack_line(line: bytes, alphabet: bytes) -> bytes:
    """A length byte, then each symbol's place in the alphabet, from the lowest bits up."""
    if not 1 <= len(line) <= MAX_LINE_LENGTH:
        text = screen_codes.decode(line)
        raise ValueError(f"{text!r} is not 1 to {MAX_LINE_LENGTH} characters long")
    number = sum(alphabet.index(code) << _SYMBOL_BITS * at for at, code in enumerate(line))
    return bytes([len(line)]) + number.to_bytes(_packed_size(len(line)), "little")


def _unpack_lines(packed: bytes, alphabet: bytes) -> list[bytes]:
    lines: list[bytes] = []
    for _ in range(SPOKEN_LINES):
        if not packed:
            raise ValueError(f"{PACKED_LINES.label} ends after {len(lines)} lines")
        length = packed[0]
        end = 1 + _packed_size(length)
        number = int.from_bytes(packed[1:end], "little")
        places = ((number >> _SYMBOL_BITS * at) % ALPHABET.size for at in range(length))
        lines.append(bytes(alphabet[place] for place in places))
        packed = packed[end:]
    return lines


def _packed_size(length: int) -> int:
    return (length * _SYMBOL_BITS + 7) // 8
