"""The barrels that bounce to the music when nobody moves (`VUMeter`)."""

from atari_port.core import Game, Scene, Screen
from atari_port.ui.play.playback import Playback
from atari_port.ui.sound import Sound

IDLE_FRAMES = 12 * 256


class VuMeter:
    """It draws on a copy of the match, which is thrown away."""

    def __init__(self, game: Game, sound: Sound) -> None:
        self._game = game.copy()
        self._sound = sound
        self._playback = Playback(game.screen, sound)
        self._playback.add(self._game.draw_scene(Scene.METER_START))

    @property
    def screen(self) -> Screen:
        return self._playback.screen

    def tick(self) -> None:
        if not self._playback.busy:
            self._playback.add(self._game.draw_scene(Scene.METER_STEP, self._sound.meter))
        self._playback.advance(1)
