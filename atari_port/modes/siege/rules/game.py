"""The orders of a siege, and its course."""

from collections.abc import Sequence

from atari_port.audio import Effect
from atari_port.kit.rules.look import Look
from atari_port.kit.rules.orders import Order
from atari_port.modes.siege.rules import crowd, hero
from atari_port.modes.siege.rules.actors import FlashKind
from atari_port.modes.siege.rules.army import WARES
from atari_port.modes.siege.rules.defences import defend, land_lobs
from atari_port.modes.siege.rules.figures import (
    SHELLS,
    SPELLS,
    TICK_FRAMES,
    TROOPS,
    Kind,
    Spell,
)
from atari_port.modes.siege.rules.look import look_of
from atari_port.modes.siege.rules.setup import ENTRIES, HEROES
from atari_port.modes.siege.rules.state import SiegeGun, SiegeState
from atari_port.modes.siege.rules.troops import TROOP_TICKS, move_troops

GO, STRIKE, VOLLEY, SEND, CAST = "go", "hit", "volley", "send", "cast"
MAN, AIM, FIRE, LEAVE = "gun", "aim", "fire", "leave"
HIRE, LEAD, MARCH, DIVERT = "hire", "lead", "march", "divert"
MAX_FORCE = 990

_SOUNDS = {
    FlashKind.RUIN: Effect.BLAST,
    FlashKind.BURST: Effect.BLAST,
    FlashKind.SPEAR: Effect.GLIDE,
    FlashKind.BALL: Effect.SHOOT,
    FlashKind.BOLT: Effect.LASER,
    FlashKind.BOMB: Effect.MISSILE_HIT,
    FlashKind.BLOW: Effect.BUMP,
}
_CRIES = {
    Spell.RAGE: ("Rage! Twice as fast and as strong", Effect.LONG_BARREL),
    Spell.HEAL: ("Heal! Wounds close", Effect.BATTERY),
    Spell.FROST: ("Frost! No defence can shoot", Effect.PARACHUTE),
}
_CHECKPOINT_TICKS = 125
_DEFENCE_TICKS = 3
_LAST_LOOK_TICKS = 15


