import errno
import signal
import sys
import wave
import zlib
from dataclasses import replace
from itertools import count
from pathlib import Path

import av
import numpy as np
import pytest
from PIL import Image, ImageSequence

from atari_port import Match, ScorchError
from atari_port.audio.dispatch import send_cues
from atari_port.content import built_in
from atari_port.export.reel import SAMPLE_RATE, Cut, Reel
from atari_port.export.rendition import Rendition
from atari_port.export.targets import export
from atari_port.replay import read_replay
from atari_port.replay.film import Film
from atari_port.replay.format import format_replay

SAMPLES_A_FRAME = SAMPLE_RATE // 50


def pngs_in(folder):
    return {int(path.stem): np.asarray(Image.open(path)) for path in sorted(folder.iterdir())}


def samples_in(path):
    with wave.open(str(path)) as wav:
        assert (wav.getnchannels(), wav.getframerate()) == (1, SAMPLE_RATE)
        return np.frombuffer(wav.readframes(wav.getnframes()), "<i2")


def names_in(folder):
    return sorted(path.name for path in folder.iterdir())


@pytest.fixture
def ten_rounds(tmp_path):
    match = Match(["cyborg", "spoiler"], seed=1, options={"missiles": "hare", "fast_soil": True})
    match.advance()
    match.save_replay(tmp_path / "long")
    return Film(read_replay(tmp_path / "long"), built_in())


def test_a_gif_holds_each_of_the_emulators_pictures_for_as_long(scorch, game_file, emulated):
    assert "993 frames, 0:20 by the emulator's pace" in scorch("export", "game", "a.gif").out
    scorch("export", "game", "frames")
    frames, at = pngs_in(game_file.with_name("frames")), 0
    for picture in ImageSequence.Iterator(Image.open("a.gif")):
        held = range(at, at + picture.info["duration"] // 20)
        assert np.array_equal(picture.convert("RGB"), Rendition().palette[frames[at]])
        assert {emulated.digests[number] for number in held} == {zlib.crc32(frames[at])}
        at = held.stop
    assert at == len(emulated.digests)


def test_turns_and_scale_choose_and_enlarge_the_same_frames(scorch, game_file, tmp_path):
    for turns in ("-1", "2", "3-", "1-4"):
        scorch("export", "game", f"turns{turns}", "--turns", turns)
    whole = pngs_in(tmp_path / "turns1-4")
    parts = [pngs_in(tmp_path / f"turns{turns}") for turns in ("-1", "2", "3-")]
    assert [number for part in parts for number in part] == list(range(993))
    assert all(np.array_equal(part[number], whole[number]) for part in parts for number in part)

    scorch("export", "game", "large", "--turns", 2, "--scale", 2)
    for number, picture in pngs_in(tmp_path / "large").items():
        assert np.array_equal(picture, whole[number].repeat(2, 0).repeat(2, 1))


def test_the_small_view(scorch, game_file):
    scorch("export", "game", "small.GIF", "--turns", 2, "--view", "160x192")
    assert Image.open("small.GIF").size == (160, 192)


def test_an_mp4s_sound_is_with_its_picture_at_the_end_of_ten_rounds(
    scorch, ten_rounds, tmp_path, monkeypatch
):
    """A tiny still, and silence until near the end, are quick to encode."""
    still, silence = [np.zeros((16, 16), np.uint8)], np.zeros(SAMPLES_A_FRAME, np.int16)
    samples, near_the_end = Reel.samples, ten_rounds.frames - 500

    def sparing(reel, moment):
        if moment.number >= near_the_end:
            return samples(reel, moment)
        send_cues(moment.sounds, reel._engine)
        return silence

    monkeypatch.setattr(Reel, "new_picture", lambda *_: still.pop() if still else None)
    monkeypatch.setattr(Rendition, "size", (16, 16))
    monkeypatch.setattr(Reel, "samples", sparing)
    assert scorch("export", "long", "a.mp4", "--view", "160x192").status == 0
    assert scorch("export", "long", "a.wav").status == 0
    exact = samples_in(tmp_path / "a.wav")
    assert len(exact) == ten_rounds.frames * SAMPLES_A_FRAME

    with av.open("a.mp4") as file:
        stamps = [p.pts * p.time_base for p in file.demux(video=0) if p.pts is not None]
    assert sorted(stamp * 50 for stamp in stamps) == list(range(ten_rounds.frames))
    with av.open("a.mp4") as file:
        last = list(file.decode(audio=0))[-300:]
    heard = np.concatenate([frame.to_ndarray()[0] for frame in last])[:SAMPLE_RATE]
    start, reach = round(last[0].time * SAMPLE_RATE), 3 * SAMPLES_A_FRAME
    around = exact[start - reach : start + reach + len(heard)].astype(float)
    assert abs(np.correlate(around, heard).argmax() - reach) <= 1


@pytest.mark.parametrize("out", ["a.gif", "a.mp4", "a.wav", "frames/000000.png"])
def test_nothing_is_overwritten_unasked(scorch, game_file, tmp_path, out):
    (tmp_path / out).parent.mkdir(exist_ok=True)
    (tmp_path / out).write_bytes(b"mine")
    command = "export", "game", out.split("/")[0], "--turns", 1
    assert "exists already" in scorch(*command).refusal
    assert (tmp_path / out).read_bytes() == b"mine"
    assert scorch(*command, "--force").status == 0
    assert (tmp_path / out).read_bytes() != b"mine"


def test_a_folder_with_other_files_is_refused_even_by_force(scorch, game_file, tmp_path):
    assert "holds other files" in scorch("export", "game", ".", "--force").refusal
    assert names_in(tmp_path) == ["game"]


@pytest.mark.parametrize("out", ["a.gif", "a.mp4", "a.wav", "frames"])
@pytest.mark.parametrize(
    ("mishap", "raised", "message"),
    [
        (KeyboardInterrupt(), KeyboardInterrupt, "^$"),
        (OSError(errno.ENOSPC, "disk full"), ScorchError, "cannot be written: disk full"),
    ],
    ids=["interrupt", "disk"],
)
def test_a_failure_leaves_nothing_behind(short_replay, tmp_path, out, mishap, raised, message):
    def fail_part_way():
        if not next(countdown):
            raise mishap

    countdown = iter(range(50, -1, -1))
    reel = Reel(Film(short_replay, built_in()), [Cut(range(100))], on_frame=fail_part_way)
    with pytest.raises(raised, match=message):
        export(reel, tmp_path / out)
    assert names_in(tmp_path) == []


def test_an_interrupt_as_frames_are_replaced_leaves_one_whole_export(
    short_replay, tmp_path, monkeypatch
):
    def interrupt_the_third(path, target):
        assert path.is_relative_to(tmp_path)  # the folder may be a disk of its own
        if not next(countdown):
            raise KeyboardInterrupt
        return replace(path, target)

    film, countdown, replace = Film(short_replay, built_in()), count(2, -1), Path.replace
    export(Reel(film, [Cut(range(10))]), tmp_path)
    monkeypatch.setattr(Path, "replace", interrupt_the_third)
    with pytest.raises(KeyboardInterrupt):
        export(Reel(film, [Cut(range(5, 15))], Rendition(scale=2)), tmp_path, overwrite=True)
    heights = {number: len(picture) for number, picture in pngs_in(tmp_path).items()}
    assert heights == dict.fromkeys(range(5, 15), 480)


@pytest.mark.skipif(sys.platform == "win32", reason="making a link takes a privilege there")
def test_a_link_to_itself_is_refused(scorch, game_file, tmp_path):
    (tmp_path / "loop").symlink_to("loop")
    assert "cannot be written" in scorch("export", "game", "loop").refusal


@pytest.mark.parametrize("name", sorted({"SIGTERM", "SIGHUP"} & set(dir(signal))))
def test_being_told_to_stop_leaves_nothing_behind(scorch, game_file, tmp_path, monkeypatch, name):
    def stop(reel, moment):
        assert list(tmp_path.glob("*.part"))
        assert callable(signal.getsignal(number))  # or it would end the tests
        signal.raise_signal(number)

    number = getattr(signal, name)
    usual = signal.signal(number, signal.SIG_DFL)
    monkeypatch.setattr(Reel, "new_picture", stop)
    try:
        assert scorch("export", "game", "a.gif") == (130, "", "")
    finally:
        signal.signal(number, usual)
    assert names_in(tmp_path) == ["game"]


def test_a_file_that_appears_meanwhile_is_not_overwritten(short_replay, tmp_path):
    out = tmp_path / "a.gif"
    reel = Reel(
        Film(short_replay, built_in()), [Cut(range(2))], on_frame=lambda: out.write_text("mine")
    )
    with pytest.raises(ScorchError, match="exists already"):
        export(reel, out)
    assert out.read_text() == "mine"


def test_without_pyav_an_mp4_says_how_to_get_it(scorch, game_file, monkeypatch, tmp_path):
    monkeypatch.setitem(sys.modules, "av", None)
    assert "pip install av" in scorch("export", "game", "a.mp4").refusal
    assert names_in(tmp_path) == ["game"]


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["a.avi"], "a.avi: must end in .gif, .mp4, .wav, or be a folder"),
        (["a.gif", "--turns", "two"], "must be like 3-5"),
        (["a.gif", "--turns", "0-2"], "must lie within 1-4"),
        (["a.gif", "--turns", "3-2"], "the lower first"),
        (["game/a.gif"], "cannot be written"),
    ],
)
def test_bad_arguments_are_refused(scorch, game_file, words, message):
    assert message in scorch("export", "game", *words).refusal


