"""What the keys, the stick and the mouse do in a battle."""

from collections.abc import Callable

from atari_port.modes.campaign.rules import actions
from atari_port.modes.campaign.rules.battle import END
from atari_port.modes.campaign.rules.driving import GATE, GO, TURN, order
from atari_port.modes.campaign.rules.figures import SQUARE
from atari_port.modes.campaign.rules.unit import LEFT, RIGHT, Unit
from atari_port.modes.campaign.screens import forecast
from atari_port.modes.campaign.screens.commands import Command, Commands, best
from atari_port.modes.campaign.screens.order_menu import open_orders
from atari_port.modes.campaign.screens.pack import open_pack
from atari_port.modes.campaign.screens.route_sight import RouteSight
from atari_port.modes.campaign.screens.sights import Sight, unit_pointed_at
from atari_port.modes.campaign.screens.squad_stage import SquadStage
from atari_port.ui.host import Guide
from atari_port.ui.input.controls import DIRECTIONS, Control
from atari_port.ui.input.mouse import Gesture, Pointing
from atari_port.ui.input.presses import Press, Stroke
from atari_port.ui.thumbs import Thumb, Thumbs, across
from atari_port.video import Button
from atari_port.video.dashboard import ROWS

# These letters work unless they have been bound to something else.
END_KEY, GUARD_KEY, PATCH_KEY, THROW_KEY = "e", "w", "h", "q"
TAKE_KEY, RELOAD_KEY, DIG_KEY, PLAN_KEY = "f", "l", "d", "v"
DIRECT_KEYS: dict[str, Callable[[Commands], Command]] = {
    GUARD_KEY: Commands.guard,
    PATCH_KEY: lambda commands: best(commands.patches(), "It has no repair kit"),
    THROW_KEY: lambda commands: best(commands.throws(), "It has no charge"),
    TAKE_KEY: Commands.take,
    RELOAD_KEY: lambda commands: best(commands.reloads(), "It holds no gun"),
    DIG_KEY: lambda commands: best(commands.digs(), "Nobody is buried here"),
    PLAN_KEY: Commands.route,
}
BUTTONS = (
    Button("Orders", Control.FIRE),
    Button("Attack", Control.PICK),
    Button("Pack", Control.INVENTORY),
    Button("End turn", END),
)
THUMBS = Thumbs(
    Thumb("Attack", Control.PICK),
    across("Drive") | {Control.UP: "Next tank", Control.DOWN: "Back up"},
    [
        [Thumb("Guard", actions.GUARD), Thumb("End turn", END)],
        [Thumb("Orders", Control.FIRE), Thumb("Pack", Control.INVENTORY)],
    ],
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
    ((), "{1} to {6}       choose a tank"),
    ((), "{W} {H} {L}        guard, patch, reload"),
    ((), "{Q} {F} {D}        throw, pick up, dig"),
    ((), "{V} {E}          plan a drive, end turn"),
    ((Control.START,), "hold to speed up"),
    ((), "Right-click a tank to inspect it."),
)
SIGHT_GUIDE: Guide = (
    ((Control.LEFT, Control.RIGHT), "target, or angle"),
    ((Control.UP, Control.DOWN), "part from 80%, or force"),
    ((Control.FIRE, Control.PICK), "fire"),
    ((Control.NEXT,), "another weapon"),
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
        _step(stage, -unit.facing, is_new)
    elif press.control in (Control.UP, Control.NEXT, Control.PREVIOUS):
        stage.next_tank(-1 if press.control is Control.PREVIOUS else 1)
    elif is_new and press.control is Control.FIRE:
        open_orders(stage)
    elif is_new and press.control is Control.PICK:
        _try(stage, Commands(stage).attack())
    elif is_new and press.control is Control.INVENTORY:
        open_pack(stage, unit)
    else:
        return is_new and press.control is Control.NOTHING and _press_direct_key(stage, press)
    return True


def press_while_aiming(stage: SquadStage, sight: Sight, press: Press) -> bool:
    fires = Stroke.TAP if press.from_pad else Stroke.DOWN  # a stick's button, held, cancels
    is_repeated = press.typed and isinstance(sight, RouteSight)
    is_trigger = press.control in _TRIGGERS
    if is_trigger and press.stroke is fires:
        stage.fire(sight)
    elif press.control is Control.BACK or (is_trigger and press.stroke is Stroke.LONG):
        stage.sight = None
    elif press.stroke is Stroke.DOWN and press.control is Control.NEXT:
        if rivals := other_weapons(stage, sight):
            rivals[0].choose()
    elif press.control in DIRECTIONS and (press.stroke is Stroke.DOWN or is_repeated):
        sight.steer(press.control)
    else:
        return False
    return True


def point_while_driving(stage: SquadStage, mouse: Pointing) -> Control | None:
    """A finger hides the square that it is on, so it can slide to another before it lifts."""
    under = unit_pointed_at(stage.game, mouse)
    choosing = Gesture.DROP if stage.host.mouse.is_finger and not mouse.area else Gesture.CLICK
    if under and mouse.gesture is Gesture.RIGHT_CLICK:
        open_pack(stage, under)
    elif mouse.gesture is not choosing:
        return _WHEEL.get(mouse.gesture, mouse.usual_control)
    elif mouse.target == END:
        stage.ask_to_end_turn()
    elif mouse.target == actions.GUARD:
        _try(stage, Commands(stage).guard())
    elif under:
        return _click_on(stage, under)
    elif mouse.on_playfield.y >= ROWS:
        _drive_to(stage, mouse.on_playfield.x // SQUARE)
    return None


def other_weapons(stage: SquadStage, sight: Sight) -> list[Command]:
    """That it could aim in place of the sight's, in the order in which they come round."""
    aimed = [
        one for one in Commands(stage).attacks() if one.verb != actions.RAM and not one.refusal
    ]
    names = [one.weapon for one in aimed]
    if sight.name not in names:
        return []
    place = names.index(sight.name)
    return aimed[place + 1 :] + aimed[:place]


def _press_direct_key(stage: SquadStage, press: Press) -> bool:
    if press.from_pad:
        return False
    if press.digit is not None:
        stage.select_numbered(press.digit)
    elif press.name == END_KEY:
        stage.ask_to_end_turn()
    elif press.name in DIRECT_KEYS:
        _try(stage, DIRECT_KEYS[press.name](Commands(stage)))
    else:
        return False
    return True


def _drive_to(stage: SquadStage, square: int) -> None:
    """A quick tap shows nothing beforehand, so a finger confirms a drive into danger."""
    dangers = stage.dangers
    if square not in dangers.routes:
        stage.remark(forecast.why_out_of_reach(stage.game, stage.unit, square))
    elif stage.host.mouse.is_finger and dangers.on_the_way(square):
        stage.aim_route(square)
    else:
        stage.give(*dangers.routes[square].orders)


def _step(stage: SquadStage, way: int, is_new: bool) -> None:
    """A key that is merely held stops short of danger, and a fall takes a second press."""
    step = order(stage.unit, GO, way)
    if stage.game.allows(step):
        outlook = next(forecast.outlooks(stage.game, [step]))
        danger = forecast.of_drive(outlook)
        warning = f"{danger}. Again to go."
        if danger and (not is_new or (outlook.fall and stage.last_remark != warning)):
            stage.remark(warning)
            return
    stage.give(step)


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
        _step(stage, way, is_new)


def _try(stage: SquadStage, command: Command) -> None:
    if command.refusal:
        stage.remark(command.refusal)
    else:
        command.choose()


def _click_on(stage: SquadStage, other: Unit) -> Control | None:
    unit = stage.unit
    if other is unit:
        return Control.FIRE
    if other.side == unit.side:
        stage.select(other)
        return None
    stage.target = other.number
    _try(stage, Commands(stage).attack(other))
    return None
