"""The speaker against a stand-in for pyxel's mixer, and once against the real one."""

import os
import subprocess
import sys
import tempfile
import wave
from dataclasses import replace
from types import SimpleNamespace

import numpy as np
import pytest

from atari_port.audio import Effect, SoundEngine, Tune
from atari_port.content import built_in
from atari_port.desktop import speaker as speaker_module
from atari_port.desktop.speaker import PyxelRing
from atari_port.ui.speaker import RATE, Speaker
from rom_tests.support.random_module import random_module
from rom_tests.support.sound_check import check

LATENCY = 3


class Clip:
    def pcm(self, path):
        with wave.open(path) as file:
            self.samples = np.frombuffer(file.readframes(RATE), "<i2")


class Channel:
    def __init__(self):
        self.clips, self.heard = [], []

    def play(self, clips, loop):
        self.clips = clips

    def stop(self):
        self.clips = []

    def play_pos(self):
        return (len(self.heard) % len(self.clips), 0.0) if self.clips else None

    def run(self, frames, speaker=None):
        for _ in range(frames):
            if speaker:
                speaker.update()
            self.heard.append(self.clips[self.play_pos()[0]].samples)


@pytest.fixture
def channel(monkeypatch):
    channel = Channel()
    monkeypatch.setattr(speaker_module, "pyxel", SimpleNamespace(channels=[channel], Sound=Clip))
    return channel


@pytest.fixture
def speaker(channel):
    speaker = Speaker(built_in(), PyxelRing())
    speaker.tune(Tune.MENU)
    return speaker


def rendered(frames, effects=()):
    engine = SoundEngine(built_in(), RATE)
    engine.tune(Tune.MENU)
    sound = []
    for frame in range(frames):
        if frame in effects:
            engine.effect(effects[frame])
        sound.append(engine.render())
    return sound


def test_cues_are_heard_promptly_and_seamlessly(speaker, channel):
    effects = {40: Effect.SHOOT, 41: Effect.NUKE, 130: Effect.SILENCE}
    for frame in range(160):
        if frame in effects:
            speaker.effect(effects[frame])
        channel.run(1, speaker)
    assert np.array_equal(channel.heard[LATENCY:], rendered(160 - LATENCY, effects))


def test_slow_frames_leave_no_gap(speaker, channel):
    channel.run(1, speaker)
    channel.run(15)
    channel.run(30, speaker)
    assert np.array_equal(channel.heard[LATENCY:], rendered(46 - LATENCY))


def test_a_slow_frame_after_a_run_of_cues_leaves_no_gap(speaker, channel):
    for _ in range(40):
        speaker.effect(Effect.ANGLE)
        channel.run(1, speaker)
    channel.run(10)
    assert np.any(channel.heard[LATENCY:], axis=1).all()


def test_no_file_is_left_between_frames(channel, monkeypatch, tmp_path):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    speaker = Speaker(built_in(), PyxelRing())
    channel.run(2, speaker)
    assert not list(tmp_path.iterdir())


def test_a_stalled_game_falls_silent_and_then_goes_on(speaker, channel):
    channel.run(140, speaker)
    channel.run(100)
    assert not np.any(channel.heard[164:])
    channel.run(20, speaker)
    assert np.array_equal(channel.heard[-10:], rendered(260 - LATENCY)[-10:])


def test_a_rush_of_cues_does_not_pile_up(speaker, channel):
    channel.run(10, speaker)
    for _ in range(20):
        speaker.effect(Effect.NUKE)
        speaker.update()
        speaker.effect(Effect.KEY_CLICK)
    channel.run(40, speaker)
    assert np.array_equal(channel.heard[LATENCY:], rendered(50 - LATENCY, {10: Effect.KEY_CLICK}))


