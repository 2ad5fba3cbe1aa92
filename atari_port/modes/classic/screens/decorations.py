"""What moves on the playfield and is no part of the game: meteors, a flame and the VU meter."""

from atari_port.core import Phase
from atari_port.modes.classic.rules.simulation import ClassicGame
from atari_port.modes.classic.screens.vu_meter import IDLE_FRAMES, VuMeter
from atari_port.ui.host import Host
from atari_port.ui.play.live_game import LiveGame
from atari_port.video import Flame, Meteors


class Decorations:
    def __init__(self, host: Host, live: LiveGame[ClassicGame]) -> None:
        self._host = host
        self._live = live
        self._meteors = Meteors()
        self._flame = Flame()
        self._meter: VuMeter | None = None
        self._idle_frames = 0
        self.screen = live.playback.screen  # with them on it
        self.undecorated = self.screen

    def wake(self) -> None:
        self._idle_frames = 0

    def tick(self, listening: bool) -> None:
        game = self._live.game
        self._idle()
        screen = self.undecorated = (self._meter or self._live.playback).screen
        if game.phase is Phase.HOVER and listening:
            screen = self._flame.over(screen, game.moving_tank)
        self._meteors.advance(screen)
        self.screen = self._meteors.over(screen)

    def _idle(self) -> None:
        host, live = self._host, self._live
        is_idle = live.game.phase is Phase.AIM and not live.playback.busy
        self._idle_frames = self._idle_frames + 1 if is_idle and host.settings.music else 0
        if self._idle_frames < IDLE_FRAMES:
            self._meter = None
        else:
            self._meter = self._meter or VuMeter(live.game, host.sound)
            self._meter.tick()
