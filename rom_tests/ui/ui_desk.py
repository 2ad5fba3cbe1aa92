"""Works the game a frame at a time, with no window."""

from contextlib import contextmanager

from atari_port.content import built_in
from atari_port.core import Level, Options, Phase, Player, Setup
from atari_port.editors.start import offer_editors
from atari_port.modes.classic.mode import CLASSIC
from atari_port.modes.classic.screens.battle import BattleStage
from atari_port.modes.classic.screens.hand_over import HandOverStage
from atari_port.modes.classic.screens.shop import ShopStage
from atari_port.replay.saves import Save
from atari_port.session import Session
from atari_port.ui.app import App
from atari_port.ui.input.reading import MouseReading, Reading, Switch
from atari_port.ui.play.turns import QUIET_FRAMES
from atari_port.ui.settings.file import SettingsFile
from atari_port.ui.stages.title import TitleStage
from atari_port.video import Point, Row
from rom_tests.support.desk_platform import DeskPlatform
from rom_tests.support.title import way_to


def duel(inventory=None, rival=Level.HUMAN, seed=1, **options):
    """Two players, on ports 1 and 2, who both start with `inventory`."""
    levels = enumerate((Level.HUMAN, rival), start=1)
    players = tuple(Player(level, inventory or {}, port=port) for port, level in levels)
    return Setup(seed, Options(**options), players)


def _same(one, other):
    """Named tuples of different kinds can be equal."""
    return type(one) is type(other) and one == other


class Desk:
    """`pad` is one of pyxel's slots, and None is the keyboard."""

    def __init__(self, opening=None, bots=None, content=None, first_start=False, platform=None):
        content = content or built_in()
        if isinstance(opening, Setup):
            opening = Save(Session(CLASSIC, opening, content, bots))
        platform = platform or DeskPlatform()
        self.speaker = platform.speaker
        self.app = App(platform, content, SettingsFile(), offer_editors, opening)
        self.host, self.settings = self.app.host, self.app.host.settings
        self._held = frozenset()
        self._mouse = self._turn = None
        if opening is None and not first_start:
            self.host.dialogs.clear()  # the welcome

    @property
    def stage(self):
        return type(self.host.stage)

    @property
    def page(self):
        return self.host.stage.page()

    @property
    def box(self):
        return self.host.dialogs[-1].box() if self.host.dialogs else None

    @property
    def game(self):
        return self.app.flow.live.game

    @property
    def tank(self):
        return self.game.tanks[self.game.mover]

    def wait(self, frames=1):
        for _ in range(frames):
            self.app.update(Reading(held=self._held, mouse=self._mouse))

    def until(self, condition):
        """Return how many frames it took."""
        for frames in range(50_000):
            if condition():
                return frames
            self.wait()
        raise AssertionError(f"stuck in {self.stage}")

    def settle(self):
        """Wait until the game wants a human, who takes the keys if they are handed over."""
        frames = self.await_human()
        if self.stage is HandOverStage and not self.host.dialogs:
            self.until(lambda: self.host.stage.listening)
            self.tap(
                next(
                    key for key, does in self.host.settings.all_keys.items() if does.name == "FIRE"
                )
            )
        return frames

    def await_human(self):
        self.wait()
        live = self.app.flow.live
        frames = self.until(
            lambda: (
                self.stage is not BattleStage
                or (self.host.stage.listening and not live.playback.busy)
            )
        )
        if self.host.stage.open_turn not in (None, self._turn):
            self._turn = self.host.stage.open_turn
            self.hands_off()
        return frames

    def hands_off(self):
        """Pause as a person does between turns, so that the next press counts."""
        self.wait(QUIET_FRAMES)

    def tap(self, *names, pad=None, ctrl=False):
        for name in names:
            self.hold(name, 1, pad, ctrl)

    def play(self, *names, **how):
        for name in names:
            self.tap(name, **how)
            self.settle()

    @contextmanager
    def holding(self, name, pad=None, ctrl=False):
        self._held |= {Switch(name, pad)}
        self.app.update(Reading((Switch(name, pad),), self._held, ctrl))
        yield
        self._held -= {Switch(name, pad)}
        self.wait()

    def hold(self, name, frames, pad=None, ctrl=False):
        with self.holding(name, pad, ctrl):
            self.wait(frames - 1)

    def choose(self, start):
        """Take the line that starts so, of the open menu or else of the title's."""
        for line in self.way_to(start):
            cursor = self.box.cursor if self.box else self.page.cursor
            for _ in range((self._line(line) - cursor) % len(self._menu)):
                self.tap("down")
            self.tap("return")

    def way_to(self, where):
        """At the title, an entry may lie in a group."""
        is_entry = isinstance(self.host.front, TitleStage) and type(where) is str
        return way_to(where, self.page.menu) if is_entry else [where]

    def type(self, text):
        for letter in text:
            self.app.update(Reading((Switch("", text=letter),)))

    def place_of(self, where):
        """`where` is a Point of the picture, an area's target, or how a line of the box starts."""
        if isinstance(where, Point):
            return where
        areas = [area for area in self.app.areas() if _same(area.target, where)]
        if not areas and isinstance(where, str):
            return self.place_of(Row(self._line(where)))
        left, top, width, height = areas[-1].rect
        return Point(left + width // 2, top + height // 2)

    def hover(self, where):
        """Move the mouse there, with its button as it is."""
        for x in range(10):
            if not self.host.mouse.in_use:
                self._move(Point(x, 0))
        self._move(self.place_of(where))

    def click(self, *wheres, right=False):
        for where in (step for each in wheres for step in self.way_to(each)):
            if right:
                self.hover(where)
                self._use_mouse(right_clicked=True)
                self.wait()
            else:
                with self.dragging(where):
                    pass

    @contextmanager
    def dragging(self, start):
        """Hold the left button. Inside, `hover` drags."""
        self.hover(start)
        self._mouse = self._mouse._replace(held=True)
        self._use_mouse(clicked=True)
        yield
        self._mouse = self._mouse._replace(held=False)
        self.wait()

    def wheel(self, notches):
        """Upwards, where the mouse is."""
        for _ in range(abs(notches)):
            self._use_mouse(wheel=notches // abs(notches))
            self.wait()

    def _move(self, place):
        view, held = self.settings.shown_view, bool(self._mouse and self._mouse.held)
        self._mouse = MouseReading(
            (place.x + 0.5) / view.width, (place.y + 0.5) / view.height, held
        )
        self.wait()

    def _use_mouse(self, **once):
        self.app.update(Reading(held=self._held, mouse=self._mouse._replace(**once)))

    @property
    def _menu(self):
        return self.box.lines if self.box else self.page.menu

    def _line(self, start):
        return next(row for row, line in enumerate(self._menu) if line.startswith(start))

    def skip_shops(self):
        self.settle()
        while self.stage is ShopStage:
            self.play("return")
        assert self.game.phase is Phase.AIM
        return self

    def use(self, name):
        """Activate a defence during a turn."""
        self.play("a")
        while self.host.stage.topic().name != name:
            self.tap("down")
        self.tap("space")
        if self.box:
            self.choose("Yes")
        self.settle()