def test_a_replay_that_is_cut_short_exports_what_it_has(scorch, short_replay, tmp_path):
    lines = format_replay(short_replay).splitlines(keepends=True)
    (tmp_path / "game").write_bytes(b"".join(lines[:4]) + lines[4][:5])
    outcome = scorch("export", "game", "a.gif")
    assert "is cut short, and plays as far as turn 2" in outcome.err
    sound = Film(replace(short_replay, stretches=short_replay.stretches[:3]), built_in())
    assert f" {sound.frames} frames" in outcome.out


def test_a_damaged_replay_exports_only_its_sound_turns(scorch, short_replay, tmp_path):
    (tmp_path / "game").write_bytes(format_replay(short_replay).replace(b" 3c 2x", b" 3c f"))
    assert (
        "in turn 3, FIRE is not possible; --turns 1-2" in scorch("export", "game", "a.gif").refusal
    )
    assert scorch("export", "game", "a.gif", "--turns", "1-2").status == 0


def test_a_sound_that_is_cut_off_fades_out(scorch, game_file, tmp_path):
    for name, last in (("cut.wav", 20), ("longer.wav", 21)):
        assert scorch("export", "game", name, "--frames", f"1-{last}").status == 0
    cut = samples_in(tmp_path / "cut.wav").astype(int)
    uncut = samples_in(tmp_path / "longer.wav")[: len(cut)].astype(int)
    assert np.array_equal(cut[:-SAMPLES_A_FRAME], uncut[:-SAMPLES_A_FRAME])
    assert cut[-1] == 0
    assert 20 * abs(cut[-20:]).max() < abs(uncut[-20:]).max()
