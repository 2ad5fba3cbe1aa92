"""The figures of the weapons and defences that a game is started with."""

from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

from atari_port.core._native import ffi, lib
from atari_port.core.items import ITEMS, ITEMS_BY_NAME, MONEY_SCALE, Item
from atari_port.core.limits import require_within
from atari_port.errors import ScorchError


class Figures(NamedTuple):
    price: int  # as it is shown, so a multiple of 10
    units: int  # in a pack
    size: int  # of a weapon; docs/engine.md says what it means for each
    energy: int  # of a defence when it is activated


def _figures(native: Any) -> Figures:
    return Figures(native.price * MONEY_SCALE, native.units, native.size, native.energy)


def _original_figures() -> tuple[Figures, ...]:
    arsenal = ffi.new("scorch_arsenal *")
    lib.scorch_original_arsenal(arsenal)
    return tuple(map(_figures, arsenal.items))


def _number(name: str) -> int:
    if name not in ITEMS_BY_NAME:
        raise ScorchError(f"arsenal: there is no item called {name!r}")
    return ITEMS_BY_NAME[name].number


def figure_limits(name: str) -> tuple[Figures, Figures]:
    """The least and the greatest figures that an item can have."""
    least, most = ffi.new("scorch_figures *"), ffi.new("scorch_figures *")
    lib.scorch_figure_limits(_number(name), least, most)
    return _figures(least), _figures(most)


_ORIGINAL = _original_figures()


@dataclass(frozen=True)
class Arsenal:
    """By default the original's. `Arsenal().changed("Nuke", size=60)` makes another."""

    figures: tuple[Figures, ...] = _ORIGINAL  # by item number

    def __post_init__(self) -> None:
        object.__setattr__(self, "figures", tuple(self.figures))
        require_within("arsenal: the number of items", len(self.figures), len(ITEMS), len(ITEMS))
        for item, figures, original in zip(ITEMS, self.figures, _ORIGINAL, strict=True):
            if figures is not original:
                _check(item.name, figures)

    def __getitem__(self, name: str) -> Figures:
        return self.figures[_number(name)]

    def changed(self, name: str, **changes: int) -> "Arsenal":
        if unknown := changes.keys() - Figures._fields:
            known = ", ".join(Figures._fields)
            raise ScorchError(f"arsenal: {name} has no {min(unknown)!r}, only {known}")
        figures = list(self.figures)
        figures[_number(name)] = self[name]._replace(**changes)
        return Arsenal(tuple(figures))

    @cached_property
    def items(self) -> tuple[Item, ...]:
        """As `ITEMS`, with these prices and packs."""
        return tuple(
            item._replace(price=figures.price, units=figures.units)
            for item, figures in zip(ITEMS, self.figures, strict=True)
        )


def _check(name: str, figures: Figures) -> None:
    for field, value, least, most in zip(
        Figures._fields, figures, *figure_limits(name), strict=True
    ):
        require_within(f"arsenal: the {field} of {name}", value, least, most)
    if figures.price % MONEY_SCALE:
        raise ScorchError(
            f"arsenal: the price of {name} must be a multiple of {MONEY_SCALE}, not {figures.price}"
        )


@lru_cache(maxsize=8)
def native_arsenal(arsenal: Arsenal) -> Any:
    rows = [row._asdict() | {"price": row.price // MONEY_SCALE} for row in arsenal.figures]
    return ffi.new("scorch_arsenal *", {"items": rows})
