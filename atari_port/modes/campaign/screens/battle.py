"""The stage of a battle: it passes on the keys and the mouse, and shows what they have chosen."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from atari_port.kit.rules.orders import Order
from atari_port.kit.screens.progress import ProgressScreens
from atari_port.modes.campaign.pictures.page import FieldPage
from atari_port.modes.campaign.rules import scene
from atari_port.modes.campaign.rules.battle import YIELD, Battle
from atari_port.modes.campaign.rules.figures import SQUARE
from atari_port.modes.campaign.screens import steering
from atari_port.modes.campaign.screens.hud import ProspectsOverlay, Status, advice
from atari_port.modes.campaign.screens.paymaster import Paymaster
from atari_port.modes.campaign.screens.sights import unit_under
from atari_port.modes.campaign.screens.squad_stage import SquadStage
from atari_port.ui.host import FRAME_RATE, Entry, Guide
from atari_port.ui.input.controls import Control
from atari_port.ui.input.mouse import Pointing
from atari_port.ui.input.presses import Press
from atari_port.ui.play.lesson import with_keys
from atari_port.ui.play.live_game import LiveGame
from atari_port.ui.play.ports import ignored_ports
from atari_port.ui.thumbs import Thumbs
from atari_port.ui.widgets.menu import Question
from atari_port.video import Button, Overlay, Page, literal

_WOUND_FRAMES = FRAME_RATE


class BattleStage(SquadStage):
    def __init__(self, screens: ProgressScreens[Any, Battle, Any], live: LiveGame[Battle]) -> None:
        super().__init__(screens, live)
        self._teach = screens.teach
        self.paymaster = Paymaster(self.host, live)
        self._pointed: Pointing | None = None
        self._idle_frames = 0

    def act(self) -> None:
        self.paymaster.attend()
        super().act()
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
            if host.mouse.is_finger:
                lines = literal(aimed), ""
            return (self.sight, Status(battle.side, lines))
        if not self.is_listening or self.live.playback.busy:
            return ()
        pointed, unit = self._pointing, self.unit
        square = pointed.on_playfield.x // SQUARE if pointed and not pointed.area else None
        under = unit_under(battle, pointed.on_playfield) if pointed else None
        if self.last_remark is not None:
            remark = literal(self.last_remark)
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

    def thumbs(self) -> Thumbs:
        if self.sight:
            return self.sight.thumbs()
        if self.seat is None or not self.squad:
            return steering.THUMBS.waiting()
        unit = self.unit
        note = self.last_remark or self._errand() or unit.tank.name
        return replace(steering.THUMBS, note=literal(note), figures=[f"{unit.points} points"])

    def guide(self) -> Guide:
        return steering.SIGHT_GUIDE if self.sight else steering.GUIDE

    def entries(self) -> Sequence[Entry]:
        if self.screens.flow.way_back:
            return ()  # the editor adds its own way back
        if not self.game.people:
            return super().entries()

        def teach() -> None:
            self.host.show(self)
            self._teach(self.live)

        leave = super().entries()[0]
        return (Entry("Show the lesson", teach), leave, Entry("Give up", self._ask_to_end))

    @property
    def _pointing(self) -> Pointing | None:
        mouse = self.host.mouse
        return self._pointed if (mouse.is_down if mouse.is_finger else mouse.in_use) else None

    def _errand(self) -> str:
        """What lifting the finger would do."""
        if not (self._pointing and self.is_listening):
            return ""
        place = self._pointing.on_playfield
        if under := unit_under(self.game, place):
            return f"{'Choose' if under.side == self.unit.side else 'Aim at'} {under.tank.name}"
        route = self.prospects.routes.get(place.x // SQUARE)
        return f"Drive there for {route.cost}" if route else "Out of reach"

    def _ask_to_end(self) -> None:
        """A person cannot call a draw, which would save a squad from any defeat."""

        def give_up() -> None:
            self.host.show(self)
            self.sight = None
            self.give(Order(YIELD, side))

        side = self.seat
        if self.screens.flow.way_back:
            self.screens.flow.show_title()
        elif not self.game.people:
            super()._ask_to_end()
        elif side is None:
            self.host.tell("You can give up in your own turn.")
        else:
            self.host.open(Question(self.host, "Give up, and lose all they carry?", give_up))
