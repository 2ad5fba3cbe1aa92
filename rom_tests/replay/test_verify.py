import os
import re
import sys
import zlib
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from atari_port import emulator
from atari_port.content import built_in
from atari_port.emulator.addresses import ADDRESSES
from atari_port.emulator.verify import verify
from atari_port.emulator.verify.camera import Camera
from atari_port.emulator.verify.sprites import strips_on
from atari_port.replay import read_replay, write_replay
from atari_port.replay.film import Film
from atari_port.replay.moments import moment_link
from atari_port.video import Painter
from rom_tests.support.random_replays import random_game


@pytest.fixture
def unpaced(short_replay, tmp_path):
    write_replay(short_replay, tmp_path / "game")
    return tmp_path / "game"


@pytest.mark.emulator
def test_the_pace_is_stored_only_if_asked(scorch, unpaced, emulated):
    out = scorch("verify", "game").out
    assert f"Frames in the emulator: {len(emulated.digests)}" in out
    assert out.count("of which 0 differ") == 2
    assert "Frames left out: 0" in out
    assert read_replay(unpaced).pace is None
    assert scorch("verify", "game", "--store-pace").status == 0
    assert read_replay(unpaced).pace == emulated.pace


@pytest.mark.emulator
def test_one_wrong_pixel_is_found_and_drawn(scorch, unpaced, monkeypatch, tmp_path):
    def paint_with_a_speck(painter, page):
        picture = paint(painter, page)
        picture[100, 200] ^= 2
        return picture

    paint = Painter.paint
    monkeypatch.setattr(Painter, "paint", paint_with_a_speck)
    assert "the picture first differs on frame" in scorch("verify", "game", "--store-pace").refusal
    [drawn] = tmp_path.glob("game-frame-*.png")
    _, _, marks = np.hsplit(np.asarray(Image.open(drawn)), 3)
    assert marks[100, 200]
    assert read_replay(unpaced).pace is None


@pytest.mark.emulator
def test_one_wrong_byte_in_the_emulators_playfield_is_found(scorch, unpaced, monkeypatch):
    def film_with_a_speck(camera, command, wait):
        if command.action.name == "FIRE":
            camera._machine.ram[ADDRESSES["display"] + 400] ^= 1
        return film(camera, command, wait)

    film = Camera.film
    monkeypatch.setattr(Camera, "film", film_with_a_speck)
    refusal = scorch("verify", "game").refusal
    assert "the playfield first differs" in refusal
    assert "in turn 2" in refusal


@pytest.mark.emulator
def test_a_sprite_that_goes_and_comes_back_within_a_frame_is_paced(machine):
    pack = machine.parts.pack_for(47)
    report = verify(machine, random_game(1047, pack, humans=True, turns=38), pack)
    assert len(report.digests) > 9246
    assert report.paced
    assert not report.unlike


@pytest.mark.emulator
def test_a_pace_cannot_put_a_tint_where_the_port_never_had_it(scorch, unpaced, monkeypatch):
    def moved(rows, colour):
        return tuple(strip._replace(place=strip.place + 1) for strip in strips_on(rows, colour))

    monkeypatch.setattr("atari_port.emulator.verify.camera.strips_on", moved)
    assert "a tank's colour first differs" in scorch("verify", "game").refusal


COMMANDS = [["verify", "game"], ["export", "game", "a.gif", "--exact"]]


@pytest.fixture
def no_rig(monkeypatch):
    for name in ("SCORCH_XEX", "SCORCH_LABELS", "LIBATARI800"):
        monkeypatch.delenv(name, raising=False)


@pytest.mark.parametrize("command", COMMANDS)
def test_it_says_what_is_missing(scorch, unpaced, no_rig, stand_in, tmp_path, command):
    refusal = scorch(*command).refusal
    assert all(need in refusal for need in ("scorch original PATH", "LIBATARI800", "C compiler"))
    scorch("original", stand_in)
    refusal = scorch(*command).refusal
    assert "LIBATARI800" in refusal
    assert "scorch original" not in refusal
    assert "lib.a: cannot be read" in scorch(*command, "--emulator", "lib.a").refusal
    assert "game: is another file" in scorch(*command, "--emulator", "game").refusal
    assert not (tmp_path / "a.gif").exists()


@pytest.fixture
def no_compiler(no_rig, stand_in, tmp_path, monkeypatch):
    """All else passes for the rig, so a command gets as far as starting the emulator."""
    (tmp_path / "lib.a").write_bytes(b"!<arch>\nAtari 800 Emulator, Version 0")
    monkeypatch.setenv("LIBATARI800", "lib.a")
    monkeypatch.setenv("SCORCH_XEX", str(stand_in))
    monkeypatch.setenv("CC", str(tmp_path / "no-cc"))


@pytest.mark.parametrize("command", COMMANDS)
@pytest.mark.skipif(sys.platform == "win32", reason="needs the program `false`")
def test_a_compiler_that_is_missing_or_fails_is_named(
    scorch, unpaced, no_compiler, monkeypatch, tmp_path, command
):
    assert "no-cc: cannot be run" in scorch(*command).refusal
    monkeypatch.setenv("CC", "false")
    assert "lib.a: cannot be linked (false failed)" in scorch(*command).refusal
    assert {path.name for path in tmp_path.iterdir()} == {"game", "lib.a", "scorch.xex"}


