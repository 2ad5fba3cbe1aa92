"""Typing a set-up and shop choices into the original's menus."""

from atari_port.core import CHOICES, WEAPONS, Options, Player, Setup
from atari_port.core.setup import PORTS, SHAPES
from atari_port.emulator.controls import Controls, Key
from atari_port.emulator.machine import Machine

_ROWS = ("players", *CHOICES)
_TOGGLE_OF_ROW = {
    "players": "teams",
    "gravity": "fast_soil",
    "wind": "wind_each_turn",
    "mountain": "random_mountains",
    "walls": "black_hole",
}


def choose_options(machine: Machine, options: Options, players: int) -> None:
    """Set every row of the options screen, and stay on it."""
    for number, row in enumerate(_ROWS):
        wanted = players - 2 if row == "players" else options.column(row)
        steps = wanted - machine.peek("OptionsTable", number)
        machine.press(Controls(Key.RIGHT if steps > 0 else Key.LEFT), abs(steps))
        if row in _TOGGLE_OF_ROW and getattr(options, _TOGGLE_OF_ROW[row]):
            machine.press(Controls(Key.TAB))
        machine.press(Controls(Key.DOWN))


def describe_player(machine: Machine, seat: int, player: Player) -> None:
    """Fill in one player's screen, and stay on it."""
    machine.press(Controls(Key.RIGHT), player.level)
    machine.press(Controls(Key.TAB), (player.port - 1) % PORTS)
    if player.shape is not None:
        machine.press(Controls(Key.INVERSE), (player.shape - 1 - seat) % SHAPES)
    for letter in player.name.lower():
        machine.press(Controls(letter))


def enter_setup(machine: Machine, setup: Setup) -> None:
    """From the options screen to just before the last player's Return."""
    choose_options(machine, setup.options, len(setup.players))
    for seat, player in enumerate(setup.players):
        machine.press(Controls(Key.RETURN))
        describe_player(machine, seat, player)


def keys_to_item(machine: Machine, item: int) -> list[Key]:
    """The keys that bring a list's pointer nearer to an item: none if it is there."""
    defensive = item >= len(WEAPONS)
    if bool(machine.peek("WhichList")) != defensive:
        return [Key.LEFT]
    count = machine.peek("HowManyOnTheListDef" if defensive else "HowManyOnTheListOff")
    table = "IndexesOfWeaponsL2" if defensive else "IndexesOfWeaponsL1"
    row = [machine.peek(table, row) for row in range(count)].index(item)
    steps = row - machine.peek("PositionOnTheList")
    return [Key.DOWN if steps > 0 else Key.UP] * abs(steps)
