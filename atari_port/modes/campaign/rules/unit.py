"""A tank during a battle, and the other things on the field."""

from enum import IntEnum
from types import MappingProxyType
from typing import NamedTuple

from atari_port.modes.campaign.rules.goods import Goods
from atari_port.modes.campaign.rules.tank import Tank
from atari_port.plans.arsenals import WeaponPlan

LEFT, RIGHT = -1, 1


class State(IntEnum):
    RESERVE = 0
    FIGHTING = 1
    FLED = 2
    DEAD = 3


class Charge(NamedTuple):
    """One that has been primed."""

    weapon: WeaponPlan
    delay: int  # the ends of turns that it lets pass
    owner: int  # the unit that primed it
    square: int | None = None  # None while its owner holds it


class Heap(NamedTuple):
    goods: Goods
    is_crate: bool = False


class Crate(NamedTuple):
    turn: int  # in which it comes down
    square: int
    goods: Goods


class Unit(NamedTuple):
    number: int  # among those of both sides; orders name it so
    side: int
    roster: int  # its number in its squad
    tank: Tank
    state: State = State.RESERVE
    square: int = 0
    facing: int = RIGHT
    points: int = 0
    on_guard: bool = False
    is_leaking: bool = False
    spent: Goods = MappingProxyType({})  # the rounds that are gone from each gun's clip
    depth: int = 0  # pixels of soil on it, if it is buried
    has_acted: bool = False  # in this turn, apart from turning round and changing its mounts

    def rounds(self, gun: WeaponPlan) -> int:
        return gun.clip - self.spent.get(gun.id, 0)

    def faces(self, square: int) -> bool:
        return (square - self.square) * self.facing > 0
