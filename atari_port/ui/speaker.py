"""Plays the sound engine through a ring of clips, one frame each, that are rewritten as it turns.

They are written far ahead, so that a slow frame leaves no gap. So that a cue is still heard
promptly, it takes the engine back to a clip just ahead of the one that plays, and writing goes on
from there. The sound card's clock drives the engine, so tunes keep their tempo at any speed.
"""

from collections.abc import Sequence
from typing import Protocol

from atari_port.audio import SoundEngine
from atari_port.content import ContentPack

RATE = 22_050  # pyxel's

RING = 128  # clips
_AHEAD = 24  # clips that are kept ready
_RESERVE = 12  # with fewer ready, they are all written at once
_LATENCY = 3  # clips from the one that plays to the first that is safe to rewrite
_BATCH = 8  # clips that are blanked together
_PATIENCE = 25  # updates for which the channel may stand still before it counts as absent
_FRESH_SWITCHES = {"paused": False, "music": True, "effects": True}


class Ring(Protocol):
    """A platform's clips. They are counted from the start, and not round the ring."""

    def set_gain(self, gain: float) -> None: ...

    def position(self) -> int:
        """Of the clip that plays, in the ring."""

    def load(self, clip: int, samples: bytes) -> None: ...

    def blank(self, clips: Sequence[int]) -> None: ...

    def mend(self) -> None:
        """It is called once a frame."""


class Speaker:
    """Call `update` once a frame, after that frame's cues."""

    def __init__(self, pack: ContentPack, ring: Ring) -> None:
        self._pack = pack
        self._engine = SoundEngine(pack, RATE)
        self._before: dict[int, SoundEngine] = {}  # the engine as it was before each clip
        self._playing = 0  # clips are counted from the start, not round the ring
        self._written = _LATENCY
        self._latency = _LATENCY
        self._cued_at = 0  # going back past this clip would lose a cue
        self._updated_at = 0  # the clip that was playing
        self._ring = ring
        self._position = 0  # in the ring, when it was last looked at
        self._updates_still = 0
        self._switches = dict(_FRESH_SWITCHES)

    def use(self, pack: ContentPack) -> None:
        """Another pack starts in silence, with its switches as a new engine has them."""
        if pack.music != self._pack.music:
            self._rewound()
            self._pack, self._engine = pack, SoundEngine(pack, RATE)
            self._switches = dict(_FRESH_SWITCHES)

    def effect(self, number: int) -> None:
        self._rewound().effect(number)

    def tune(self, song_line: int) -> None:
        self._rewound().tune(song_line)

    def switch_music(self, on: bool) -> None:
        if self._flips("music", on):
            self._rewound().switch_music(on)

    def switch_effects(self, on: bool) -> None:
        if self._flips("effects", on):
            self._rewound().switch_effects(on)

    def pause(self, paused: bool) -> None:
        if self._flips("paused", paused):
            self._rewound().paused = paused

    def set_volume(self, volume: float) -> None:
        """From 0 to 1."""
        self._ring.set_gain(min(max(volume, 0), 1) ** 2)  # the ear hears that as even steps

    @property
    def meter(self) -> int:
        """The levels for the idle VU meter, as they are heard now."""
        return self._before.get(self._playing, self._engine).meter

    def update(self) -> None:
        self._ring.mend()
        self._updates_still += 1
        self._follow()
        if self._updates_still > _PATIENCE:
            self._pass(1)  # with no sound card, the meter still moves
        passed, self._updated_at = self._playing - self._updated_at, self._playing
        for _ in range(self._clips_to_write(passed)):
            self._before[self._written] = self._engine.copy()
            self._ring.load(self._written, self._engine.render().tobytes())
            self._written += 1

    def _clips_to_write(self, passed: int) -> int:
        """In an update, when so many have played since the last."""
        wanted = self._playing + _AHEAD - self._written
        # After a cue, the clips not yet rewritten still bridge a slow frame, so there is no hurry.
        return min(wanted, passed + 1) if len(self._before) >= _RESERVE else wanted

    def _flips(self, switch: str, value: bool) -> bool:
        before, self._switches[switch] = self._switches[switch], value
        return before != value

    def _rewound(self) -> SoundEngine:
        """The engine, at the first clip that can still be changed."""
        self._follow()
        soonest = self._cued_at = max(self._cued_at, self._playing + self._latency)
        if soonest < self._written:
            self._engine, self._written = self._before[soonest], soonest
        return self._engine

    def _follow(self) -> None:
        position = self._ring.position()
        if position != self._position:
            self._position, self._updates_still = position, 0
            self._pass((position - self._playing) % RING)

    def _pass(self, clips: int) -> None:
        """Clips that have played are blanked, so that a stalled game falls silent."""
        start, end = self._playing, self._playing + clips
        self._ring.blank(range(start - start % _BATCH, end - end % _BATCH))
        for clip in range(start, end):
            self._before.pop(clip, None)
        self._playing = end
        if self._written <= self._playing:
            # Too late for these clips. The engine runs through them to keep its place.
            for _ in range(self._written, self._playing + _LATENCY):
                self._engine.render()
            self._written = self._playing + _LATENCY
