"""Captures fixtures/items/ from the original's tables of prices, packs, symbols and energies."""

import json
from pathlib import Path

from atari_port.content import built_in
from atari_port.core import ITEMS, WEAPONS
from atari_port.files.storage import write_atomically
from rom_tests.support.rig import Machine, the_machine

FILE_NAME = "items.json"


def _row(machine: Machine, item: int) -> dict[str, int]:
    return {
        "price": machine.peek("WeaponPriceH", item) << 8 | machine.peek("WeaponPriceL", item),
        "units": machine.peek("WeaponUnits", item),
        "symbol": machine.peek("WeaponSymbols", item),
        # This table begins with the first defence.
        "energy": machine.peek("DefensiveEnergy", item) if item >= len(WEAPONS) else 0,
    }


def capture(folder: Path) -> None:
    machine = the_machine()
    machine.reset(built_in())
    rows = (json.dumps(_row(machine, item)) for item in range(len(ITEMS)))
    write_atomically(folder / FILE_NAME, ("[\n" + ",\n".join(rows) + "\n]\n").encode())
