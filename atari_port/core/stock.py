"""How many of each item a tank has."""

from typing import Any, SupportsIndex, overload

from atari_port.core.items import ITEMS_BY_NAME, Item
from atari_port.files.json_input import Field


class Stock(bytes):
    """The counts by item number, which can also be looked up by an item or its name."""

    __slots__ = ()

    @overload
    def __getitem__(self, item: SupportsIndex | Item | str, /) -> int: ...
    @overload
    def __getitem__(self, item: slice, /) -> bytes: ...
    def __getitem__(self, item: SupportsIndex | Item | str | slice, /) -> int | bytes:
        if isinstance(item, str):
            item = ITEMS_BY_NAME.get(item) or Field(item, "item").choice(ITEMS_BY_NAME)
        return super().__getitem__(item.number if isinstance(item, Item) else item)

    def __reduce__(self) -> tuple[Any, ...]:
        return bytes, (bytes(self),)  # so that no pickle names this class
