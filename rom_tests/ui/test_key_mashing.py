"""Whatever is pressed, wherever, the game goes on and can be painted."""

import random

import pytest
from ui_desk import Desk

from atari_port.core import ITEMS, Level, Options, Phase, Player, Setup
from atari_port.ui.controls import DEFAULT_BUTTONS, DEFAULT_KEYS
from atari_port.ui.devices import Reading, Switch
from atari_port.ui.settings_file import SettingsFile

SWITCHES = [
    *map(Switch, DEFAULT_KEYS),
    *map(Switch, ["up", "down", "space", "return", "f4"] * 4),
    *(Switch(name, slot) for name in DEFAULT_BUTTONS for slot in (0, 5)),
]


def mash(desk, seed, frames):
    """Return the phases that were reached."""
    chance, held, phases = random.Random(seed), set(), set()
    for frame in range(frames):
        held = {switch for switch in sorted(held, key=str) if chance.random() < 0.8}
        pressed = tuple(chance.choices(SWITCHES, k=chance.choice((0, 0, 0, 1, 2))))
        held.update(pressed)
        desk.app.update(Reading(pressed, frozenset(held), chance.random() < 0.1))
        if desk.host.dialogs or frame % 5 == 0:
            view = desk.settings.shown_view
            assert desk.app.paint().shape == (view.height, view.width)
        if desk.app.flow.match:
            phases.add(desk.game.phase)
    return phases


@pytest.mark.parametrize("seed", range(2))
def test_mashing_from_the_title_leaves_settings_that_can_be_read(seed):
    desk = Desk()
    mash(desk, seed, 2000)
    assert SettingsFile().settings == desk.settings
    assert desk.host.warning is None


def test_mashing_in_matches_with_every_item():
    rich = Player(Level.HUMAN, {item.name: 9 for item in ITEMS})
    phases = set()
    for seed in range(6):
        desk = Desk(Setup(seed, Options(), (rich, rich, Player(Level.UNKNOWN)))).skip_shops()
        desk.use(("Hovercraft", "Spy Hard", "Lazy Darwin")[seed % 3])
        phases |= mash(desk, seed, 500)
        desk.settings.keys = desk.settings.buttons = {}
        desk.app.update(Reading())
    assert {Phase.AIM, Phase.HOVER, Phase.SPY, Phase.INVENTORY} <= phases
