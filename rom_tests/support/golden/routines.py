"""The 6502 routine that each of the core's probes mirrors, and how to call it."""

from collections.abc import Sequence
from typing import NamedTuple

from atari_port.core import Game, Phase, _probe
from atari_port.core.items import ITEMS_BY_NAME
from rom_tests.support.comparing import observation
from rom_tests.support.comparing.state import State
from rom_tests.support.golden import vu_meter
from rom_tests.support.rig import Original

_MIRV = ITEMS_BY_NAME["MIRV"].number
_WORDS = ("xdraw", "ydraw", "xbyte", "ybyte", "LineLength", "Force")
_AT, _TO = ("xdraw", "ydraw"), ("xbyte", "ybyte")


class Routine(NamedTuple):
    """X is always the mover, and A its level unless it is an argument."""

    label: str
    arguments: tuple[str, ...] = ()  # variables, in the order of native/classic/probe.h
    results: tuple[str, ...] = ()
    fixed: tuple[tuple[str, int], ...] = ()  # what every caller in the game has set


ROUTINES = {
    "draw_tanks": Routine("drawtanks"),
    "draw_tank": Routine("PutTankNr"),
    "erase_tank": Routine("ClearTankNr"),
    "line": Routine("draw", (*_AT, *_TO, "color"), fixed=(("drawFunction", 0),)),
    "measure": Routine(
        "draw", (*_AT, *_TO), ("LineLength",), (("drawFunction", 0x80), ("color", 1))
    ),
    "circle": Routine("circle", (*_AT, "radius", "color")),
    "hit_test": Routine("CheckCollisionWithTank", _AT, ("HitFlag",), (("HitFlag", 0),)),
    "blast": Routine("xmissile", (*_AT, "ExplosionRadius")),
    "detonate": Routine("ExplosionDirect", (*_AT, "A")),
    "fly": Routine("Flight", ("Angle",), ("HitFlag", "Force", "LeapFrogAngle", *_AT)),
    "settle": Routine("SoilDown"),
    "fall": Routine("TankFalls"),
    "plan": Routine("ArtificialIntelligence", results=("NewAngle",)),
    "shop": Routine("PurchaseAI"),
    "pay": Routine("CalculateGains"),
    "rank": Routine("SortSequence"),
    "wind": Routine("GetRandomWind"),
    "lay_out": Routine("RoundInit"),
}


def on_original(original: Original, name: str, arguments: Sequence[int]) -> State:
    if name in vu_meter.STEPS:
        return vu_meter.on_original(original, name, *arguments)
    machine, routine = original.machine, ROUTINES[name]
    mover = machine.peek("TankNr")
    given = {"A": machine.peek("skilltable", mover)} | dict(routine.fixed)
    given |= zip(routine.arguments, arguments, strict=True)
    accumulator = given.pop("A")
    for label, value in given.items():
        machine.poke_number(label, value, 1 + (label in _WORDS))
    stop = original.call(routine.label, a=accumulator, x=mover)
    results = [machine.peek_number(label, 1 + (label in _WORDS)) for label in routine.results]
    return _with_results(observation.of_stop(original, stop, Phase.AIM), name, results)


def on_port(game: Game, name: str, arguments: Sequence[int]) -> State:
    if name in vu_meter.STEPS:
        return vu_meter.on_port(game, name, *arguments)
    timeline, values = _probe.call(game, name, arguments)
    results = [value & 0xFFFF for value in values[: len(ROUTINES[name].results)]]
    return _with_results(observation.of_port(game, timeline), name, results)


def _with_results(state: State, name: str, values: list[int]) -> State:
    """A miss has no place where it ends, and a MIRV has five."""
    if name == "fly" and (values[0] == 0 or state["weapon"][state["mover"]] == _MIRV):
        values = values[:3]
    return state | {"results": values}
