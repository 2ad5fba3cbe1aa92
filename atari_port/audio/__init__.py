"""Effects and music, from the timeline's cues to samples. `docs/sound.md` describes them."""

from atari_port.audio.engine import SoundEngine
from atari_port.audio.pokey import FRAME_RATE, Registers, Samples
from atari_port.core.sounds import Effect, Tune

__all__ = ["FRAME_RATE", "Effect", "Registers", "Samples", "SoundEngine", "Tune"]
