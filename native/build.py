"""Describes the cffi extension to setuptools. Run from the project's root."""

import re
import sysconfig
from pathlib import Path

from cffi import FFI

NATIVE = Path("native")
USES_MSVC = sysconfig.get_platform().startswith("win")  # MinGW's Python says "mingw"
EXPOSED_HEADERS = (
    "engine/state.h",
    "engine/sounds.h",
    "engine/weapon_kinds.h",
    "engine/scorch_engine.h",
    "classic/scorch.h",
    "classic/probe.h",
    "agents/sight.h",
    "agents/picture.h",
)


def _declarations(header: str) -> str:
    return re.sub(r"^#.*$", "", (NATIVE / header).read_text(encoding="utf-8"), flags=re.MULTILINE)


def _files(pattern: str) -> list[str]:
    return sorted(path.as_posix() for path in NATIVE.rglob(pattern))


ffi = FFI()
for name in EXPOSED_HEADERS:
    ffi.cdef(_declarations(name))
ffi.set_source(
    "atari_port.core._native",
    "".join(f'#include "{name}"\n' for name in EXPOSED_HEADERS),
    sources=_files("*.c"),
    depends=_files("*.h"),
    include_dirs=[str(NATIVE)],
    # Hidden symbols let the core's files call each other direct, not through the linker's table.
    extra_compile_args=["/std:c11"] if USES_MSVC else ["-fvisibility=hidden"],
)
