"""Text as the Atari's display stores it: ASCII with space to underscore moved down to 0."""

_SHIFT = 0x20
_LOWER_CASE = 0x60


def encode(text: str) -> bytes:
    return bytes(code - _SHIFT if code < _LOWER_CASE else code for code in text.encode("ascii"))


def decode(codes: bytes) -> str:
    return "".join(chr(code + _SHIFT if code < _LOWER_CASE else code) for code in codes)
