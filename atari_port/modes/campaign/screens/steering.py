"""What the keys, the stick and the mouse do in a battle."""

from functools import partial

from atari_port.modes.campaign.rules.battle import END
from atari_port.modes.campaign.rules.driving import GATE, GO, TURN, order
from atari_port.modes.campaign.rules.figures import SQUARE
from atari_port.modes.campaign.rules.unit import LEFT, RIGHT, Unit
from atari_port.modes.campaign.screens.commands import Commands
from atari_port.modes.campaign.screens.pack import open_pack
from atari_port.modes.campaign.screens.sights import Sight, unit_under
from atari_port.modes.campaign.screens.squad_stage import SquadStage
from atari_port.ui.host import Guide
from atari_port.ui.input.controls import DIRECTIONS, Control
from atari_port.ui.input.mouse import Gesture, Pointing
from atari_port.ui.input.presses import Press, Stroke
from atari_port.ui.thumbs import Thumb, Thumbs, across
from atari_port.video import Button

END_KEY = "e"  # unless it has been bound to something
BUTTONS = (
    Button("Orders", Control.FIRE),
    Button("Attack", Control.PICK),
    Button("Pack", Control.INVENTORY),
    Button("End turn", END),
)
THUMBS = Thumbs(
    Thumb("Attack", Control.PICK),
    across("Drive") | {Control.UP: "Next tank", Control.DOWN: "Back up"},
    [[Thumb("End turn", END)], [Thumb("Orders", Control.FIRE), Thumb("Pack", Control.INVENTORY)]],
    advice="Tap the ground to drive there, a tank of yours to choose it, or an enemy to aim at "
    "it. Orders has all else that a tank can do, and a look at the enemies.",
)
GUIDE: Guide = (
    ((Control.LEFT, Control.RIGHT), "turn, drive, ram"),
    ((Control.DOWN,), "back up"),
    ((Control.UP, Control.NEXT), "next tank"),
    ((Control.FIRE,), "the tank's orders"),
    ((Control.PICK,), "attack"),
    ((Control.INVENTORY,), "inventory, condition"),
    ((Control.START,), "hold to speed up"),
    ((), "The key E ends the turn."),
    ((), "Right-click a tank to inspect it."),
)
SIGHT_GUIDE: Guide = (
    ((Control.LEFT, Control.RIGHT), "target, or angle"),
    ((Control.UP, Control.DOWN), "part from 80%, or force"),
    ((Control.FIRE, Control.PICK), "fire"),
    ((Control.BACK,), "cancel"),
    ((), "On a stick, hold fire to cancel."),
)

_WAYS = {Control.LEFT: LEFT, Control.RIGHT: RIGHT}
_TRIGGERS = (Control.FIRE, Control.PICK)
_WHEEL = {Gesture.WHEEL_UP: Control.NEXT, Gesture.WHEEL_DOWN: Control.PREVIOUS}


def press_while_driving(stage: SquadStage, press: Press) -> bool:
    """Whether the press means anything."""
    is_new, unit = press.stroke is Stroke.DOWN, stage.unit
    if press.control in _WAYS:
        _drive(stage, _WAYS[press.control], is_new)
    elif press.control is Control.DOWN:
        stage.give(order(unit, GO, -unit.facing))
    elif press.control in (Control.UP, Control.NEXT, Control.PREVIOUS):
        stage.next_tank(-1 if press.control is Control.PREVIOUS else 1)
    elif is_new and press.control is Control.FIRE:
        Commands(stage).open_menu(partial(open_pack, stage))
    elif is_new and press.control is Control.PICK:
        _attack(stage)
    elif is_new and press.control is Control.INVENTORY:
        open_pack(stage, unit)
    elif is_new and press.control is Control.NOTHING and press.name == END_KEY:
        stage.end_turn()
    else:
        return False
    return True


def press_while_aiming(stage: SquadStage, sight: Sight, press: Press) -> bool:
    fires = Stroke.TAP if press.from_pad else Stroke.DOWN  # a stick's button, held, cancels
    is_trigger = press.control in _TRIGGERS
    if is_trigger and press.stroke is fires:
        stage.fire(sight)
    elif press.control is Control.BACK or (is_trigger and press.stroke is Stroke.LONG):
        stage.sight = None
    elif press.stroke is Stroke.DOWN and press.control in (*DIRECTIONS, Control.NEXT):
        sight.steer(press.control)
    else:
        return False
    return True


def point_while_driving(stage: SquadStage, mouse: Pointing) -> Control | None:
    """A finger hides the square that it is on, so it can slide to another before it lifts."""
    under = unit_under(stage.game, mouse.on_playfield)
    choosing = Gesture.DROP if stage.host.mouse.is_finger and not mouse.area else Gesture.CLICK
    if under and mouse.gesture is Gesture.RIGHT_CLICK:
        open_pack(stage, under)
    elif mouse.gesture is not choosing:
        return _WHEEL.get(mouse.gesture, mouse.usual_control)
    elif mouse.target == END:
        stage.end_turn()
    elif under:
        return _click_on(stage, under)
    elif mouse.on_playfield.y >= 0:
        if route := stage.prospects.routes.get(mouse.on_playfield.x // SQUARE):
            stage.give(*route.orders)
        else:
            stage.remark("It cannot get there in this turn")
    return None


def _drive(stage: SquadStage, way: int, is_new: bool) -> None:
    """Into an enemy or a high wall it rams, but not while the key is merely held."""
    unit, allows = stage.unit, stage.game.allows
    step, gate = order(unit, GO, way), order(unit, GATE, way)
    rams = [each for each in Commands(stage).rams() if not each.refusal]
    if way != unit.facing:
        stage.give(order(unit, TURN))
    elif allows(gate):
        stage.give(gate)
    elif is_new and rams and not allows(step):
        rams[0].choose()
    else:
        stage.give(step)


def _attack(stage: SquadStage) -> None:
    attacks = Commands(stage).attacks()
    if usable := next((each for each in attacks if not each.refusal), None):
        usable.choose()
    else:
        stage.remark(str(attacks[0].refusal) if attacks else "It has no weapon on its mounts")


def _click_on(stage: SquadStage, other: Unit) -> Control | None:
    unit = stage.unit
    if other is unit:
        return Control.FIRE
    if other.side == unit.side:
        stage.select(other)
        return None
    stage.target = other.number
    return Control.PICK
