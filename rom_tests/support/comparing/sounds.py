"""The effects and tunes that each side asks for, and their places among the playfield's writes."""

import zlib
from collections.abc import Iterable
from itertools import groupby

import numpy as np
from numpy.typing import NDArray

from atari_port.audio import Effect
from atari_port.core import EventKind, Phase
from rom_tests.support.comparing import writes
from rom_tests.support.comparing.state import State

_LETTERS = {EventKind.EFFECT: "e", EventKind.TUNE: "t"}
_CLICK, _NEXT_PLAYER, _DEATH, _SILENCE, _BLAST, _SHOVE = (
    f"e{Effect[name]:02x}"
    for name in ("KEY_CLICK", "NEXT_PLAYER", "DEATH", "SILENCE", "BLAST", "DIRT_CHARGE")
)
# With nothing drawn between them, these follow within a scanline: a death, and a Stomp's shove.
_OVERWRITES = {_DEATH: _NEXT_PLAYER, _SHOVE: _BLAST}
# The menus' own sounds are the window's to make, by the phase that a command is given in.
_OF_MENUS = {
    Phase.READY: (_CLICK, _NEXT_PLAYER),
    Phase.SHOP: (_CLICK,),
    Phase.EQUIP: (_CLICK,),
    Phase.INVENTORY: (_CLICK,),
}


def of_original(sounds: NDArray[np.void], given_in: Phase) -> State:
    cues = _cues(sounds, sounds["changes"])
    while cues and cues[0][0] in _OF_MENUS.get(given_in, ()):
        del cues[0]
    return _describe(cues)


def of_port(events: NDArray[np.void]) -> State:
    heard = np.flatnonzero(events["kind"] != EventKind.SCREEN.value)
    places = np.searchsorted(np.flatnonzero(writes.on_playfield(events)), heard)
    return _describe(_cues(events.take(heard), places))


def _cues(sounds: NDArray[np.void], places: NDArray[np.integer]) -> list[tuple[str, int]]:
    rows = zip(sounds["kind"].tolist(), sounds["value"].tolist(), places.tolist(), strict=True)
    return [(f"{_LETTERS[kind]}{value:02x}", place) for kind, value, place in rows]


def _audible(cues: Iterable[tuple[str, int]]) -> list[tuple[str, int]]:
    """Leave out what cannot be heard, or is overwritten sooner than the rig can look."""
    kept: list[tuple[str, int]] = []
    for name, place in cues:
        if kept[-1:] == [(_OVERWRITES.get(name), place)]:
            kept.pop()
        # Falling soil asks for silence with every pixel.
        cue = (name, 0 if name == _SILENCE else place)
        if kept[-1:] != [cue]:
            kept.append(cue)
    return kept


def _describe(cues: Iterable[tuple[str, int]]) -> State:
    audible = _audible(cues)
    runs = ((name, len(list(run))) for name, run in groupby(name for name, _ in audible))
    places = np.array([place for _, place in audible], "<u4")
    return {
        "sounds": " ".join(name if count == 1 else f"{name}*{count}" for name, count in runs),
        "sound_places": f"{zlib.crc32(places.tobytes()):08x}",
    }
