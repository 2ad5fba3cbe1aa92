import pytest

from atari_port.modes.classic.stages import screens


@pytest.fixture(autouse=True)
def _same_seed_every_run(monkeypatch):
    monkeypatch.setattr(screens, "fresh_seed", lambda: 1)
