"""Commands and routine calls as text, such as `BUY Nuke, LEAVE*2, FIRE` or `blast 160 99 17`."""

from collections.abc import Iterable
from itertools import groupby
from typing import NamedTuple

from atari_port.core import ITEMS, Action, Command
from atari_port.core.items import ITEMS_BY_NAME


class Call(NamedTuple):
    routine: str
    arguments: tuple[int, ...]


Step = Command | Call


def spell(step: Step) -> str:
    if isinstance(step, Call):
        return " ".join([step.routine, *map(str, step.arguments)])
    takes_item = step.action in (Action.BUY, Action.ACTIVATE)
    return step.action.name + (f" {ITEMS[step.item].name}" if takes_item else "")


def unparse(steps: Iterable[Step]) -> str:
    runs = ((word, len(list(run))) for word, run in groupby(map(spell, steps)))
    return ", ".join(word if count == 1 else f"{word}*{count}" for word, count in runs)


def parse_steps(script: str) -> list[Step]:
    steps = []
    for entry in filter(None, script.split(", ")):
        words, _, count = entry.partition("*")
        steps += [_step(*words.split(" ", 1))] * int(count or 1)
    return steps


def parse(script: str) -> list[Command]:
    """A script that has no calls."""
    return [step for step in parse_steps(script) if isinstance(step, Command)]


def _step(verb: str, rest: str = "") -> Step:
    if verb.islower():
        return Call(verb, tuple(map(int, rest.split())))
    return Command(Action[verb], ITEMS_BY_NAME[rest].number if rest else 0)
