"""Traces of whole matches: the original's state at every stop."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple, Self

from atari_port.content import ContentPack, built_in
from atari_port.core import CONTINUE, Command, Game, Phase, Setup
from atari_port.core.setup_json import setup_from_json
from atari_port.files.json_input import Field
from atari_port.modes.classic.mode import CLASSIC
from atari_port.modes.classic.rules.simulation import WAITS_FOR_NOBODY
from atari_port.session.match_file import match_to_json
from rom_tests.support.comparing import observation
from rom_tests.support.comparing.state import State
from rom_tests.support.golden import FIXTURES, records, script
from rom_tests.support.golden.verdict import require_same
from rom_tests.support.rig import Machine, Original


@dataclass(frozen=True)
class Recipe:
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
            "match": match_to_json(CLASSIC, self.setup),
            "joystick": self.joystick,
            "turns": self.turns,
            "commands": script.unparse(self.commands),
        }

    def path(self, fixtures: Path = FIXTURES) -> Path:
        return fixtures / "matches" / f"{self.name}{records.SUFFIX}"


class Step(NamedTuple):
    """A command, and where it left the original."""

    command: Command
    turn: int  # how many have begun
    frame: int
    state: State


def observe(match: Recipe, machine: Machine, content: ContentPack) -> Iterator[Step]:
    """Play the match on the original. The port has no part in this."""
    original = Original(machine, match.setup, content, drawing=True, joystick=match.joystick)
    pending = iter(match.commands)
    while original.phase is not Phase.GAME_OVER:
        command = CONTINUE if original.phase in WAITS_FOR_NOBODY else next(pending, None)
        if command is None or (original.phase is Phase.TURN and original.turns == match.turns):
            return
        seen = observation.of_original(original, command)
        yield Step(command, original.turns, original.stop.frame, seen)


def capture(match: Recipe, machine: Machine, fixtures: Path) -> None:
    states = (
        {"command": script.spell(command), "turn": turn, "frame": frame} | state
        for command, turn, frame, state in observe(match, machine, built_in())
    )
    records.write(match.path(fixtures), records.pack(states, {}))


def load(match: Recipe) -> Iterator[Step]:
    for state in records.unpack(records.read(match.path()), {}):
        [command] = script.parse(state.pop("command"))
        yield Step(command, state.pop("turn"), state.pop("frame"), state)


def check(name: str, game: Game, steps: Iterable[Step]) -> None:
    """Give the port each step's command, and require that it arrives where the original did."""
    for step in steps:
        actual = observation.of_port(game, game.record(step.command))
        where = f"{name}, turn {step.turn}, {script.spell(step.command)} (frame {step.frame})"
        require_same(where, step.state, actual)
