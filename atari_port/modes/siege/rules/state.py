"""How a siege stands. game.py moves it on."""

from collections.abc import Sequence
from typing import NamedTuple, Self

from atari_port.content import ContentPack
from atari_port.core import Conditions, Hitboxes, Launch, Weapon
from atari_port.kit.rules.game import FieldGame
from atari_port.modes.siege.rules.army import Army, Ware, army_of_levels
from atari_port.modes.siege.rules.battle import Battle
from atari_port.modes.siege.rules.edition import SiegeEdition
from atari_port.modes.siege.rules.figures import SHELLS, SPELLS, TROOPS, Kind, Shell
from atari_port.modes.siege.rules.raid import raid_of
from atari_port.modes.siege.rules.setup import SiegeSetup
from atari_port.modes.siege.rules.village import from_map, from_terraces

_WEAPONS = {
    Shell.MISSILE: Weapon.MISSILE,
    Shell.DIGGER: Weapon.HEAVY_RIOT_BOMB,
    Shell.DIRT: Weapon.DIRT_BALL,
    Shell.NUKE: Weapon.NUKE,
}
_MUZZLE_HEIGHT = 10
_WIN_POINTS, _SPARED_POINTS = 2000, 50  # the latter for each troop that is left


class SiegeGun(NamedTuple):
    angle: int = 55
    force: int = 400
    shell: int = 0
    is_manned: bool = False


class SiegeState(FieldGame):
    def __init__(self, edition: SiegeEdition, setup: SiegeSetup, content: ContentPack) -> None:
        super().__init__(content, setup.seed, setup.players)
        self.options = options = setup.options
        self.edition, figures = edition, edition.figures
        self.raid = raid = raid_of(edition, options) if options.village else None
        if raid:
            name, scenery = raid.objective.name, raid.objective.scenery
            self.village = from_terraces(figures, name, scenery, raid.objective.terraces)
        else:
            plan = options.map or edition.villages[options.level]
            self.village = from_map(figures, plan, figures.defences_by_level[options.level - 1])
        self.entry = options.entry - 1  # the hero's
        self.battle = Battle(figures, self.village, Kind(options.hero.value), self.entry)
        usual = army_of_levels(figures)
        self.bring({**dict.fromkeys(usual, 0), **(options.army or {})} if raid else usual)
        self.gun = SiegeGun()
        self.heading = 0  # of the hero: -1, 0 or 1
        self.cry = 0, ""  # the latest announcement, and its tick
        self.field.conditions = Conditions(delay=60, fast_soil=True)
        self.field.paint_as(self.village.scenery)
        self.field.lay_out(self.village.heights)

    def copy(self) -> Self:
        twin = super().copy()
        twin.battle = self.battle.copy()
        return twin

    def bring(self, army: Army) -> None:
        """It has an entry for every ware of the edition."""
        self.army = army
        self.reserves = _stock(army, TROOPS)
        self.spells = _stock(army, SPELLS)
        self.shells = _stock(army, SHELLS)

    @property
    def is_mustering(self) -> bool:
        return self.raid is not None and self.raid.is_mustering

    @property
    def is_won(self) -> bool:
        return not self.battle.standing

    @property
    def title(self) -> str:
        return f"Village {self.raid.number}" if self.raid else f"Level {self.options.level}"

    @property
    def score(self) -> int:
        """The damage done. A win adds more, and the more the quicker and the cheaper it was."""
        battle, buildings = self.battle, self.edition.figures.buildings
        damage = sum(buildings[one.kind].health - one.health for one in battle.buildings)
        if battle.standing:
            return damage
        spared = sum(self.reserves) + len(battle.waiting)
        spared += sum(one.health > 0 for one in battle.fighters)
        return (
            damage + _WIN_POINTS + max(_WIN_POINTS - battle.tick // 2, 0) + spared * _SPARED_POINTS
        )

    @property
    def muzzle(self) -> tuple[int, int]:
        x = self.battle.entries[0]
        return x, max(self.battle.ground[x] - _MUZZLE_HEIGHT, 0)

    def launch(self, gun: SiegeGun) -> Launch:
        shell = SHELLS[gun.shell]
        weapon = _WEAPONS[shell]
        radius = self.edition.figures.shot(shell).radius or weapon.usual_size
        return Launch(self.muzzle, gun.angle, gun.force, weapon, radius)

    def targets(self, shell: int) -> tuple[list[int], Hitboxes]:
        """The buildings that such a shell can hit, by number and as the engine sees them."""
        if self.edition.figures.shot(SHELLS[shell]).passes_buildings:
            return [], Hitboxes()
        standing = [(n, one) for n, one in enumerate(self.battle.buildings) if one.health]
        return [number for number, _ in standing], Hitboxes(one.hitbox for _, one in standing)


def _stock(army: Army, names: Sequence[str]) -> tuple[int, ...]:
    return tuple(army[Ware(name)] for name in names if Ware(name) in army)
