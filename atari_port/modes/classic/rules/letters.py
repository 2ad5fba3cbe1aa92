"""The commands as a replay spells them: a letter, and then an item's number unless it is 0."""

from atari_port.core import ITEMS, Action, Command

_LETTERS = {
    Action.CONTINUE: "c",
    Action.ANGLE_LEFT: "l",
    Action.ANGLE_RIGHT: "r",
    Action.ANGLE_LEFT_FAST: "L",
    Action.ANGLE_RIGHT_FAST: "R",
    Action.FORCE_UP: "u",
    Action.FORCE_DOWN: "d",
    Action.FORCE_UP_FAST: "U",
    Action.FORCE_DOWN_FAST: "D",
    Action.NEXT_WEAPON: "w",
    Action.PREVIOUS_WEAPON: "W",
    Action.OPEN_INVENTORY: "i",
    Action.TOGGLE_DEBUG: "v",
    Action.FIRE: "f",
    Action.BUY: "b",
    Action.ACTIVATE: "a",
    Action.LEAVE: "x",
    Action.SPY_NEXT: "s",
    Action.HOVER_LEFT: "h",
    Action.HOVER_RIGHT: "H",
    Action.LAND: "g",
    Action.ASK_QUIT: "q",
    Action.END_GAME: "Q",
    Action.TAKE_SEAT: "t",
}
COMMANDS = {
    f"{letter}{spelling}": Command(action, number)
    for action, letter in _LETTERS.items()
    for number in range(len(ITEMS))
    for spelling in (number or "", number, f"{number:02}")
}


def spell(command: Command) -> str:
    return f"{_LETTERS[command.action]}{command.item or ''}"
