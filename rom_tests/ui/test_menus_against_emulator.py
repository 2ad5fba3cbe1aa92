"""The same random keys in the original's menus and in the port's."""

import random
from itertools import filterfalse

import pytest
from ui_desk import Desk, duel

from atari_port.content import built_in
from atari_port.core import CHOICES, CONTINUE, ITEMS, TOGGLES, WEAPONS, Level, screen_codes
from atari_port.emulator.controls import Controls, Key
from atari_port.modes.classic.pictures.pages.options import OPTION_ROWS
from rom_tests.support.rig import Original

pytestmark = pytest.mark.emulator

ARROWS = ["up", "down", "left", "right"]
SPECIAL_KEYS = {key.name.lower(): key for key in Key} | {"backquote": Key.INVERSE, "period": "."}
TOGGLE_LABELS = ("TeamGame", "WindChangeInRound", "FastSoilDown", "RandomMountains", "BlackHole")


def type_on_both(machine, desk, names):
    for name in names:
        machine.press(Controls(SPECIAL_KEYS.get(name, name)))
        desk.tap(name)
        yield name


def random_keys(seed, names, count=300):
    return random.Random(seed).choices(names, k=count)


def peek_all(machine, label, count):
    return [machine.peek(label, offset) for offset in range(count)]


@pytest.mark.parametrize("seed", range(2))
def test_options(machine, seed):
    machine.reset(built_in())
    desk = Desk()
    desk.choose("Play")

    def asks_for_a_short_game(name):
        page = desk.page
        return (name, OPTION_ROWS[page.row], page.options.rounds) == ("left", "rounds", 10)

    names = random_keys(seed, [*ARROWS, *ARROWS, "tab", "g"], 600)
    for _ in type_on_both(machine, desk, filterfalse(asks_for_a_short_game, names)):
        page = desk.page
        columns = [page.player_count - 2, *map(page.options.column, CHOICES)]
        assert columns == peek_all(machine, "OptionsTable", len(columns))
        assert (page.row, desk.settings.colours) == (
            machine.peek("OptionsY"),
            machine.peek("GradientNr"),
        )
        toggles = [getattr(page.options, toggle) for toggle in TOGGLES]
        assert toggles == [bool(machine.peek(label)) for label in TOGGLE_LABELS]


@pytest.mark.parametrize("seed", range(2))
def test_player(machine, seed):
    machine.reset(built_in())
    machine.press(Controls(Key.RETURN))
    desk = Desk()
    desk.choose("Play")
    desk.tap("return")
    names = [*ARROWS, *"agmz07", "period", "space", "tab", "backquote", *["backspace"] * 7]
    for _ in type_on_both(machine, desk, random_keys(seed, names)):
        page = desk.page
        name = bytes(code & 0x7F for code in peek_all(machine, "NameAdr", 8))
        assert (page.name, page.cursor) == (
            screen_codes.decode(name),
            machine.peek("PositionInName"),
        )
        assert page.level is Level(machine.peek("DifficultyLevel"))
        assert [page.port - 1, page.shape - 1] == [
            machine.peek("JoyNumber"),
            machine.peek("TankShape"),
        ]


def assert_same_list(machine, page):
    defences = bool(machine.peek("WhichList"))
    count = machine.peek("HowManyOnTheListDef" if defences else "HowManyOnTheListOff")
    numbers = peek_all(machine, "IndexesOfWeaponsL2" if defences else "IndexesOfWeaponsL1", count)
    assert [item.number for item in page.items] == numbers
    assert page.cursor == machine.peek("PositionOnTheList")
    assert page.offset == (0 if defences else machine.peek("OffsetDL1"))


@pytest.mark.parametrize("seed", range(3, 6))
def test_shop_and_inventory(machine, seed):
    setup = duel({item.name: 5 for item in ITEMS[: 20 + seed]}, cash="20K", seed=seed)
    Original(machine, setup, built_in()).apply(CONTINUE)
    desk = Desk(setup)
    desk.settle()
    browsing = ["tab", "left", *["up", "down", "down"] * 8]
    for _ in type_on_both(machine, desk, random_keys(seed, [*browsing, "space", "right"])):
        assert_same_list(machine, desk.page)

    def press(name):
        next(type_on_both(machine, desk, [name]))
        desk.settle()

    for _ in range(4):
        press("return")
    for attempt in range(6):
        # The original may find the weapon in use in what is left of an earlier, longer list.
        machine.poke("IndexesOfWeaponsL1", bytes(len(WEAPONS)))
        press("i")
        assert_same_list(machine, desk.page)
        for _ in type_on_both(machine, desk, random_keys(seed + attempt, browsing, 30)):
            assert_same_list(machine, desk.page)
        press("space" if desk.host.stage.topic() in WEAPONS else "return")
