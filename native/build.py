"""Describes the cffi extension to setuptools. Run from the project's root."""

import re
import sys
from pathlib import Path

from cffi import FFI

NATIVE = Path("native")
EXPOSED_HEADERS = ("scorch.h",)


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
    # Calls between the core's files then go direct, not through the dynamic linker's table.
    extra_compile_args=[] if sys.platform == "win32" else ["-fvisibility=hidden"],
)
