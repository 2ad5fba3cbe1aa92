import os
import subprocess
import sys

from atari_port.session import MODES

PLAYER = """
import sys
sys.modules["pyxel"] = None  # so that importing it fails, as if it were not installed
from atari_port.session import MODES, mode_named
from ui_desk import Desk

desk = Desk()
flow = desk.app.flow
for name in MODES:
    flow.mode = mode_named(name)
    screens = flow.screens_of(flow.mode)
    screens.set_up()
    desk.app.paint()
    flow.start(screens.demo())
    desk.until(lambda: len(flow.live.session.history) > 3)
    assert desk.app.paint().any()
    print(flow.live.session.mode_name)
"""


def test_the_app_plays_every_mode():
    paths = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
    done = subprocess.run([sys.executable, "-c", PLAYER], env=paths, capture_output=True, text=True)
    assert (done.stdout.split(), done.stderr) == (list(MODES), "")
