"""What the keys, a stick and the mouse do in a mission."""

import math
from collections.abc import Hashable, Sequence
from enum import Enum
from typing import Any

from atari_port.kit.screens.aim_keys import AimKeys
from atari_port.kit.screens.main import FieldScreens
from atari_port.kit.screens.stage import FieldStage
from atari_port.modes.horde.pictures.dashboard import SeatTile
from atari_port.modes.horde.pictures.page import HordePage
from atari_port.modes.horde.pictures.sights import Sights, Total
from atari_port.modes.horde.rules import orders
from atari_port.modes.horde.rules.actors import Shot, Tank
from atari_port.modes.horde.rules.figures import Action
from atari_port.modes.horde.rules.game import HordeGame
from atari_port.modes.horde.rules.gunnery import ANGLES, FORCES, UNAIMED, muzzle
from atari_port.modes.horde.rules.phase import Phase
from atari_port.modes.horde.screens.aims import Aims
from atari_port.modes.horde.screens.menus import ABILITIES, Menus, allies_of, readiness
from atari_port.modes.horde.screens.sights import sights_of
from atari_port.ui.host import Guide, Topic
from atari_port.ui.input.aim_drag import Aim, AimDrag, Gun
from atari_port.ui.input.controls import DIRECTIONS, STEPS_RIGHT, Control
from atari_port.ui.input.mouse import Gesture, Pointing
from atari_port.ui.input.presses import Press, Stroke
from atari_port.ui.play.lesson import with_keys
from atari_port.ui.play.live_game import LiveGame
from atari_port.ui.play.ports import ignored_ports
from atari_port.ui.play.turns import WAITING, WAITING_BUTTONS
from atari_port.ui.thumbs import AIMING, AIMING_ADVICE, Thumb, Thumbs, across, keys_of
from atari_port.video import Button, Hint, Overlay, Point
from atari_port.video.dashboard import ROWS

_DRIVE_KEYS = {"a": -1, "d": 1}
_ORDER_KEYS = {"e": orders.USE, "q": orders.DRINK}
_ALLIES_KEY = "f"
_OWN_KEYS = frozenset((*_DRIVE_KEYS, *_ORDER_KEYS, _ALLIES_KEY))
_FIRST_REPEAT, _REPEAT = 10, 2  # frames, of a key that drives
_STRIDE = 4  # pixels
_AHEAD = 2  # frames
_CROWD, _CROWDED_BUDGET = 40, 0.001  # robots, and the seconds of a frame that are then for thinking
_RULES = (
    "Destroy each wave before the bomb reaches your hatch. Its robots are counted at the top: "
    "giants are underlined, those under sparks hit critically, and + is endless support."
)


class Key(Enum):
    """A button for the mouse that stands for no control."""

    READY = "Ready"
    UPGRADES = "Upgrades"
    DRIVE = "Drive"
    ALLIES = "Allies"


