"""The system's clipboard, which pyxel does not offer."""

import ctypes
import subprocess
import sys

from atari_port.errors import ScorchError

_PATIENCE = 5  # seconds
_NO_CONSOLE = getattr(subprocess, "CREATE_NO_WINDOW", 0)  # or one would flash up on Windows
_WINDOWS_PASTE = "[Console]::OutputEncoding = [Text.Encoding]::UTF8; Get-Clipboard -Raw"


def copy(text: str) -> None:
    from atari_port.desktop import sdl  # which loads pyxel

    if library := sdl.load():
        if library.SDL_SetClipboardText(text.encode()):
            raise ScorchError("The clipboard cannot be reached")
        return
    _run(["clip" if sys.platform == "win32" else "pbcopy"], text)


def paste() -> str:
    from atari_port.desktop import sdl

    if library := sdl.load():
        pointer = ctypes.c_void_p(library.SDL_GetClipboardText())
        data = ctypes.string_at(pointer) if pointer else b""
        library.SDL_free(pointer)
    elif sys.platform == "win32":
        data = _run(["powershell", "-NoProfile", "-Command", _WINDOWS_PASTE])
    else:
        data = _run(["env", "LC_ALL=en_US.UTF-8", "pbpaste"])
    return data.decode("utf-8-sig", "replace")


def _run(command: list[str], text: str = "") -> bytes:
    try:
        return subprocess.run(
            command,
            input=text.encode(),
            capture_output=True,
            check=True,
            timeout=_PATIENCE,
            creationflags=_NO_CONSOLE,
        ).stdout
    except (OSError, subprocess.SubprocessError) as error:
        raise ScorchError(f"The clipboard cannot be reached: {error}") from error
