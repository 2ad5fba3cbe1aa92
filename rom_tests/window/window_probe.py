"""Runs `scorch` as it is, and lets a test see its state and plug in simulated SDL joysticks.

Each change of state is a line of JSON on standard output. Each line on standard input is a call of
a method of Hands, made between two frames. With PROBE_HIDES_SDL set, the game cannot reach SDL, as
on Windows and macOS. The window hurries, unless PROBE_TRUE_SPEED is set.
"""

import ctypes
import json
import os
import select
import sys
from itertools import chain
from types import SimpleNamespace

import pyxel
from window_pace import Pace

from atari_port.cli import main
from atari_port.editors.arsenals.page import ArsenalPage
from atari_port.kit.rules.game import FieldGame
from atari_port.modes.classic.pictures.pages.player import PlayerPage
from atari_port.modes.classic.screens import main as screens
from atari_port.net import membership
from atari_port.net.invite import LOOPBACK, Address
from atari_port.net.server import lobby
from atari_port.ui.app import App
from atari_port.ui.input.presses import LONG_PRESS
from atari_port.ui.play.turns import WAITING
from atari_port.video import TitlePage
from atari_port.video.room import LobbyPage

UNKNOWN_TYPE, GAME_CONTROLLER = 0, 1
SHOWN_SETTINGS = ("volume", "music", "effects", "fullscreen")


class Hands:
    def __init__(self):
        self.sdl = ctypes.CDLL(None)
        self.sdl.SDL_JoystickOpen.restype = ctypes.c_void_p
        self.handles = {}
        self.stops_in_a_shot = False
        self.app = self.clipboard = None

    def idle(self):
        pass

    def fix_seed(self, seed):
        screens.fresh_seed = lambda: seed
        lobby.secrets = SimpleNamespace(randbits=lambda _: seed)

    def copy(self, text):
        self.app.host.platform.copy(text)

    def read_clipboard(self):
        self.clipboard = self.app.host.platform.paste()

    def stop_in_next_shot(self):
        self.stops_in_a_shot = True

    def plug(self, name, modern, resting):
        """A modern pad, or a two-axis, two-button stick that SDL has no mapping for."""
        shape = (GAME_CONTROLLER, 6, 15, 0) if modern else (UNKNOWN_TYPE, 2, 2, 0)
        index = self.sdl.SDL_JoystickAttachVirtual(*shape)
        self.handles[name] = ctypes.c_void_p(self.sdl.SDL_JoystickOpen(index))
        self.axis(name, 0, resting)

    def unplug(self, name):
        instance = self.sdl.SDL_JoystickInstanceID(self.handles.pop(name))
        for index in range(self.sdl.SDL_NumJoysticks()):
            if self.sdl.SDL_JoystickGetDeviceInstanceID(index) == instance:
                self.sdl.SDL_JoystickDetachVirtual(index)
                return

    def button(self, name, number, down):
        self.sdl.SDL_JoystickSetVirtualButton(self.handles[name], number, down)

    def chord(self, name, numbers):
        for number in numbers:
            self.button(name, number, 1)

    def axis(self, name, number, value):
        self.sdl.SDL_JoystickSetVirtualAxis(self.handles[name], number, value)


class Probe:
    def __init__(self):
        self.hands = Hands()
        self.pace = Pace(bool(os.environ.get("PROBE_TRUE_SPEED")))
        self.stopped = False
        self.draws = None
        self.input = b""
        self.calls = self.presses = self.clicks = 0
        self.last = None
        self.frames_held = 0

    def frame(self, app, reading, update):
        extra = self.pace.extra_frames(reading, lambda: self.last)
        for each in chain([reading], extra):
            if not self.stopped:
                update(app, each)
            self.report(app, each)
        self.hands.app = app
        self.take_call()

    def report(self, app, reading):
        self.presses += len(reading.pressed)
        state = {"presses": self.presses, "calls": self.calls, **describe(app, reading)}
        self.clicks += reading.mouse.clicked
        state |= {"clicks": self.clicks, **describe_mouse(app, reading.mouse)}
        self.frames_held = self.frames_held + 1 if reading.held else 0
        state["long_press"] = self.frames_held > LONG_PRESS
        if not self.hands.stops_in_a_shot:
            self.draws = state.get("draws")
        elif state["draws"] != self.draws:
            self.stopped |= is_under_way(app.flow.live.playback)
        state |= {"stopped": self.stopped, "clipboard": self.hands.clipboard}
        if state != self.last:
            print(json.dumps(state), flush=True)
            self.last = state
            self.pace.note_news()

    def take_call(self):
        if select.select([0], [], [], 0)[0]:
            received = os.read(0, 4096)
            if not received:  # the test has gone
                os._exit(1)
            self.input += received
        if b"\n" in self.input:
            line, self.input = self.input.split(b"\n", 1)
            method, *arguments = json.loads(line)
            getattr(self.hands, method)(*arguments)
            self.calls += 1


