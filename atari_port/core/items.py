"""The weapons and defences, read from the core's one table."""

from typing import NamedTuple

from atari_port.core._native import ffi, lib

MONEY_SCALE = 10  # the game stores a tenth of what it shows
MAX_STOCK: int = lib.SCORCH_MAX_STOCK


class Item(NamedTuple):
    number: int
    name: str
    price: int
    units: int
    symbol: int


ITEMS = tuple(
    Item(number, ffi.string(row.name).decode(), row.price * MONEY_SCALE, row.units, row.symbol)
    for number, row in enumerate(lib.scorch_items)
)
WEAPONS = ITEMS[: lib.SCORCH_WEAPONS]
DEFENCES = ITEMS[lib.SCORCH_WEAPONS :]
ITEMS_BY_NAME = {item.name: item for item in ITEMS}
