"""Routine-level cases: a scene, and a few routine calls or commands from there."""

import json
from collections.abc import Iterable, Iterator
from pathlib import Path

from atari_port.content import ContentPack, built_in
from atari_port.core import HEIGHT, WIDTH, Action, Command, Game
from atari_port.emulator import OriginalHangsError
from atari_port.emulator.original import PLAYFIELD_BYTES
from atari_port.files.storage import write_atomically
from rom_tests.support.comparing import observation
from rom_tests.support.comparing.state import State
from rom_tests.support.golden import FIXTURES, records, routines, scene, script
from rom_tests.support.golden.scene import Json, Scene
from rom_tests.support.golden.verdict import DisagreementError, report_path, require_same
from rom_tests.support.rig import Machine

Case = Json  # the keys of a scene, and "steps"

HANGS: State = {"hangs": True}
WRECKED: State = {"wrecked": True}


def observe(case: Case, machine: Machine, content: ContentPack) -> list[State]:
    """What each step does on the original. The port has no part in this."""
    original = scene.on_original(Scene.from_json(case), machine, content)
    seen = []
    try:
        for step in script.parse_steps(case["steps"]):
            if isinstance(step, Command):
                seen.append(observation.of_original(original, step))
                if _sank_into_memory(step, seen[-1]):
                    return [*seen[:-1], WRECKED]
            else:
                seen.append(routines.on_original(original, *step))
    except OriginalHangsError:
        seen.append(HANGS)
    return seen


def _sank_into_memory(command: Command, state: State) -> bool:
    """A Hovercraft that lands on a full column is drawn on below the playfield, over variables."""
    depths = state.get("y")
    return command.action is Action.LAND and isinstance(depths, list) and max(depths) >= HEIGHT


def _take(game: Game, step: script.Step) -> State:
    if isinstance(step, Command):
        return observation.of_port(game, game.record(step))
    return routines.on_port(game, *step)


def check(name: str, case: Case, expected: Iterable[State], content: ContentPack) -> None:
    """Where the original hangs or wrecks its memory, the port only has to come back."""
    game = scene.on_port(Scene.from_json(case), content)
    steps = zip(script.parse_steps(case["steps"]), expected, strict=False)
    for number, (step, state) in enumerate(steps, start=1):
        actual = _take(game, step)
        if state not in (HANGS, WRECKED):
            require_same(f"{name}, step {number}, {script.spell(step)}", state, actual)


def compare(name: str, case: Case, machine: Machine, content: ContentPack) -> State:
    """Run it on both sides, and return the original's last state. A disagreement is raised."""
    expected = observe(case, machine, content)
    try:
        check(name, case, expected, content)
    except DisagreementError as error:
        file = report_path(name, ".json")
        write_atomically(file, json.dumps(case).encode())
        error.add_note(f"  keep it with: python -m tools.capture.fixtures --add {file}")
        raise
    return expected[-1]


def path(group: str, fixtures: Path = FIXTURES) -> Path:
    return fixtures / "cases" / f"{group}{records.SUFFIX}"


def capture(group: str, cases: dict[str, Case], machine: Machine, fixtures: Path) -> None:
    lines = [
        {
            "name": name,
            "case": case,
            "after": list(records.pack(observe(case, machine, built_in()), _landscape(case))),
        }
        for name, case in cases.items()
    ]
    records.write(path(group, fixtures), lines)


def load(group: str) -> Iterator[tuple[str, Case, list[State]]]:
    return map(unpacked, records.read(path(group)))


def unpacked(line: records.Record) -> tuple[str, Case, list[State]]:
    case = line["case"]
    return line["name"], case, list(records.unpack(line["after"], _landscape(case)))


def _landscape(case: Case) -> State:
    """The bulky part of the first state, which its record is a change to."""
    arranged = Scene.from_json(case)
    return {
        "terrain": arranged.ground[:WIDTH],
        "playfield": arranged.playfield[:PLAYFIELD_BYTES],
    }
