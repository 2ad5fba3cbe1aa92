"""Traces of whole matches: the original's state at every stop."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple, Self

from atari_port.content import ContentPack, built_in
from atari_port.core import CONTINUE, Command, Game, Phase, Setup
from atari_port.json_input import Field
from atari_port.match_file import setup_from_json, setup_to_json
from atari_port.turn_log import WAITS_FOR_NOBODY
from tools.golden import FIXTURES, records, script
from tools.golden.verdict import require_same
from tools.rig import Machine, Original, state, writes
from tools.rig.state import State


@dataclass(frozen=True)
class Match:
    """The inputs of a trace. It ends with the game, the commands or the last of `turns`."""

    name: str
    about: str
    setup: Setup
    commands: tuple[Command, ...] = ()  # those of people
    joystick: bool = False
    turns: int | None = None

    @classmethod
    def from_json(cls, name: str, entry: dict[str, Any]) -> Self:
        setup = setup_from_json(Field(entry["match"], name))
        commands = tuple(script.parse(entry["commands"]))
        return cls(name, entry["about"], setup, commands, entry["joystick"], entry["turns"])

    def to_json(self) -> dict[str, Any]:
        return {
            "about": self.about,
            "match": setup_to_json(self.setup),
            "joystick": self.joystick,
            "turns": self.turns,
            "commands": script.unparse(self.commands),
        }

    def path(self, fixtures: Path = FIXTURES) -> Path:
        return fixtures / "matches" / f"{self.name}{records.SUFFIX}"


class Step(NamedTuple):
    """A command, and where it left the original."""

    command: Command
    turn: int  # how many turns had begun before the command
    frame: int
    state: State


def observe(match: Match, machine: Machine, content: ContentPack) -> Iterator[Step]:
    """Play the match on the original. The port has no part in this."""
    original = Original(machine, match.setup, content, drawing=True, joystick=match.joystick)
    pending, turn = iter(match.commands), 0
    while original.phase is not Phase.GAME_OVER:
        command = CONTINUE if original.phase in WAITS_FOR_NOBODY else next(pending, None)
        if command is None or (original.phase is Phase.TURN and turn == match.turns):
            return
        turn += original.phase is Phase.TURN
        stop = original.apply(command)
        seen = state.of_original(stop, machine.labels, len(match.setup.players))
        # The first round is drawn over the options screen, and game over clears the last.
        if turn and stop.phase is not Phase.GAME_OVER:
            display = machine.address("display")
            seen["writes"] = writes.digest(writes.of_original(stop.changes, display))
        yield Step(command, turn, stop.frame, seen)


def capture(match: Match, machine: Machine, fixtures: Path) -> None:
    lines: list[records.Record] = []
    known: State = {}
    for step in observe(match, machine, built_in()):
        line = {"command": script.spell(step.command), "turn": step.turn, "frame": step.frame}
        line["state"] = records.changes(known, step.state)
        known |= step.state
        if unknown := [name for name in known if name not in step.state]:
            line["without"] = unknown
        lines.append(line)
    records.write(match.path(fixtures), lines)


def load(match: Match) -> Iterator[Step]:
    known: State = {}
    for line in records.read(match.path()):
        known = records.changed(known, line["state"])
        seen = known.copy()
        for name in line.get("without", ()):
            del seen[name]
        yield Step(script.parse(line["command"])[0], line["turn"], line["frame"], seen)


def check(name: str, game: Game, steps: Iterable[Step]) -> None:
    """Give the port each step's command, and require that it arrives where the original did."""
    for step in steps:
        events = game.record(step.command).events
        actual = state.of_port(game) | {"writes": writes.digest(writes.of_port(events))}
        where = f"{name}, turn {step.turn}, {script.spell(step.command)} (frame {step.frame})"
        require_same(where, step.state, actual)
