"""A tank as it lasts from battle to battle, and the formulas that depend on it alone."""

from bisect import bisect_right
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Annotated, Self

from atari_port.files.json_input import fold
from atari_port.files.records import SPARSE, UNSTORED, Within
from atari_port.modes.campaign.rules import goods
from atari_port.modes.campaign.rules.figures import (
    BOTH_MOUNTS_BONUS,
    FULL_LEAK,
    MOUNTS,
    PARTS,
    VITAL,
    Build,
    Figures,
    Model,
    Part,
)
from atari_port.modes.campaign.rules.goods import MAX_COUNT, Goods
from atari_port.modes.campaign.rules.perks import Perk
from atari_port.plans.arsenals import ArmourPlan, ArsenalPlan, WareId, WeaponKind, WeaponPlan

MAX_TANK_NAME = 10
PACK_SLOTS = 8  # different wares that a tank can carry
MAX_TALLY = 999_999_999

Count = Annotated[int, Within(1, MAX_COUNT)]
Tally = Annotated[int, Within(0, MAX_TALLY)]


def tally(figure: int) -> int:
    return min(figure, MAX_TALLY)


def _bearable(build: Build, part: Part) -> int:
    """The most damage that leaves a tank no wreck."""
    return build.strength[part] - (part in VITAL)


