"""Pyodide under node, for the steps of the build that only its own Python can take."""

import json
import subprocess
from pathlib import Path

FOLDER = Path("web/node_modules/pyodide")


def version() -> str:
    return str(json.loads((FOLDER / "package.json").read_bytes())["version"])


def run(function: str, *paths: Path) -> None:
    """One of those in `inside_pyodide.py`. The paths are relative to the project's folder."""
    script = Path("tools/web/inside_pyodide.py")
    words = (path.as_posix() for path in (script, Path(function), *paths))
    subprocess.run(["node", "web/run-python.mjs", *words], check=True)