def describe_mouse(app, reading):
    mouse = app.host.mouse
    state = {"pointer": mouse.place, "mouse_in_use": mouse.in_use, "button": reading.held}
    is_hurrying = app.flow.live and app.flow.live.playback.busy and not app.host.dialogs
    if mouse.in_use and not is_hurrying:  # the areas cost a picture
        state["areas"] = {repr(area.target): area.rect for area in app.areas()}
    return state


def selected_line(host):
    """Of the menu or the list that is in front."""
    if host.dialogs:
        box = host.dialogs[-1].box()
        return box.lines[box.cursor] if box and box.cursor is not None else None
    if ledger := getattr(host.stage, "ledger", None):
        return ledger.selected.label
    match page := host.stage.page():
        case TitlePage():
            return page.menu[page.cursor]
        case LobbyPage():
            return [*(seat.name for seat in page.seats), *page.menu][page.cursor]
        case ArsenalPage():
            return page.names[page.row] if page.line is None else page.lines[page.line].label
    return None


def is_under_way(playback):
    """A shot stands still until it is on the disk, so only one that has moved is safe."""
    return playback.frames_left < playback.latest.end - playback.latest.start


def is_too_soon(app):
    """Whether a press might be taken for one more of an earlier turn's."""
    guard, turn = app._turns, app.host.stage.open_turn
    runs = (run for run in guard._runs.values() if not guard._has_paused(run))
    is_open = not app.host.dialogs and turn not in (None, WAITING)
    return is_open and any(run.turn != turn for run in runs)


def describe(app, reading):
    host, match = app.host, app.flow.live
    stage, item = host.stage, host.stage.topic()
    state = {
        "stage": type(stage).__name__.removesuffix("Stage"),
        "dialog": getattr(host.dialogs[-1].box(), "title", "") if host.dialogs else None,
        "warning": host.warning,
        "held": sorted(switch.name for switch in reading.held),
        "size": [pyxel.width, pyxel.height],
        "settings": {name: getattr(host.settings, name) for name in SHOWN_SETTINGS},
        "alt": pyxel.btn(pyxel.KEY_LALT),
        "item": item.name if item else None,
        "line": selected_line(host),
        "listening": getattr(stage, "listening", True),
        "too_soon": is_too_soon(app),
        "busy": bool(match and match.playback.busy),
        "saving": bool(match and match._saver._writing),
    }
    if room := app.flow.room:
        state["status"] = state["room"] = room.bars()[0].status.text
        state["lines"] = box.lines if host.dialogs and (box := host.dialogs[-1].box()) else ()
    if isinstance(page := stage.page(), PlayerPage):
        state |= {"seat": page.seat, "name": page.name.strip(), "level": page.level.name}
        state["shape"] = page.shape
    if match and isinstance(game := match.game, FieldGame):
        state |= {"mode": match.session.mode.name, "over": game.over, "score": game.score}
        state["phase"] = game.phase.name if hasattr(game, "phase") else None
        state |= {"deciding": list(match.deciding_here), "status": list(game.look().status)}
    elif match:
        game = match.game
        tank = game.tanks[game.mover % len(game.tanks)]  # between rounds it may be past the last
        state |= {"phase": game.phase.name, "round": game.round, "mover": game.mover}
        state |= {"angle": tank.angle, "force": tank.force, "draws": game.draws}
        state |= {"defence": tank.defence, "points": [side.points for side in game.sides]}
        state |= {"tank": [tank.x, tank.y], "money": tank.money}
        state |= {"names": [side.name for side in game.sides]}
    return state


if __name__ == "__main__":
    probe, update = Probe(), App.update
    assert "loopback_guard" in sys.modules, "the window must inherit the suite's PYTHONPATH"
    membership.HOSTS_ADDRESS = Address(LOOPBACK, 0)
    os.fsync = os.fstat  # as in the suite's own process
    if os.environ.get("PROBE_HIDES_SDL"):
        from atari_port.desktop import sdl

        sdl.load = lambda: None
    App.update = lambda app, reading: probe.frame(app, reading, update)
    sys.exit(main())
