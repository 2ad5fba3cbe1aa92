"""Aiming a shell or a throw, by angle and force."""

from collections.abc import Sequence
from typing import NamedTuple

from atari_port.core import HEIGHT, Hitbox, Launch, Weapon
from atari_port.core.shot import MAX_FORCE
from atari_port.kit.computer.thinking import conclusion
from atari_port.kit.rules.orders import Order
from atari_port.kit.screens.aim_keys import AimKeys
from atari_port.modes.campaign.computer import gunnery
from atari_port.modes.campaign.rules import actions, harm, sight
from atari_port.modes.campaign.rules.battle import Battle
from atari_port.modes.campaign.rules.driving import facing_up, order
from atari_port.modes.campaign.rules.figures import SQUARE
from atari_port.modes.campaign.rules.handling import ELEVATIONS
from atari_port.modes.campaign.rules.terrain import middle
from atari_port.modes.campaign.rules.unit import Unit
from atari_port.modes.campaign.screens.sights import FIRE, Sight
from atari_port.plans.arsenals import EFFECTS, WeaponPlan
from atari_port.ui.host import Host
from atari_port.ui.input.aim_drag import Aim, AimDrag, Gun
from atari_port.ui.input.controls import Control
from atari_port.ui.input.mouse import Pointing
from atari_port.ui.thumbs import AIMING, AIMING_ADVICE, Thumb, Thumbs, keys_of
from atari_port.video import Button, Point, literal
from atari_port.video.canvas import Canvas
from atari_port.video.colours import WHITE
from atari_port.video.marks import RED, YELLOW, Marks, Spots

_UP, _BACK = 90, 180
_DOT_GAP = 6
_ANGLES = range(ELEVATIONS[0], _BACK - ELEVATIONS[0] + 1)
_TALL = 1000
_SEEN = [
    (x, y) for x in range(-4, 4) for y in (6, 7, 8)
]  # under the floor of a square that is spotted


class Load(NamedTuple):
    """What flies in an arc."""

    name: str
    verb: str
    what: int  # the mount, or the ware that is thrown
    first: tuple[Order, ...] = ()  # such as priming it, which waits until the aim is taken
    radius: int = 0  # of a charge's blast

    def orders(self, unit: Unit, square: int, elevation: int = 0, force: int = 0) -> list[Order]:
        last = order(unit, self.verb, self.what, elevation, force)
        return [*self.first, *facing_up(unit, square), last]


class _Flight(NamedTuple):
    path: Spots
    strays: Spots = ()  # the paths between which it scatters
    remark: str = ""


