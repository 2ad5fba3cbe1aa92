"""The fire that a tank would draw wherever it drove, in words and as marks on the field."""

from collections.abc import Container
from dataclasses import dataclass
from functools import cached_property

from atari_port.core import HEIGHT
from atari_port.modes.campaign.rules import scene
from atari_port.modes.campaign.rules.battle import Battle
from atari_port.modes.campaign.rules.driving import routes
from atari_port.modes.campaign.rules.look import top_of
from atari_port.modes.campaign.rules.terrain import EYE, middle
from atari_port.modes.campaign.rules.unit import Unit
from atari_port.modes.campaign.screens import forecast
from atari_port.modes.campaign.screens.forecast import Outlook, Threat
from atari_port.video.canvas import Canvas
from atari_port.video.marks import RED, Marks

_CROSS = [(n, 14 + way * n) for n in range(-2, 3) for way in (-1, 1)]  # under a square's floor
_ALARM = [(x, -y) for x in range(-2, 2) for y in (2, 3, *range(6, 13))]  # an exclamation mark


class Dangers:
    """For one tank as the battle stands. Each is worked out when it is first asked for."""

    def __init__(self, battle: Battle, unit: Unit) -> None:
        self.battle, self.unit, self.routes = battle, unit, routes(battle, unit)
        self._threats: dict[int, list[Threat]] = {}

    @cached_property
    def outlooks(self) -> dict[int, Outlook]:
        """Of the drive to each square that it can reach."""
        found = {self.unit.square: Outlook(self.unit.square)}
        for end in (min(self.routes), max(self.routes)):
            drive = forecast.outlooks(self.battle, self.routes[end].orders)
            found |= {outlook.square: outlook for outlook in drive}
        return found

    def threats(self, square: int) -> list[Threat]:
        if square not in self._threats:
            self._threats[square] = forecast.threats(self.battle, self.unit, square)
        return self._threats[square]

    def ahead(self, way: int) -> int | None:
        """The next square that way, if it can get there."""
        beyond = (square for square in self.routes if (square - self.unit.square) * way > 0)
        return min(beyond, key=lambda square: square * way, default=None)

    def on_the_way(self, square: int) -> str:
        """Empty if the drive there is safe."""
        return forecast.of_drive(self.outlooks[square])

    def in_words(self, square: int) -> str:
        found, on_the_way = self.threats(square), self.on_the_way(square)
        if on_the_way:
            return on_the_way + f"\tin reach of {len(found)}" * bool(found)
        return forecast.of_threats(found)


@dataclass(frozen=True)
class DangerMarks:
    """A cross under each square that is not safe to drive to, and the fire at one square."""

    dangers: Dangers
    square: int
    wounded: Container[int]  # the units over which a damage is showing, in the alarm's place

    def draw(self, canvas: Canvas) -> None:
        dangers, marks = self.dangers, Marks(canvas)
        battle, floor = dangers.battle, dangers.battle.terrain.floor
        for square in filter(dangers.on_the_way, dangers.routes):
            x, y = middle(square), min(floor[square], HEIGHT - 18)
            marks.outlined([(x + dx, y + dy) for dx, dy in _CROSS], RED)
        for guard, square, _ in dangers.outlooks[self.square].shots:
            marks.dotted_line(scene.eye(battle, guard), (middle(square), floor[square] - EYE), RED)
        for enemy, *_ in dangers.threats(self.square):
            x, y = middle(enemy.square), top_of(battle, enemy)
            if enemy.number not in self.wounded:
                marks.outlined([(x + dx, y + dy) for dx, dy in _ALARM], RED)
