import gc
import hashlib
import os
import signal
import struct
import tempfile
from itertools import islice
from pathlib import Path
from typing import NamedTuple

import pytest
from hypothesis import settings

from atari_port import content
from atari_port.cli import main
from atari_port.content import recognition
from rom_tests.support.loopback import loopback_only, pytest_configure  # noqa: F401
from rom_tests.support.rig import Parts, the_machine

# The same examples on every run. `--hypothesis-profile search` looks further, with fresh ones.
settings.register_profile("repeatable", derandomize=True, deadline=None, database=None)
settings.register_profile("search", deadline=None, max_examples=2000)
settings.load_profile("repeatable")

gc.set_threshold(50_000)  # as the command does

# A shell's background job ignores Ctrl-C, and so would the processes that tests send it to.
if signal.getsignal(signal.SIGINT) is signal.SIG_IGN:
    signal.signal(signal.SIGINT, signal.default_int_handler)


class Outcome(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def refusal(self):
        """The one line that a command fails with."""
        [line] = self.err.splitlines()
        assert self.status == 1
        assert line.isprintable()
        return line


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_auto_num_workers():
    """A spare one, since a window's test often waits. Each more would collect all tests again."""
    return (os.cpu_count() or 1) + 1


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(config, items):
    """Each worker starts on an equal run of the tests. A share of the window's heads each run."""
    workers = getattr(config, "workerinput", {}).get("workercount", 1)
    windows = [item for item in items if item.get_closest_marker("window")]
    others = (item for item in items if not item.get_closest_marker("window"))
    ordered = []
    for worker in range(workers):
        room = (len(items) - len(ordered)) // (workers - worker)
        ordered += windows[worker::workers]
        ordered += islice(others, max(room - len(windows[worker::workers]), 0))
    items[:] = [*ordered, *others]
    gc.freeze()  # or each full collection would go through all that has been imported


def pytest_runtest_setup(item):
    """A part that is not named skips the test. One that is named and wrong fails it."""
    if item.get_closest_marker("original") and not os.environ.get("SCORCH_XEX"):
        pytest.skip("needs the original game, named by SCORCH_XEX")
    if item.get_closest_marker("emulator") and (missing := Parts.unnamed()):
        pytest.skip(f"needs the emulator rig: set {', '.join(missing)} (see docs/rig.md)")


@pytest.fixture(autouse=True, scope="session")
def _no_waiting_for_the_disk():
    """Only a power cut could tell. A closed file is still an error, and commands still sync."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(os, "fsync", os.fstat)
        yield


@pytest.fixture(scope="session")
def homes(tmp_path_factory):
    """pytest's own numbering goes through all the earlier folders for each new one."""
    return tmp_path_factory.mktemp("homes")


@pytest.fixture(autouse=True)
def home(homes, monkeypatch):
    """No test sees the user's own settings or games."""
    home = Path(tempfile.mkdtemp(dir=homes))
    monkeypatch.setenv("SCORCH_HOME", str(home))
    return home


@pytest.fixture
def scorch(capsys, tmp_path, monkeypatch):
    """Runs the command in `tmp_path`."""
    monkeypatch.chdir(tmp_path)

    def scorch(*words):
        return Outcome(main([str(word) for word in words]), *capsys.readouterr())

    return scorch


@pytest.fixture
def stand_in(tmp_path, monkeypatch):
    """A program that holds the built-in art and passes for the original."""
    program = b"\xff\xff" + b"".join(
        struct.pack("<HH", address, address + len(data) - 1) + data
        for address, data in content.memory_image(content.built_in()).items()
    )
    monkeypatch.setattr(recognition, "ORIGINAL_SHA256", hashlib.sha256(program).hexdigest())
    monkeypatch.setattr(recognition, "ORIGINAL_BYTES", len(program))
    path = tmp_path / "scorch.xex"
    path.write_bytes(program)
    return path


@pytest.fixture(scope="session")
def machine():
    return the_machine()
