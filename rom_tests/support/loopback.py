"""The pytest plugin that keeps every test, and every process that it starts, on loopback."""

import importlib
import os
from collections.abc import Iterator
from pathlib import Path

import pytest

from atari_port.net import membership
from atari_port.net.invite import LOOPBACK, Address

_GUARD = Path(__file__).with_name("guard")


def pytest_configure(config: pytest.Config) -> None:
    """Before any test is collected, so that it also holds for imports and shared fixtures."""
    patch = pytest.MonkeyPatch()
    config.add_cleanup(patch.undo)
    patch.syspath_prepend(_GUARD)
    patch.setenv("PYTHONPATH", str(_GUARD), prepend=os.pathsep)
    importlib.import_module("loopback_guard")


@pytest.fixture(autouse=True)
def loopback_only(
    tmp_path_factory: pytest.TempPathFactory, monkeypatch: pytest.MonkeyPatch
) -> Iterator[None]:
    report = tmp_path_factory.getbasetemp() / "listeners.txt"
    report.write_text("")
    monkeypatch.setenv(importlib.import_module("loopback_guard").REPORT, str(report))
    monkeypatch.setattr(
        membership, "HOSTS_ADDRESS", Address(LOOPBACK, 0)
    )  # random keys can reach Host
    yield
    if addresses := report.read_text():
        pytest.fail(f"the test would have listened beyond loopback, on {addresses}")
