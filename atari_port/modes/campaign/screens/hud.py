"""What is drawn over the battle for the person whose turn it is."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from atari_port.core import HEIGHT, Point, Screen
from atari_port.modes.campaign.pictures.page import draw_sprites, draw_status
from atari_port.modes.campaign.rules import scene, shooting
from atari_port.modes.campaign.rules.battle import Battle
from atari_port.modes.campaign.rules.driving import Route, routes
from atari_port.modes.campaign.rules.figures import SQUARE
from atari_port.modes.campaign.rules.look import top_of
from atari_port.modes.campaign.rules.terrain import middle
from atari_port.modes.campaign.rules.unit import Unit
from atari_port.modes.campaign.screens.sights import targets
from atari_port.video.areas import on_playfield
from atari_port.video.canvas import Canvas
from atari_port.video.colours import WHITE
from atari_port.video.marks import RED, YELLOW, Marks, lowest_text
from atari_port.video.sprites import Sprite, with_sprites

_GREEN, _AMBER = 0xCC, 0x2A
_BOB_FRAMES = 16
_ODDS_DROP, _ODDS_LIFT = 23, 41  # from a tank's eye: into the soil, or else over all its signs
_ODDS_STAGGER = 12  # so that those of neighbours do not touch
_BAR = [(across, down) for across in range(-2, 2) for down in (7, 8, 9)]  # under a square's floor
_DOT = [(across, 8) for across in (-1, 0)]


class Prospects(NamedTuple):
    """Where a tank can drive, and whom its first gun could hit from where it is."""

    battle: Battle
    unit: Unit
    routes: Mapping[int, Route]
    odds: Mapping[int, int]

    @classmethod
    def of(cls, battle: Battle, unit: Unit) -> "Prospects":
        guns = shooting.ready_guns(battle, unit)
        odds = targets(battle, unit, min(guns)) if guns else {}
        return cls(battle, unit, routes(battle, unit), odds)


@dataclass(frozen=True)
class Status:
    side: int
    lines: tuple[str, str]  # marked up

    def draw(self, canvas: Canvas) -> None:
        for number, line in enumerate(self.lines, start=1):
            draw_status(canvas, number, line, scene.SIDE_PAPERS[self.side])


@dataclass(frozen=True)
class ProspectsOverlay:
    prospects: Prospects
    screen: Screen
    hovered: int | None  # a square
    age: int

    def draw(self, canvas: Canvas) -> None:
        (battle, unit, ways, odds), marks = self.prospects, Marks(canvas)
        floor = battle.terrain.floor
        foot = min(on_playfield(Point(0, canvas.foot), canvas.style.view).y, HEIGHT)
        weapons = unit.tank.weapons(battle.arsenal).values()
        spare = unit.points - min((weapon.points for weapon in weapons), default=0)
        for colour, shape, can_attack in ((_GREEN, _BAR, True), (_AMBER, _DOT, False)):
            squares = [s for s, route in ways.items() if (route.cost <= spare) is can_attack]
            bases = [(middle(s), min(floor[s], foot - 11)) for s in squares]
            marks.outlined([(x + dx, y + dy) for x, y in bases for dx, dy in shape], colour)
        for place, (number, chance) in enumerate(odds.items()):
            x, y = scene.eye(battle, battle.units[number])
            stagger = _ODDS_STAGGER * (place % 2)
            has_room = y + _ODDS_DROP + _ODDS_STAGGER <= lowest_text(canvas)
            y += _ODDS_DROP + stagger if has_room else -_ODDS_LIFT - stagger
            marks.text(f"{chance}%", (x, y), WHITE)
        for charge in battle.charges:
            square = battle.units[charge.owner].square if charge.square is None else charge.square
            marks.text(str(charge.delay), (middle(square), floor[square] - 36), RED)
        if self.hovered is not None and self.hovered in ways and self.hovered != unit.square:
            x, y = middle(self.hovered), floor[self.hovered]
            marks.cross((x, y - 4), YELLOW)
            marks.text(str(ways[self.hovered].cost), (x, y - 16), YELLOW)
        y = top_of(battle, unit) - self.age // _BOB_FRAMES % 2 * 2
        pointer = Sprite(
            scene.SHEET.number("pointer"), unit.square * SQUARE, y, YELLOW, has_edge=True
        )
        draw_sprites(canvas, with_sprites(self.screen, [pointer]))
