"""What a killed writer leaves is cleared away by the next, and nothing else is."""

import errno
import os
import subprocess
import sys
import time
from contextlib import contextmanager

import filelock
import pytest

from atari_port.files.storage import write_atomically

WRITER = """
import sys
from pathlib import Path
from atari_port.content import built_in
from atari_port.export.reel import Cut, Reel
from atari_port.export.targets import export
from atari_port.replay import read_replay
from atari_port.replay.film import Film

def wait():
    print(flush=True)
    sys.stdin.readline()

film = Film(read_replay(Path(sys.argv[1])), built_in())
export(Reel(film, [Cut(range(3))], on_frame=wait), Path(sys.argv[2]))
"""


@contextmanager
def writer_in_mid_export(game, out):
    command = [sys.executable, "-c", WRITER, game, out]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        assert process.stdout.readline()
        yield process


def hidden_in(folder):
    return sorted(path.name for path in folder.rglob(".*"))


def leave(folder, name, days_old=2):
    """A name with a slash makes a folder with a file in it."""
    (folder / name).parent.mkdir(parents=True, exist_ok=True)
    (folder / name).write_bytes(b"half")
    then = time.time() - days_old * 24 * 60 * 60
    os.utime(folder / name.split("/")[0], (then, then))


@pytest.fixture
def folder(tmp_path_factory):
    """One that this process has not swept yet."""
    return tmp_path_factory.mktemp("exports")


@pytest.mark.parametrize("out", ["a.gif", "frames", "existing"])
def test_the_next_export_clears_up_after_a_killed_one(scorch, game_file, folder, out):
    (folder / "existing").mkdir()
    with writer_in_mid_export(game_file, folder / out) as process:
        process.kill()
    assert hidden_in(folder)
    assert scorch("export", "game", folder / out, "--turns", 2).status == 0
    assert hidden_in(folder) == []


@pytest.mark.parametrize("out", ["a.gif", "frames"])
def test_a_living_writer_is_left_alone_however_long_it_takes(game_file, folder, out):
    with writer_in_mid_export(game_file, folder / out) as process:
        in_use = hidden_in(folder)
        for name in in_use:
            os.utime(folder / name, (1e9, 1e9))
        write_atomically(folder / "other", b"")
        assert hidden_in(folder) == in_use
        process.communicate()
    assert process.returncode == 0
    assert (folder / out).exists()
    assert hidden_in(folder) == []


def test_a_save_clears_what_the_first_release_left_in_the_data_folder(home):
    leave(home, ".settings.json.0123abcd.part")
    leave(home, ".scorch-1.57.xex.0123abcd.part")
    leave(home / "replays", ".abc234.scorch.0123abcd.part")
    write_atomically(home / "replays" / "xyz789.scorch", b"")
    assert hidden_in(home) == []


@pytest.mark.parametrize(
    "name",
    [
        ".b.MP4.0123abcd.part",
        ".game.0123abcd.part",
        ".0123abcd.part/000001.png",
        ".scorch-0123456789abcdef.lock",
    ],
)
def test_what_no_lock_speaks_for_goes_only_after_a_day(tmp_path, name):
    for days_old in (0.9, 1.1):
        leave(tmp_path / str(days_old), name, days_old)
        write_atomically(tmp_path / str(days_old) / "game", b"")
    assert hidden_in(tmp_path / "0.9")
    assert not hidden_in(tmp_path / "1.1")


@pytest.mark.skipif(sys.platform == "win32", reason="making a link takes a privilege there")
def test_the_users_files_stay(tmp_path):
    names = [
        *("film.mp4.part", ".film.mp4.part", "a.gif.0123abcd.part", ".thesis.tex.20240101.part"),
        *(".0123abcd.part/notes.txt", ".a.gif.0123abcd.part/000001.png", ".89abcdef.part"),
        *(".scorch-notes.part", "uv.lock", "frames/000001.png"),
    ]
    for name in names:
        leave(tmp_path, name)
    (tmp_path / ".scorch-0123456789abcdef.part").symlink_to("frames")
    before = set(tmp_path.rglob("*"))
    write_atomically(tmp_path / "game", b"")
    assert set(tmp_path.rglob("*")) == before | {tmp_path / "game"}


def test_saving_again_does_not_list_the_folder_again(tmp_path, monkeypatch):
    listed, listdir = [], os.listdir
    monkeypatch.setattr(os, "listdir", lambda folder: listed.append(folder) or listdir(folder))
    for name in "abab":
        write_atomically(tmp_path / name, b"")
    assert listed.count(tmp_path) == 1


def test_a_disk_without_locks_is_written_to_and_not_swept(tmp_path, monkeypatch):
    def refuse(*_, **__):
        raise OSError(errno.ENOLCK, "no locks available")

    monkeypatch.setattr(filelock.FileLock, "acquire", refuse)
    leave(tmp_path, ".scorch-0123456789abcdef.part")
    write_atomically(tmp_path / "game", b"whole")
    assert (tmp_path / "game").read_bytes() == b"whole"
    assert hidden_in(tmp_path) == [".scorch-0123456789abcdef.part"]