def test_a_pause_is_silent_and_keeps_the_place(speaker, channel):
    channel.run(24, speaker)
    speaker.pause(True)
    channel.run(40, speaker)
    assert not np.any(channel.heard[-25:])
    speaker.pause(False)
    meters = []
    for _ in range(40):
        channel.run(1, speaker)
        meters.append(speaker.meter)
    engine = SoundEngine(built_in())
    engine.tune(Tune.MENU)
    expected = [(engine.meter, engine.step())[0] for _ in range(64 - LATENCY)]
    assert meters[LATENCY:] == expected[24:]


def test_the_volume_is_the_channels_gain(speaker, channel):
    for volume, gain in (0, 0), (0.5, 0.25), (7, 1):
        speaker.set_volume(volume)
        assert channel.gain == gain


def test_the_meter_moves_with_no_sound_card(speaker):
    assert len({(speaker.update(), speaker.meter) for _ in range(80)}) > 3


def refuse(clip, path):
    raise Exception(f"Failed to open file '{path}'")


@pytest.mark.parametrize("frames_before", [None, 30])
@pytest.mark.parametrize("fault", ["no folder", "not read"])
def test_sound_comes_back_after_a_temporary_file_fails(
    channel, monkeypatch, tmp_path, capsys, fault, frames_before
):
    if frames_before:
        speaker = Speaker(built_in(), PyxelRing())
        channel.run(frames_before, speaker)
    with monkeypatch.context() as broken:
        if fault == "no folder":
            broken.setattr(tempfile, "tempdir", str(tmp_path / "missing"))
        else:
            broken.setattr(Clip, "pcm", refuse)
        speaker = speaker if frames_before else Speaker(built_in(), PyxelRing())
        speaker.tune(Tune.MENU)
        for _ in range(120):
            speaker.update()
            speaker.set_volume(0.5)
            assert channel.gain == 0
    for _ in range(50):
        speaker.update()
    channel.run(60, speaker)
    assert channel.gain == 0.25
    assert np.any(channel.heard[-20:], axis=1).all()
    assert capsys.readouterr().err.count("no sound") == 1


def test_the_recording_check_finds_gaps_and_clipping():
    sound = np.concatenate(rendered(100))
    assert check(sound).passed
    assert not check(sound * 0).passed
    sound[500:571] = 0  # the wave may lie at zero for a moment
    assert check(sound).passed
    sound[RATE : RATE + 441] = 0
    sound[100] = -32_768
    assert (check(sound).gaps, check(sound).clipped) == ([1.0], 1)


PLAY = """
import time, pyxel
from atari_port.audio import Tune
from atari_port.content import built_in
from atari_port.desktop.speaker import PyxelRing
from atari_port.ui.speaker import Speaker
pyxel.init(8, 8, headless=True)
speaker = Speaker(built_in(), PyxelRing())
channel = pyxel.channels[0]
channel.stop()  # so that the mixer cannot overtake the writing
speaker.tune(Tune.MENU)
speaker.update()
channel.play(speaker._ring._clips[:40])
while channel.play_pos():
    time.sleep(0.02)
"""


def test_pyxel_plays_the_engines_samples(tmp_path):
    path = tmp_path / "sound.raw"
    variables = {"SDL_AUDIODRIVER": "disk", "SDL_DISKAUDIOFILE": str(path)}
    subprocess.run([sys.executable, "-c", PLAY], env=os.environ | variables, check=True, timeout=60)
    heard = np.fromfile(path, np.int16).astype(int)
    expected = np.concatenate(rendered(20))[RATE // 5 :]
    places = np.lib.stride_tricks.sliding_window_view(heard, 100)
    start = abs(places - expected[:100]).sum(axis=1).argmin()
    assert abs(heard[start : start + len(expected)] - expected).max() <= 1


def test_another_pack_brings_its_own_sound(channel):
    speaker = Speaker(replace(built_in(), music=random_module(1)), PyxelRing())
    speaker.use(built_in())
    speaker.tune(Tune.MENU)
    channel.run(LATENCY + 40, speaker)
    assert np.array_equal(channel.heard[LATENCY:], rendered(40))
