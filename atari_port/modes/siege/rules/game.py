"""The orders of a siege, and its course."""

from collections.abc import Sequence

from atari_port.audio import Effect
from atari_port.kit.rules.look import Look
from atari_port.kit.rules.orders import Order
from atari_port.modes.siege.rules import hero
from atari_port.modes.siege.rules.actors import FlashKind
from atari_port.modes.siege.rules.defences import defend
from atari_port.modes.siege.rules.figures import (
    SPELLS,
    TICK_FRAMES,
    TROOPS,
    Kind,
    Spell,
)
from atari_port.modes.siege.rules.look import look_of
from atari_port.modes.siege.rules.setup import ENTRIES
from atari_port.modes.siege.rules.state import SiegeGun, SiegeState
from atari_port.modes.siege.rules.troops import TROOP_TICKS, move_troops

GO, STRIKE, VOLLEY, SEND, CAST = "go", "hit", "volley", "send", "cast"
MAN, AIM, FIRE, LEAVE = "gun", "aim", "fire", "leave"
MAX_FORCE = 990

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


class SiegeGame(SiegeState):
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

    def _state_numbers(self) -> Sequence[int]:
        battle = self.battle
        numbers = [battle.tick, battle.rage_ends, self.heading, *self.gun]
        numbers += (*self.reserves, *self.spells, *self.shells)
        for building in battle.buildings:
            numbers += building[1:]
        for one in battle.fighters:
            numbers += one.x, one.y, one.health, one.facing, one.effort, one.ready, one.target
        return [*numbers, *(number for shower in battle.showers for number in shower)]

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
            battle.rage_ends = battle.tick + battle.figures.rage_ticks
            return
        for fighter in battle.fighters:
            full = battle.figures.fighters[fighter.kind].health
            if fighter.health:
                fighter.health = min(
                    fighter.health + full * battle.figures.heal_percent // 100, full
                )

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
