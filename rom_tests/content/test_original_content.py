"""Reading, keeping and choosing the player's copy of the game."""

import os
from pathlib import Path

import pytest

from atari_port import content
from atari_port.content import slots, xex
from atari_port.errors import ScorchError


@pytest.fixture
def real_xex():
    if not os.environ.get("SCORCH_XEX"):
        pytest.skip("needs the original game, named by SCORCH_XEX")
    return Path(os.environ["SCORCH_XEX"])


def test_a_file_given_for_one_run_is_not_kept(stand_in):
    pack = content.choose(stand_in)
    assert (pack.name, pack.identity) == ("original", content.built_in().identity)
    assert content.choose(None) is content.built_in()


def test_an_installed_copy_outlives_its_source_until_removed(stand_in, home):
    assert content.install_original(stand_in).parent == home
    stand_in.unlink()
    assert content.choose(None).name == "original"
    assert content.remove_original()
    assert content.installed_original() is None
    assert not content.remove_original()


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda path, good: None, "cannot be read"),
        (lambda path, good: path.mkdir(), "cannot be read"),
        (lambda path, good: path.touch(), "is empty"),
        (lambda path, good: path.write_bytes(good[:-1]), "cut short"),
        (lambda path, good: path.write_bytes(good.ljust(32_000_001)), "larger than"),
    ],
    ids=["missing", "folder", "empty", "cut short", "huge"],
)
def test_a_wrong_file_is_explained_and_replaces_nothing(make, cause, stand_in, tmp_path):
    kept = content.install_original(stand_in)
    wrong = tmp_path / "wrong.xex"
    make(wrong, stand_in.read_bytes())
    message = rf"^.*wrong\.xex: .*{cause}.*Scorch 1\.57.*github\.com/pkali/scorch_src.*$"
    for use in (content.choose, content.install_original):
        with pytest.raises(ScorchError, match=message):
            use(wrong)
    assert kept.read_bytes() == stand_in.read_bytes()


def test_a_damaged_kept_copy_says_how_to_mend_it(stand_in):
    content.install_original(stand_in).write_bytes(b"oops")
    with pytest.raises(ScorchError, match=r"scorch-1\.57\.xex: is damaged.*scorch original PATH"):
        content.choose(None)
    assert content.choose(stand_in).name == "original"
    content.install_original(stand_in)
    assert content.choose(None).name == "original"


def test_an_unusable_data_folder_still_allows_the_built_in_pack(stand_in, home):
    home.rmdir()
    home.touch()
    with pytest.raises(ScorchError, match="cannot be written"):
        content.install_original(stand_in)
    assert content.choose(None) is content.built_in()


@pytest.mark.original
def test_the_originals_image_is_its_own_bytes(real_xex):
    memory = bytearray(xex.load(real_xex.read_bytes()))
    for slot in (slots.HOVER_FULL, slots.HOVER_EMPTY):
        memory[slot.address + slot.size - 1] ^= 0x80
    image = content.memory_image(content.read_original(real_xex))
    assert len(image) == 7
    for address, data in image.items():
        assert data == memory[address : address + len(data)], hex(address)


@pytest.mark.original
def test_the_originals_music_is_an_rmt_module(real_xex):
    assert content.read_original(real_xex).music.startswith(b"RMT4")


@pytest.mark.original
def test_the_built_in_pack_shares_no_line_stencil_or_letter_with_the_original(real_xex):
    def pieces(pack):
        stencils = {pack.stencils[at : at + 16] for at in range(16, 384, 16)}
        glyphs = {pack.text_font[at : at + 8] for at in range(0x10 * 8, 1024, 8)}
        return {*pack.lines, *stencils, *glyphs}

    assert not pieces(content.built_in()) & pieces(content.read_original(real_xex))
