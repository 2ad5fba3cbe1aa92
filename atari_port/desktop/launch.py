"""Putting the window, the sound and the game together."""

import atexit
import gc

from atari_port.content import ContentPack
from atari_port.desktop.platform import Desktop
from atari_port.desktop.speaker import PyxelRing
from atari_port.desktop.window import Window
from atari_port.editors.start import offer_editors
from atari_port.ui.app import App
from atari_port.ui.flow import Opening
from atari_port.ui.settings.file import SettingsFile
from atari_port.ui.speaker import Speaker
from atari_port.video import View


def run(
    content: ContentPack,
    opening: Opening = None,
    view: View | None = None,
) -> None:
    """Open the title screen, or else a game or a replay. Closing the window ends the process.

    `view` holds for this run only; by default it is the remembered one.
    """
    file = SettingsFile()
    file.settings.view_for_this_run = view
    window = Window(file.settings)
    app = App(Desktop(Speaker(content, PyxelRing())), content, file, offer_editors, opening)
    atexit.register(app.flow.shut_down)  # pyxel ends the process without unwinding the stack
    gc.freeze()  # or a full collection would take a whole frame to look through all that is loaded
    window.run(app)
