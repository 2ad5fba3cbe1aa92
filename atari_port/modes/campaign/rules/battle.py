"""A battle's turns and its end. What a tank can do is in actions.py."""

import zlib
from collections.abc import Sequence
from dataclasses import replace
from itertools import chain

from atari_port.content import ContentPack
from atari_port.core.sounds import Effect
from atari_port.kit.rules.look import Look
from atari_port.kit.rules.orders import Order
from atari_port.modes.campaign.rules import actions, crates, deployment, goals, goods, habits, harm
from atari_port.modes.campaign.rules.activity import Activity
from atari_port.modes.campaign.rules.edition import CampaignEdition
from atari_port.modes.campaign.rules.figures import MAX_ON_FIELD, MOUNTS, PARTS
from atari_port.modes.campaign.rules.goods import Goods
from atari_port.modes.campaign.rules.look import look_of
from atari_port.modes.campaign.rules.setup import SIDES, Setup
from atari_port.modes.campaign.rules.state import BattleState
from atari_port.modes.campaign.rules.terrain import square_at
from atari_port.modes.campaign.rules.unit import LEFT, RIGHT, State
from atari_port.plans.maps import Facing

END, YIELD = "end", "yield"

_PAUSE = 20  # frames in which a viewer can find the tank that a computer has turned to


class Battle(BattleState):
    def __init__(self, edition: CampaignEdition, setup: Setup, content: ContentPack) -> None:
        super().__init__(edition, setup, content)
        crates.pack(self)
        goals.begin(self)
        self._bring_in(1 - self.side)
        self._begin_turn()
        if deployment.is_deploying(self):
            self.zones = tuple(deployment.zone(self, side) for side in SIDES)
        self.activity = Activity(news=f"{self.names[self.side]} to begin")

    def look(self) -> Look:
        return look_of(self)

    def _deciders(self) -> tuple[int, ...]:
        return (self.side,)

    def _ticks(self) -> bool:
        return False

    def _permits(self, order: Order) -> bool:
        if order.verb in (END, YIELD):
            return not order.values
        return actions.refusal(self, order) is None

    def _obey(self, order: Order) -> None:
        focus, self.activity = (
            self.activity.focus,
            Activity(self.activity.focus, self.activity.news),
        )
        if order.verb == YIELD:
            self._yield()
        elif order.verb == END:
            self._end_turn()
        else:
            self.activity = self.activity._replace(focus=order.values[0])
            if focus != order.values[0] and self.side not in self.people:
                self.show(_PAUSE)
            actions.carry_out(self, order)
            goals.after_order(self)
            self._judge()

    def _state_numbers(self) -> Sequence[int]:
        numbers = [self.turn, self.last_hurt, self.side, self.field.conditions.wind]
        numbers.append(_digest(self.salvage))
        for unit in self.units:
            tank = unit.tank
            numbers += (unit.state, unit.square, unit.facing, unit.points, unit.on_guard)
            numbers += (unit.is_leaking, tank.experience, *map(tank.left_of, PARTS))
            mounted = {f"{n} {tank.mounted[n] or ''}": 1 for n in range(len(MOUNTS))}
            numbers += map(_digest, (tank.pack, unit.spent, mounted))
        for square, heap in sorted(self.heaps.items()):
            numbers += (square, _digest(heap.goods))
        for turn, square, held in self.awaited:
            numbers += (turn, square, _digest(held))
        for weapon, delay, owner, lies_at in self.charges:
            numbers += (_digest({weapon.id: delay}), owner, -1 if lies_at is None else lies_at)
        for square, stack in enumerate(self.terrain.stacks):
            numbers += (_digest({block.kind.value: square}) + block.strength for block in stack)
        numbers += (n for unit in self.units if unit.depth for n in (unit.number, unit.depth))
        numbers += chain(*self.heavy_shots, sorted(self.lit), *sorted(self.smoke.items()))
        if self.edition.figures.shells.heavy:
            numbers += (unit.has_acted for unit in self.units)
        if self.setup.objective:
            numbers += (*self.standing.scores, *self.standing.squares)
        numbers += chain(*sorted(self.last_stands.items()))
        return numbers

    def _end_turn(self) -> None:
        harm.burn_fuses(self)
        harm.choke(self)
        habits.turn_ends(self)
        goals.turn_ends(self)
        if self._judge():
            return
        if self.turn >= self.last_turn:
            self.finish(goals.winner_on_time(self))
            return
        self.turn, self.side = self.turn + 1, 1 - self.side
        self.activity = Activity(news=f"{self.names[self.side]} to move")
        self.field.sound(Effect.NEXT_PLAYER)
        self._begin_turn()
        self.show(_PAUSE)
        self._judge()
        self.checkpoint()

    def _begin_turn(self) -> None:
        gust, strongest = self.edition.figures.field.gust, self.setup.options.wind
        wind = self.field.conditions.wind + self.dice.between(-gust, gust)
        wind = min(max(wind, -strongest), strongest)
        self.field.conditions = self.field.conditions._replace(wind=wind)
        self.lit = frozenset()
        self.smoke = {square: last for square, last in self.smoke.items() if last >= self.turn}
        crates.drop(self)
        habits.turn_begins(self)
        harm.leak(self)
        goals.turn_begins(self)
        self._bring_in(self.side)
        for unit in self.fighting(self.side):
            points = unit.tank.points(self.arsenal)
            self.put(unit._replace(points=points, on_guard=False, has_acted=False))

    def _bring_in(self, side: int) -> None:
        waiting = [unit for unit in self.units if (unit.side, unit.state) == (side, State.RESERVE)]
        for unit in waiting[: MAX_ON_FIELD - len(self.fighting(side))]:
            square, facing = self._free_place(side)
            if self.terrain.is_shut(square):
                self.terrain = self.terrain.opened(square)
            self.put(unit._replace(state=State.FIGHTING, square=square, facing=facing))
            self.tell(f"{unit.tank.name} joins the battle")

    def _free_place(self, side: int) -> tuple[int, int]:
        """One of the map's, or else the square that is nearest to the side's edge."""
        plan, squares = self.setup.map, self.terrain.squares
        places = [
            (square_at(place.x, plan), RIGHT if place.facing is Facing.RIGHT else LEFT)
            for place in plan.places
            if place.side == side + 1
        ]
        is_on_left = places[0][0] < len(squares) // 2 if places else side == 0
        inwards = RIGHT if is_on_left else LEFT
        places += [(square, inwards) for square in squares[::inwards]]
        return next(place for place in places if not self.unit_at(place[0]))

    def _yield(self) -> None:
        """The tanks on the field are spared, but not what they carry."""
        for unit in self.fighting(self.side):
            self.salvage = goods.plus(self.salvage, unit.tank.pack)
            harm.strip_armour(self, unit)
            bare = replace(unit.tank, left=None, right=None, pack={}, armour={})
            self.put(unit._replace(tank=bare))
        self.finish(1 - self.side)

    def _judge(self) -> bool:
        standing = [side for side in SIDES if self.count(side, State.FIGHTING, State.RESERVE)]
        if (winner := goals.winner(self)) is not None:
            self.finish(winner)
        elif len(standing) < len(SIDES):
            self.finish(standing[0] if standing else None)
        return self.verdict is not None


def _digest(counts: Goods) -> int:
    return zlib.crc32(" ".join(f"{ware}={counts[ware]}" for ware in sorted(counts)).encode())
