"""Works the real window from outside: keys through the X server, sticks through SDL."""

import json
import os
import signal
import subprocess
import sys
import threading
import time
from contextlib import contextmanager
from pathlib import Path

import numpy as np
from PIL import ImageGrab

from rom_tests.window.window_forks import Fork

PATIENCE = 60  # seconds; only a failing test waits this long
PROBE = Path(__file__).with_name("window_probe.py")
# A stick's parts, by the key that does the same.
AXES = {"Left": (0, -32768), "Right": (0, 32767), "Up": (1, -32768), "Down": (1, 32767)}
BUTTONS = {"Return": 0, "Tab": 1, "F7": 6, "F4": 10}


class RunningGame:
    def __init__(self, display, home, arguments=(), cwd=None, afresh=False):
        self.display = display
        self.environment = {
            **{name: value for name, value in os.environ.items() if "WAYLAND" not in name},
            "DISPLAY": display,
            "SCORCH_HOME": str(home),
            "SDL_VIDEODRIVER": "x11",
            "SDL_AUDIODRIVER": "dummy",
            "LC_ALL": "C.UTF-8",  # dead keys compose by the locale
            "XMODIFIERS": "@im=none",
            "LP_NUM_THREADS": "0",  # the renderer's threads only get in each other's way
        }
        if afresh:
            pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
            command = [sys.executable, PROBE, *arguments]
            self.process = subprocess.Popen(
                command, env=self.environment, cwd=cwd, text=True, **pipes
            )
        else:
            self.process = Fork(PROBE, arguments, self.environment, cwd)
        self.state = {}
        self.printed = []  # by the game itself
        self._calls = 0
        self._ended = False
        self._changed = threading.Condition()
        self._reader = threading.Thread(target=self._follow, daemon=True)
        self._reader.start()

    def focus(self):
        self.wait(lambda state: state)
        self.window = self.xdotool("search", "--sync", "--pid", self.process.pid).split()[-1]
        self.xdotool("windowfocus", "--sync", self.window)

    def kill(self):
        """Send SIGKILL, and return what the game wrote to standard error."""
        self.process.kill()
        return self.finish()

    def finish(self):
        self.process.wait(PATIENCE)
        self._reader.join()
        if not self.process.stderr.closed:
            with self.process.stdin, self.process.stdout, self.process.stderr as errors:
                self.errors = errors.read()
        return self.errors

    def wait(self, condition=lambda state: True, **expected):
        def is_met():
            state = self.state
            return all(state.get(key) == value for key, value in expected.items()) and condition(
                state
            )

        with self._changed:
            self._changed.wait_for(lambda: is_met() or self._ended, PATIENCE)
            if is_met():
                return self.state
        raise AssertionError(f"waited for {expected or condition} in {self.state}\n{self.kill()}")

    def xdotool(self, *arguments):
        command = ["xdotool", *map(str, arguments)]
        return subprocess.check_output(command, env=self.environment, text=True, timeout=PATIENCE)

    def point(self, x, y, place, *origin):
        """Move the X server's pointer there, until the game sees it at that place in its picture.

        SDL can miss a pointer that is only put somewhere, and the first move in a new window.
        """
        for _ in range(PATIENCE):
            self.xdotool("mousemove", *origin, x - 1, y, "mousemove_relative", 1, 0)
            with self._changed:
                if self._changed.wait_for(lambda: self.state["pointer"] == place or self._ended, 1):
                    break
            self.xdotool("mousemove_relative", 1, 0)  # the same place again would be no news
            self.let_pass(2)
        self.wait(pointer=place)

    def tap(self, *keys):
        for key in keys:
            with self._one_press():
                self.xdotool("key", "--delay", 0, key)

    @contextmanager
    def holding(self, key):
        before = self.wait(too_soon=False)
        self.xdotool("keydown", "--delay", 0, key)
        self.wait(lambda state: state["presses"] > before["presses"])
        try:
            yield
        finally:
            self.xdotool("keyup", "--delay", 0, key)
        self.wait(held=before["held"])

    def call(self, *calls):
        """Call the probe's Hands, one call a frame."""
        self.process.stdin.write("".join(json.dumps(call) + "\n" for call in calls))
        self.process.stdin.flush()
        self._calls += len(calls)
        self.wait(calls=self._calls)

    def stall(self):
        """Stop the process for ten frames or more, as a busy machine may."""
        os.kill(self.process.pid, signal.SIGSTOP)
        status, deadline = Path(f"/proc/{self.process.pid}/status"), time.monotonic() + PATIENCE
        while "(stopped)" not in status.read_text():
            assert time.monotonic() < deadline, "the game has not stopped"
            time.sleep(0.005)
        time.sleep(0.2)
        os.kill(self.process.pid, signal.SIGCONT)

    def let_pass(self, frames):
        self.call(*[("idle",)] * frames)
        return self.state

    def picture(self):
        """What the X server shows of the game's screen, in RGB at one pixel a pixel."""
        left, top, scale = self.placing()
        width, height = self.state["size"]
        box = (left, top, left + width * scale, top + height * scale)
        return np.asarray(ImageGrab.grab(box, xdisplay=self.display))[::scale, ::scale]

    def placing(self):
        """Where the game's screen begins on the X server's, and how many times it is enlarged."""
        lines = self.xdotool("getwindowgeometry", "--shell", self.window).split()
        place = {name: int(value) for name, value in (line.split("=") for line in lines)}
        width, height = self.state["size"]
        scale = min(place["WIDTH"] // width, place["HEIGHT"] // height)
        left = place["X"] + (place["WIDTH"] - width * scale) // 2
        top = place["Y"] + (place["HEIGHT"] - height * scale) // 2
        return left, top, scale

    @contextmanager
    def _one_press(self):
        before = self.wait(too_soon=False)
        yield
        self.wait(lambda state: state["presses"] > before["presses"], held=before["held"])

    def _follow(self):
        for line in self.process.stdout:
            if not line.startswith("{"):
                self.printed.append(line.strip())
                continue
            with self._changed:
                self.state = json.loads(line)
                self._changed.notify_all()
        with self._changed:
            self._ended = True
            self._changed.notify_all()


class Mouse:
    """The X server's pointer. Places are pixels of the picture, in the view that is given."""

    def __init__(self, game, view):
        self.game, self.view = game, view
        self.left, self.top, self.scale = game.placing()
        for x in range(1, 8):
            self.move(x, 1)
        game.wait(mouse_in_use=True)

    def move(self, x, y):
        across = self.scale * self.game.state["size"][0] // self.view.width
        self.game.point(self.left + x * across, self.top + y * self.scale, [x, y])

    def click(self, *targets):
        for target in targets:
            self.move(*self.place_of(target))
            clicks = self.game.wait(too_soon=False)["clicks"]
            self.game.xdotool("click", "--delay", 0, 1)
            self.game.wait(clicks=clicks + 1, button=False)
            self.game.let_pass(2)  # a tap counts once the button is up

    def place_of(self, target):
        state = self.game.wait(lambda state: repr(target) in state.get("areas", ()))
        left, top, width, height = state["areas"][repr(target)]
        return left + width // 2, top + height // 2

    @contextmanager
    def holding(self, x, y):
        self.move(x, y)
        self.game.wait(too_soon=False)
        self.game.xdotool("mousedown", 1)
        try:
            self.game.wait(button=True)
            yield
        finally:
            self.game.xdotool("mouseup", 1)
        self.game.wait(button=False)


class Stick:
    """A simulated joystick, with the same `tap` and `holding` as the keyboard."""

    def __init__(self, game, name, modern, resting=0):
        self.game, self.name = game, name
        game.call(("plug", name, modern, resting), ("idle",), ("idle",))

    def unplug(self):
        self.game.call(("unplug", self.name))

    def tap(self, *keys):
        for key in keys:
            self.game.wait(too_soon=False)
            self.game.call(self.move(key, 1), self.move(key, 0))

    @contextmanager
    def holding(self, key):
        self.game.call(self.move(key, 1))
        yield
        self.game.call(self.move(key, 0))

    def move(self, key, down):
        if key in AXES:
            axis, value = AXES[key]
            return ("axis", self.name, axis, value * down)
        return ("button", self.name, BUTTONS[key], down)
