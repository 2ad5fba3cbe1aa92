"""The system's clipboard, which pyxel does not offer."""

import subprocess
import sys

from atari_port.errors import ScorchError

_PATIENCE = 5  # seconds


def copy(text: str) -> None:
    from atari_port.desktop import sdl  # which loads pyxel

    if library := sdl.load():
        if library.SDL_SetClipboardText(text.encode()):
            raise ScorchError("The clipboard cannot be reached")
        return
    command = "clip" if sys.platform == "win32" else "pbcopy"
    try:
        subprocess.run([command], input=text, text=True, check=True, timeout=_PATIENCE)
    except (OSError, subprocess.SubprocessError) as error:
        raise ScorchError(f"The clipboard cannot be reached: {error}") from error
