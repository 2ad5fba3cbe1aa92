"""The files that people take for the original."""

import io
import os
import zipfile
from pathlib import Path

import pytest

from atari_port import Match, ScorchError, content
from atari_port.content import recognition
from atari_port.replay import read_replay

OTHER_PROGRAM = b"\xff\xff\x00\x20\x01\x20ab"


def zipped(files, method=zipfile.ZIP_DEFLATED):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", method) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return packed.getvalue()


def repository(game):
    others = {f"src-master/artwork/{number}.xex": OTHER_PROGRAM for number in range(60)}
    return zipped(
        others | {"src-master/manual.pdf": bytes(5_000_000), "src-master/scorch.xex": game}
    )


@pytest.mark.parametrize(
    "wrap",
    [
        lambda game: game + b"\x1a" * 100,
        lambda game: game.ljust(65_536, b"\0"),
        repository,
        lambda game: zipped({"SCORCH.XEX": game + b"\x1a" * 100}, zipfile.ZIP_STORED),
        lambda game: zipped({"scorch.xex": OTHER_PROGRAM, "renamed": game}),
    ],
    ids=["xmodem", "zeros", "repository", "padded in a zip", "renamed in a zip"],
)
def test_the_game_is_taken_out_of_its_wrapping(scorch, stand_in, tmp_path, home, wrap):
    (tmp_path / "download").write_bytes(wrap(stand_in.read_bytes()))
    assert content.choose(tmp_path / "download").name == "original"
    Match(["moron", "moron"], original="download").save_replay("game")
    assert read_replay(tmp_path / "game").content_name == "original"
    assert scorch("original", "download").status == 0
    assert (home / "scorch-1.57.xex").read_bytes() == stand_in.read_bytes()


WRONG = {
    "is a cartridge image;": b"CART" + bytes(8204),
    "is a cartridge image, to judge by its size": bytes(32_768),
    "is a disk image;": b"\x96\x02" + bytes(92_174),
    "is a disk image, to judge by its size": bytes(92_160),
    "is a web page": b"\n\n<!DOCTYPE html>\n<html>",
    "is an archive that has to be unpacked": b"7z\xbc\xaf\x27\x1c",
    "is an Atari program, but another": OTHER_PROGRAM,
    "is an Atari program that is cut short": OTHER_PROGRAM[:-1],
    "is not an Atari program": b"Dear diary",
    "is a zip with no Atari program": zipped({"readme.txt": b"hello"}),
    "whose scorch.atr is a disk image": zipped({"a.xex": b"", "scorch.atr": b"\x96\x02"}),
    "whose inner.zip is a zip that has to be unpacked": zipped({"inner.zip": zipped({})}),
    "is a zip that is cut short": zipped({"scorch.xex": OTHER_PROGRAM})[:-30],
    "unpacked by another program": zipped({"scorch.xex": b"bomb"}, zipfile.ZIP_BZIP2),
}


@pytest.mark.parametrize("message", WRONG)
def test_another_file_is_called_what_it_is(scorch, tmp_path, message):
    (tmp_path / "scorch.xex").write_bytes(WRONG[message])
    assert message in scorch("original", "scorch.xex").refusal
    with pytest.raises(ScorchError, match=message):
        Match(["moron", "moron"], original="scorch.xex")


def test_a_zip_is_unpacked_only_so_far(monkeypatch):
    def count(file, size=-1):
        unpacked.append(len(data := read(file, size)))
        return data

    unpacked, read = [], zipfile.ZipExtFile.read
    monkeypatch.setattr(zipfile.ZipExtFile, "read", count)
    with pytest.raises(ScorchError, match="not an Atari program"):
        recognition.game_in(zipped({f"{n}.xex": bytes(400_000) for n in range(60)}), "bomb")
    assert unpacked == [300_000] * 50
    with pytest.raises(ScorchError, match="limit of 10,000 files"):
        recognition.game_in(zipped(dict.fromkeys(map(str, range(10_001)), b""), 0), "swarm")


def test_a_zip_with_any_one_byte_changed_is_refused_in_words():
    whole = zipped({"scorch.xex": OTHER_PROGRAM})
    for at in range(len(whole)):
        for value in (0x00, 0x01, 0x40, 0xFF):
            with pytest.raises(ScorchError):
                recognition.game_in(whole[:at] + bytes([value]) + whole[at + 1 :], "damaged")


def test_an_older_release_is_named_even_padded_or_zipped(monkeypatch):
    assert ["56602", "6ff204ca7933", "Scorch 1.56, an older release"] in recognition._relatives()
    monkeypatch.setattr(recognition, "_relatives", lambda: [["3", "ba7816bf8f01", "Scorch 0.1"]])
    for data in (b"abc", b"abc\x1a\x1a", zipped({"old/scorch.xex": b"abc"})):
        with pytest.raises(ScorchError, match=r"is Scorch 0\.1$"):
            recognition.game_in(data, "old")


@pytest.mark.original
def test_the_real_game_is_found_in_a_zip():
    game = Path(os.environ["SCORCH_XEX"]).read_bytes()
    assert recognition.game_in(repository(game + b"\x1a"), "download") == game
