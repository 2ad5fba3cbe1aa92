"""The village and those who storm it: who stands where, and what hurts whom."""

import copy
from collections import Counter
from collections.abc import Iterator
from typing import Self

from atari_port.core import HEIGHT
from atari_port.modes.siege.rules.actors import Building, Fighter, Flash, FlashKind, Shower
from atari_port.modes.siege.rules.figures import DEFENCES, STEP_COST, TILE, Figures, Kind
from atari_port.plans.maps import MapPlan, PieceKind

HALF_WIDTH = 2  # of a fighter
FLASH_TICKS = 12
_FLYING_HEIGHT = 24


class Battle:
    def __init__(self, figures: Figures, plan: MapPlan, level: int, hero: Kind) -> None:
        self.figures = figures  # of the game's edition
        self.ground = bytes(plan.all_heights)
        self.width = plan.width
        self.entries = sorted(
            min(max(piece.x + TILE, HALF_WIDTH), plan.width - 1 - HALF_WIDTH)
            for piece in plan.pieces
            if piece.kind is PieceKind.ENTRY
        )
        self.buildings = list(_buildings(figures, plan, figures.defences_by_level[level - 1]))
        self.fighters: list[Fighter] = []  # the hero stays first, even when it is down
        self.flashes: tuple[Flash, ...] = ()
        self.showers: tuple[Shower, ...] = ()
        self.tick = self.rage_ends = 0
        self.standing = sum(one.kind is not PieceKind.WALL for one in self.buildings)
        self.settle(self.ground, hurts=False)
        self.send_in(hero, 0)

    def copy(self) -> Self:
        twin = copy.copy(self)
        twin.buildings = list(self.buildings)
        twin.fighters = [fighter.copy() for fighter in self.fighters]
        return twin

    @property
    def hero(self) -> Fighter:
        return self.fighters[0]

    @property
    def percent(self) -> int:
        """Of the fighters' speed and damage."""
        return self.figures.rage_percent if self.tick < self.rage_ends else 100

    def send_in(self, kind: Kind, entry: int) -> None:
        x = self.entries[entry]
        y = self.ground[x] - 1 - _FLYING_HEIGHT * (kind is Kind.BALLOON)
        facing = 1 if x < self.width // 2 else -1
        self.fighters.append(Fighter(kind, x, y, self.figures.fighters[kind].health, facing))

    def in_the_way(self, fighter: Fighter) -> int | None:
        """The building that it would walk into. A wall under a heap of soil is none."""
        x, y = fighter.x + fighter.facing * (HALF_WIDTH + 1), fighter.y
        for number, one in enumerate(self.buildings):
            if one.left <= x <= one.right and one.health:
                is_buried = one.kind is PieceKind.WALL and self.ground[x] <= one.top
                if not is_buried and (one.kind is not PieceKind.WALL or one.top <= y):
                    return number
        return None

    def walk(self, fighter: Fighter, ticks: int = 1) -> int | None:
        """Go the way that it faces. Return the building that stops it, if one does."""
        fighter.effort += self.figures.fighters[fighter.kind].speed * ticks * self.percent // 100
        flies = fighter.kind is Kind.BALLOON
        while HALF_WIDTH <= (x := fighter.x + fighter.facing) < self.width - HALF_WIDTH:
            rise = 0 if flies else max(self.ground[fighter.x] - self.ground[x], 0)
            cost = STEP_COST + rise * self.figures.climb_cost
            if fighter.effort < cost:
                return None
            if not flies and (blocker := self.in_the_way(fighter)) is not None:
                fighter.effort = cost
                return blocker
            fighter.x, fighter.effort = x, fighter.effort - cost
            fighter.y = self._flying_height(fighter) if flies else self.ground[x] - 1
        fighter.effort = 0
        return None

    def damage_of(self, fighter: Fighter) -> int:
        return self.figures.fighters[fighter.kind].damage * self.percent // 100

    def hurt(self, number: int, damage: int) -> None:
        building = self.buildings[number]
        if not building.health:
            return
        self.buildings[number] = building._replace(health=max(building.health - damage, 0))
        self.flash(
            FlashKind.DAMAGE, (building.middle, building.top), amount=min(damage, building.health)
        )
        if damage >= building.health:
            self.standing -= building.kind is not PieceKind.WALL
            self.flash(FlashKind.RUIN, (building.middle, building.foot))
            self.settle(self.ground, hurts=False)

    def wound(self, fighter: Fighter, damage: int) -> None:
        if 0 < fighter.health <= damage:
            self.flash(FlashKind.GHOST, (fighter.x, fighter.y), (fighter.x, fighter.y - 12))
        self.flash(FlashKind.WOUND, (fighter.x, fighter.y - 10), amount=min(damage, fighter.health))
        fighter.health = max(fighter.health - damage, 0)

    def flash(
        self,
        kind: FlashKind,
        start: tuple[int, int],
        end: tuple[int, int] | None = None,
        amount: int = 0,
    ) -> None:
        recent = (one for one in self.flashes if self.tick - one.tick < FLASH_TICKS)
        self.flashes = (*recent, Flash(kind, self.tick, start, end or start, amount))

    def settle(self, ground: bytes, hurts: bool = True) -> None:
        """Everything comes to rest on this ground. A heap buries a wall, and lifts the rest."""
        self.ground, falls = ground, {}
        for number, one in enumerate(self.buildings):
            below = [
                other.top
                for other in self.buildings[:number]
                if other.health and other.left <= one.right and one.left <= other.right
            ]
            foot = min([ground[one.middle], *below]) - 1
            if foot > one.foot or one.kind is not PieceKind.WALL or one.foot == HEIGHT:
                self.buildings[number] = one._replace(foot=foot)
                falls[number] = foot - one.foot
        for fighter in self.fighters:
            on_top = ground[fighter.x] - 1
            fighter.y = min(fighter.y, on_top) if fighter.kind is Kind.BALLOON else on_top
        for number, fall in falls.items():
            if hurts and fall > 0:
                self.hurt(number, fall * self.figures.fall_damage)

    def _flying_height(self, balloon: Fighter) -> int:
        ground = self.ground[balloon.x]
        wanted = max(ground - 1 - _FLYING_HEIGHT, 10)
        return min(balloon.y + (wanted > balloon.y) - (wanted < balloon.y), ground - 1)


def _buildings(figures: Figures, plan: MapPlan, defences: int) -> Iterator[Building]:
    """A level takes the first so many of the map's cannons, and of its towers."""
    seen = Counter[PieceKind]()
    for piece in plan.pieces:
        seen[piece.kind] += 1
        own = figures.buildings.get(piece.kind)
        if own and (piece.kind not in DEFENCES or seen[piece.kind] <= defences):
            width = own.width * TILE
            left = min(piece.x, plan.width - width)
            yield Building(
                piece.kind, left, left + width - 1, HEIGHT, own.height * TILE, own.health
            )
