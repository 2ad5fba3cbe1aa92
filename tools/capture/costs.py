"""Measures what the original's routines cost, and rewrites native/engine/costs.h.

It needs a libatari800 that was compiled with MONITOR_PROFILE, which counts every instruction.
"""

import argparse
from collections.abc import Mapping
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from atari_port import content
from atari_port.core import CONTINUE, Game, Phase
from atari_port.modes.classic.rules.simulation import WAITS_FOR_NOBODY
from rom_tests.support.random_play import RandomPlayer, random_setup
from rom_tests.support.rig import Machine, Original, run_tool, the_machine
from tools.measure import profile

HEADER = Path(__file__).parents[2] / "native" / "engine" / "costs.h"
_SEEDS = range(24)

# A cost is the cycles spent in some spans of code, per execution of one label. A span is written
# "first-end" and leaves out `end` and whatever it calls. ".X" is a label inside the first routine.
# Addresses stand where the source has no label.
COSTS = {
    "CLIP": ("plot", "plot-.MakePlot"),
    "PIXEL": ("plot.MakePlot", "plot.MakePlot-ExPlot"),
    "PEEK": ("point_plot", "point_plot-drawmountains"),
    "DOT_LIFT": ("unPlot.unPlotAfterX", "unPlot-.MakeUnPlot"),
    "DOT": ("unPlot.MakeUnPlot", "unPlot.MakeUnPlot-plot"),
    "CLEAR_BYTE": ("ClearScreen.loop", "ClearScreen-GenerateLineTable"),
    "STENCIL": ("TypeChar.Fast", "TypeChar-.MakeMask00", "TypeChar.MaskOK00-PutChar4x4"),
    "STENCIL_SHIFT": ("TypeChar.MakeMask00", "TypeChar.MakeMask00-.MaskOK00"),
    "LINE_CLIP": ("draw", "draw-.DrawOnTheScreen"),
    "LINE_SETUP": (
        "draw.DrawOnTheScreen",
        "draw.DrawOnTheScreen-.DrawLoop",
        "draw.EndOfDraw-circle",
    ),
    "LINE_PIXEL": (
        "draw.DrawLoop",
        "draw.DrawLoop-.DrawCheck",
        "draw.MeasureVisualisation-.EndOfDraw",
    ),
    "LINE_PROBE": ("draw.DrawCheck", "draw.DrawCheck-.MeasureVisualisation"),
    "CIRCLE": ("circle", "circle-.circleloop", "circle.endcircleloop-.not_endcircleloop"),
    "CIRCLE_STEP": (
        "circle.not_endcircleloop",
        "circle.circleloop-.endcircleloop",
        "circle.not_endcircleloop-placetanks",
    ),
    "GLYPH": (
        "PutChar4x4.Fast",
        "PutChar4x4-.MakeMask01",
        "PutChar4x4.MaskOK01-ClearScreen",
        "TypeLine4x4-_packed_get5bits",
    ),
    "GLYPH_SHIFT": ("PutChar4x4.MakeMask01", "PutChar4x4.MakeMask01-.MaskOK01"),
    "UNPACK": ("_packed_get5bits", "_packed_get5bits-AreYouSure"),
    "LINE_SEARCH": ("_calc_packed_display.next_record", "_calc_packed_display-draw"),
    "TEXT_COLUMN": (
        "Calculate4x4TextPosition.DOTLowestMountainValueLoop",
        "DisplayOffensiveTextNr-TypeLine4x4",
    ),
    "TANK": (
        "DrawTankNr.SkipHidingPM",
        "ClearTanks-DrawTankNr.No5thTank",
        "DrawTankNr.noTankNoPM-FlashTank",
    ),
    "TINT": ("DrawTankNr.NoMissile", "DrawTankNr.No5thTank-.noTankNoPM"),
    "SHIELD": ("DrawTankShield", "DrawTankShield-DrawTankParachute"),
    "BARREL": ("DrawBarrel", "SetupXYdraw-DrawBarrel.barrelLoop"),
    "BARREL_PIXEL": ("DrawBarrel.barrelLoop", "DrawBarrel.barrelLoop-PMoutofScreen"),
    "HIT_TEST": (
        "CheckCollisionWithTank.CheckCollisionWithTankLoop",
        "CheckCollisionWithTank-CalculateExplosionRange0",
    ),
    "FALL_STEP": ("TankFalls.TankFallsX", "TankFalls-ClearPMmemory"),
    "TERRAIN_COLUMN": (
        "calculatemountains.OnePart",
        "calculatemountains-CheckMaxMountain",
        "placetanks.CheckTank-ClearTanks",
    ),
    "MOUNTAIN_COLUMN": (
        "drawmountains.DrawMountainLine",
        "drawmountains-$7E16",
        "$7E31-$7E40",
        "$7E5A-$7E68",
        "$7E7F-CalcAndDrawMountains.ColumnLoop",
        "$7EF3-SoilDownTurbo",
    ),
    "MOUNTAIN_PIXEL": ("$7E40", "$7E40-$7E5A"),
    "SKY_BYTE": ("$7E16", "$7E16-$7E31"),
    "GROUND_BYTE": ("$7E68", "$7E68-$7E7F"),
    "FAST_SOIL_ROW": ("CalcAndDrawMountains.ColumnLoop", "$7ECF-$7EE5", "$7EEB-$7EF3"),
    "FAST_SOIL_SKY": ("$7EE5", "$7EE5-$7EEB"),
    "SOIL_SCAN": ("SoilDown.NextPoint1", "SoilDown.NextColumn1-.MainFallout2"),
    "SOIL_COLUMN": (
        "SoilDown.FalloutOfLine",
        "SoilDown.MainFallout2-$780A",
        "SoilDown.ColumnIsReady-.NothingToFall",
    ),
    "SOIL_PROBE": ("$780A", "$780A-$7818"),
    "SOIL_MOVE": ("$7818", "$7818-SoilDown.ColumnIsReady"),
    "KEY_CHECK": ("CheckExitKeys", "CheckStartKey-DLIinterruptGraph"),
    "LAUNCH": ("Flight.RepeatFlight", "Flight-.Loopi", "Flight.Hit-SecondFlight"),
    "FLIGHT_STEP": ("Flight.Loopi", "Flight.Loopi-.Hit", "MakeWalls-WhiteFlag"),
    "WARHEAD_STEP": ("MIRVdownLoop.MIRVXonscreen", "MIRVdownLoop-MakeWalls"),
    "FLAME": ("xnapalm.RepeatFlame", "xnapalm-babyroller"),
    "BITE": ("xdigger.DiggerCharacter", "xdigger-dirtclod"),
    "LIQUID_DROP": (
        "liquiddirt.RepeatFill",
        "liquiddirt-.RollinContinuesLiquid",
        "liquiddirt.FillNow-laser",
        "checkRollDirection-ofdirt",
    ),
    "LIQUID_STEP": (
        "liquiddirt.RollinContinuesLiquid",
        "liquiddirt.RollinContinuesLiquid-.FillNow",
    ),
    "WEDGE_PIXEL": ("ofdirt.NextLine", "ofdirt-punch"),
    "SNOW_BYTE": ("AtomicWinter.InverseScreenByte", "AtomicWinter-Explosion"),
    "STATUS": (
        "DisplayStatus",
        "PutTankNameOnScreen-DisplayStatus.displayAngle",
        "DisplayWeaponName-_calc_inverse_display",
    ),
    "NAME_SEARCH": ("_calc_inverse_display.loop", "_calc_inverse_display-_calc_packed_display"),
    "DIGIT": ("displaybyte.NextDigit2", "displaybyte-GameOverScreen"),
    "LONG_DIGIT": ("displaydec5.NextDigit", "displaydec5-displaybyte"),
    "COPY_BYTE": ("CopyFromROM+2", "CopyFromROM-GetKey"),
    "PURCHASE": ("TryToPurchaseOnePiece", "TryToPurchaseOnePiece-ShooterPurchase"),
    "FORCE_DRAW": ("RandomizeForce", "RandomizeForce-.LimitForce"),
}