class SiegeGame(SiegeState):
    def look(self) -> Look:
        return look_of(self)

    def _deciders(self) -> tuple[int, ...]:
        return (0,)

    def _ticks(self) -> bool:
        return not (self.gun.is_manned or self.is_mustering)

    def _permits(self, order: Order) -> bool:
        verb, values, leader = order.verb, order.values, self.battle.hero
        if self.is_mustering:
            return self._permits_at_the_muster(verb, values)
        if self.gun.is_manned:
            return self._permits_at_the_gun(verb, values)
        match values:
            case () if verb in (STRIKE, VOLLEY):
                is_ready = leader.health > 0 and self.battle.tick >= leader.ready
                return is_ready and (verb == STRIKE or hero.has_volley(self.battle))
            case () if verb == MAN:
                return any(self.shells)
            case (heading,) if verb == GO:
                return leader.health > 0 and heading in (-1, 0, 1) and heading != self.heading
            case (spell,) if verb == CAST:
                return _has(self.spells, spell)
            case (entry,) if verb == DIVERT:
                is_anyone = crowd.waits_elsewhere(self.battle, entry) is not None
                return is_anyone and 0 <= entry < ENTRIES
            case (troop, entry) if verb == SEND:
                return _has(self.reserves, troop) and 0 <= entry < ENTRIES
        return False

    def _permits_at_the_muster(self, verb: str, values: tuple[int, ...]) -> bool:
        assert self.raid
        match values:
            case (ware, count) if verb == HIRE:
                is_known = 0 <= ware < len(WARES) and count >= 0
                return is_known and self.raid.can_hire({**self.army, WARES[ware]: count})
            case (leader, entry) if verb == LEAD:
                return 0 <= leader < len(HEROES) and 0 <= entry < ENTRIES
        return verb == MARCH and not values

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
        elif self.is_mustering:
            self._muster(verb, values)
        elif verb == GO:
            self.heading, battle.hero.facing = values[0], values[0] or battle.hero.facing
        elif verb == VOLLEY:
            hero.shoot_volley(battle)
            self.field.sound(Effect.GLIDE)
        elif verb == STRIKE:
            hero.strike(battle)
            self.field.sound(Effect.BUMP if battle.hero.kind is Kind.KING else Effect.GLIDE)
        elif verb == SEND:
            self.reserves = _less(self.reserves, values[0])
            crowd.send_in(battle, TROOPS[values[0]], values[1])
            self.field.sound(Effect.PURCHASE)
        elif verb == DIVERT:
            crowd.divert(battle, values[0])
        elif verb == CAST:
            self._cast(values[0])
        else:
            self._work_the_gun(verb, values)

    def _state_numbers(self) -> Sequence[int]:
        battle = self.battle
        numbers = [battle.tick, battle.rage_ends, self.heading, *self.gun]
        numbers += (*self.reserves, *self.spells, *self.shells)
        for building in battle.buildings:
            numbers += building[1:]
        for one in battle.fighters:
            numbers += one.x, one.y, one.health, one.facing, one.effort, one.ready, one.target
        for shower in battle.showers:
            numbers += shower.lands, shower.left, shower.top, shower.side, shower.damage
        numbers += (number for lob in battle.lobs for number in lob)
        numbers += (TROOPS.index(kind) * ENTRIES + entry for kind, entry in battle.waiting)
        if battle.quiver is not None:
            numbers.append(battle.quiver)
        if self.raid:
            numbers += self.raid.is_mustering, battle.hero.kind is Kind.QUEEN
        return numbers

    def _muster(self, verb: str, values: tuple[int, ...]) -> None:
        assert self.raid
        if verb == HIRE:
            self.bring({**self.army, WARES[values[0]]: values[1]})
        elif verb == LEAD:
            leader, self.entry = values
            self.battle.fighters[0] = self.battle.newcomer(Kind(HEROES[leader].value), self.entry)
        else:
            self.raid = self.raid.marching()
            self.checkpoint()

    def _tick(self) -> None:
        battle = self.battle
        battle.tick += 1
        if self.heading and battle.hero.health:
            battle.walk(battle.hero)
        if battle.showers:
            hero.land_showers(battle)
        if battle.lobs:
            land_lobs(battle)
        if battle.tick % TROOP_TICKS == 0:
            move_troops(battle)
        if battle.tick % _DEFENCE_TICKS == 0:
            defend(battle, self.dice)
        self._sound_the_loudest()
        if battle.tick % _CHECKPOINT_TICKS == 0:
            self.checkpoint()
        self.field.wait(TICK_FRAMES)
        if not battle.standing:
            self._end(winner=0)
        elif not (
            any(self.reserves) or battle.waiting or any(one.health for one in battle.fighters)
        ):
            self._end(winner=None)

    def _sound_the_loudest(self) -> None:
        flashes, tick = self.battle.flashes, self.battle.tick
        if flashes and flashes[-1].tick == tick:
            fresh = {flash.kind for flash in flashes if flash.tick == tick}
            for kind in [kind for kind in _SOUNDS if kind in fresh][:1]:
                self.field.sound(_SOUNDS[kind])

    def _end(self, winner: int | None) -> None:
        self.battle.lobs = ()  # or one would hang in the last picture
        self.field.sound(Effect.SEPPUKU if winner is None else Effect.BOUNCE)
        for _ in range(_LAST_LOOK_TICKS):
            self.battle.tick += 1
            self.show(TICK_FRAMES)
        self.finish(winner)

    def _cast(self, number: int) -> None:
        battle, spell = self.battle, SPELLS[number]
        cry, sound = _CRIES[spell]
        self.spells, self.cry = _less(self.spells, number), (battle.tick, cry)
        self.field.sound(sound)
        if spell is Spell.RAGE:
            battle.rage_ends = battle.tick + battle.figures.rage_ticks
        elif spell is Spell.FROST:
            for building in range(len(battle.buildings)):
                battle.pin_down(building, battle.figures.frost_ticks)
        else:
            for fighter in battle.fighters:
                full = battle.figures.fighters[fighter.kind].health
                gain = full * battle.figures.heal_percent // 100 if fighter.health else 0
                fighter.health = min(fighter.health + gain, full)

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
            numbers, boxes = self.targets(gun.shell)
            outcome = self.field.fire(self.launch(gun), boxes)
            power = self.edition.figures.shot(SHELLS[gun.shell]).power
            for box, damage in outcome.damage.items():
                self.battle.hurt(numbers[box], damage * power // 100)
            self.battle.settle(self.field.heights)
            self.checkpoint()


def _has(stock: tuple[int, ...], number: int) -> bool:
    return 0 <= number < len(stock) and stock[number] > 0


def _first(stock: tuple[int, ...]) -> int:
    return next(number for number, count in enumerate(stock) if count)


def _less(stock: tuple[int, ...], number: int) -> tuple[int, ...]:
    return tuple(count - (place == number) for place, count in enumerate(stock))
