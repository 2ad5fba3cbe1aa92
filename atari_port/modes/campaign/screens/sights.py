"""The two ways of aiming: choosing a gun's target, and setting an angle and a force."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

from atari_port.core import Hitbox, Launch, Weapon
from atari_port.core.shot import MAX_FORCE
from atari_port.kit.computer.thinking import conclusion
from atari_port.kit.rules.orders import Order
from atari_port.kit.screens.aim_keys import AimKeys
from atari_port.modes.campaign.computer import gunnery
from atari_port.modes.campaign.rules import actions, harm, scene, shooting
from atari_port.modes.campaign.rules.battle import Battle
from atari_port.modes.campaign.rules.driving import facing_up, order
from atari_port.modes.campaign.rules.figures import PARTS, SQUARE, SURE_ENOUGH
from atari_port.modes.campaign.rules.handling import ELEVATIONS, NONE
from atari_port.modes.campaign.rules.unit import Unit
from atari_port.plans.arsenals import EFFECTS, WeaponPlan
from atari_port.ui.host import Host
from atari_port.ui.input.aim_drag import Aim, AimDrag, Gun
from atari_port.ui.input.controls import Control
from atari_port.ui.input.mouse import Pointing
from atari_port.ui.thumbs import AIMING, AIMING_ADVICE, Thumb, Thumbs, across, along
from atari_port.video import Button, Point, literal
from atari_port.video.canvas import Canvas
from atari_port.video.colours import WHITE
from atari_port.video.marks import YELLOW, Marks

_UP, _BACK = 90, 180
_FIRE, _CANCEL = Button("Fire", Control.PICK), Button("Cancel", Control.BACK)
_ACROSS = {Control.LEFT: -1, Control.RIGHT: 1, Control.NEXT: 1, Control.PREVIOUS: -1}
_ALONG = {Control.UP: 1, Control.DOWN: -1}
_DOT_GAP = 5
_ANGLES = range(ELEVATIONS[0], _BACK - ELEVATIONS[0] + 1)
_TALL = 1000


class Sight(ABC):
    """The battle stands still for as long as one is in use."""

    def __init__(self, battle: Battle, unit: Unit) -> None:
        self.battle, self.unit = battle, unit

    @abstractmethod
    def steer(self, control: Control) -> None: ...

    def hold(self, direction: Control | None) -> None:  # noqa: B027 - only an aim glides
        """Called on each frame."""

    @abstractmethod
    def point(self, mouse: Pointing) -> Control | None: ...

    @abstractmethod
    def orders(self) -> Sequence[Order]: ...

    @abstractmethod
    def status(self) -> tuple[str, str]:
        """Two lines: what is aimed, and how to change it."""

    @abstractmethod
    def buttons(self) -> Sequence[Button]: ...

    @abstractmethod
    def thumbs(self) -> Thumbs: ...

    @abstractmethod
    def draw(self, canvas: Canvas) -> None: ...


def targets(battle: Battle, unit: Unit, mount: int) -> dict[int, int]:
    """The chance against each enemy that it could hit, from left to right."""
    enemies = sorted(battle.fighting(1 - unit.side), key=lambda enemy: enemy.square)
    odds = {enemy.number: shooting.chance(battle, unit, mount, enemy) for enemy in enemies}
    return {number: chance for number, chance in odds.items() if chance}


def unit_under(battle: Battle, at: Point) -> Unit | None:
    unit = battle.unit_at(at.x // SQUARE)
    return (
        unit if unit and -SQUARE < battle.terrain.floor[unit.square] - at.y < 4 * SQUARE else None
    )


class GunSight(Sight):
    def __init__(self, battle: Battle, unit: Unit, mount: int, liked: int | None) -> None:
        super().__init__(battle, unit)
        self._mount, self._odds = mount, targets(battle, unit, mount)
        best = max(self._odds, key=self._odds.__getitem__)
        self.target = battle.units[liked if liked in self._odds else best]
        self._part = NONE

    @property
    def chance(self) -> int:
        part = None if self._part == NONE else PARTS[self._part]
        return shooting.chance(self.battle, self.unit, self._mount, self.target, part)

    @property
    def _is_sure(self) -> bool:
        return self._odds[self.target.number] >= SURE_ENOUGH

    def steer(self, control: Control) -> None:
        if control in _ACROSS:
            numbers = list(self._odds)
            place = (numbers.index(self.target.number) + _ACROSS[control]) % len(numbers)
            self.target, self._part = self.battle.units[numbers[place]], NONE
        elif control in _ALONG and self._is_sure:
            self._part = (self._part + 1 + _ALONG[control]) % (len(PARTS) + 1) - 1

    def point(self, mouse: Pointing) -> Control | None:
        under = unit_under(self.battle, mouse.on_playfield)
        if not (under and under.number in self._odds and mouse.selects):
            return Control.BACK if mouse.clicked else mouse.usual_control
        if under.number != self.target.number:
            self.target, self._part = under, NONE
        return Control.PICK if mouse.clicked else None

    def orders(self) -> Sequence[Order]:
        shot = order(self.unit, actions.SHOOT, self._mount, self.target.number, self._part)
        return (*facing_up(self.unit, self.target.square), shot)

    def status(self) -> tuple[str, str]:
        name = self.target.tank.name
        aimed = name if self._part == NONE else f"{name}'s {PARTS[self._part].value}"
        keys = "<left><right> target " + "<up><down> part " * self._is_sure + "<fire> fire"
        return f"{self.chance}% to hit {aimed}", keys

    def buttons(self) -> Sequence[Button]:
        return (_FIRE, *[Button("Aim at a part", Control.UP)] * self._is_sure, _CANCEL)

    def thumbs(self) -> Thumbs:
        return Thumbs(
            Thumb(*_FIRE),
            across("Target") | (along("Part") if self._is_sure else {}),
            [[Thumb(*_CANCEL)]],
            figures=[literal(self.status()[0])],
            advice=f"Choose a target. From a chance of {SURE_ENOUGH}% on, you can aim at a part.",
        )

    def draw(self, canvas: Canvas) -> None:
        marks, (x, y) = Marks(canvas), scene.eye(self.battle, self.target)
        marks.dotted_line(scene.eye(self.battle, self.unit), (x, y), WHITE)
        corners = [
            (x + dx * 7 - dx * a, y + 2 + dy * 7 - dy * b)
            for dx in (-1, 1)
            for dy in (-1, 1)
            for a, b in ((0, 0), (1, 0), (2, 0), (0, 1), (0, 2))
        ]
        marks.outlined(corners, YELLOW)
        marks.text(f"{self.chance}%", (x, y - 22), YELLOW)


class ArcSight(Sight):
    """For a shell or a throw. A more accurate tank sees more of a shell's path."""

    def __init__(
        self, battle: Battle, unit: Unit, host: Host, what: int, is_throw: bool, aim: Aim | None
    ) -> None:
        """`what` is the mount, or the ware that is thrown."""
        super().__init__(battle, unit)
        self._what, self.is_throw = what, is_throw
        self._strongest = battle.edition.figures.field.throw_force if is_throw else MAX_FORCE
        self._mouse, self._drag = host.mouse, AimDrag(host.mouse, 4 if is_throw else 8)
        self._pivot = Point(*harm.muzzle(battle, unit.square))
        self._keys = AimKeys(host, _ANGLES)
        self.aim = aim or self._first_aim()
        self._path: tuple[Aim, list[tuple[int, int]]] | None = None

    def steer(self, control: Control) -> None:
        self.aim = self._keys.press(control, self._gun)

    def hold(self, direction: Control | None) -> None:
        self.aim = self._keys.hold(direction, self._gun) or self.aim

    def point(self, mouse: Pointing) -> Control | None:
        self.aim = self._drag.point(mouse, self._gun) or self.aim
        return mouse.usual_control

    def orders(self) -> Sequence[Order]:
        unit, elevation = self._turned(self.aim)
        verb = actions.THROW if self.is_throw else actions.LOB
        turning = facing_up(self.unit, unit.square + unit.facing)
        return (*turning, order(unit, verb, self._what, elevation, self.aim.force))

    def status(self) -> tuple[str, str]:
        aim = self._drag.wanted or self.aim
        keys = f"<left><right> angle <up><down> force <fire> {'throw' if self.is_throw else 'fire'}"
        return f"Angle {self._turned(aim)[1]}, force {aim.force}", keys

    def buttons(self) -> Sequence[Button]:
        arrows = zip("←→↓↑", (Control.LEFT, Control.RIGHT, Control.DOWN, Control.UP), strict=True)
        return (self._trigger, *(Button(*arrow) for arrow in arrows), _CANCEL)

    def thumbs(self) -> Thumbs:
        figures = (self._drag.wanted or self.aim).figures
        main, keys = Thumb(*self._trigger), [[Thumb(*_CANCEL)]]
        return Thumbs(main, AIMING, keys, figures=figures, advice=AIMING_ADVICE)

    def draw(self, canvas: Canvas) -> None:
        aim = self._drag.wanted or self.aim
        if not self._path or self._path[0] != aim:
            self._path = aim, self._trace(aim)
        Marks(canvas).outlined(self._path[1], YELLOW)
        if self._mouse.in_use:
            self._drag.line(self._gun).draw(canvas)

    @property
    def _trigger(self) -> Button:
        return Button("Throw", Control.PICK) if self.is_throw else _FIRE

    @property
    def _gun(self) -> Gun:
        return Gun(self._pivot, self.aim, self._strongest)

    def _turned(self, aim: Aim) -> tuple[Unit, int]:
        facing = self.unit.facing if aim.angle == _UP else 1 if aim.angle < _UP else -1
        return self.unit._replace(facing=facing), min(aim.angle, _BACK - aim.angle)

    def _first_aim(self) -> Aim:
        """Towards the nearest enemy, but a shell only roughly."""
        unit = self.unit
        squares = [enemy.square for enemy in self.battle.fighting(1 - unit.side)] or [0]
        square = min(squares, key=lambda each: abs(each - unit.square))
        unit = unit._replace(facing=1 if square > unit.square else -1)
        _, elevation, force = conclusion(gunnery.solve(self.battle, unit, square, self._strongest))
        force = force if self.is_throw else max(force * 8 // 1000 * 100, 100)
        return Aim(elevation if unit.facing > 0 else _BACK - elevation, force)

    def _trace(self, aim: Aim) -> list[tuple[int, int]]:
        """The engine tells only where a flight ends, so each dot is where it would meet a wall."""
        battle, (unit, elevation) = self.battle, self._turned(aim)
        shot = harm.launch(battle, unit, elevation, aim.force)
        weapon = None if self.is_throw else unit.tank.weapon(self._what, battle.arsenal)
        if _is_beam(weapon):
            shot = shot._replace(force=MAX_FORCE)
        end = battle.field.trace(shot, harm.boxes(battle, unit.number)).impact
        share = 100 if self.is_throw else min(unit.tank.accuracy * 4 // 5, 90)
        reach = (end.x - self._pivot.x) * share // 100
        columns = range(self._pivot.x, self._pivot.x + reach, _DOT_GAP * unit.facing)[1:]
        return [
            *filter(None, (self._dot(shot, x, unit.facing) for x in columns)),
            *[end] * self.is_throw,
        ]

    def _dot(self, shot: Launch, x: int, facing: int) -> tuple[int, int] | None:
        wall = Hitbox(x if facing > 0 else x - 2 * SQUARE, -_TALL // 2, 2 * SQUARE, _TALL)
        outcome = self.battle.field.trace(shot, [wall])
        return outcome.impact if outcome.box == 0 else None


def _is_beam(weapon: WeaponPlan | None) -> bool:
    return weapon is not None and EFFECTS[weapon.effect] is Weapon.LASER