@dataclass(frozen=True)
class Tank:
    """What is on its mounts is in its pack too. A weapon that takes both is named on both."""

    name: Annotated[str, Within(1, MAX_TANK_NAME)]
    model: Model = Model.RANGER
    experience: Tally = 0
    left: WareId | None = None
    right: WareId | None = None
    pack: Annotated[Mapping[WareId, Count], Within(0, PACK_SLOTS)] = field(default_factory=dict)
    armour: Mapping[Part, WareId] = field(default_factory=dict)
    damage: Mapping[Part, Annotated[int, Within(0, 999)]] = field(default_factory=dict)
    at_home: bool = False  # it is not brought along to battles
    battles: Tally = 0
    kills: Tally = 0
    dealt: Tally = 0  # damage
    shots: Tally = 0  # rounds from guns
    hits: Tally = 0
    perks: Annotated[tuple[Perk, ...], Within(0, len(Perk))] = field(default=(), metadata=SPARSE)
    _figures: Figures | None = field(default=None, compare=False, repr=False, metadata=UNSTORED)

    def under(self, figures: Figures) -> Self:
        """In the edition that has those figures. A part that is weaker there is hurt no further
        than it can bear, so that no tank is lost to a change of balance.
        """
        if figures is self._figures:
            return self
        build = figures.models[self.model]
        damage = {part: min(lost, _bearable(build, part)) for part, lost in self.damage.items()}
        perks = self.perks if figures.perks.choices else ()
        return replace(self, damage=damage, perks=perks, _figures=figures)

    @property
    def figures(self) -> Figures:
        assert self._figures, "a tank has no strength or rank until it is put `under` an edition"
        return self._figures

    @cached_property
    def build(self) -> Build:
        return self.figures.models[self.model]

    @property
    def rank(self) -> int:
        return bisect_right(self.figures.rank_starts, self.experience) - 1

    @property
    def rank_name(self) -> str:
        return self.figures.ranks[self.rank].name

    def has(self, perk: Perk) -> bool:
        """Only as many count as its ranks have earned."""
        return perk in self.perks and self.perks.index(perk) < self.rank

    @cached_property
    def accuracy(self) -> int:
        return self.build.accuracy + self.rank * self.figures.promotion.accuracy

    def points(self, arsenal: ArsenalPlan) -> int:
        weight = sum(plate.weight for part in PARTS if (plate := self.plate(part, arsenal)))
        return self.build.points + self.rank * self.figures.promotion.points - weight

    # Condition

    def left_of(self, part: Part) -> int:
        return self.build.strength[part] - self.damage.get(part, 0)

    def condition(self, part: Part) -> int:
        """In per cent."""
        return 100 * self.left_of(part) // self.build.strength[part]

    @cached_property
    def health(self) -> int:
        """In per cent, of the vital part that is nearest to its end."""
        return min(map(self.condition, VITAL))

    @property
    def is_wrecked(self) -> bool:
        return not all(map(self.left_of, VITAL))

    @property
    def lost(self) -> int:
        return sum(self.damage.values())

    @property
    def leak(self) -> int:
        return FULL_LEAK * self.lost // sum(self.build.strength.values())

    @cached_property
    def drag(self) -> int:
        """The per cent by which damage raises the cost of moving. The tracks count double."""
        return (300 - 2 * self.condition(Part.TRACKS) - self.condition(Part.HULL)) // 3

    def moving(self, cost: int) -> int:
        return (cost * (100 + self.drag) + 50) // 100

    def plate(self, part: Part, arsenal: ArsenalPlan) -> ArmourPlan | None:
        ware = arsenal.by_id.get(self.armour.get(part, ""))
        return ware if isinstance(ware, ArmourPlan) else None

    def mended(self, amount: int) -> Self:
        """The vital parts come first. A mount that was shot off needs a workshop."""
        damage = dict(self.damage)
        for part in (*VITAL, Part.TRACKS, *filter(self.left_of, MOUNTS)):
            share = min(amount, damage.get(part, 0))
            damage[part], amount = damage.get(part, 0) - share, amount - share
        return replace(self, damage={part: lost for part, lost in damage.items() if lost})

    # Mounts, which are numbered 0 and 1

    @property
    def mounted(self) -> tuple[str | None, str | None]:
        return self.left, self.right

    def weapon(self, mount: int, arsenal: ArsenalPlan) -> WeaponPlan | None:
        """None also if the arsenal has changed, so that what is there no longer fits."""
        ware = arsenal.by_id.get(self.mounted[mount] or "")
        if not (isinstance(ware, WeaponPlan) and self.fits(ware, mount)):
            return None
        return ware if ware.mounts == 1 or self.mounted[1 - mount] in (None, ware.id) else None

    def weapons(self, arsenal: ArsenalPlan) -> dict[int, WeaponPlan]:
        """By mount, and each only once."""
        first, second = self.weapon(0, arsenal), self.weapon(1, arsenal)
        both = {0: first, 1: None if second is first else second}
        return {mount: weapon for mount, weapon in both.items() if weapon}

    def fits(self, weapon: WeaponPlan, mount: int) -> bool:
        needed = MOUNTS if weapon.mounts == len(MOUNTS) else [MOUNTS[mount]]
        return weapon.kind is not WeaponKind.CHARGE and all(map(self.left_of, needed))

    def equipped(self, mount: int, weapon: WeaponPlan | None) -> Self:
        """Whatever it displaces stays in the pack."""
        if weapon and weapon.mounts == len(MOUNTS):
            return replace(self, left=weapon.id, right=weapon.id)
        new, other = weapon.id if weapon else None, self.mounted[1 - mount]
        other = None if other in (new, self.mounted[mount]) else other
        left, right = (other, new) if mount else (new, other)
        return replace(self, left=left, right=right)

    def chance(self, mount: int, gun: WeaponPlan, squares: int) -> int:
        """In per cent. A gun is held by both mounts if the other has nothing else to hold."""
        is_free = self.mounted[1 - mount] in (None, gun.id) and self.left_of(MOUNTS[1 - mount])
        holders = MOUNTS if is_free else [MOUNTS[mount]]
        bonus = BOTH_MOUNTS_BONUS if len(holders) > gun.mounts else 0
        accuracy = gun.accuracy * (100 + bonus) // 100
        doubled = accuracy + self.accuracy - 2 * squares * gun.accuracy_falloff
        left = sum(map(self.left_of, holders))
        full = sum(self.build.strength[part] for part in holders)
        return min(max(doubled * left // (2 * full), 0), 100)

    # The pack

    def room_for(self, ware: str) -> int:
        has_slot = ware in self.pack or len(self.pack) < PACK_SLOTS
        return MAX_COUNT - self.pack.get(ware, 0) if has_slot else 0

    def given(self, more: Goods) -> Self:
        return replace(self, pack=goods.plus(self.pack, more))

    def without(self, ware: str, count: int = 1) -> Self:
        pack = goods.minus(self.pack, ware, count)
        left, right = (each if each in pack else None for each in self.mounted)
        return replace(self, pack=pack, left=left, right=right)

    def check_damage(self, editions: Sequence[Figures]) -> None:
        """One of those editions must be able to have such a tank."""
        for part, lost in self.damage.items():
            most = max(_bearable(figures.models[self.model], part) for figures in editions)
            if lost > most:
                raise ValueError(f"damage.{part.value}: must be from 0 to {most}, not {lost}")

    def checked(self) -> Self:
        """Its mounts get the pack's spelling."""
        if len(set(self.perks)) < len(self.perks):
            raise ValueError("perks: has one that is given twice")
        left, right = self._in_pack("left", self.left), self._in_pack("right", self.right)
        return self if (left, right) == self.mounted else replace(self, left=left, right=right)

    def _in_pack(self, key: str, ware: str | None) -> str | None:
        if not ware or ware in self.pack:
            return ware
        for carried in self.pack:
            if fold(carried) == fold(ware):
                return carried
        raise ValueError(f"{key}: must be null or something in its pack, not {ware!r}")
