"""All that is compared after a command: the state, and the writes and sounds that led to it."""

from atari_port.core import Command, EventKind, Game, Phase, Timeline
from atari_port.emulator.original import Stop
from rom_tests.support.comparing import sounds, state, writes
from rom_tests.support.comparing.state import State
from rom_tests.support.rig import Original


def of_stop(original: Original, stop: Stop, given_in: Phase) -> State:
    machine = original.machine
    seen = state.of_original(stop, machine.labels, len(original.setup.players))
    seen |= sounds.of_original(stop.sounds, given_in)
    # The first round is drawn over the options screen, and game over clears the last.
    if original.turns == 0 or stop.phase is Phase.GAME_OVER:
        del seen["sound_places"]
    else:
        seen["writes"] = writes.digest(writes.of_original(stop.changes, machine.address("display")))
    return seen


def of_original(original: Original, command: Command) -> State:
    """Give the command."""
    given_in = original.phase
    stop = original.apply(command)
    if stop.phase is Phase.GAME_OVER:
        stop = original.hear(EventKind.TUNE)
    return of_stop(original, stop, given_in)


def of_port(game: Game, timeline: Timeline) -> State:
    digest = writes.digest(writes.of_port(timeline.events))
    return state.of_port(game) | sounds.of_port(timeline.events) | {"writes": digest}
