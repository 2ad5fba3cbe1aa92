"""For the project's own tests: one routine of the core at a time. See `native/classic/probe.h`."""

from collections.abc import Sequence

from atari_port.core._native import ffi, lib
from atari_port.core.game import Game
from atari_port.core.screen import Timeline


def call(game: Game, routine: str, arguments: Sequence[int]) -> tuple[Timeline, list[int]]:
    number = getattr(lib, f"SCORCH_PROBE_{routine.upper()}")
    values = f"int[{lib.SCORCH_PROBE_VALUES}]"
    given, results = ffi.new(values, list(arguments)), ffi.new(values)
    timeline = game._record(lambda out: lib.scorch_probe(game.native, number, given, results, out))
    return timeline, list(results)
