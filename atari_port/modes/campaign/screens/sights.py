"""What every way of aiming has, and the choice of a gun's target."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass

from atari_port.core import WIDTH
from atari_port.kit.rules.orders import Order
from atari_port.modes.campaign.pictures.dashboard import Member
from atari_port.modes.campaign.rules import actions, scene, shooting
from atari_port.modes.campaign.rules.battle import Battle
from atari_port.modes.campaign.rules.driving import facing_up, order
from atari_port.modes.campaign.rules.figures import PARTS, SQUARE, SURE_ENOUGH
from atari_port.modes.campaign.rules.handling import NONE
from atari_port.modes.campaign.rules.unit import Unit
from atari_port.modes.campaign.screens import forecast
from atari_port.ui.input.controls import STEPS_RIGHT, Control
from atari_port.ui.input.mouse import Pointing
from atari_port.ui.thumbs import Thumb, Thumbs, across, along, keys_of
from atari_port.video import Button, literal
from atari_port.video.canvas import Canvas
from atari_port.video.colours import WHITE
from atari_port.video.marks import YELLOW, Marks

FIRE, CANCEL = Button("Fire", Control.PICK), Button("Cancel", Control.BACK)

_OTHER = Button("Weapon", Control.NEXT)
_REMARK_Y = 64
_ALONG = {Control.UP: 1, Control.DOWN: -1}


class Sight(ABC):
    """The battle stands still for as long as one is in use."""

    name: str  # of the weapon, or the deed
    has_rival = False  # another weapon that could be aimed

    def __init__(self, battle: Battle, unit: Unit) -> None:
        self.battle, self.unit = battle, unit

    @property
    def price(self) -> forecast.Price:
        return forecast.price(self.battle, self.orders())

    @property
    def heading(self) -> str:
        cost, refusal = self.price
        return refusal or f"{self.name}: {cost} of {self.unit.points} points"

    @property
    def remark(self) -> str:
        """What the player should know of this aim, in up to 40 letters."""
        return ""

    @property
    def _ways_out(self) -> list[Button]:
        return [*[_OTHER] * self.has_rival, CANCEL]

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
        """What is aimed: plainly, and with the keys that change it."""

    @abstractmethod
    def buttons(self) -> Sequence[Button]: ...

    @abstractmethod
    def thumbs(self) -> Thumbs: ...

    @abstractmethod
    def draw(self, canvas: Canvas) -> None: ...


@dataclass(frozen=True)
class SightRemark:
    text: str

    def draw(self, canvas: Canvas) -> None:
        if self.text:
            Marks(canvas).text(self.text, (WIDTH // 2, _REMARK_Y), YELLOW)


def targets(battle: Battle, unit: Unit, mount: int) -> dict[int, int]:
    """The chance against each enemy that it could hit, from left to right."""
    enemies = sorted(battle.fighting(1 - unit.side), key=lambda enemy: enemy.square)
    odds = {enemy.number: shooting.chance(battle, unit, mount, enemy) for enemy in enemies}
    return {number: chance for number, chance in odds.items() if chance}


def shots_by(battle: Battle, unit: Unit, mount: int) -> dict[int, forecast.Price]:
    """The price of a shot at each target. The surest that it can pay for comes first."""
    odds = targets(battle, unit, mount)
    prices = {n: forecast.price(battle, _shot(unit, mount, battle.units[n], NONE)) for n in odds}
    return {n: prices[n] for n in sorted(odds, key=lambda n: (bool(prices[n].refusal), -odds[n]))}


def _shot(unit: Unit, mount: int, target: Unit, part: int) -> tuple[Order, ...]:
    return (*facing_up(unit, target.square), order(unit, actions.SHOOT, mount, target.number, part))


def unit_pointed_at(battle: Battle, mouse: Pointing) -> Unit | None:
    """In the strip or on the field."""
    if isinstance(mouse.target, Member):
        return next((one for one in battle.fighting() if one.number == mouse.target.number), None)
    at = mouse.on_playfield
    if mouse.area or not (unit := battle.unit_at(at.x // SQUARE)):
        return None
    height = battle.terrain.floor[unit.square] - at.y
    return unit if -SQUARE - unit.depth < height < 4 * SQUARE else None


class GunSight(Sight):
    def __init__(self, battle: Battle, unit: Unit, mount: int, liked: int | None) -> None:
        super().__init__(battle, unit)
        self._mount, self._odds = mount, targets(battle, unit, mount)
        self.name = shooting.guns(battle, unit)[mount].name
        prices = shots_by(battle, unit, mount)
        is_open = liked in prices and not prices[liked].refusal
        self.target = battle.units[liked if liked is not None and is_open else next(iter(prices))]
        self._part = NONE

    @property
    def chance(self) -> int:
        part = None if self._part == NONE else PARTS[self._part]
        return shooting.chance(self.battle, self.unit, self._mount, self.target, part)

    @property
    def _is_sure(self) -> bool:
        return self._odds[self.target.number] >= SURE_ENOUGH

    def steer(self, control: Control) -> None:
        if control in STEPS_RIGHT:
            numbers = list(self._odds)
            place = (numbers.index(self.target.number) + STEPS_RIGHT[control]) % len(numbers)
            self.target, self._part = self.battle.units[numbers[place]], NONE
        elif control in _ALONG and self._is_sure:
            self._part = (self._part + 1 + _ALONG[control]) % (len(PARTS) + 1) - 1

    def point(self, mouse: Pointing) -> Control | None:
        under = unit_pointed_at(self.battle, mouse)
        if not (under and under.number in self._odds and mouse.selects):
            return Control.BACK if mouse.clicked else mouse.usual_control
        if under.number != self.target.number:
            self.target, self._part = under, NONE
        return Control.PICK if mouse.clicked else None

    def orders(self) -> Sequence[Order]:
        return _shot(self.unit, self._mount, self.target, self._part)

    def status(self) -> tuple[str, str]:
        name = self.target.tank.name
        aimed = name if self._part == NONE else f"{name}'s {PARTS[self._part].value}"
        keys = f"<left><right> {self.chance}% {literal(aimed)}" + " <up><down>" * self._is_sure
        return f"{self.chance}% to hit {aimed}", f"{keys}\t<fire> fire"

    def buttons(self) -> Sequence[Button]:
        return (FIRE, *[Button("Aim at a part", Control.UP)] * self._is_sure, *self._ways_out)

    def thumbs(self) -> Thumbs:
        return Thumbs(
            Thumb(*FIRE),
            across("Target") | (along("Part") if self._is_sure else {}),
            keys_of(self._ways_out),
            note=literal(self.heading),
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
