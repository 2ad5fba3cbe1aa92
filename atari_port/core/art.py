"""The part of the content that the core draws with."""

from typing import Any, Protocol

from atari_port.core._native import ffi, lib
from atari_port.errors import ScorchError


class Art(Protocol):
    """The part of a content pack that the rules draw with, laid out as in `scorch_art`."""

    @property
    def stencils(self) -> bytes: ...
    @property
    def small_font(self) -> bytes: ...
    @property
    def lines(self) -> tuple[bytes, ...]: ...


def native_art(art: Art) -> Any:
    lines = (
        bytes([len(line)]) + line.ljust(lib.SCORCH_MAX_LINE_LENGTH, b"\0") for line in art.lines
    )
    data = art.stencils + art.small_font + b"".join(lines)
    if len(data) != ffi.sizeof("scorch_art"):
        raise ScorchError("the content pack does not fit the original's slots")
    return ffi.from_buffer("scorch_art[]", data)
