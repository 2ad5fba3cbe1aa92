"""A mission: its waves, each a round of volleys and marches, and the orders that move it on."""

from collections.abc import Callable, Sequence
from itertools import chain

from atari_port.audio import Effect
from atari_port.content import ContentPack
from atari_port.core import WIDTH, Conditions, Launch, Weapon
from atari_port.kit.rules.contenders import Skill
from atari_port.kit.rules.look import Look
from atari_port.kit.rules.orders import TAKE_SEAT, Order
from atari_port.modes.horde.rules import defence, orders, pits, shop, workshop
from atari_port.modes.horde.rules.actors import Deed, Shot, Tank
from atari_port.modes.horde.rules.arena import Arena
from atari_port.modes.horde.rules.arrivals import let_in
from atari_port.modes.horde.rules.digest import numbers_of
from atari_port.modes.horde.rules.edition import HordeEdition
from atari_port.modes.horde.rules.figures import (
    MARCH_STEPS,
    MAX_TANKS,
    STEP_FRAMES,
    Action,
    Duty,
    Role,
)
from atari_port.modes.horde.rules.gunnery import ANGLES, FORCES
from atari_port.modes.horde.rules.look import look_of
from atari_port.modes.horde.rules.march import march
from atari_port.modes.horde.rules.phase import Phase
from atari_port.modes.horde.rules.roster import Roster, roster_of
from atari_port.modes.horde.rules.setup import Defender, HordeSetup, balanced
from atari_port.modes.horde.rules.state import Haul, HordeState
from atari_port.modes.horde.rules.weapons import Volley, build

_DELAYS = (150, 150, 120, 90, 70, 55, 40, 25, 15, 1)  # a shell's pace, by the shots in the volley
_AFTERMATH_FRAMES, _DRIVE_FRAMES, _PAUSE_FRAMES = 14, 10, 100
_NUDGE = 4  # pixels of a drive that is not worth animating