class HordeStage(FieldStage[HordeGame]):
    def __init__(self, screens: FieldScreens[Any, HordeGame], live: LiveGame[HordeGame]) -> None:
        super().__init__(screens, live)
        self._aims = Aims()
        self._drag, self._keys = AimDrag(self.host.mouse), AimKeys(self.host, ANGLES)
        self._repeats_at = 0
        self._asked: tuple[int, Phase] | None = None

    @property
    def seat(self) -> int | None:
        """Computers decide first, so that a person sees where their shots will land."""
        game = self.game
        is_peoples_turn = all(seat in game.people for seat in game.deciders)
        return super().seat if is_peoples_turn else None

    @property
    def tank(self) -> Tank | None:
        """The one that is deciding here, once the picture has caught up."""
        if self.seat is None or self.live.playback.frames_left > _FIRST_REPEAT + _REPEAT:
            return None
        return self.game.tanks[self.seat]

    @property
    def open_turn(self) -> Hashable:
        game = self.game
        turn = game.wave, game.failures, game.phase, game.arena.step, self.seat
        return turn if self.tank else WAITING

    def tick(self) -> None:
        if len(self.game.arena.robots) > _CROWD:
            self.think_at_most(_CROWDED_BUDGET)
        super().tick()
        self._march_ahead()
        asked = None if self.seat is None else (self.seat, self.game.phase)
        if asked != self._asked and (asked or self.game.phase > Phase.AIM):
            self._asked, self._aims.is_driving = asked, False
            self._drag.cancel()

    def claims(self, press: Press) -> bool:
        is_own = press.name in _OWN_KEYS and not press.from_pad
        return is_own and press.control in (Control.NOTHING, Control.DEFENCES)

    def press(self, press: Press) -> None:
        tank = self.tank
        if tank and self.claims(press):
            if press.name in _DRIVE_KEYS and press.typed:
                self.order(orders.DRIVE, _DRIVE_KEYS[press.name] * _STRIDE)
            elif press.stroke is Stroke.DOWN and press.name == _ALLIES_KEY:
                self._use(Key.ALLIES)
            elif press.stroke is Stroke.DOWN:
                self.order(_ORDER_KEYS[press.name])
        elif not (tank and self._command(tank, press)):
            super().press(press)

    def act(self) -> None:
        direction = self.host.presses.direction(ignored_ports(self.host, self.live))
        if not (tank := self.tank):
            return
        if not self._drives:
            if aim := self._keys.hold(direction, self._gun(tank)):
                self._aims.point(tank, aim)
        elif direction and self.age >= self._repeats_at:
            self._drive(direction, _REPEAT)

    def point(self, mouse: Pointing) -> Control | None:
        if mouse.clicked and isinstance(mouse.target, Key):
            self._use(mouse.target)
        elif mouse.clicked and isinstance(mouse.target, SeatTile) and self.tank:
            self._give_next_duty(self.game.tanks[mouse.target.seat])
        elif (tank := self.tank) and self._drives:
            if mouse.clicked and mouse.target is None and mouse.on_playfield.y >= ROWS:
                self.order(orders.DRIVE, min(max(mouse.on_playfield.x - tank.x, -300), 300))
                self._aims.is_driving = False
        elif tank and (aim := self._dragged(tank, mouse)):
            self._aims.point(tank, aim)
        if mouse.gesture in (Gesture.WHEEL_UP, Gesture.WHEEL_DOWN):
            return Control.NEXT if mouse.gesture is Gesture.WHEEL_DOWN else Control.PREVIOUS
        return Control.BACK if mouse.gesture is Gesture.RIGHT_CLICK else None

    def page(self) -> HordePage:
        screen, seats = self.live.playback.screen, self.live.session.seats
        own = tuple(seat for seat in self.game.people if seat in seats)
        if not (tank := self.tank):
            return HordePage(screen, own_seats=own)
        return HordePage(screen, self._sights(tank), not self.host.dialogs, own)

    def overlays(self) -> Sequence[Overlay]:
        if not (tank := self.tank) or self.host.dialogs:
            return ()
        preview = self._sights(tank).preview
        return (*[Total(preview)] * bool(preview.blows), *self._aids(tank))

    def buttons(self) -> Sequence[Button]:
        if not self.tank:
            return WAITING_BUTTONS
        orders_button = Button("Orders", Control.INVENTORY)
        if self.game.phase is Phase.PREPARE:
            return [*(Button(key.value, key) for key in (Key.READY, Key.UPGRADES)), orders_button]
        drive = Button(Key.DRIVE.value, Key.DRIVE, self._aims.is_driving)
        return [Button("Fire", Control.PICK), Button("Weapon", Control.NEXT), drive, orders_button]

    def thumbs(self) -> Thumbs:
        fire, orders_thumb = Thumb("Fire", Control.PICK), Thumb("Orders", Control.INVENTORY)
        if not (tank := self.tank):
            return Thumbs(fire, AIMING).waiting()
        if self.game.phase is Phase.PREPARE:
            return Thumbs(
                Thumb(Key.READY.value, Key.READY),
                across("Drive"),
                [[Thumb(Key.UPGRADES.value, Key.UPGRADES)], [orders_thumb]],
                advice="Drive into place, and buy upgrades. Orders has classes and the canteen.",
            )
        shot, ability = self._aims.of(tank), tank.figures.ability
        keys = [
            Thumb("Weapon", Control.NEXT),
            Thumb(Key.DRIVE.value, Key.DRIVE, self._aims.is_driving),
            orders_thumb,
        ]
        keys += [Thumb(Key.ALLIES.value, Key.ALLIES)] * bool(allies_of(self.game))
        if ability:
            label = f"{ABILITIES[ability][0]}\t{readiness(self.game, tank)}"
            keys.append(Thumb(label, Control.INVERSE))
        return Thumbs(
            fire,
            across("Drive") if self._drives else AIMING,
            keys_of(keys),
            note=tank.arms[shot.arm].label,
            figures=(self._drag.wanted or Aim(shot.angle, shot.force)).figures,
            advice=f"{AIMING_ADVICE} Drive switches between driving and aiming.",
        )

    def topic(self) -> Topic:
        if (tank := self.tank) and self.game.phase is Phase.AIM:
            arm = tank.arms[self._aims.of(tank).arm]
            return Topic(arm.label, f"{arm.about}.")
        return Topic("Horde", _RULES)

    def guide(self) -> Guide:
        return (
            ((Control.LEFT, Control.RIGHT), "angle, or drive"),
            ((Control.UP, Control.DOWN), "force"),
            ((), "{A} {D}          drive"),
            ((Control.NEXT,), "next weapon"),
            ((Control.PICK, Control.FIRE), "fire"),
            ((), "{E} {Q}          ability, canteen"),
            ((), "{F}            tell the allies"),
            ((Control.INVENTORY,), "the shop, and all orders"),
            ((Control.START,), "speed up"),
        )

    def _sights(self, tank: Tank) -> Sights:
        shot = self._aims.of(tank)
        shot = Shot(shot.arm, *self._drag.wanted) if self._drag.wanted else shot
        return sights_of(self.game, tank, shot, self._drives)

    def _aids(self, tank: Tank) -> Sequence[Overlay]:
        if not self.host.mouse.in_use:
            return (Hint(with_keys(self.host, self._hint(tank))),)
        if self._drives:
            return (Hint(f"{self.host.click} where to drive"),)
        action = tank.arms[self._aims.of(tank).arm].action
        if action in (*UNAIMED, Action.LASER):
            return (
                (Hint(f"{self.host.click} where to point it"),)
                if action in (Action.AIR, Action.LASER)
                else ()
            )
        return (self._drag.line(self._gun(tank)),)

    def _march_ahead(self) -> None:
        """A step is taken while the last is still shown, as a new scene is slower to paint."""
        game, live = self.game, self.live
        is_marching = game.phase is Phase.MARCH and not game.verdict and not live.is_shared
        if is_marching and 0 < live.playback.frames_left <= _AHEAD:
            live.step()

    @property
    def _drives(self) -> bool:
        return self._aims.is_driving or self.game.phase is Phase.PREPARE

    def _use(self, key: Key) -> None:
        if key is Key.DRIVE:
            self._aims.is_driving = not self._aims.is_driving
        elif key is Key.READY:
            self.order(orders.READY)
        elif self.seat is not None and key is Key.UPGRADES:
            Menus(self, self.seat, self._aims).open_upgrades()
        elif self.seat is not None and allies_of(self.game):
            Menus(self, self.seat, self._aims).open_allies()

    def _give_next_duty(self, ally: Tank) -> None:
        if ally.duty:
            duty = (orders.DUTIES.index(ally.duty) + 1) % len(orders.DUTIES)
            self.order(orders.TELL, duty, ally.seat)

    def _command(self, tank: Tank, press: Press) -> bool:
        """Return whether the press means something here."""
        is_pause = self.game.phase is Phase.PREPARE
        match press.control, press.stroke:
            case control, Stroke.DOWN if control in DIRECTIONS and self._drives:
                self._drive(control, _FIRST_REPEAT)
            case control, Stroke.DOWN if control in DIRECTIONS:
                self._aims.point(tank, self._keys.press(control, self._gun(tank)))
            case (Control.INVENTORY, Stroke.DOWN) | (Control.FIRE, Stroke.LONG):
                Menus(self, tank.seat, self._aims).open_orders()
            case (Control.PICK, Stroke.DOWN) | (Control.FIRE, Stroke.TAP):
                self._confirm(tank, press)
            case Control.NEXT | Control.PREVIOUS, Stroke.DOWN if not is_pause:
                loaded = [arm for arm in range(len(tank.arms)) if tank.rounds(arm)]
                step = 1 if press.control is Control.NEXT else -1
                place = loaded.index(self._aims.of(tank).arm) + step
                self._aims.take_up(tank, loaded[place % len(loaded)])
            case Control.UNDO, Stroke.DOWN if is_pause:
                self.order(orders.UNDO)
            case Control.INVERSE, Stroke.DOWN:
                self.order(orders.USE)
            case _:
                return False
        return True

    def _confirm(self, tank: Tank, press: Press) -> None:
        if self.game.phase is Phase.PREPARE:
            Menus(self, tank.seat, self._aims).open_orders()
        elif self._aims.is_driving and not press.from_mouse:
            self._aims.is_driving = False
        elif self.order(orders.FIRE, *self._aims.of(tank)):
            self._aims.note_fired(tank)

    def _drive(self, direction: Control, delay: int) -> None:
        self._repeats_at = self.age + delay
        self.order(orders.DRIVE, 2 * STEPS_RIGHT.get(direction, 0))

    def _gun(self, tank: Tank) -> Gun:
        _, angle, force = self._aims.of(tank)
        return Gun(Point(*muzzle(self.game.arena, tank.x)), Aim(angle, force), FORCES[-1])

    def _dragged(self, tank: Tank, mouse: Pointing) -> Aim | None:
        """What goes straight is pointed at the pointer."""
        gun = self._gun(tank)
        if tank.arms[self._aims.of(tank).arm].action not in (Action.LASER, Action.AIR):
            return self._drag.point(mouse, gun)
        if mouse.gesture not in (Gesture.CLICK, Gesture.DRAG) or mouse.target is not None:
            return None
        x, y = mouse.on_playfield
        angle = (round(math.degrees(math.atan2(gun.pivot.y - y, x - gun.pivot.x))) + 90) % 360 - 90
        return Aim(min(max(angle, ANGLES[0]), ANGLES[-1]), gun.aim.force)

    def _hint(self, tank: Tank) -> str:
        if self.game.phase is Phase.PREPARE:
            return "<left><right> drive  <pick|fire> ready, upgrades, class"
        if self._aims.is_driving:
            return "<left><right> drive  <pick|fire> aim"
        ability = tank.figures.ability
        news = f"{ABILITIES[ability][0]} {readiness(self.game, tank)}  " if ability else ""
        if self.host.last_port:
            return f"{news}Hold <fire>: orders"
        news = "{E} " * bool(ability) + news
        return f"{news}{{A}} {{D}} drive  <inventory> more"
