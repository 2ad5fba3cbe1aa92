"""The page's speaker, against a clock that the test moves."""

import pytest

from atari_port.audio import Effect, SoundEngine, Tune
from atari_port.browser.speaker import BatchedSpeaker
from atari_port.content import built_in
from atari_port.ui.speaker import RATE, RING


class Tape:
    """A ring that keeps every clip, and the speaker that writes to it."""

    def __init__(self):
        self.playing, self.clips, self.loads = 0, {}, []
        self.speaker = BatchedSpeaker(built_in(), self)
        self.speaker.tune(Tune.MENU)

    def position(self):
        return self.playing % RING

    def load(self, clip, samples):
        self.clips[clip] = samples
        self.loads[-1].append(clip)

    def mend(self, *_):
        pass

    blank = mend

    def call(self, clips_before, effect=None):
        """The result is how many clips ahead its writing began."""
        self.playing += clips_before
        self.loads.append([])
        if effect is not None:
            self.speaker.effect(effect)
        self.speaker.write_ahead()
        return min(self.loads[-1], default=0) - self.playing

    def run(self, calls, clips_apart=1):
        for _ in range(calls):
            self.call(clips_apart)


@pytest.mark.parametrize("calls_apart", [1, 4, 30])
def test_no_call_rewrites_all_that_was_ready_before_a_cue(calls_apart):
    tape = Tape()
    tape.run(10)
    for call in range(60):
        tape.call(1, None if call % calls_apart else Effect.SHOOT)
    assert max(map(len, tape.loads[10:])) <= (3 if calls_apart == 30 else 12)


def test_a_slow_machine_keeps_more_ready_and_gets_its_short_delay_back_when_it_recovers():
    tape = Tape()
    tape.run(10)
    assert tape.call(1, Effect.SHOOT) == 3
    for _ in range(20):
        tape.call(6, Effect.ANGLE)
        assert set(range(tape.playing, tape.playing + 20)) <= set(tape.clips)
    tape.run(300)
    assert tape.call(1, Effect.SHOOT) == 3


def test_a_delay_that_shortens_loses_no_cue():
    tape = Tape()
    tape.call(0)
    tape.run(3, clips_apart=6)
    tape.run(24)
    nuke = tape.call(1, Effect.NUKE) + tape.playing  # the delay shortens in this call
    tape.speaker.switch_music(False)  # which goes back too, and leaves the menu's tune as it is
    tape.call(0)
    engine = SoundEngine(built_in(), RATE)
    engine.tune(Tune.MENU)
    for clip in range(min(tape.clips), nuke + 2):
        if clip == nuke:
            engine.effect(Effect.NUKE)
        assert tape.clips[clip] == engine.render().tobytes()
