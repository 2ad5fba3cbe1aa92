"""How a battle stands. battle.py moves it on."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import Self

from atari_port.content import ContentPack
from atari_port.core import Conditions
from atari_port.kit.rules.game import FieldGame, Verdict
from atari_port.modes.campaign.rules import goods
from atari_port.modes.campaign.rules.activity import Activity
from atari_port.modes.campaign.rules.edition import CampaignEdition
from atari_port.modes.campaign.rules.goods import Goods
from atari_port.modes.campaign.rules.objective import Standing
from atari_port.modes.campaign.rules.setup import SIDES, Setup
from atari_port.modes.campaign.rules.terrain import Terrain
from atari_port.modes.campaign.rules.unit import Charge, Crate, Heap, State, Unit

_SHELL_DELAY = 75


class BattleState(FieldGame):
    hurt_by_enemy = frozenset[int]()  # units' numbers; only the spoils depend on it
    zones: tuple[frozenset[int], ...] = ()  # by side, the squares in which it deploys
    heavy_shots: tuple[tuple[int, int], ...] = ()  # the side and the turn of each
    lit = frozenset[int]()  # the squares that Tracers show for this turn
    smoke: Mapping[int, int] = MappingProxyType({})  # by square, the last turn that it hangs
    awaited: tuple[Crate, ...] = ()  # the crates that have yet to come down
    standing = Standing()  # of the objective, if there is one
    last_stands: Mapping[int, int] = MappingProxyType({})  # by stubborn unit, the turn of it

    def __init__(self, edition: CampaignEdition, setup: Setup, content: ContentPack) -> None:
        setup = setup.under(edition.figures)
        super().__init__(content, setup.seed, setup.players)
        self.edition, self.costs = edition, edition.figures.costs
        self.setup, self.arsenal = setup, setup.arsenal
        self.field.conditions = Conditions(delay=_SHELL_DELAY, fast_soil=True)
        self.field.paint_as(setup.map.shown_scenery)
        self.field.lay_out(setup.map.all_heights)
        self.terrain = Terrain.of(edition.figures.field, setup.map)
        self.units: list[Unit] = []
        for side, player in enumerate(setup.players):
            for roster in player.squad.fighters:
                self.units.append(Unit(len(self.units), side, roster, player.squad.tanks[roster]))
        self.heaps: dict[int, Heap] = {}  # by square
        self.charges: tuple[Charge, ...] = ()
        self.salvage: Goods = {}  # what goes to the winner, but cannot be picked up
        self.dealt: Goods = {}  # damage to enemies, by the kind of weapon
        self.turn, self.side = 1, self.dice.choice(SIDES)
        self.last_hurt = 0  # the turn in which a weapon last hurt a tank
        self.activity = Activity()

    def copy(self) -> Self:
        twin = super().copy()
        twin.units, twin.heaps = list(self.units), dict(self.heaps)
        return twin

    def fighting(self, side: int | None = None) -> list[Unit]:
        on_field = [unit for unit in self.units if unit.state is State.FIGHTING]
        return [unit for unit in on_field if side is None or unit.side == side]

    def count(self, side: int, *states: State) -> int:
        return sum(unit.side == side and unit.state in states for unit in self.units)

    def unit_at(self, square: int) -> Unit | None:
        for unit in self.units:
            if unit.square == square and unit.state is State.FIGHTING:
                return unit
        return None

    def held_by(self, unit: Unit) -> Charge | None:
        held = (charge for charge in self.charges if charge.square is None)
        return next((charge for charge in held if charge.owner == unit.number), None)

    def put(self, unit: Unit) -> Unit:
        self.units[unit.number] = unit
        return unit

    def spill(self, square: int, more: Goods) -> None:
        if more:
            heap = self.heaps.get(square, Heap({}))
            self.heaps[square] = heap._replace(goods=goods.plus(heap.goods, more))

    def tell(self, news: str) -> None:
        self.activity = self.activity._replace(news=news)

    @property
    def last_turn(self) -> int:
        """After which it is a draw. A long lull brings that forward, as when all are in pits.

        With an objective it is no draw, and a lull does not count.
        """
        if self.setup.objective:
            return self.setup.options.turns
        return min(self.setup.options.turns, self.last_hurt + self.edition.figures.field.lull)

    def pay(self, side: int, winner: int | None) -> int:
        pay = self.edition.figures.pay
        return pay.kill * self.count(1 - side, State.DEAD) + pay.win * (side == winner)

    @property
    def score(self) -> int:
        """The better of the two sides' pay."""
        winner = self.verdict.winner if self.verdict else None
        return max(self.pay(side, winner) for side in (SIDES if winner is None else [winner]))

    def finish(self, winner: int | None) -> None:
        self.verdict = Verdict(winner, 0)  # the score depends on it
        super().finish(winner)
        self.tell("It is a draw" if winner is None else f"Victory for {self.names[winner]}")
        self.checkpoint()
