"""What a person has chosen in a battle: a tank, a sight, and orders that wait to be given."""

from collections import deque
from collections.abc import Hashable
from typing import Any

from atari_port.audio import Effect
from atari_port.kit.rules.orders import Order
from atari_port.kit.screens.main import FieldScreens
from atari_port.kit.screens.stage import FieldStage
from atari_port.modes.campaign.rules import actions
from atari_port.modes.campaign.rules.battle import END, Battle
from atari_port.modes.campaign.rules.driving import order
from atari_port.modes.campaign.rules.unit import Unit
from atari_port.modes.campaign.screens.arc_sight import ArcSight, Load
from atari_port.modes.campaign.screens.dangers import Dangers
from atari_port.modes.campaign.screens.hud import Prospects
from atari_port.modes.campaign.screens.route_sight import RouteSight
from atari_port.modes.campaign.screens.sights import GunSight, Sight
from atari_port.ui.host import FRAME_RATE, Callback
from atari_port.ui.input.aim_drag import Aim
from atari_port.ui.play.live_game import LiveGame
from atari_port.ui.play.turns import WAITING

_TYPE_AHEAD = 20  # frames before the picture has caught up, from which presses count
_REMARK_FRAMES = 3 * FRAME_RATE


class SquadStage(FieldStage[Battle]):
    """Menus, keys and the lesson work on this. BattleStage joins them to it."""

    def __init__(self, screens: FieldScreens[Any, Battle], live: LiveGame[Battle]) -> None:
        super().__init__(screens, live)
        self.sight: Sight | None = None
        self.target: int | None = None  # the enemy that was last shot at or clicked on
        self._chosen: dict[int, int] = {}  # each side's selected unit
        self._pending: deque[Order | Callback] = deque()
        self._aims: dict[tuple[int, int, int], Aim] = {}  # by the unit, its square and its quarry's
        self._remark, self._remark_end = "", 0
        self._prospects: Prospects | None = None
        self._dangers: Dangers | None = None
        self._warned_in: int | None = None  # the turn
        self._resting: set[int] = set()  # units that were knowingly left unused

    @property
    def squad(self) -> list[Unit]:
        """The tanks that may move, from left to right."""
        return sorted(self.game.fighting(self.game.side), key=lambda unit: unit.square)

    @property
    def unit(self) -> Unit:
        units = self.game.fighting(self.game.side)
        return next((one for one in units if one.number == self._chosen.get(one.side)), units[0])

    @property
    def prospects(self) -> Prospects:
        known = self._prospects
        if not known or known.battle is not self.game or known.unit is not self.unit:
            self._prospects = known = Prospects.of(self.game, self.unit)
        return known

    @property
    def dangers(self) -> Dangers:
        known = self._dangers
        if not known or known.battle is not self.game or known.unit is not self.unit:
            self._dangers = known = Dangers(self.game, self.unit)
        return known

    def quarry(self, unit: Unit) -> int:
        """The square of the enemy that was last chosen, or else of the nearest."""
        here, enemies = unit.square, self.game.fighting(1 - self.game.side)
        ranked = sorted(
            enemies, key=lambda one: (one.number != self.target, abs(one.square - here))
        )
        return ranked[0].square if ranked else here + unit.facing

    @property
    def unused(self) -> list[Unit]:
        """The tanks that have had no order in this turn."""
        squad, arsenal = self.game.fighting(self.game.side), self.game.arsenal
        return [one for one in squad if not one.on_guard and one.points >= one.tank.points(arsenal)]

    @property
    def is_listening(self) -> bool:
        is_seen = self.live.playback.frames_left <= _TYPE_AHEAD
        return self.seat is not None and is_seen and not self._pending and bool(self.squad)

    @property
    def open_turn(self) -> Hashable:
        return self.game.turn if self.sight or self.is_listening else WAITING

    @property
    def last_remark(self) -> str | None:
        """For as long as it is to be shown."""
        return self._remark if self.age < self._remark_end else None

    # What menus and keys ask for

    def give(self, *steps: Order | Callback) -> None:
        """One after another, until an order is refused."""
        self._pending += steps
        self._remark_end = 0

    def remark(self, text: str) -> None:
        self._remark, self._remark_end = text, self.age + _REMARK_FRAMES

    def select(self, unit: Unit) -> None:
        self._chosen[unit.side], self._remark_end = unit.number, 0
        self.host.sound.effect(Effect.KEY_CLICK)

    def next_tank(self, step: int = 1) -> None:
        squad = self.squad[:: -1 if self.game.side == 0 else 1]  # from the front, on most maps
        self.select(squad[(squad.index(self.unit) + step) % len(squad)])

    def select_numbered(self, number: int) -> None:
        """From 1, as the strip of the squad has them."""
        squad = self.game.fighting(self.game.side)
        if 1 <= number <= len(squad):
            self.select(squad[number - 1])
        else:
            self.remark(f"There is no tank {number} on the field")

    def ask_to_end_turn(self) -> None:
        """It warns once in a turn, and not of a tank that was also left unused in the last."""
        forgotten = [one for one in self.unused if one.number not in self._resting]
        if forgotten and self._warned_in != self.game.turn:
            self._warned_in = self.game.turn
            self.select(forgotten[0])
            who = f"{len(forgotten)} tanks are" if forgotten[1:] else f"{forgotten[0].tank.name} is"
            self.remark(f"{who} unused. Again to end.")
        else:
            self.end_turn()

    def end_turn(self) -> None:
        self._resting -= {one.number for one in self.squad}
        self._resting |= {one.number for one in self.unused}
        self.give(Order(END, self.game.side))

    def guard_and_end(self) -> None:
        self.give(*filter(self.game.allows, (order(one, actions.GUARD) for one in self.squad)))
        self.end_turn()

    def aim_gun(self, mount: int) -> None:
        self._aim(GunSight(self.game, self.unit, mount, self.target))

    def aim_arc(self, load: Load) -> None:
        """A shell begins with the last one's aim, if the tank and its quarry have not moved."""
        unit, at = self.unit, self.quarry(self.unit)
        aim = self._aims.get((unit.number, unit.square, at)) if load.verb == actions.LOB else None
        self._aim(ArcSight(self.game, unit, self.host, load, aim, at))

    def aim_route(self, square: int) -> None:
        self._aim(RouteSight(self.dangers, square))

    def _aim(self, sight: Sight) -> None:
        self.sight, self._remark_end = sight, 0
        self.host.presses.forget()

    def fire(self, sight: Sight) -> None:
        if sight.price.refusal:  # which its heading gives
            return
        self.sight = None
        self.give(*sight.orders())
        if isinstance(sight, GunSight):
            self.target = sight.target.number
        elif isinstance(sight, ArcSight) and not sight.is_throw:
            self._aims[sight.unit.number, sight.unit.square, self.quarry(sight.unit)] = sight.aim

    def act(self) -> None:
        if self.sight and self.sight.battle is not self.game:  # a stand-in has played meanwhile
            self.sight = None
        if self.seat is not None and not self.squad:  # so that its reserves can enter
            self.order(END)
        elif self._pending and self.seat is not None:
            wanted = self._pending.popleft()
            if not isinstance(wanted, Order):
                wanted()
            elif not (wanted.seat == self.seat and self.order(wanted.verb, *wanted.values)):
                self._pending.clear()
                if wanted.values and self.game.units[wanted.values[0]] in self.squad:
                    self.remark(actions.refusal(self.game, wanted) or "")