def _address(machine: Machine, label: str) -> int:
    name, _, offset = label.partition("+")
    return int(name[1:], 16) if name.startswith("$") else machine.address(name) + int(offset or 0)


def _span(machine: Machine, text: str) -> slice:
    first, end = text.split("-")
    end = first.partition(".")[0] + end if end.startswith(".") else end
    return slice(_address(machine, first), _address(machine, end))


def _profile(machine: Machine) -> NDArray[np.uint64]:
    """Executions and cycles at each address, over matches of every kind."""
    counters = profile.counters(machine)
    counters[:] = 0
    for seed in _SEEDS:
        setup, player = random_setup(seed, humans=seed % 6 == 0), RandomPlayer(seed)
        game, original = (
            Game(setup, content.built_in()),
            Original(machine, setup, content.built_in()),
        )
        while game.phase is not Phase.GAME_OVER:
            command = CONTINUE if game.phase in WAITS_FOR_NOBODY else player(game)
            game.apply(command)
            original.apply(command)
    return counters


def _measure(machine: Machine) -> dict[str, int]:
    executions, cycles = _profile(machine).T
    return {
        name: round(
            sum(int(cycles[_span(machine, span)].sum()) for span in spans)
            / int(executions[_address(machine, unit)])
        )
        for name, (unit, *spans) in COSTS.items()
    }


def _rewrite_header(costs: Mapping[str, int]) -> None:
    start, rest = HEADER.read_text(encoding="utf-8").split("enum {\n", 1)
    rows = "".join(f"    COST_{name} = {cycles},\n" for name, cycles in costs.items())
    HEADER.write_text(f"{start}enum {{\n{rows}{rest[rest.index('};') :]}", "utf-8")
    print(rows, end="")


def _run(_: argparse.Namespace) -> bool:
    _rewrite_header(_measure(the_machine()))
    return True


if __name__ == "__main__":
    run_tool(argparse.ArgumentParser(description=__doc__), _run)
