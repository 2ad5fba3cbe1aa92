"""The boxes in which a map or an arsenal is chosen."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial

import numpy as np

from atari_port.core import HEIGHT, WIDTH
from atari_port.plans.arsenals import ArsenalPlan
from atari_port.plans.catalogues import ARSENALS, MAPS, ListedPlan, P
from atari_port.plans.maps import MapPlan
from atari_port.plans.shipped import SHIPPED
from atari_port.ui.host import Callback, Entry, Host
from atari_port.ui.widgets.menu import Menu
from atari_port.video import Overlay, Point, literal
from atari_port.video.canvas import Canvas, coloured
from atari_port.video.colours import BLACK

_SKETCH_LETTERS, _SKETCH_ROWS, _SKETCH_TOP = 11, 36, 17
_SKETCH_SOIL, _SKETCH_PIECE = 0x08, 0x2A


def choose_map(
    host: Host,
    on_chosen: Callable[[MapPlan], None],
    *,
    suits: Callable[[MapPlan], bool] = lambda plan: True,
    first: Sequence[Entry] = (),
    title: str = "Choose a map",
) -> None:
    """`first` are lines that are no map, such as "Any". The box is closed before any call."""
    listed = [found for found in MAPS.listed(host.warn) if suits(found.plan)]
    choose_among(host, title, listed, lambda found: on_chosen(found.plan), first)


def choose_arsenal(
    host: Host, on_chosen: Callable[[ArsenalPlan], None], *, first: Sequence[Entry] = ()
) -> None:
    """For the classic game, whose standard arsenal is the first one for ever."""
    listed = ARSENALS.with_shipped(SHIPPED[1]).listed(host.warn)
    choose_among(host, "Choose an arsenal", listed, lambda found: on_chosen(found.plan), first)


def choose_among(
    host: Host,
    title: str,
    listed: Sequence[ListedPlan[P]],
    on_chosen: Callable[[ListedPlan[P]], None],
    first: Sequence[Entry] = (),
) -> None:
    entries = [*first, *(Entry(literal(f.label), partial(on_chosen, f), _about(f)) for f in listed)]
    plans = {row: found.plan for row, found in enumerate(listed, start=len(first))}
    host.open(_Chooser(host, title, _closing(host, entries, "Back"), plans))


def open_menu(host: Host, title: str, entries: Sequence[Entry], last: str = "Back") -> None:
    """A menu that closes before it does what was chosen. Its `last` line does nothing else."""
    host.open(Menu(host, title, _closing(host, entries, last)))


def _closing(host: Host, entries: Sequence[Entry], last: str) -> Sequence[Entry]:
    def close_and(then: Callback) -> None:
        host.close()
        then()

    closing = [entry._replace(choose=partial(close_and, entry.choose)) for entry in entries]
    return (*closing, Entry(last, host.close))


def _about(found: ListedPlan[P]) -> str:
    plan, whose = found.plan, "Yours" if found.path else "Built in"
    if isinstance(plan, MapPlan):
        return f"{whose}, {plan.width} wide, {len(plan.pieces)} pieces"
    return f"{whose}, {len(plan.wares)} wares"


class _Chooser(Menu):
    def __init__(
        self, host: Host, title: str, entries: Sequence[Entry], plans: Mapping[int, object]
    ) -> None:
        super().__init__(host, title, entries)
        self._plans = plans

    def overlays(self) -> Sequence[Overlay]:
        plan = self._plans.get(self._cursor)
        return (self.box(), _Sketch(plan)) if isinstance(plan, MapPlan) else (self.box(),)


@dataclass(frozen=True)
class _Sketch:
    """A map in little, at the upper right of the box that was drawn last."""

    plan: MapPlan

    def draw(self, canvas: Canvas) -> None:
        box, letter = canvas.last, canvas.style.font.width
        width, margin = _SKETCH_LETTERS * letter, 4 if canvas.small else 6
        rows = min(_SKETCH_ROWS, box.height - 2 * _SKETCH_TOP)
        tops = np.array(self.plan.all_heights)[np.arange(width) * WIDTH // width] * rows // HEIGHT
        sketch = coloured((np.arange(rows)[:, None] >= tops).astype(np.uint8), BLACK, _SKETCH_SOIL)
        for column in (piece.x * width // WIDTH for piece in self.plan.pieces):
            tops[column] = max(tops[column] - 2, 0)
            sketch[tops[column] : tops[column] + 2, column : column + letter // 4] = _SKETCH_PIECE
        canvas.put(sketch, Point(box.left + box.width - width - margin, box.top + _SKETCH_TOP))
