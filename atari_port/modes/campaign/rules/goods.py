"""Counts of wares by their ids: a tank's pack, a squad's stock, or a heap on the ground."""

from collections.abc import Mapping
from typing import TypeAlias

from atari_port.plans.arsenals import ArsenalPlan, ItemKind, ItemPlan, Ware

MAX_COUNT = 9999  # of one ware in one place

Goods: TypeAlias = Mapping[str, int]


def plus(goods: Goods, more: Goods) -> Goods:
    total = dict(goods)
    for ware, count in more.items():
        total[ware] = min(total.get(ware, 0) + count, MAX_COUNT)
    return total


def minus(goods: Goods, ware: str, count: int = 1) -> Goods:
    left = {**goods, ware: goods[ware] - count}
    return {each: number for each, number in left.items() if number > 0}


def listed(goods: Goods, arsenal: ArsenalPlan) -> list[tuple[Ware, int]]:
    """Those that the arsenal knows, in its order."""
    return [(ware, goods[ware.id]) for ware in arsenal.wares if ware.id in goods]


def items_of(kind: ItemKind, goods: Goods, arsenal: ArsenalPlan) -> list[ItemPlan]:
    return [item for item in arsenal.items if item.id in goods and item.kind is kind]


def counted(ware: Ware, count: int) -> str:
    return ware.name if count == 1 else f"{ware.name} x{count}"
