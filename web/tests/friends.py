"""People at real windows and at pages, who all take the same instructions."""

import time

from rom_tests.window.window_driver import RunningGame
from web.tests.support import PATIENCE
from web.tests.support.game_page import GamePage
from web.tests.support.phone import Phone

_MOST_LINES = 20
_LONG_STRIDE = 300  # frames


class AtWindow:
    def __init__(self, display, home, *arguments):
        self.home, self._display = home, display
        self.start(*arguments)

    def start(self, *arguments):
        self.game = RunningGame(self._display, self.home, arguments, afresh=True)
        self.game.focus()

    def look(self):
        state = self.game.let_pass(1)
        return state | {"waiting": state["busy"] or not state["listening"]}

    def press(self, key, _label=None):
        self.game.tap({"Enter": "Return", "Space": "space"}.get(key, key))

    def choose(self, *starts):
        for start in starts:
            self._go_to(start)
            self.game.tap("Return")

    def quit(self):
        self.choose("More")
        self._go_to("Quit")
        self.game.xdotool("key", "Return")  # whose end the window does not live to see
        assert "Traceback" not in self.game.finish()

    def give_name(self, name):
        self.game.wait(dialog="Your name")
        self.game.tap(*name, "Return")

    def copy_invite(self):
        self.choose("Invite friends", "Copy the invite", "Close")
        self.game.call(("read_clipboard",))
        return self.game.state["clipboard"]

    def paste_invite(self, message):
        self.game.call(("copy", message))
        self.choose("Play online", "Join", "Paste the invite")

    def replays(self):
        return [path.read_bytes() for path in self.home.glob("replays/*.scorch")]

    def _go_to(self, start):
        for _ in range(_MOST_LINES):
            if (self.look()["line"] or "").startswith(start):
                return
            self.game.tap("Down")
        raise LookupError(f"no line starts with {start!r} in {self.look()}")


class AtPage:
    """By keys. `presses` counts what the page itself has seen, beside a name."""

    _COUNT = """for (const kind of ["keydown", "pointerdown"])
        addEventListener(kind, () => { window.presses = (window.presses ?? 0) + 1 }, true)"""

    def __init__(self, profile):
        profile.grant_permissions(["clipboard-read", "clipboard-write"])
        profile.add_init_script(self._COUNT)
        self.game, self._for_the_name = GamePage(profile), 0

    def open(self, url):
        self.game.open(url).run("probe.stays_awake = True")

    @property
    def presses(self):
        return self.game.page.evaluate("window.presses ?? 0") - self._for_the_name

    def look(self):
        state = self.game.hurry()
        if state.get("busy") and not state["dialog"]:  # in a mode, which `hurry` leaves alone
            state = self.game.step(_LONG_STRIDE)
        return state | {"waiting": state["waiting"] or state.get("busy")}

    def press(self, key, _label=None):
        self.game.press(key)

    def choose(self, *starts):
        self.game.choose(*starts)

    def give_name(self, name):
        self.game.until(dialog="Your name")
        before = self.presses
        self._type(name)
        self.press("Enter", "OK")
        self._for_the_name += self.presses - before

    def paste_invite(self, message):
        self.game.page.evaluate("text => navigator.clipboard.writeText(text)", message)
        self.choose("Join", "Paste the invite")

    def replays(self):
        return list(self.game.files("replays/*.scorch").values())

    def _type(self, text):
        self.game.type(text)


class AtPhone(AtPage):
    def press(self, _key, label):
        self.choose(label)

    def choose(self, *starts):
        Phone(self.game).tap(*starts)

    def _type(self, text):
        self.game.step(5)
        self.game.page.locator("#text").fill(text)


def until(friends, condition, move=lambda friend, state: None):
    """Until it holds for all at once. A page's frames pass only while it is looked at."""
    deadline, last = time.monotonic() + PATIENCE, None
    while True:
        states = [friend.look() for friend in friends]
        if all(map(condition, states)):
            return states
        if (stand := [state.get("room") for state in states]) != last:
            deadline, last = time.monotonic() + PATIENCE, stand
        assert time.monotonic() < deadline, f"nothing moves in {states}"
        for friend, state in zip(friends, states, strict=True):
            if not condition(state):
                move(friend, state)
