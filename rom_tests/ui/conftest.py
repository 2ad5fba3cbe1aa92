import secrets
from itertools import count
from random import Random

import pytest

from atari_port.modes.classic.screens import main as screens
from atari_port.video import flickers


@pytest.fixture(autouse=True)
def _same_seed_every_run(monkeypatch):
    monkeypatch.setattr(screens, "fresh_seed", lambda: 1)
    seeds = count(1)
    monkeypatch.setattr(secrets, "randbits", lambda _: next(seeds))  # for the other modes
    monkeypatch.setattr(
        flickers, "Random", lambda seed: Random(seed or 0)
    )  # for meteors and flames
