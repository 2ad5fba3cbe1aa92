"""The stage of a battle: it passes on the keys and the mouse, and shows what they have chosen."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from atari_port.kit.rules.orders import Order
from atari_port.kit.screens.progress import ProgressScreens
from atari_port.modes.campaign.pictures.page import FieldPage
from atari_port.modes.campaign.rules.battle import YIELD, Battle
from atari_port.modes.campaign.rules.figures import SQUARE
from atari_port.modes.campaign.screens import previews, steering
from atari_port.modes.campaign.screens.dangers import DangerMarks
from atari_port.modes.campaign.screens.hud import ProspectsOverlay, Status
from atari_port.modes.campaign.screens.manual import paragraphs
from atari_port.modes.campaign.screens.paymaster import Paymaster
from atari_port.modes.campaign.screens.route_sight import RouteSight
from atari_port.modes.campaign.screens.sights import GunSight, Sight, SightRemark, unit_pointed_at
from atari_port.modes.campaign.screens.squad_stage import SquadStage
from atari_port.ui.host import FRAME_RATE, Entry, Guide
from atari_port.ui.input.controls import Control
from atari_port.ui.input.mouse import Pointing
from atari_port.ui.input.presses import Press
from atari_port.ui.play.lesson import with_keys
from atari_port.ui.play.live_game import LiveGame
from atari_port.ui.play.ports import ignored_ports
from atari_port.ui.thumbs import Thumb, Thumbs
from atari_port.ui.widgets.menu import Question
from atari_port.video import Button, Overlay, Page, literal
from atari_port.video.dashboard import ROWS

_WOUND_FRAMES = FRAME_RATE
_THINKING_SECONDS = 0.001  # of a frame, since a cyborg thinks in long steps


class BattleStage(SquadStage):
    def __init__(self, screens: ProgressScreens[Any, Battle, Any], live: LiveGame[Battle]) -> None:
        super().__init__(screens, live)
        self._teach = screens.teach
        self.paymaster = Paymaster(self.host, live)
        self._pointed: Pointing | None = None
        self._previewed: tuple[object, previews.Preview] | None = None  # with its occasion
        self._surveyed: Sight | None = None
        self._idle_frames = 0
        ours = (side for side in live.game.people if side in live.session.seats)
        self._own_side = next(ours, None)  # the last that was led from this window

    def act(self) -> None:
        self.think_at_most(_THINKING_SECONDS)
        self.paymaster.attend()
        super().act()
        self.paymaster.attend()

    def tick(self) -> None:
        if self.sight and self.sight is not self._surveyed:
            self._surveyed = self.sight
            self.sight.has_rival = bool(steering.other_weapons(self, self.sight))
        if self.sight and not self.host.dialogs:
            self.sight.hold(self.host.presses.direction(ignored_ports(self.host, self.live)))
        self._idle_frames = 0 if self.live.playback.busy else self._idle_frames + 1
        super().tick()

    def page(self) -> Page:
        chosen = None
        if self.seat is not None and self.squad and not self.live.playback.busy:
            self._own_side, chosen = self.seat, self.unit.number
        aimed_at = self.sight.target.number if isinstance(self.sight, GunSight) else None
        screen = self.live.playback.screen
        return FieldPage(screen, self._shows_wounds, self._own_side, chosen, aimed_at)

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
        battle, sight = self.game, self.sight
        if isinstance(sight, RouteSight):
            return (*self._marks(sight.square), Status(battle.side, self._sight_lines(sight)))
        if sight:
            return (sight, SightRemark(sight.remark), Status(battle.side, self._sight_lines(sight)))
        if not self.is_listening or self.live.playback.busy:
            return ()
        order, fire, square, _ = self._preview
        remark = fire if self.last_remark is None else literal(self.last_remark)
        return (*self._marks(square), Status(battle.side, (order, remark)))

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
        unit, note, main = self.unit, "", steering.THUMBS.main
        if self.is_listening:
            order, fire, _, attack = self._preview
            note = (f"{order}\n{fire}" if self._pointing else fire).replace("\t", "; ")
            main = Thumb("Dig" if unit.depth else "Attack", Control.PICK, about=attack)
        return replace(
            steering.THUMBS,
            main=main,
            note=literal(self.last_remark) if self.last_remark else note,
            figures=[f"{unit.points} points"],
            advice=" ".join((steering.THUMBS.advice, *paragraphs(self.game.edition.figures))),
        )

    def guide(self) -> Guide:
        rules = paragraphs(self.game.edition.figures)
        keys = steering.SIGHT_GUIDE if self.sight else steering.GUIDE
        return (*keys, *(((), line) for rule in rules for line in ("", rule)))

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
    def _shows_wounds(self) -> bool:
        return self._idle_frames < _WOUND_FRAMES and not self.sight

    @property
    def _pointing(self) -> Pointing | None:
        mouse = self.host.mouse
        return self._pointed if (mouse.is_down if mouse.is_finger else mouse.in_use) else None

    @property
    def _preview(self) -> previews.Preview:
        """Of what the pointer would do where it is, or else of what the keys would."""
        pointed, host = self._pointing, self.host
        place = pointed.on_playfield if pointed and not pointed.area else None
        under = unit_pointed_at(self.game, pointed) if pointed else None
        square = place.x // SQUARE if place and place.y >= ROWS else None
        occasion = self.game, self.unit.number, under, square, host.mouse.in_use, host.last_port
        if not self._previewed or self._previewed[0] != occasion:
            if under:
                preview = previews.of_tank(self, under)
            elif square is not None and square in self.game.terrain.squares:
                preview = previews.of_square(self, square)
            else:
                preview = previews.of_keys(self)
            self._previewed = occasion, preview
        return self._previewed[1]

    def _marks(self, square: int) -> Sequence[Overlay]:
        prospects = ProspectsOverlay(self.prospects, self.live.playback.screen, square, self.age)
        return (
            DangerMarks(
                self.dangers, square, self.game.activity.wounds if self._shows_wounds else ()
            ),
            prospects,
        )

    def _sight_lines(self, sight: Sight) -> tuple[str, str]:
        host, heading, (aimed, keys) = self.host, literal(sight.heading), sight.status()
        if host.mouse.in_use:
            return heading, literal(aimed)
        cancel = "hold: cancel" if host.last_port else with_keys(host, "<back> cancel")
        return f"{heading}\t{cancel}", with_keys(host, keys)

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
