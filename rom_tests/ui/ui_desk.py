"""Works the game a frame at a time, with no window."""

from contextlib import contextmanager
from unittest.mock import Mock

from atari_port.content import built_in
from atari_port.core import Level, Options, Phase, Player, Setup
from atari_port.modes.classic.mode import CLASSIC
from atari_port.modes.classic.stages.battle import BattleStage
from atari_port.modes.classic.stages.shop import ShopStage
from atari_port.replay.saves import Save
from atari_port.session import Session
from atari_port.ui.app import App
from atari_port.ui.devices import Reading, Switch
from atari_port.ui.settings_file import SettingsFile
from atari_port.ui.sound import Output


def duel(inventory=None, rival=Level.HUMAN, seed=1, **options):
    """Two players, on ports 1 and 2, who both start with `inventory`."""
    levels = enumerate((Level.HUMAN, rival), start=1)
    players = tuple(Player(level, inventory or {}, port=port) for port, level in levels)
    return Setup(seed, Options(**options), players)


class Desk:
    """`pad` is one of pyxel's slots, and None is the keyboard."""

    def __init__(self, opening=None, bots=None, content=None):
        content = content or built_in()
        if isinstance(opening, Setup):
            opening = Save(Session(CLASSIC, opening, content, bots))
        self.speaker = Mock(Output, meter=0)
        self.app = App(content, SettingsFile(), self.speaker, opening)
        self.host, self.settings = self.app.host, self.app.host.settings
        self._held = frozenset()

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
            self.app.update(Reading(held=self._held))

    def until(self, condition):
        """Return how many frames it took."""
        for frames in range(50_000):
            if condition():
                return frames
            self.wait()
        raise AssertionError(f"stuck in {self.stage}")

    def settle(self):
        """Wait until the game wants a human."""
        self.wait()
        live = self.app.flow.live
        return self.until(
            lambda: (
                self.stage is not BattleStage
                or (self.host.stage.listening and not live.playback.busy)
            )
        )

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
        """Take the line of the open menu that starts so."""
        for _ in range(next(i for i, line in enumerate(self.box.lines) if line.startswith(start))):
            self.tap("down")
        self.tap("return")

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
        self.play("space")
