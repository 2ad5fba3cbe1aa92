"""The stage on which people give their tanks orders."""

from collections import deque
from collections.abc import Hashable, Sequence
from typing import TYPE_CHECKING

from atari_port.audio import Effect
from atari_port.kit.rules.orders import Order
from atari_port.kit.screens.stage import FieldStage
from atari_port.modes.campaign.pictures.page import FieldPage
from atari_port.modes.campaign.rules import actions, scene
from atari_port.modes.campaign.rules.battle import END, YIELD, Battle
from atari_port.modes.campaign.rules.driving import order
from atari_port.modes.campaign.rules.figures import SQUARE
from atari_port.modes.campaign.rules.unit import Unit
from atari_port.modes.campaign.screens import steering, teaching
from atari_port.modes.campaign.screens.hud import Prospects, ProspectsOverlay, Status, advice
from atari_port.modes.campaign.screens.pack import open_pack
from atari_port.modes.campaign.screens.paymaster import Paymaster
from atari_port.modes.campaign.screens.sights import ArcSight, GunSight, Sight, unit_under
from atari_port.ui.host import FRAME_RATE, Callback, Entry, Guide
from atari_port.ui.input.aim_drag import Aim
from atari_port.ui.input.controls import Control
from atari_port.ui.input.mouse import Pointing
from atari_port.ui.input.presses import Press
from atari_port.ui.play.lesson import Lesson, with_keys
from atari_port.ui.play.live_game import LiveGame
from atari_port.ui.play.ports import ignored_ports
from atari_port.ui.play.turns import WAITING
from atari_port.ui.widgets.menu import Question
from atari_port.video import Button, Overlay, Page, literal

if TYPE_CHECKING:
    from atari_port.modes.campaign.screens.main import CampaignScreens

_TYPE_AHEAD = 20  # frames before the picture has caught up, from which presses count
_REMARK_FRAMES = 3 * FRAME_RATE
_WOUND_FRAMES = FRAME_RATE


class BattleStage(FieldStage[Battle]):
    def __init__(self, screens: "CampaignScreens", live: LiveGame[Battle]) -> None:
        super().__init__(screens, live)
        self.paymaster = Paymaster(self.host, live)
        self.sight: Sight | None = None
        self.target: int | None = None  # the enemy that was last shot at or clicked on
        self.on_leave: Callback | None = None  # of a trial battle
        self._chosen: dict[int, int] = {}  # each side's selected unit
        self._pending: deque[Order | Callback] = deque()
        self._aims: dict[int, Aim] = {}  # of each unit's last shell
        self._pointed: Pointing | None = None
        self._remark, self._remark_end = "", 0
        self._prospects: Prospects | None = None
        self._idle_frames = 0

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

    def open_pack(self, unit: Unit | None = None) -> None:
        open_pack(self, unit or self.unit)

    def aim_gun(self, mount: int) -> None:
        self.sight = GunSight(self.game, self.unit, mount, self.target)
        self.host.presses.forget()

    def aim_arc(self, what: int, *, is_throw: bool) -> None:
        aim = None if is_throw else self._aims.get(self.unit.number)
        self.sight = ArcSight(self.game, self.unit, self.host.mouse, what, is_throw, aim)
        self.host.presses.forget()

    def fire(self, sight: Sight) -> None:
        self.sight = None
        self.give(*sight.orders())
        if isinstance(sight, GunSight):
            self.target = sight.target.number
        elif isinstance(sight, ArcSight) and not sight.is_throw:
            self._aims[sight.unit.number] = sight.aim

    def teach(self) -> None:
        services = self.host.services
        services[:] = (each for each in services if not isinstance(each, Lesson))
        services.append(Lesson(self.host, self.live.session, teaching.steps(self)))

    # The stage

    def act(self) -> None:
        self.paymaster.attend()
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
        self.paymaster.attend()

    def tick(self) -> None:
        if self.sight and not self.host.dialogs:
            self.sight.hold(self.host.presses.direction(ignored_ports(self.host, self.live)))
        self._idle_frames = 0 if self.live.playback.busy else self._idle_frames + 1
        super().tick()

    def page(self) -> Page:
        is_fresh = self._idle_frames < _WOUND_FRAMES and not self.sight
        return FieldPage(self.live.playback.screen, shows_wounds=is_fresh)

    def press(self, press: Press) -> None:
        if self.sight:
            is_taken = steering.press_while_aiming(self, self.sight, press)
        else:
            is_taken = (
                press.typed and self.is_listening and steering.press_while_driving(self, press)
            )
        if not is_taken:
            super().press(press)

    def point(self, mouse: Pointing) -> Control | None:
        self._pointed = mouse
        if self.sight:
            return self.sight.point(mouse)
        if self.is_listening:
            return steering.point_while_driving(self, mouse)
        return Control.START if mouse.clicked else None

    def overlays(self) -> Sequence[Overlay]:
        battle, host = self.game, self.host
        if self.sight:
            aimed, keys = self.sight.status()
            cancel = "hold: cancel" if host.last_port else with_keys(host, "<back> cancel")
            lines = f"{literal(aimed)}\t{cancel}", with_keys(host, keys)
            return (self.sight, Status(battle.side, lines))
        if not self.is_listening or self.live.playback.busy:
            return ()
        pointed, unit = self._pointed if host.mouse.in_use else None, self.unit
        square = pointed.on_playfield.x // SQUARE if pointed and not pointed.area else None
        under = unit_under(battle, pointed.on_playfield) if pointed else None
        if self.age < self._remark_end:
            remark = literal(self._remark)
        else:
            remark = (
                literal(scene.summary(under))
                if under and under is not unit
                else advice(host, battle, unit)
            )
        return (
            ProspectsOverlay(self.prospects, self.live.playback.screen, square, self.age),
            Status(battle.side, (literal(scene.summary(unit)), remark)),
        )

    def buttons(self) -> Sequence[Button]:
        if self.sight:
            return self.sight.buttons()
        is_watching = self.seat is None
        return (Button("Hold to speed up", Control.START),) if is_watching else steering.BUTTONS

    def guide(self) -> Guide:
        return steering.SIGHT_GUIDE if self.sight else steering.GUIDE

    def entries(self) -> Sequence[Entry]:
        if self.on_leave:
            return ()  # the editor adds its own way back
        if not self.game.people:
            return super().entries()

        def teach() -> None:
            self.host.show(self)
            self.teach()

        leave = super().entries()[0]
        return (Entry("Show the lesson", teach), leave, Entry("Give up", self._ask_to_end))

    def _ask_to_end(self) -> None:
        """A person cannot call a draw, which would save a squad from any defeat."""

        def give_up() -> None:
            self.host.show(self)
            self.sight = None
            self.give(Order(YIELD, side))

        side = self.seat
        if self.on_leave:
            self.on_leave()
        elif not self.game.people:
            super()._ask_to_end()
        elif side is None:
            self.host.tell("You can give up in your own turn.")
        else:
            self.host.open(Question(self.host, "Give up, and lose all they carry?", give_up))
