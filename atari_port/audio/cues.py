"""The cues that the sound answers to. The core has the list."""

from atari_port.core.sounds import Effect, Tune

__all__ = ["Effect", "Tune"]
