"""The orders of a siege, and its course."""

from collections.abc import Sequence
from typing import NamedTuple, Self

from atari_port.audio import Effect
from atari_port.content import ContentPack
from atari_port.core import Conditions, Hitboxes, Launch, Weapon
from atari_port.kit.rules.game import FieldGame
from atari_port.kit.rules.look import Look
from atari_port.kit.rules.orders import Order
from atari_port.modes.siege.rules import hero
from atari_port.modes.siege.rules.actors import FlashKind
from atari_port.modes.siege.rules.battle import Battle
from atari_port.modes.siege.rules.defences import defend
from atari_port.modes.siege.rules.figures import FIGURES, TICK_FRAMES, TROOPS, Kind, Shell, Spell
from atari_port.modes.siege.rules.look import look_of
from atari_port.modes.siege.rules.setup import ENTRIES, SiegeSetup
from atari_port.modes.siege.rules.troops import TROOP_TICKS, move_troops

GO, STRIKE, VOLLEY, SEND, CAST = "go", "hit", "volley", "send", "cast"
MAN, AIM, FIRE, LEAVE = "gun", "aim", "fire", "leave"
MAX_FORCE = 990
SPELLS, SHELLS = tuple(Spell), tuple(Shell)

_WEAPONS = {
    Shell.MISSILE: Weapon.MISSILE,
    Shell.DIGGER: Weapon.HEAVY_RIOT_BOMB,
    Shell.DIRT: Weapon.DIRT_BALL,
}
_SOUNDS = {
    FlashKind.RUIN: Effect.BLAST,
    FlashKind.BALL: Effect.SHOOT,
    FlashKind.BOLT: Effect.LASER,
    FlashKind.BOMB: Effect.MISSILE_HIT,
    FlashKind.BLOW: Effect.BUMP,
}
_CRIES = {Spell.RAGE: "Rage! Twice as fast and as strong", Spell.HEAL: "Heal! Wounds close"}
_CHECKPOINT_TICKS = 125
_DEFENCE_TICKS = 3
_LAST_LOOK_TICKS = 15
_MUZZLE_HEIGHT = 10
_WIN_POINTS, _SPARED_POINTS = 2000, 50  # the latter for each troop that is left


class SiegeGun(NamedTuple):
    angle: int = 55
    force: int = 400
    shell: int = 0
    is_manned: bool = False


