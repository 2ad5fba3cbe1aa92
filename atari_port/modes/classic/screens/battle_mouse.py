"""What the mouse does on the playfield. It presses the keys' controls, or takes their steps."""

from collections import deque
from collections.abc import Mapping, Sequence

from atari_port.core import Command, Phase
from atari_port.core.key_steps import steps_to_aim
from atari_port.modes.classic.rules.simulation import ClassicGame
from atari_port.modes.classic.screens.help.sightings import pivot_of
from atari_port.ui.input.aim_drag import Aim, AimDrag, Gun
from atari_port.ui.input.controls import Control
from atari_port.ui.input.mouse import Gesture, Mouse, Pointing
from atari_port.ui.play.turns import WAITING_BUTTONS
from atari_port.video import Button, Overlay

WEAPON_BUTTON = Button("Weapon", Control.NEXT)
_LEFT, _RIGHT = Button("←", Control.LEFT), Button("→", Control.RIGHT)
_BUTTONS: Mapping[Phase | None, Sequence[Button]] = {
    Phase.AIM: (
        Button("Fire", Control.PICK),
        _LEFT,
        _RIGHT,
        Button("↓", Control.DOWN),
        Button("↑", Control.UP),
        WEAPON_BUTTON,
        Button("Items", Control.INVENTORY),
    ),
    Phase.HOVER: (
        Button("Land", Control.PICK),
        Button("Fly ←", Control.LEFT),
        Button("Fly →", Control.RIGHT),
    ),
    Phase.SPY: (Button("Done", Control.PICK), Button("Next rival", Control.RIGHT)),
    Phase.CONFIRM: (Button("No", Control.BACK), Button("Yes", Control.YES)),
    Phase.RESULTS: (Button("Go on", Control.PICK),),
}
# Of a click beside the buttons.
_CLICKS: Mapping[Phase | None, Control] = {
    None: Control.START,
    Phase.SPY: Control.RIGHT,
    Phase.CONFIRM: Control.BACK,
    Phase.RESULTS: Control.PICK,
}


def buttons_for(phase: Phase | None) -> Sequence[Button]:
    """The phase is None while nobody at this window has anything to decide."""
    return _BUTTONS.get(phase, WAITING_BUTTONS)


class BattleMouse:
    def __init__(self, mouse: Mouse) -> None:
        self._mouse = mouse
        self._drag = AimDrag(mouse)
        self.steps: deque[Command] = deque()  # that are still to be taken to the last drag's aim

    def point(self, mouse: Pointing, game: ClassicGame, phase: Phase | None) -> Control | None:
        if phase is not Phase.AIM:
            self._drag.cancel()
            return _CLICKS.get(phase) if mouse.clicked else mouse.usual_control
        if mouse.gesture is Gesture.RIGHT_CLICK and self._mouse.is_down:
            self._drag.cancel()
            return None
        if aim := self._drag.point(mouse, _gun(game)):
            tank = game.moving_tank
            self.steps = deque(steps_to_aim(tank, *aim, tank.weapon))
        return mouse.usual_control

    def overlays(self, game: ClassicGame, phase: Phase | None) -> Sequence[Overlay]:
        is_aiming = self._mouse.in_use and phase is Phase.AIM
        return (self._drag.line(_gun(game)),) if is_aiming else ()

    def aim(self, game: ClassicGame) -> Aim:
        """As it would be if the drag ended now."""
        return self._drag.wanted or _gun(game).aim

    def forget(self) -> None:
        self._drag.cancel()
        self.steps.clear()


def _gun(game: ClassicGame) -> Gun:
    tank = game.moving_tank
    return Gun(pivot_of(tank), Aim(tank.angle, tank.force), tank.max_force)
