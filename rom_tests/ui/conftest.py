import pytest

from atari_port.ui import flow


@pytest.fixture(autouse=True)
def _same_seed_every_run(monkeypatch):
    monkeypatch.setattr(flow, "fresh_seed", lambda: 1)
