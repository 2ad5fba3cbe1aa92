"""Holds the Linux download to the oldest system that it is said to run on."""

import re
import subprocess
from pathlib import Path

from tools.dist.targets import GLIBC

# The last three are those of GCC 8, which came with that glibc.
_NEWEST_ALLOWED = {"GLIBC": GLIBC, "GLIBCXX": "3.4.25", "CXXABI": "1.3.11", "GCC": "7.0.0"}
_VERSION = re.compile(rf"0x\w+ 0x\w+ \d+ ({'|'.join(_NEWEST_ALLOWED)})_([\d.]+)$", re.MULTILINE)
_LIBRARY = re.compile(r"NEEDED +(\S+)")
_IN_EVERY_SYSTEM = re.compile(r"ld-linux|lib(c|dl|gcc_s|m|mvec|pthread|rt|stdc\+\+|util|z)\.so")


def check(download: Path) -> None:
    libraries = [*download.rglob("*.so"), *download.rglob("*.so.*")]
    carried = {path.name for path in libraries}
    faults = [f"{name}: must be the system's own" for name in carried if "stdc++" in name]
    for path in (download / "scorch", *libraries):
        headers = subprocess.check_output(["objdump", "--private-headers", path], text=True)
        faults += [
            f"{path}: needs {library} {version}, past {_NEWEST_ALLOWED[library]}"
            for library, version in _VERSION.findall(headers)
            if _numbers(version) > _numbers(_NEWEST_ALLOWED[library])
        ]
        faults += [
            f"{path}: needs {name}, which is not carried"
            for name in _LIBRARY.findall(headers)
            if name not in carried and not _IN_EVERY_SYSTEM.match(name)
        ]
    if faults:
        raise SystemExit("\n".join(faults))


def _numbers(version: str) -> list[int]:
    return [int(part) for part in version.split(".")]
