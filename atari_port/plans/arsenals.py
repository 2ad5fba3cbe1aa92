"""An arsenal, as the editor writes it and as the campaign and the classic game read it.

Squads know a ware only by its `id`, so all else about it may be edited, and its place in the list.
"""

import re
import secrets
from collections import Counter
from dataclasses import dataclass, replace
from enum import Enum
from functools import cached_property
from typing import Annotated, TypeAlias, TypeVar

from atari_port.core import ITEMS, Arsenal, Weapon
from atari_port.errors import ScorchError
from atari_port.files.json_input import fold
from atari_port.files.records import OneOf, Within

MAX_WARE_NAME = 16

WareId = Annotated[str, Within(1, 20)]
WareName = Annotated[str, Within(1, MAX_WARE_NAME)]
Price = Annotated[int, Within(0, 655_350)]
Pack = Annotated[int, Within(1, 99)]
Percent = Annotated[int, Within(0, 100)]


def _slug(name: str) -> str:
    return re.sub(r"[^a-z]+", "-", name.lower().replace("'", ""))


# A ware with one of these ids also sets that item's figures in the classic game.
SCORCH_IDS = {_slug(item.name): item.name for item in ITEMS}
_FOLDED_IDS = {fold(id_): id_ for id_ in SCORCH_IDS}
EFFECTS = {_slug(weapon.name): weapon for weapon in Weapon}


class WeaponKind(Enum):
    SHELL = "shell"  # flies by angle and force
    GUN = "gun"  # needs a line of sight, and hits by chance
    CHARGE = "charge"  # is primed, then thrown or dropped
    BLADE = "blade"  # is for ramming


class ItemKind(Enum):
    REPAIR_KIT = "repair kit"
    CLIP = "clip"  # reloads any gun
    CLASSIC = "classic"  # one of Scorch's defences, which only the classic game sells


@dataclass(frozen=True)
class WeaponPlan:
    id: WareId
    name: WareName
    kind: WeaponKind
    price: Price  # of a pack
    pack: Pack = 1
    damage: Annotated[int, Within(0, 999)] = 0  # of a round, a ram, or a blast at its centre
    effect: Annotated[str, OneOf(tuple(EFFECTS))] = "missile"  # how it goes off
    size: Annotated[int, Within(0, 2000)] = 0  # the blast's radius, or as in docs/engine.md
    blast_falloff: Percent = 0  # the share of the damage that is lost at the blast's rim
    accuracy: Annotated[int, Within(0, 200)] = 0
    accuracy_falloff: Annotated[int, Within(0, 50)] = 0  # for each square
    mounts: Annotated[int, Within(1, 2)] = 1
    burst: Annotated[int, Within(1, 10)] = 1  # rounds in one shot
    clip: Annotated[int, Within(1, 99)] = 1  # rounds between reloads
    points: Annotated[int, Within(1, 99)] = 20  # to shoot, to prime or to ram

    def __post_init__(self) -> None:
        if self.effect not in EFFECTS:
            raise ValueError(f"effect: {self.effect!r} is not known; allowed: {', '.join(EFFECTS)}")
        sizes = EFFECTS[self.effect].sizes
        if self.explodes and self.size not in sizes:
            raise ValueError(
                f"size: must be from {sizes[0]} to {sizes[-1]} for the effect {self.effect}, "
                f"not {self.size}"
            )

    @property
    def explodes(self) -> bool:
        if self.kind is WeaponKind.GUN:
            return self.size > 0
        return self.kind is not WeaponKind.BLADE


@dataclass(frozen=True)
class ItemPlan:
    id: WareId
    name: WareName
    kind: ItemKind
    price: Price
    pack: Pack = 1
    strength: Annotated[int, Within(0, 999)] = 0  # what a kit mends, or a defence's energy


@dataclass(frozen=True)
class ArmourPlan:
    """A plate, which fits any one part of a tank."""

    id: WareId
    name: WareName
    price: Price
    pack: Pack = 1
    protection: Annotated[int, Within(0, 90)] = 0  # the share of damage that it stops
    weight: Annotated[int, Within(0, 5)] = 0  # points that the tank loses each turn


Ware: TypeAlias = WeaponPlan | ItemPlan | ArmourPlan
W = TypeVar("W", bound=Ware)

_BLAST = ("effect", "size", "blast_falloff")
_GUNNERY = ("accuracy", "accuracy_falloff", "mounts", "burst", "clip")
# The members that count for each kind of weapon, besides its name, price and pack.
WEAPON_FIGURES = {
    WeaponKind.SHELL: ("damage", *_BLAST, "mounts", "points"),
    WeaponKind.GUN: ("damage", *_BLAST, *_GUNNERY, "points"),
    WeaponKind.CHARGE: ("damage", *_BLAST, "points"),
    WeaponKind.BLADE: ("damage", "mounts", "points"),
}


@dataclass(frozen=True)
class ArsenalPlan:
    name: Annotated[str, Within(1, 24)]
    weapons: Annotated[tuple[WeaponPlan, ...], Within(0, 100)] = ()
    items: Annotated[tuple[ItemPlan, ...], Within(0, 40)] = ()
    armour: Annotated[tuple[ArmourPlan, ...], Within(0, 20)] = ()

    def __post_init__(self) -> None:
        for id_, count in Counter(ware.id for ware in self.wares).items():
            if count > 1:
                raise ValueError(f"the id {id_!r} is given to {count} wares; each needs its own")
            if (own := _FOLDED_IDS.get(fold(id_), id_)) != id_:
                raise ValueError(f"the id {id_!r} must be written {own!r} to mean Scorch's own")
        try:
            self.classic  # noqa: B018 - so that any arsenal serves in either game
        except ScorchError as error:
            raise ValueError(str(error).removeprefix("arsenal: ")) from error

    @cached_property
    def wares(self) -> tuple[Ware, ...]:
        return (*self.weapons, *self.items, *self.armour)

    @cached_property
    def by_id(self) -> dict[str, Ware]:
        return {ware.id: ware for ware in self.wares}

    @cached_property
    def classic(self) -> Arsenal:
        """An item of Scorch's that is left out keeps the original's figures."""
        figures = list(Arsenal().figures)
        for number, id_ in enumerate(SCORCH_IDS):
            if ware := self.by_id.get(id_):
                figures[number] = figures[number]._replace(price=ware.price, units=ware.pack)
            if isinstance(ware, WeaponPlan):
                figures[number] = figures[number]._replace(size=ware.size)
            elif isinstance(ware, ItemPlan):
                figures[number] = figures[number]._replace(energy=ware.strength)
        return Arsenal(tuple(figures))


def as_new(ware: W) -> W:
    """A copy with an id that no ware has had, in this arsenal or in anybody else's."""
    return replace(ware, id=secrets.token_hex(5))