class HordeGame(HordeState):
    def __init__(self, edition: HordeEdition, setup: HordeSetup, content: ContentPack) -> None:
        super().__init__(edition, setup, content)
        roles = balanced(edition, [player.class_ for player in setup.players])
        self._prepare([self._new_tank(seat, role) for seat, role in enumerate(roles)])

    def fresh_look(self) -> Look:
        return look_of(self)

    def seat_for_latecomer(self) -> int | None:
        """A new one, or in a full team a computer's."""
        computers = (seat for seat in range(len(self.tanks)) if seat not in self.people)
        if self.verdict or self.phase is not Phase.PREPARE:
            return None
        return len(self.tanks) if len(self.tanks) < MAX_TANKS else next(computers, None)

    def allows(self, order: Order) -> bool:
        if order == orders.BEGIN:
            return self.phase is Phase.PREPARE and not self.verdict
        if order.verb == orders.JOIN:
            return bool(orders.joiner(order)) and order.seat == self.seat_for_latecomer()
        return super().allows(order)

    def apply(self, order: Order) -> None:
        super().apply(order)
        if order.verb == TAKE_SEAT and order.seat is not None and self.tanks[order.seat].duty:
            self.tanks[order.seat].duty = None
            self._rescale()

    def _deciders(self) -> tuple[int, ...]:
        """In a volley the allies wait for the others, so that they can follow their lead."""
        if self.phase > Phase.AIM:
            return ()
        undecided = [tank for tank in self.tanks if not tank.is_ready]
        leaders = [tank for tank in undecided if not tank.duty and self.phase is Phase.AIM]
        return tuple(tank.seat for tank in leaders or undecided)

    def _ticks(self) -> bool:
        return not self._deciders()

    def _permits(self, order: Order) -> bool:
        assert order.seat is not None
        tank, is_pause = self.tanks[order.seat], self.phase is Phase.PREPARE
        arms, offers = range(len(tank.arms)), shop.offers_for(tank)
        match order.verb, *order.values:
            case orders.DRIVE, int(pixels):
                return 0 < abs(pixels) <= WIDTH and (is_pause or tank.fuel > 0)
            case orders.FIRE, int(arm), angle, force if arm in arms and not is_pause:
                return angle in ANGLES and force in FORCES and tank.rounds(arm) > 0
            case orders.BUY, int(n) if n in range(len(offers)):
                return offers[n].is_open_to(tank) and offers[n].price_for(tank) <= self.purse(tank)
            case orders.REFILL, int(n) if n in range(len(orders.BREWS)):
                cost = shop.refill_cost(tank, orders.BREWS[n])
                return shop.has_room_for(tank, orders.BREWS[n]) and cost <= self.purse(tank)
            case orders.BECOME, int(n) if n in range(len(orders.ROLES)):
                return is_pause and orders.ROLES[n] is not tank.role
            case orders.BUILD, int(arm) if arm in arms:
                return is_pause and tank.arms[arm].action is Action.SENTRY and tank.owns(arm)
            case orders.TELL, int(n), *seats if n in range(len(orders.DUTIES)):
                return not tank.duty and len(seats) <= 1 and bool(self._allies(order.values[1:]))
        return not order.values and {
            orders.READY: True,
            orders.USE: not is_pause and workshop.can_use_ability(self.arena, tank),
            orders.DRINK: not is_pause and tank.charges > 0,
            orders.UNDO: is_pause and bool(tank.receipts),
            orders.CONCEDE: is_pause and self.failures > 0 and not tank.concedes,
        }.get(order.verb, False)

    def _obey(self, order: Order) -> None:
        if order.seat is not None and order.verb != orders.JOIN:
            self._command(self.tanks[order.seat], order)
            if order.seat not in self.people:
                self.field.wait(1)  # so that no frame has to think for two computers
        elif order.seat is not None:
            self._join(order.seat, order)
        elif self.phase is Phase.PREPARE:
            self._begin()
        elif self.phase is Phase.MARCH:
            self._march()
        else:
            self._fire_next()

    def _command(self, tank: Tank, order: Order) -> None:
        arena, values = self.arena, order.values
        if not self._drives_with_the_others(tank):
            arena.sights.clear()
        deeds: dict[str, Callable[[], None]] = {
            orders.DRIVE: lambda: self._drive(tank, values[0]),
            orders.BUY: lambda: shop.buy(tank, shop.offers_for(tank)[values[0]]),
            orders.REFILL: lambda: shop.refill(tank, orders.BREWS[values[0]]),
            orders.UNDO: lambda: shop.undo(arena, tank),
            orders.TELL: lambda: self._tell(tank, orders.DUTIES[values[0]], values[1:]),
            orders.BECOME: lambda: workshop.change_role(arena, tank, orders.ROLES[values[0]]),
            orders.BUILD: lambda: build(arena, tank, values[0], at_once=True),
            orders.USE: lambda: workshop.use_ability(arena, tank),
            orders.DRINK: lambda: workshop.drink(arena, tank),
            orders.CONCEDE: lambda: self._concede(tank),
        }
        if order.verb in deeds:
            deeds[order.verb]()
            return
        tank.is_ready = True
        if order.verb == orders.FIRE:
            tank.aim, tank.will_fire = Shot(*values), True
        if self.phase is Phase.AIM and not self._deciders():
            self.phase = Phase.VOLLEY
            if any(one.x != one.was for one in self.tanks):
                self._animate(_DRIVE_FRAMES)
            shots = sum(one.salvo(one.aim.arm) for one in self.tanks if one.will_fire)
            delay = _DELAYS[min(shots, len(_DELAYS) - 1)]
            self.field.conditions = self.field.conditions._replace(delay=delay)

    def _drive(self, tank: Tank, pixels: int) -> None:
        workshop.drive(self.arena, tank, pixels, is_free=self.phase is Phase.PREPARE)
        if self._drives_with_the_others(tank):
            return
        if abs(tank.x - tank.was) > _NUDGE:
            self._animate(_DRIVE_FRAMES)
        tank.was = tank.x

    def _drives_with_the_others(self, tank: Tank) -> bool:
        """The allies' drives are shown all at once, so that a person's shot is not held up."""
        return bool(tank.duty) and self.phase is Phase.AIM

    def _allies(self, seats: Sequence[int] = ()) -> list[Tank]:
        """Those in these seats, or else all."""
        return [tank for tank in self.tanks if tank.duty and (tank.seat in seats or not seats)]

    def _tell(self, leader: Tank, duty: Duty, seats: Sequence[int]) -> None:
        self.field.sound(Effect.BATTERY)
        leader.note(Deed.ORDERS)
        for ally in self._allies(seats):
            ally.duty, ally.leader = duty, leader.seat

    def _concede(self, tank: Tank) -> None:
        tank.concedes = True
        if all(one.concedes for one in self.tanks):
            self.finish(None)

    def _join(self, seat: int, order: Order) -> None:
        role, name = orders.joiner(order) or (Role.SOLDIER, "")
        self.players = (
            *self.players[:seat],
            Defender(Skill.HUMAN, name),
            *self.players[seat + 1 :],
        )
        if seat == len(self.tanks):
            self.tanks.append(self._new_tank(seat, role))
        self.tanks[seat].duty = None
        self._rescale()
        workshop.change_role(self.arena, self.tanks[seat], role)
        self.tanks[seat].is_ready = self.tanks[seat].concedes = False

    def _new_tank(self, seat: int, role: Role) -> Tank:
        route = self.route
        usual = route.hatch + (route.gate - route.hatch) * (11 - seat) // 20
        x = min(route.places[seat] if route.places[seat:] else usual, route.gate)
        duty = Duty.FIGHT if self.players[seat].level is Skill.ALLY else None
        return Tank(self.edition, seat, role, x, duty=duty)

    def _roster(self, tanks: Sequence[Tank]) -> Roster:
        allies = sum(bool(tank.duty) for tank in tanks)
        roster = roster_of(self.edition, self.this_wave, self.difficulty, len(tanks), allies)
        return roster._replace(credits=roster.credits - self.kept)

    def _rescale(self) -> None:
        """A wave that is under way stays as it is."""
        if self.phase is Phase.PREPARE:
            self.arena.roster = self._roster(self.tanks)

    def _prepare(self, tanks: Sequence[Tank]) -> None:
        """The ground is mended, so every try at a wave starts alike."""
        for tank in tanks:
            defence.before_wave(tank)
        self.arena = Arena(self.field, self.dice, self.route, self._roster(tanks), tanks)
        self.arena.collected = self.kept
        self.phase = Phase.PREPARE

    def _begin(self) -> None:
        self.show(0 if self.people else _PAUSE_FRAMES)
        self.phase = Phase.MARCH
        self.arena.announce(f"Here comes wave {self.wave}!")

    def _fire_next(self) -> None:
        if shooter := self.next_shooter:
            self.arena.sights.clear()
            Volley(self.arena, shooter, self._animate).play()
            self._animate(_AFTERMATH_FRAMES)
            self.field.sound(Effect.SILENCE)
        if not self.next_shooter:
            self.phase = Phase.MARCH
        self._judge()

    def _march(self) -> None:
        arena = self.arena
        arena.settle()
        let_in(arena)
        march(arena)
        pits.catch(arena)
        defence.defend(arena)
        arena.clear_away()
        if arena.step % MARCH_STEPS and arena.left and not arena.is_breached:
            self.glide(STEP_FRAMES, ends_order=True)
            return
        self._animate(STEP_FRAMES)
        self._judge()
        if self.phase is Phase.MARCH and not self.verdict:
            defence.after_march(arena)
            wind = self.dice.between(-self.mission.wind, self.mission.wind)
            self.field.conditions = Conditions(wind, fast_soil=True)
            self.phase = Phase.AIM if any(tank.health for tank in self.tanks) else Phase.MARCH
            self.checkpoint()

    def _judge(self) -> None:
        arena = self.arena
        if arena.is_breached:
            self.failures, self.all_failures = self.failures + 1, self.all_failures + 1
            self.kept = arena.collected if self.edition.figures.keeps_lost_credits else 0
            arena.announce("The bomb is in!", Effect.NUKE)
            hatch = arena.middle(self.route.hatch)
            self.field.set_off(Launch(hatch, weapon=Weapon.NUKE))
        elif not arena.left:
            self.hauls += (self._haul(),)
            self.failures, arena.collected, arena.credits, arena.robots = 0, 0, (), []
            arena.carrier, self.kept = None, 0
            arena.announce("The wave is beaten!", Effect.AUTO_DEFENSE)
        else:
            return
        self.show(_PAUSE_FRAMES)
        self.checkpoint()
        if self.is_won:
            self.finish(0)
        elif self.lives == 0:
            self.finish(None)
        else:
            self._prepare(self.tanks)

    def _haul(self) -> Haul:
        collected = self.arena.collected + sum(heap.amount for heap in self.arena.credits)
        dropped, bonus = self.this_wave.credits, self.edition.figures.full_collection_bonus
        return Haul(collected, dropped, bonus if 0 < dropped == collected else 0)

    def _animate(self, frames: int) -> None:
        self.glide(frames)
        self.arena.settle()

    def _state_numbers(self) -> Sequence[int]:
        own = self.phase, self.failures, self.field.conditions.wind, *self.people
        hauls = ((haul.collected, haul.dropped) for haul in self.hauls)
        seldom = [number for number in (self.kept, self.lives) if number]
        return (*own, *chain(*hauls), *numbers_of(self.arena), *seldom)
