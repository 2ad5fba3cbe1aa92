import numpy as np
import pytest
from PIL import Image

from atari_port.emulator.addresses import ADDRESSES
from atari_port.emulator.verify import verify
from atari_port.emulator.verify.camera import Camera
from atari_port.replay import read_replay, write_replay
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
    assert not {8794, 9246} & set(report.unlike)
