"""The village and those who storm it: who stands where, and what hurts whom."""

import copy
from typing import Self

from atari_port.core import HEIGHT, WIDTH
from atari_port.modes.siege.rules.actors import Building, Fighter, Flash, FlashKind, Lob, Shower
from atari_port.modes.siege.rules.figures import (
    DEFENCES,
    STEP_COST,
    TILE,
    WALLS,
    Figures,
    Kind,
    Structure,
)
from atari_port.modes.siege.rules.village import Site, Village

HALF_WIDTH = 2  # of a fighter
FLASH_TICKS = 12
FLYING_HEIGHT = 24


class Battle:
    def __init__(self, figures: Figures, village: Village, hero: Kind, entry: int) -> None:
        self.figures = figures  # of the game's edition
        self.ground = bytes(village.heights)
        self.width = village.width
        self.entries = [
            min(max(x, HALF_WIDTH), village.width - 1 - HALF_WIDTH) for x in village.entries
        ]
        self.buildings = [_building(figures, site) for site in village.sites]
        self.fighters = [self.newcomer(hero, entry)]  # the hero stays first, even when it is down
        self.waiting: tuple[tuple[Kind, int], ...] = ()  # troops, for room at their entries
        self.flashes: tuple[Flash, ...] = ()
        self.showers: tuple[Shower, ...] = ()
        self.lobs: tuple[Lob, ...] = ()
        self.quiver = figures.quiver
        self.tick = self.rage_ends = 0
        self.last_ruin = 0  # the tick at which a building last fell
        self.standing = sum(one.kind not in WALLS for one in self.buildings)
        self.settle(self.ground, hurts=False)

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

    def newcomer(self, kind: Kind, entry: int) -> Fighter:
        x = self.entries[entry]
        y = self.ground[x] - 1 - FLYING_HEIGHT * (kind is Kind.BALLOON)
        facing = 1 if x < self.width // 2 else -1
        return Fighter(kind, x, y, self.figures.fighters[kind].health, facing)

    def in_the_way(self, fighter: Fighter) -> int | None:
        """The building that it would walk into. A wall under a heap of soil is none."""
        x, y = fighter.x + fighter.facing * (HALF_WIDTH + 1), fighter.y
        for number, one in enumerate(self.buildings):
            if one.left <= x <= one.right and one.health:
                is_passed = one.kind in WALLS and (self.ground[x] <= one.top or y < one.top)
                if not is_passed:
                    return number
        return None

    def first_ahead(self, fighter: Fighter, pixels: int) -> int | None:
        """The nearest building within so many pixels that it would come up against."""
        x, facing = fighter.x, fighter.facing
        near = [
            (one.gap_to(x), number)
            for number, one in enumerate(self.buildings)
            if one.health
            and 0 < (edge := one.left - x if facing > 0 else x - one.right) <= pixels
            and not (one.kind in WALLS and self.ground[x + facing * edge] <= one.top)
        ]
        return min(near)[1] if near else None

    def walk(self, fighter: Fighter, ticks: int = 1, most: int = WIDTH) -> int | None:
        """Go the way that it faces, for at most so many pixels. Return a building that stops it."""
        fighter.effort += self.figures.fighters[fighter.kind].speed * ticks * self.percent // 100
        flies = fighter.kind is Kind.BALLOON
        while HALF_WIDTH <= (x := fighter.x + fighter.facing) < self.width - HALF_WIDTH:
            rise = 0 if flies else max(self.ground[fighter.x] - self.ground[x], 0)
            cost = STEP_COST + rise * self.figures.climb_cost
            if fighter.effort < cost or most <= 0:
                fighter.effort = min(fighter.effort, cost)
                return None
            if not flies and (blocker := self.in_the_way(fighter)) is not None:
                fighter.effort = cost
                return blocker
            fighter.x, fighter.effort, most = x, fighter.effort - cost, most - 1
            fighter.y = self._flying_height(fighter) if flies else self.ground[x] - 1
        fighter.effort = 0
        return None

    def damage_of(self, fighter: Fighter) -> int:
        return self.figures.fighters[fighter.kind].damage * self.percent // 100

    def hurt(self, number: int, damage: int) -> None:
        """By a blow or a blast, against which armour helps."""
        building = self.buildings[number]
        if building.health and (armour := self.figures.buildings[building.kind].armour):
            damage = max(damage * (100 - armour) // 100, 1)
            self.flash(FlashKind.CLANG, (building.middle, building.top), amount=number)
        self._weaken(number, damage)

    def wound(self, fighter: Fighter, damage: int) -> None:
        if 0 < fighter.health <= damage:
            self.flash(FlashKind.GHOST, (fighter.x, fighter.y), (fighter.x, fighter.y - 12))
        self.flash(FlashKind.WOUND, (fighter.x, fighter.y - 10), amount=min(damage, fighter.health))
        fighter.health = max(fighter.health - damage, 0)

    def blast_buildings(self, x: int, radius: int, damage: int) -> None:
        self.flash(FlashKind.BURST, (x, self.ground[x] - 4), amount=radius)
        for number in range(len(self.buildings)):
            if self.buildings[number].gap_to(x) <= radius:
                self.hurt(number, damage)

    def blast_walkers(self, x: int, radius: int, damage: int) -> None:
        for fighter in self.fighters:
            if abs(fighter.x - x) <= radius and fighter.health and fighter.kind is not Kind.BALLOON:
                self.wound(fighter, damage)

    def pin_down(self, number: int, ticks: int) -> None:
        """A defence then holds its fire for so long."""
        building = self.buildings[number]
        if ticks and building.kind in DEFENCES:
            ready = max(building.ready, self.tick + ticks)
            self.buildings[number] = building._replace(ready=ready)

    def flash(
        self,
        kind: FlashKind,
        start: tuple[int, int],
        end: tuple[int, int] | None = None,
        amount: int = 0,
    ) -> None:
        flashes = self.flashes  # from the oldest
        while flashes and self.tick - flashes[0].tick >= FLASH_TICKS:
            flashes = flashes[1:]
        self.flashes = (*flashes, Flash(kind, self.tick, start, end or start, amount))

    def settle(self, ground: bytes, hurts: bool = True) -> None:
        """Everything comes to rest on this ground. A heap buries a wall, and lifts the rest."""
        self.ground, falls = ground, {}
        roofs = [HEIGHT] * WIDTH  # in each column, of the buildings that have come to rest
        for number, one in enumerate(self.buildings):
            columns = slice(one.left, one.right + 1)
            foot = min(ground[one.middle], *roofs[columns]) - 1
            if foot > one.foot or one.kind not in WALLS or one.foot == HEIGHT:
                falls[number] = foot - one.foot
                self.buildings[number] = one = one._replace(foot=foot) if falls[number] else one
            if one.health:
                top = one.top
                roofs[columns] = [min(roof, top) for roof in roofs[columns]]
        for fighter in self.fighters:
            on_top = ground[fighter.x] - 1
            fighter.y = min(fighter.y, on_top) if fighter.kind is Kind.BALLOON else on_top
        for number, fall in falls.items():
            if hurts and fall > 0:
                percent = self.figures.buildings[self.buildings[number].kind].fall_percent
                self._weaken(number, fall * self.figures.fall_damage * percent // 100)

    def _weaken(self, number: int, damage: int) -> None:
        building = self.buildings[number]
        if not building.health:
            return
        self.buildings[number] = building._replace(health=max(building.health - damage, 0))
        self.flash(
            FlashKind.DAMAGE, (building.middle, building.top), amount=min(damage, building.health)
        )
        if damage >= building.health:
            self._ruin(building)

    def _ruin(self, building: Building) -> None:
        self.standing -= building.kind not in WALLS
        self.last_ruin = self.tick
        self.flash(FlashKind.RUIN, (building.middle, building.foot))
        self.settle(self.ground, hurts=False)
        if building.kind is Structure.POWDER:
            own = self.figures.buildings[building.kind]
            self.blast_walkers(building.middle, own.blast * TILE, own.damage)
            self.blast_buildings(building.middle, own.blast * TILE, own.damage)

    def _flying_height(self, balloon: Fighter) -> int:
        ground = self.ground[balloon.x]
        wanted = max(ground - 1 - FLYING_HEIGHT, 10)
        return min(balloon.y + (wanted > balloon.y) - (wanted < balloon.y), ground - 1)


def _building(figures: Figures, site: Site) -> Building:
    """Below the field, until it is settled."""
    own = figures.buildings[site.kind]
    right = site.left + own.width * TILE - 1
    return Building(site.kind, site.left, right, HEIGHT, own.height * TILE, own.health)
