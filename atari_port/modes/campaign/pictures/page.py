"""The picture of a battle."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

from atari_port.core import HEIGHT, Screen
from atari_port.kit.rules.look import notes_on
from atari_port.modes.campaign.pictures.dashboard import card_of, tiles_of
from atari_port.modes.campaign.pictures.ground import draw_ground
from atari_port.modes.campaign.rules.dossier import Dossier, unpack_dossiers
from atari_port.modes.campaign.rules.figures import SQUARE
from atari_port.modes.campaign.rules.look import GAUGE_LIFT, Notes
from atari_port.modes.campaign.rules.scene import SHEET, SIDE_COLOURS, SIDE_PAPERS
from atari_port.video import BattlePage, Frame, literal
from atari_port.video.areas import PLAYFIELD, field_of
from atari_port.video.canvas import Canvas, lettered
from atari_port.video.colours import TEXT_INK, WHITE
from atari_port.video.dashboard import draw_caption, draw_dashboard, pointed_actor, pointed_tile
from atari_port.video.font import LETTER_HEIGHT, LINE_LETTERS, Font, marked_up
from atari_port.video.marks import YELLOW, Marks
from atari_port.video.vitals import HURT, Damage, Gauge, draw_damages, draw_death, draw_gauges

_Tanks = Sequence[tuple[int, int, int]]

_STATUS_LINES = 3
_STATUS_GAP = 2
_WOUND_LIFT = 26
_GAUGE_WIDTH = 10
_DEATH_RADIUS = 15


@dataclass(frozen=True)
class FieldPage:
    screen: Screen
    shows_wounds: bool = True
    side: int | None = None  # whose squad is in the strip, if not that of the side to move
    chosen: int | None = None  # a unit's number
    aimed_at: int | None = None

    def draw(self, canvas: Canvas) -> None:
        packed, _, rest = notes_on(self.screen).partition(b"\n")
        dossiers, notes = _dossiers(packed), _read(rest)
        wounds = notes.wounds if self.shows_wounds else ()
        BattlePage(self.screen).draw(canvas)
        self._draw_dashboard(canvas, dossiers, notes, [wound[0] for wound in wounds])
        draw_ground(canvas, notes)
        draw_sprites(canvas, self.screen)
        draw_gauges(canvas, _gauges(notes.tanks, dossiers))
        for number, line in enumerate(notes.status):
            draw_status(canvas, number, literal(line), SIDE_PAPERS[notes.side])
        if streak := notes.streak:
            Marks(canvas).dotted_line(streak[:2], streak[2:], YELLOW, gap=2)
        if death := notes.death:
            draw_death(canvas, death[0], death[1], _DEATH_RADIUS, death[2])
        draw_damages(canvas, (_damage(*wound[1:]) for wound in wounds))

    def _draw_dashboard(
        self, canvas: Canvas, dossiers: dict[int, Dossier], notes: Notes, wounded: list[int]
    ) -> None:
        side = notes.side if self.side is None else self.side
        squad = [one for one in dossiers.values() if one.side == side]
        chosen = notes.focus if self.chosen is None else self.chosen
        pointed = _pointed_at(canvas, squad, notes.tanks)
        wanted = (self.aimed_at, *reversed(wounded), pointed, chosen, *(one[0] for one in squad))
        card = next((card_of(dossiers[number]) for number in wanted if number in dossiers), None)
        draw_dashboard(canvas, self.screen, SIDE_COLOURS[side], tiles_of(squad, chosen), card)
        if notes.caption:
            highest = min((y for _, _, y in notes.tanks), default=HEIGHT)
            draw_caption(canvas, notes.caption, highest=highest)


def draw_sprites(canvas: Canvas, screen: Screen) -> None:
    SHEET.draw(field_of(canvas.frame, canvas.style.view), screen, canvas.style.view)


def draw_status(
    canvas: Canvas, number: int, text: str, paper: int, ink: int = TEXT_INK + 2
) -> None:
    """The text is marked up. What follows a tab is set flush right, if there is room for it."""
    bottom = PLAYFIELD[canvas.style.view].top - _STATUS_GAP
    canvas.top = bottom - (_STATUS_LINES - number) * LETTER_HEIGHT
    canvas.add(_status_line(canvas.style.font, text, paper, ink))


@lru_cache(maxsize=16)
def _status_line(font: Font, text: str, paper: int, ink: int) -> Frame:
    left, _, right = marked_up(text).partition("\t")
    right = right if len(left + right) < LINE_LETTERS else ""
    line = left[:LINE_LETTERS].ljust(LINE_LETTERS - len(right)) + right
    return lettered(font.set(line), paper, ink)


def _pointed_at(canvas: Canvas, squad: list[Dossier], tanks: _Tanks) -> int | None:
    spots = [(x + SQUARE // 2, y - SQUARE // 2) for _, x, y in tanks]
    if (nearest := pointed_actor(canvas, spots)) is not None:
        return tanks[nearest][0]
    place = pointed_tile(canvas)
    return squad[place].number if place is not None and place < len(squad) else None


def _damage(x: int, y: int, lost: int) -> Damage:
    return Damage(f"-{lost}" if lost else "miss", x, y - _WOUND_LIFT, HURT if lost else WHITE)


def _gauges(tanks: _Tanks, dossiers: dict[int, Dossier]) -> Iterator[Gauge]:
    """Those of neighbours are narrower, so that none covers another."""
    for number, x, y in (tank for tank in tanks if tank[0] in dossiers):
        is_crowded = any(0 < abs(x - other) <= SQUARE for _, other, _ in tanks)
        width = SQUARE - 2 if is_crowded else _GAUGE_WIDTH
        yield Gauge(x + SQUARE // 2, y - GAUGE_LIFT, width, dossiers[number].health)


_dossiers = lru_cache(maxsize=2)(unpack_dossiers)


@lru_cache(maxsize=4)
def _read(notes: bytes) -> Notes:
    return Notes(*json.loads(notes))
