"""The picture of Horde: a battlefield, with the scene from its screen's notes drawn over it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from atari_port.core import HEIGHT, WIDTH, Screen
from atari_port.kit.rules.look import Look, dressed, notes_on
from atari_port.modes.horde.pictures.dashboard import draw_team
from atari_port.modes.horde.pictures.sights import (
    GAUGE_MARGIN,
    SKY_BLUE,
    Sights,
    draw_areas,
    draw_sights,
)
from atari_port.modes.horde.rules.art import SHEET, SIZES
from atari_port.modes.horde.rules.look import ELECTRIC
from atari_port.modes.horde.rules.scene import (
    DONE,
    NO_BARREL,
    Captions,
    Figure,
    Icon,
    Member,
    unpack,
)
from atari_port.video import BattlePage
from atari_port.video.areas import PLAYFIELD, field_of
from atari_port.video.canvas import Canvas
from atari_port.video.colours import BLACK, WHITE
from atari_port.video.dashboard import ROWS
from atari_port.video.marks import RED, YELLOW, Marks, Spots
from atari_port.video.sprites import Sprite, SpriteRow
from atari_port.video.vitals import Damage, bar, draw_damages, draw_death, draw_gauges

STRIP_HEIGHT = ROWS + 18  # of the dashboard, with the wave's gauge and icons under it

_ICON_PITCH = 28
_DEATH_RADIUS = 11
_GIANT = 0x38
_NEWS_PAPER, _BRIEFING_PAPER = 0x34, 0x70
_BARREL = range(3, 10)


@dataclass(frozen=True)
class HordePage:
    screen: Screen
    sights: Sights | None = None
    briefs: bool = True
    own_seats: tuple[int, ...] = ()  # that are played at this window
    is_bare: bool = False  # only the field and its figures, as a backdrop

    def draw(self, canvas: Canvas) -> None:
        progress, captions, figures = unpack(notes_on(self.screen))
        captions = captions if self.briefs else captions._replace(briefing=())
        sights, view, screen = self.sights, canvas.style.view, self.screen
        marks, field = Marks(canvas), field_of(canvas.frame, view)
        places = _places(figures, progress)
        if self.is_bare:
            BattlePage(dressed(screen, Look(paper=BLACK))).draw(canvas)
            SHEET.draw_each(field, _sprites(figures, places), view)
            return
        screen = dressed(screen, Look((), sights.status, sights.paper)) if sights else screen
        BattlePage(screen).draw(canvas)
        draw_team(canvas, screen, captions, figures, sights.held if sights else None)
        top = ROWS * len(field) // HEIGHT - 1
        field[top : top + 4] = bar(field.shape[1], 4, captions.left, SKY_BLUE)
        marks.outlined([(captions.gate, y) for y in range(HEIGHT // 2 - 20, HEIGHT, 6)], 0x0A)
        _draw_news(canvas, captions)
        _draw_wrecks(canvas, captions, self.own_seats)
        if sights:
            draw_areas(marks, sights.preview)
        SHEET.draw_each(field, [*_icon_sprites(captions.icons), *_sprites(figures, places)], view)
        self._draw_barrels(marks, figures, places)
        draw_gauges(canvas, _gauges(figures, places))
        _draw_captions(canvas, marks, captions, progress)
        if sights:
            draw_sights(canvas, sights)

    def _draw_barrels(self, marks: Marks, figures: Sequence[Figure], places: Spots) -> None:
        for figure, (x, y) in zip(figures, places, strict=True):
            if figure.barrel != NO_BARREL:
                is_own = self.sights and self.sights.tank == (x, y)
                angle = self.sights.angle if self.sights and is_own else 2 * figure.barrel
                marks.ray((x, y - 4), angle, _BARREL, WHITE)


# These three make plain tuples, as they run for every figure in every frame.


def _places(figures: Sequence[Figure], progress: int) -> Spots:
    """Where each has got to on its way."""
    rest = DONE - progress
    return [(one.x - one.across * rest // DONE, one.y - one.down * rest // DONE) for one in figures]


def _sprites(figures: Sequence[Figure], places: Spots) -> list[SpriteRow]:
    return [
        (one.picture, x - SIZES[one.picture][0] // 2, y, one.colour, one.mirrored, True)
        for one, (x, y) in zip(figures, places, strict=True)
    ]


def _gauges(figures: Sequence[Figure], places: Spots) -> Iterator[tuple[int, int, int, int]]:
    """A tank's is under it, out of its barrel's way."""
    for figure, (x, y) in zip(figures, places, strict=True):
        if figure.gauge:
            width, height = SIZES[figure.picture]
            if figure.barrel == NO_BARREL:
                yield x, y - height, width - GAUGE_MARGIN, figure.gauge
            else:
                yield x, y + 7, width, figure.gauge


def _icon_left(place: int, count: int) -> int:
    return (WIDTH - count * _ICON_PITCH) // 2 + place * _ICON_PITCH


def _icon_sprites(icons: Sequence[Icon]) -> Iterator[Sprite]:
    for place, (picture, colour, _, _, is_critical) in enumerate(icons):
        left = _icon_left(place, len(icons))
        yield Sprite(picture, left, STRIP_HEIGHT - 3, colour, has_edge=True)
        if is_critical:
            yield Sprite(SHEET.number("sparks"), left, ROWS + 5, ELECTRIC, has_edge=True)


def _draw_captions(canvas: Canvas, marks: Marks, captions: Captions, progress: int) -> None:
    for place, (_, _, number, is_giant, _) in enumerate(captions.icons):
        x = _icon_left(place, len(captions.icons))
        marks.text(number, (x + 19, STRIP_HEIGHT - 7), WHITE)
        if is_giant:
            marks.dots([(x + n, STRIP_HEIGHT - 1) for n in range(24)], _GIANT)
    for x, y, end_x, end_y in captions.beams:
        count = max(abs(end_x - x), abs(end_y - y), 1)
        beam = [(x + (end_x - x) * n // count, y + (end_y - y) * n // count) for n in range(count)]
        marks.dots(beam, RED)
    for x, y, colour in captions.crosses:
        marks.outlined([(x, y), (x, y - 1), (x + 1, y), (x + 1, y - 1)], colour)
    for x, y in captions.deaths:
        draw_death(canvas, x, y, _DEATH_RADIUS, progress)
    rise = progress // 15
    draw_damages(canvas, (Damage(text, x, y - rise, ink) for text, x, y, ink in captions.labels))


def _draw_news(canvas: Canvas, captions: Captions) -> None:
    area = PLAYFIELD[canvas.style.view]
    canvas.top = area.top + (STRIP_HEIGHT + 2) * area.height // HEIGHT
    if captions.news and not captions.briefing:
        canvas.line(f" {captions.news} ", _NEWS_PAPER, WHITE)
    for line in captions.briefing:
        canvas.line(f" {line:38.38} ", _BRIEFING_PAPER, WHITE)


def _draw_wrecks(canvas: Canvas, captions: Captions, own_seats: Sequence[int]) -> None:
    """Under the news."""
    for seat in own_seats:
        if seat < len(captions.team) and not (one := Member(*captions.team[seat])).health:
            whose = "Your tank" if len(own_seats) == 1 else one.name
            when = "Back soon" if one.away == 1 else "Out a volley"
            canvas.line(f" {whose} is wrecked! {when} ", YELLOW, BLACK)