class ArcSight(Sight):
    """For a shell or a throw. A more accurate tank sees more of a shell's path."""

    def __init__(
        self, battle: Battle, unit: Unit, host: Host, load: Load, aim: Aim | None, at: int
    ) -> None:
        """Without an `aim` it begins with one towards the square `at`."""
        super().__init__(battle, unit)
        self._load, self.name, self.is_throw = load, load.name, load.verb == actions.THROW
        self._strongest = battle.edition.figures.field.throw_force if self.is_throw else MAX_FORCE
        self._mouse, self._drag = host.mouse, AimDrag(host.mouse, 4 if self.is_throw else 8)
        self._pivot = Point(*harm.muzzle(battle, unit.square))
        self._keys = AimKeys(host, _ANGLES)
        self.aim = aim or self._first_aim(at)
        self._known: tuple[Aim, _Flight] | None = None
        self._shell = None if self.is_throw else unit.tank.weapon(load.what, battle.arsenal)
        is_needed = self._shell and battle.edition.figures.spotting.scatter
        squares = battle.terrain.squares if is_needed else ()
        self._spotted = [each for each in squares if sight.is_spotted(battle, unit.side, each)]

    @property
    def remark(self) -> str:
        return self._flight.remark

    def steer(self, control: Control) -> None:
        self.aim = self._keys.press(control, self._gun)

    def hold(self, direction: Control | None) -> None:
        self.aim = self._keys.hold(direction, self._gun) or self.aim

    def point(self, mouse: Pointing) -> Control | None:
        self.aim = self._drag.point(mouse, self._gun) or self.aim
        return mouse.usual_control

    def orders(self) -> Sequence[Order]:
        unit, elevation = self._turned(self.aim)
        return self._load.orders(self.unit, unit.square + unit.facing, elevation, self.aim.force)

    def status(self) -> tuple[str, str]:
        aim = self._drag.wanted or self.aim
        angle, force, verb = self._turned(aim)[1], aim.force, self._trigger.label.lower()
        keys = f"<left><right> angle {angle} <up><down> force {force}\t<fire> {verb}"
        return f"Angle {angle}, force {force}", keys

    def buttons(self) -> Sequence[Button]:
        arrows = zip("←→↓↑", (Control.LEFT, Control.RIGHT, Control.DOWN, Control.UP), strict=True)
        return (self._trigger, *(Button(*arrow) for arrow in arrows), *self._ways_out)

    def thumbs(self) -> Thumbs:
        figures = (self._drag.wanted or self.aim).figures
        main, keys = Thumb(*self._trigger), keys_of(self._ways_out)
        note = literal(self.price.refusal or self.remark or self.heading)
        return Thumbs(main, AIMING, keys, note=note, figures=figures, advice=AIMING_ADVICE)

    def draw(self, canvas: Canvas) -> None:
        marks, flight, floor = Marks(canvas), self._flight, self.battle.terrain.floor
        bases = [(middle(square), min(floor[square], HEIGHT - 10)) for square in self._spotted]
        marks.outlined([(x + dx, y + dy) for x, y in bases for dx, dy in _SEEN], WHITE)
        marks.outlined(_bold(flight.strays), RED)
        marks.outlined(_bold(flight.path), YELLOW)
        if self._mouse.in_use:
            self._drag.line(self._gun).draw(canvas)

    @property
    def _flight(self) -> _Flight:
        aim = self._drag.wanted or self.aim
        if not self._known or self._known[0] != aim:
            self._known = aim, self._foresee(aim)
        return self._known[1]

    @property
    def _trigger(self) -> Button:
        return Button("Throw", Control.PICK) if self.is_throw else FIRE

    @property
    def _gun(self) -> Gun:
        return Gun(self._pivot, self.aim, self._strongest)

    def _turned(self, aim: Aim) -> tuple[Unit, int]:
        facing = self.unit.facing if aim.angle == _UP else 1 if aim.angle < _UP else -1
        return self.unit._replace(facing=facing), min(aim.angle, _BACK - aim.angle)

    def _first_aim(self, square: int) -> Aim:
        """That of a shell is only rough."""
        unit = self.unit._replace(facing=1 if square > self.unit.square else -1)
        _, elevation, force = conclusion(gunnery.solve(self.battle, unit, square, self._strongest))
        force = force if self.is_throw else max(force * 8 // 1000 * 100, 100)
        return Aim(elevation if unit.facing > 0 else _BACK - elevation, force)

    def _foresee(self, aim: Aim) -> _Flight:
        battle, (unit, elevation), path = self.battle, self._turned(aim), self._trace(aim, _DOT_GAP)
        if not self._shell:
            return _Flight(
                path, (), self._of_throw(sight.landing(battle, unit, elevation, aim.force))
            )
        if not sight.flies(self._shell):
            is_beam = _is_beam(self._shell)
            return _Flight(path) if is_beam else _Flight((), (), "More force reaches further")
        if not self._spotted:
            return _Flight(path)
        forces = sight.scatter(battle, unit, self._shell, elevation, aim.force)
        if len(forces) == 1:
            return _Flight(path, (), "Spotted: no scatter")
        ends = forces[0], forces[-1]
        near, far = (sight.landing(battle, unit, elevation, force) for force in ends)
        strays = [dot for end in ends for dot in self._trace(Aim(aim.angle, end), 2 * _DOT_GAP)]
        return _Flight(path, strays, f"Blind: scatters over {abs(far - near) + 1} squares")

    def _of_throw(self, square: int) -> str:
        if square not in self.battle.terrain.squares:
            return "It would leave the field"
        friends = self.battle.fighting(self.unit.side)
        near = [one for one in friends if abs(one.square - square) * SQUARE <= self._load.radius]
        return f"Its blast would catch {near[0].tank.name}" if near and self._load.radius else ""

    def _trace(self, aim: Aim, gap: int) -> list[tuple[int, int]]:
        """The engine tells only where a flight ends, so each dot is where it would meet a wall."""
        battle, (unit, elevation) = self.battle, self._turned(aim)
        shot = harm.launch(battle, unit, elevation, aim.force)
        if _is_beam(self._shell):
            shot = shot._replace(force=MAX_FORCE)
        end = battle.field.trace(shot, harm.boxes(battle, unit.number)).impact
        share = 100 if self.is_throw else min(unit.tank.accuracy * 4 // 5, 90)
        reach = (end.x - self._pivot.x) * share // 100
        columns = range(self._pivot.x, self._pivot.x + reach, gap * unit.facing)[1:]
        return [
            *filter(None, (self._dot(shot, x, unit.facing) for x in columns)),
            *[end] * self.is_throw,
        ]

    def _dot(self, shot: Launch, x: int, facing: int) -> tuple[int, int] | None:
        wall = Hitbox(x if facing > 0 else x - 2 * SQUARE, -_TALL // 2, 2 * SQUARE, _TALL)
        outcome = self.battle.field.trace(shot, [wall])
        return outcome.impact if outcome.box == 0 else None


def _bold(dots: Spots) -> Spots:
    return [(x + across, y + down) for x, y in dots for across in (0, 1) for down in (0, 1)]


def _is_beam(weapon: WeaponPlan | None) -> bool:
    return weapon is not None and EFFECTS[weapon.effect] is Weapon.LASER