@pytest.mark.skipif(sys.platform == "win32", reason="needs a shell script")
def test_the_linkers_reason_is_given_and_not_its_summary(scorch, unpaced, no_compiler, tmp_path):
    said = (
        "ld: lib.a(ide.o): relocation R_X86_64_PC32 can not be used; recompile with -fPIC",
        "ld: final link failed: bad value",
        "collect2: error: ld returned 1 exit status",
    )
    compiler = tmp_path / "no-cc"
    compiler.write_text("\n".join(["#!/bin/sh", *(f"echo '{line}' >&2" for line in said), "false"]))
    compiler.chmod(0o755)
    assert f"cannot be linked ({said[0]})" in scorch("verify", "game").refusal


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["a.avi"], "must end in"),
        (["mine.gif"], "exists already"),
        (["."], "holds other files"),
        (["game/a.gif"], "cannot be written"),
        (["a.mp4"], "needs PyAV"),
        (["a.gif", "--turns", "9"], "must lie within"),
    ],
)
def test_an_exact_export_checks_its_arguments_before_it_starts_the_emulator(
    scorch, unpaced, no_compiler, tmp_path, monkeypatch, words, message
):
    monkeypatch.setitem(sys.modules, "av", None)
    (tmp_path / "mine.gif").touch()
    assert message in scorch("export", "game", *words, "--exact").refusal


@pytest.fixture
def link(short_replay):
    return moment_link("http://127.0.0.1:7158/", Film.with_frames(short_replay, built_in()), 2)


@pytest.mark.parametrize("command", COMMANDS)
def test_a_link_gets_as_far_as_the_emulator(scorch, link, no_compiler, command):
    name, _, *rest = command
    assert "no-cc: cannot be run" in scorch(name, link, *rest).refusal
    assert "the link: is cut short" in scorch(name, link[:-20], *rest).refusal


def test_a_link_has_no_room_for_a_pace(scorch, link, no_compiler):
    assert "--store-pace: needs an id or a file" in scorch("verify", link, "--store-pace").refusal


@pytest.mark.emulator
def test_a_link_is_verified_and_exported_exactly(scorch, link):
    assert scorch("verify", link).out.count("of which 0 differ") == 2
    assert "emulator's pace" in scorch("export", link, "a.wav", "--exact").out


@pytest.mark.emulator
def test_the_shipped_addresses_are_those_of_the_label_table(machine):
    assert {label: machine.labels[label.upper()] for label in ADDRESSES} == ADDRESSES


@pytest.mark.emulator
def test_every_label_that_the_package_names_is_shipped(machine):
    sources = Path(emulator.__file__).parent.rglob("*.py")
    words = {word for path in sources for word in re.findall(r'"(\w+)"', path.read_text())}
    others = r"HPOS..|COLP..|DMACTL|gravity|wind|Stop"  # the emulator's names, and ours
    labels = {word for word in words if word.upper() in machine.labels}
    assert {label for label in labels if not re.fullmatch(others, label)} == set(ADDRESSES)


@pytest.mark.emulator
def test_the_game_may_be_given_by_flag_or_be_the_kept_copy(scorch, unpaced, monkeypatch):
    game, library = os.environ["SCORCH_XEX"], os.environ["LIBATARI800"]
    for name in ("SCORCH_XEX", "SCORCH_LABELS", "LIBATARI800"):
        monkeypatch.delenv(name)
    assert scorch("--original", game, "verify", "game", "--emulator", library).status == 0
    scorch("original", game)
    assert scorch("verify", "game", "--emulator", library).status == 0


@pytest.mark.emulator
@pytest.mark.parametrize(("turns", "first", "last"), [("1-", 1, 4), ("2", 2, 2)])
def test_an_exact_export_has_the_emulators_frames(
    scorch, unpaced, paced_replay, emulated, tmp_path, turns, first, last
):
    before = unpaced.read_bytes()
    assert "emulator's pace" in scorch("export", "game", "out", "--exact", "--turns", turns).out
    assert unpaced.read_bytes() == before
    film = Film(paced_replay, built_in())
    frames = {int(path.stem): path for path in (tmp_path / "out").iterdir()}
    assert sorted(frames) == list(range(film.start_of(first), film.start_of(last + 1)))
    for number in frames:
        assert zlib.crc32(np.asarray(Image.open(frames[number]))) == emulated.digests[number]


@pytest.mark.emulator
def test_an_exact_export_of_a_game_that_differs_writes_nothing(
    scorch, unpaced, monkeypatch, tmp_path
):
    paint = Painter.paint
    monkeypatch.setattr(Painter, "paint", lambda painter, page: paint(painter, page) ^ 2)
    refusal = scorch("export", "game", "a.gif", "--exact", "--turns", 1).refusal
    assert "the picture first differs" in refusal
    assert not (tmp_path / "a.gif").exists()


@pytest.mark.emulator
def test_ctrl_c_in_the_middle_of_a_frame_is_not_lost(scorch, unpaced, monkeypatch):
    def interrupt(original):
        raise KeyboardInterrupt

    monkeypatch.setattr(emulator.Original, "_hand_out_stock", interrupt)
    assert scorch("verify", "game") == (130, "", "")


@pytest.mark.emulator
def test_a_jammed_processor_does_not_outlast_a_reset():
    """Or each later case would pass as one in which the original hangs."""
    machine = emulator.Machine(emulator.Parts.find())
    machine.poke("GetKeyFast", b"\x02")
    with pytest.raises(emulator.OriginalHangsError, match="crashed"):
        machine.run_frame()
    machine.reset(built_in())
    machine.run_frame()
    assert machine.wants_key()
