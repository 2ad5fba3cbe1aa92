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
from atari_port.modes.campaign.screens.hud import Prospects
from atari_port.modes.campaign.screens.sights import ArcSight, GunSight, Sight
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
        self._aims: dict[int, Aim] = {}  # of each unit's last shell
        self._remark, self._remark_end = "", 0
        self._prospects: Prospects | None = None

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

    def end_turn(self) -> None:
        self.give(Order(END, self.game.side))

    def guard_and_end(self) -> None:
        self.give(*filter(self.game.allows, (order(one, actions.GUARD) for one in self.squad)))
        self.end_turn()

    def aim_gun(self, mount: int) -> None:
        self.sight = GunSight(self.game, self.unit, mount, self.target)
        self.host.presses.forget()

    def aim_arc(self, what: int, *, is_throw: bool) -> None:
        aim = None if is_throw else self._aims.get(self.unit.number)
        self.sight = ArcSight(self.game, self.unit, self.host, what, is_throw, aim)
        self.host.presses.forget()

    def fire(self, sight: Sight) -> None:
        self.sight = None
        self.give(*sight.orders())
        if isinstance(sight, GunSight):
            self.target = sight.target.number
        elif isinstance(sight, ArcSight) and not sight.is_throw:
            self._aims[sight.unit.number] = sight.aim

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
                self.remark(actions.refusal(self.game, wanted) or "")
