"""The game's sound: cues in, one frame of registers or samples out."""

from copy import copy
from functools import cache
from importlib.resources import files

from atari_port.audio.notation import read_notation
from atari_port.audio.pokey import MAX_VOLUME, Pokey, Registers, Samples
from atari_port.audio.rmt import read_module
from atari_port.audio.score import Cell, Score
from atari_port.audio.themes import theme
from atari_port.audio.tracker import Tracker
from atari_port.content import ContentPack
from atari_port.core.sounds import Effect, Tune

_EFFECT_CHANNEL = 0


@cache
def load_score(module: bytes | None) -> Score:
    """The score in a content pack's `music`, or our own for none."""
    if module is not None:
        return read_module(module)
    folder = files("atari_port.audio")
    names = ("effects.txt", "tunes.txt")
    return read_notation({name: (folder / name).read_bytes() for name in names})


class SoundEngine:
    """Give it each frame's cues, then call `render` for its samples or `step` for its registers."""

    def __init__(self, pack: ContentPack, rate: int = 44_100) -> None:
        self.paused = False  # is silent, and holds the tune and the effect where they are
        self._score = load_score(pack.music)
        self._pokey = Pokey(rate)
        self._music_on = self._effects_on = True
        self._effect: int | None = None
        self._registers = Registers()
        self.tune(Tune.SILENCE)

    def copy(self) -> "SoundEngine":
        """An engine that goes on from here by itself."""
        twin = copy(self)
        twin._tracker, twin._pokey = self._tracker.copy(), self._pokey.copy()
        return twin

    def effect(self, number: int) -> None:
        """Start an effect in place of the last. Of several in one frame, the last is heard."""
        if self._effects_on:
            self._effect = Effect(number)

    def tune(self, song_line: int) -> None:
        """Start a tune from its beginning. This also ends an effect that is sounding."""
        self._tune = song_line
        audible = self._audible_tune()
        self._tracker = Tracker(self._score.tunes.get(audible) or theme(audible))

    def switch_music(self, on: bool) -> None:
        """The M key. As on the Atari, the tune starts afresh, and the menu's always plays."""
        before = self._audible_tune()
        self._music_on = on
        if self._audible_tune() != before:
            self.tune(self._tune)

    def switch_effects(self, on: bool) -> None:
        """The S key."""
        if self._effects_on and not on:
            self.hush()  # the cue that would end a lasting effect will not be heard
        self._effects_on = on

    def hush(self) -> None:
        """End the effect and let the tune play on, for when cues have been skipped."""
        self._effect = None
        self._tracker.strike(Cell(_EFFECT_CHANNEL, volume=0))

    @property
    def meter(self) -> int:
        """The last frame's volume of channel 3, plus 16 times that of channel 4."""
        third, fourth = (audc & MAX_VOLUME for audc in self._registers.audc[2:])
        return third + 16 * fourth

    def step(self) -> Registers:
        if self.paused:
            return Registers()
        if self._effect is not None:
            instrument = self._score.effects[self._effect]
            self._tracker.strike(Cell(_EFFECT_CHANNEL, MAX_VOLUME, instrument))
            self._effect = None
        self._registers = self._tracker.step()
        return self._registers

    def render(self) -> Samples:
        """The next frame: exactly `rate / 50` mono samples."""
        return self._pokey.render(self.step())

    def _audible_tune(self) -> int:
        return self._tune if self._music_on or self._tune == Tune.MENU else Tune.SILENCE
