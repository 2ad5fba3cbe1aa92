"""Whatever is pressed, wherever, the game goes on and can be painted."""

import random
from pathlib import Path

import pytest
from ui_desk import Desk

from atari_port.core import ITEMS, Level, Options, Phase, Player, Setup
from atari_port.ui.input.controls import DEFAULT_BUTTONS, DEFAULT_KEYS
from atari_port.ui.input.reading import Reading, Switch
from atari_port.ui.settings.file import SettingsFile

SWITCHES = [
    *map(Switch, DEFAULT_KEYS),
    *map(Switch, ["up", "down", "space", "return", "f4"] * 4),
    *(Switch(name, slot) for name in DEFAULT_BUTTONS for slot in (0, 5)),
]


@pytest.fixture(autouse=True)
def _clips_take_no_time(monkeypatch):
    monkeypatch.setattr("rom_tests.support.desk_platform.fulfil", lambda order: Path())


def mash(desk, seed, frames):
    chance, held = random.Random(seed), set()
    for frame in range(frames):
        held = {switch for switch in sorted(held, key=str) if chance.random() < 0.8}
        pressed = tuple(chance.choices(SWITCHES, k=chance.choice((0, 0, 0, 1, 2))))
        held.update(pressed)
        desk.app.update(Reading(pressed, frozenset(held), chance.random() < 0.1))
        if frame % 8 == 0:
            view = desk.settings.shown_view
            assert desk.app.paint().shape == (view.height, view.width)


@pytest.mark.parametrize("seed", range(2))
def test_mashing_from_the_title_leaves_settings_that_can_be_read(seed):
    desk = Desk()
    mash(desk, seed, 1200)
    assert SettingsFile().settings == desk.settings
    assert desk.host.warning is None


@pytest.mark.parametrize(
    ("item", "phase"),
    [("Hovercraft", Phase.HOVER), ("Spy Hard", Phase.SPY), ("Lazy Darwin", Phase.AIM)],
)
def test_mashing_in_a_match_with_every_item(item, phase):
    rich = Player(Level.HUMAN, {item.name: 9 for item in ITEMS})
    desk = Desk(Setup(1, Options(), (rich, rich, Player(Level.UNKNOWN)))).skip_shops()
    desk.use(item)
    if phase is Phase.HOVER:
        desk.play("space")
    assert desk.game.phase is phase
    mash(desk, item, 600)
    assert Desk().host.warning is None  # the settings and the save can both be read
