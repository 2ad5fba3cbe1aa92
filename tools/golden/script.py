"""People's commands as text, such as `BUY Nuke, LEAVE*2, ANGLE_LEFT*14, FIRE`."""

from collections.abc import Iterable
from itertools import groupby

from atari_port.core import ITEMS, Action, Command
from atari_port.core.items import ITEMS_BY_NAME


def spell(command: Command) -> str:
    takes_item = command.action in (Action.BUY, Action.ACTIVATE)
    return command.action.name + (f" {ITEMS[command.item].name}" if takes_item else "")


def unparse(commands: Iterable[Command]) -> str:
    runs = ((spell(command), len(list(run))) for command, run in groupby(commands))
    return ", ".join(word if count == 1 else f"{word}*{count}" for word, count in runs)


def parse(script: str) -> list[Command]:
    commands = []
    for entry in filter(None, script.split(", ")):
        word, _, count = entry.partition("*")
        action, _, item = word.partition(" ")
        command = Command(Action[action], ITEMS_BY_NAME[item].number if item else 0)
        commands += [command] * int(count or 1)
    return commands