class SiegeGame(FieldGame):
    def __init__(self, setup: SiegeSetup, content: ContentPack) -> None:
        super().__init__(content, setup.seed, setup.players)
        self.options = options = setup.options
        self.battle = Battle(options.village, options.level, Kind(options.hero.value))
        self.reserves = tuple(FIGURES.fighters[kind].reserve for kind in TROOPS)
        self.spells = tuple(FIGURES.spells[spell] for spell in SPELLS)
        self.shells = tuple(FIGURES.shells[shell] for shell in SHELLS)
        self.gun = SiegeGun()
        self.heading = 0  # of the hero: -1, 0 or 1
        self.cry = 0, ""  # the latest announcement, and its tick
        self.field.conditions = Conditions(delay=60, fast_soil=True)
        self.field.lay_out(options.village.all_heights)

    def copy(self) -> Self:
        twin = super().copy()
        twin.battle = self.battle.copy()
        return twin

    @property
    def score(self) -> int:
        """The damage done. A win adds more, and the more the quicker and the cheaper it was."""
        battle = self.battle
        damage = sum(FIGURES.buildings[one.kind].health - one.health for one in battle.buildings)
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

    def look(self) -> Look:
        return look_of(self)

    def _deciders(self) -> tuple[int, ...]:
        return (0,)

    def _ticks(self) -> bool:
        return not self.gun.is_manned

    def _permits(self, order: Order) -> bool:
        verb, values, leader = order.verb, order.values, self.battle.hero
        if self.gun.is_manned:
            return self._permits_at_the_gun(verb, values)
        match values:
            case () if verb in (STRIKE, VOLLEY):
                is_ready = leader.health > 0 and self.battle.tick >= leader.ready
                return is_ready and (verb == STRIKE or leader.kind is Kind.QUEEN)
            case () if verb == MAN:
                return any(self.shells)
            case (heading,) if verb == GO:
                return leader.health > 0 and heading in (-1, 0, 1) and heading != self.heading
            case (spell,) if verb == CAST:
                return _has(self.spells, spell)
            case (troop, entry) if verb == SEND:
                return _has(self.reserves, troop) and 0 <= entry < ENTRIES
        return False

    def _permits_at_the_gun(self, verb: str, values: tuple[int, ...]) -> bool:
        match values:
            case (angle, force, shell) if verb == AIM:
                return 0 <= angle <= 180 and 0 <= force <= MAX_FORCE and _has(self.shells, shell)
            case ():
                return verb in (FIRE, LEAVE)
        return False

    def _obey(self, order: Order) -> None:
        verb, values, battle = order.verb, order.values, self.battle
        if order.seat is None:
            self._tick()
        elif verb == GO:
            self.heading, battle.hero.facing = values[0], values[0] or battle.hero.facing
        elif verb in (STRIKE, VOLLEY):
            hero.strike(battle, volley=verb == VOLLEY)
            self.field.sound(Effect.BUMP if battle.hero.kind is Kind.KING else Effect.GLIDE)
        elif verb == SEND:
            self.reserves = _less(self.reserves, values[0])
            battle.send_in(TROOPS[values[0]], values[1])
            self.field.sound(Effect.PURCHASE)
        elif verb == CAST:
            self._cast(values[0])
        else:
            self._work_the_gun(verb, values)

    def _figures(self) -> Sequence[int]:
        battle = self.battle
        figures = [battle.tick, battle.rage_ends, self.heading, *self.gun]
        figures += (*self.reserves, *self.spells, *self.shells)
        for building in battle.buildings:
            figures += building[1:]
        for one in battle.fighters:
            figures += one.x, one.y, one.health, one.facing, one.effort, one.ready, one.target
        return [*figures, *(figure for shower in battle.showers for figure in shower)]

    def _tick(self) -> None:
        battle = self.battle
        battle.tick += 1
        if self.heading and battle.hero.health:
            battle.walk(battle.hero)
        if battle.showers:
            hero.land_showers(battle)
        if battle.tick % TROOP_TICKS == 0:
            move_troops(battle)
        if battle.tick % _DEFENCE_TICKS == 0:
            defend(battle, self.dice)
        if battle.flashes and battle.flashes[-1].tick == battle.tick:
            fresh = {flash.kind for flash in battle.flashes if flash.tick == battle.tick}
            for kind in [kind for kind in _SOUNDS if kind in fresh][:1]:
                self.field.sound(_SOUNDS[kind])
        if battle.tick % _CHECKPOINT_TICKS == 0:
            self.checkpoint()
        self.field.wait(TICK_FRAMES)
        if not battle.standing:
            self._end(winner=0)
        elif not (any(self.reserves) or any(one.health for one in battle.fighters)):
            self._end(winner=None)

    def _end(self, winner: int | None) -> None:
        self.field.sound(Effect.SEPPUKU if winner is None else Effect.BOUNCE)
        for _ in range(_LAST_LOOK_TICKS):
            self.battle.tick += 1
            self.show(TICK_FRAMES)
        self.finish(winner)

    def _cast(self, number: int) -> None:
        battle, spell = self.battle, SPELLS[number]
        self.spells, self.cry = _less(self.spells, number), (battle.tick, _CRIES[spell])
        self.field.sound(Effect.LONG_BARREL if spell is Spell.RAGE else Effect.BATTERY)
        if spell is Spell.RAGE:
            battle.rage_ends = battle.tick + FIGURES.rage_ticks
            return
        for fighter in battle.fighters:
            full = FIGURES.fighters[fighter.kind].health
            if fighter.health:
                fighter.health = min(fighter.health + full * FIGURES.heal_percent // 100, full)

    def _work_the_gun(self, verb: str, values: tuple[int, ...]) -> None:
        gun = self.gun
        if verb == AIM:
            angle, force, shell = values
            self.gun = SiegeGun(angle, force, shell, is_manned=True)
        elif verb == MAN:
            shell = gun.shell if self.shells[gun.shell] else _first(self.shells)
            self.gun, self.heading = gun._replace(shell=shell, is_manned=True), 0
        else:
            self.gun = gun._replace(is_manned=False)
        if verb == FIRE:
            self.shells = _less(self.shells, gun.shell)
            self.show()
            numbers, boxes = self.targets()
            outcome = self.field.fire(self.launch(gun), boxes)
            for box, damage in outcome.damage.items():
                self.battle.hurt(numbers[box], damage)
            self.battle.settle(self.field.heights)
            self.checkpoint()


def _has(stock: tuple[int, ...], number: int) -> bool:
    return 0 <= number < len(stock) and stock[number] > 0


def _first(stock: tuple[int, ...]) -> int:
    return next(number for number, count in enumerate(stock) if count)


def _less(stock: tuple[int, ...], number: int) -> tuple[int, ...]:
    return tuple(count - (place == number) for place, count in enumerate(stock))
