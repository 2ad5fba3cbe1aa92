"""How a siege stands. game.py moves it on."""

from typing import NamedTuple, Self

from atari_port.content import ContentPack
from atari_port.core import Conditions, Hitboxes, Launch, Weapon
from atari_port.kit.rules.game import FieldGame
from atari_port.modes.siege.rules.battle import Battle
from atari_port.modes.siege.rules.edition import SiegeEdition
from atari_port.modes.siege.rules.figures import SHELLS, SPELLS, TROOPS, Kind, Shell
from atari_port.modes.siege.rules.setup import SiegeSetup

_WEAPONS = {
    Shell.MISSILE: Weapon.MISSILE,
    Shell.DIGGER: Weapon.HEAVY_RIOT_BOMB,
    Shell.DIRT: Weapon.DIRT_BALL,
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
        self.village = options.map or edition.villages[options.level]
        self.battle = Battle(figures, self.village, options.level, Kind(options.hero.value))
        self.reserves = tuple(figures.fighters[kind].reserve for kind in TROOPS)
        self.spells = tuple(figures.spells[spell] for spell in SPELLS)
        self.shells = tuple(figures.shells[shell] for shell in SHELLS)
        self.gun = SiegeGun()
        self.heading = 0  # of the hero: -1, 0 or 1
        self.cry = 0, ""  # the latest announcement, and its tick
        self.field.conditions = Conditions(delay=60, fast_soil=True)
        self.field.paint_as(self.village.shown_scenery)
        self.field.lay_out(self.village.all_heights)

    def copy(self) -> Self:
        twin = super().copy()
        twin.battle = self.battle.copy()
        return twin

    @property
    def score(self) -> int:
        """The damage done. A win adds more, and the more the quicker and the cheaper it was."""
        battle, buildings = self.battle, self.edition.figures.buildings
        damage = sum(buildings[one.kind].health - one.health for one in battle.buildings)
        if battle.standing:
            return damage
        spared = sum(self.reserves) + sum(one.health > 0 for one in battle.fighters)
        return (
            damage + _WIN_POINTS + max(_WIN_POINTS - battle.tick // 2, 0) + spared * _SPARED_POINTS
        )

    @property
    def muzzle(self) -> tuple[int, int]:
        x = self.battle.entries[0]
        return x, max(self.battle.ground[x] - _MUZZLE_HEIGHT, 0)

    def launch(self, gun: SiegeGun) -> Launch:
        return Launch(self.muzzle, gun.angle, gun.force, _WEAPONS[SHELLS[gun.shell]])

    def targets(self) -> tuple[list[int], Hitboxes]:
        """The buildings that stand, by number and as the engine sees them."""
        standing = [(n, one) for n, one in enumerate(self.battle.buildings) if one.health]
        return [number for number, _ in standing], Hitboxes(one.hitbox for _, one in standing)
