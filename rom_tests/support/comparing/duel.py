"""Playing a match on the original and the port side by side, until they differ."""

from collections.abc import Callable
from dataclasses import dataclass, field

import numpy as np

from atari_port.content import ContentPack
from atari_port.core import CONTINUE, Command, Game, Phase, Setup, Timeline
from atari_port.emulator.original import Stop
from atari_port.modes.classic.rules.simulation import WAITS_FOR_NOBODY
from rom_tests.support.comparing import state, writes
from rom_tests.support.rig import Machine, Original

Decider = Callable[[Game], Command | None]  # None ends the comparison


@dataclass
class Outcome:
    commands: list[Command] = field(default_factory=list)
    turns: int = 0
    writes: int = 0
    frames: int = 0
    difference: str | None = None


def compare_match(
    machine: Machine,
    setup: Setup,
    content: ContentPack,
    decide: Decider = lambda _: None,
    *,
    joystick: bool = False,
) -> Outcome:
    """Compare the state at every stop, and in between every change to the playfield, in order."""
    original, game = Original(machine, setup, content, joystick=joystick), Game(setup, content)
    outcome = Outcome()
    while game.phase is not Phase.GAME_OVER and not outcome.difference:
        command = CONTINUE if game.phase in WAITS_FOR_NOBODY else decide(game)
        if command is None:
            break
        outcome.commands.append(command)
        timeline, stop = game.record(command), original.apply(command)
        expected = state.of_original(stop, machine.labels, len(setup.players))
        problems = state.differences(expected, state.of_port(game))
        # The first round is drawn over the options screen, and game over clears the last.
        if outcome.turns and stop.phase is not Phase.GAME_OVER:
            problems += _first_wrong_write(stop, timeline, machine.address("display"))
            outcome.writes += len(stop.changes)
        if problems:
            where = f"turn {outcome.turns}, command {len(outcome.commands)} ({command.action.name})"
            outcome.difference = f"{where}: {'; '.join(problems)}"
        outcome.turns += game.phase is Phase.TURN
        outcome.frames = stop.frame
    return outcome


def _first_wrong_write(stop: Stop, timeline: Timeline, display: int) -> list[str]:
    expected, actual = writes.of_original(stop.changes, display), writes.of_port(timeline.events)
    if np.array_equal(expected, actual):
        return []
    shared = min(len(expected), len(actual))
    wrong = np.flatnonzero((expected[:shared] != actual[:shared]).any(axis=1))
    index = int(wrong[0]) if len(wrong) else shared
    want, got = (
        [
            f"x {offset % 40 * 8} y {offset // 40} = {value:08b}"
            for offset, value in side[index:][:1]
        ]
        or ["nothing"]
        for side in (expected, actual)
    )
    return [f"write {index + 1} of {len(expected)}: original {want[0]}, port {got[0]}"]
