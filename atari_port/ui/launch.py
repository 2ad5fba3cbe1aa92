"""Putting the window, the sound and the game together."""

import atexit

from atari_port.content import ContentPack
from atari_port.core import Setup
from atari_port.replay.film import Film
from atari_port.ui.app import App
from atari_port.ui.match import NO_BOTS, Bots
from atari_port.ui.settings_file import SettingsFile
from atari_port.ui.speaker import Speaker
from atari_port.ui.window import Window
from atari_port.video import View


def run(
    content: ContentPack,
    opening: Setup | Film | None = None,
    view: View | None = None,
    bots: Bots = NO_BOTS,
) -> None:
    """Open the title screen, or else a match or a replay. Closing the window ends the process.

    `view` holds for this run only; by default it is the remembered one. `bots` play seats of
    the match.
    """
    file = SettingsFile()
    file.settings.view_for_this_run = view
    window = Window(file.settings)
    app = App(content, file, Speaker(content), opening, bots)
    atexit.register(app.flow.save)  # pyxel ends the process without unwinding the stack
    window.run(app)
