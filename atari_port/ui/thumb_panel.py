"""Describes the thumbs of what is in front for a page to lay out, and answers their presses."""

import re
from collections.abc import Hashable, Iterator
from functools import lru_cache, partial
from typing import Any, TypeAlias

from atari_port.ui.host import Dialog, Host, Stage
from atari_port.ui.input.controls import DIRECTIONS, Control, label
from atari_port.ui.input.mouse import Gesture, Pointing
from atari_port.ui.input.presses import MOUSE_KEYS
from atari_port.ui.input.reading import Reading, Switch, TouchReading
from atari_port.ui.play.turns import TurnGuard
from atari_port.ui.thumbs import Thumb, Thumbs
from atari_port.video import Area, Point, Rect, Row

Layout: TypeAlias = dict[str, Any]  # `Layout` in web/src/thumbs.ts

_STANDING = (Thumb("Back", Control.BACK), Thumb("Help", Control.HELP), Thumb("Menu", Control.PAUSE))
_CHAT = Thumb("Chat", Control.CHAT)
_FRESH_FRAMES = 4  # for which a layout stands, if nothing is pressed
_MARKUP = re.compile("[{}\ue000-\uf8ff]")  # and the font's own symbols
_BRACES = str.maketrans("\N{FULLWIDTH LEFT CURLY BRACKET}\N{FULLWIDTH RIGHT CURLY BRACKET}", "{}")
_NOWHERE = Rect(0, 0, 0, 0)


class ThumbPanel:
    """A press names a place in the latest layout, which is what the player saw."""

    def __init__(self, host: Host, turns: TurnGuard) -> None:
        self._host, self._turns = host, turns
        self._front: Stage | Dialog | None = None
        self._screen = 0  # counts the fronts
        self._thumbs = Thumbs()
        self._layout: Layout = {}
        self._stale_at = 0
        self._targets: dict[str, Hashable] = {}  # by place
        self._held: dict[str, Switch] = {}

    def layout(self) -> Layout:
        host = self._host
        if host.front is not self._front or host.frame >= self._stale_at:
            self._screen += host.front is not self._front
            self._front, self._stale_at = host.front, host.frame + _FRESH_FRAMES
            self._thumbs, self._targets = host.front.thumbs(), {}
            self._layout = self._lay_out(self._thumbs)
        return self._layout

    def advance(self, reading: Reading) -> Reading:
        """Add the keys that the thumbs press and hold."""
        touch = reading.touch or TouchReading()
        self._held = {place: key for place, key in self._held.items() if place in touch.held}
        if touch.pressed or touch.text is not None:
            self._stale_at = 0
        if touch.text is not None and self._thumbs.text and self._host.front is self._front:
            self._thumbs.text.set(touch.text)
        pressed = tuple(self._press(touch.pressed))
        if not (pressed or self._held):
            return reading
        held = reading.held.union(self._held.values())
        return reading._replace(pressed=reading.pressed + pressed, held=held)

    def takes_two_taps(self, target: Hashable) -> bool:
        """A line of the picture is thinner than a finger, so the first tap only selects it."""
        others = (line.target for line in self._host.front.thumbs().lines if not line.lit)
        return isinstance(target, Row) and target in others

    def _press(self, places: tuple[str, ...]) -> Iterator[Switch]:
        for place in places:
            target = self._targets.get(place)
            is_in_view = target is not None and self._host.front is self._front
            if not (is_in_view and self._turns.admits_thumb(target)):
                continue
            if isinstance(control := self._take(target), Control):
                self._held[place] = MOUSE_KEYS[control]
                yield MOUSE_KEYS[control]

    def _take(self, target: Hashable) -> object:
        if isinstance(target, Control):
            return target
        if callable(target):
            return target()
        host, corner = self._host, Point(0, 0)
        area = Area(target, _NOWHERE)
        return host.front.point(
            Pointing(Gesture.CLICK, corner, host.settings.shown_view, area, corner)
        )

    def _lay_out(self, thumbs: Thumbs) -> Layout:
        text = thumbs.text
        bar = (*_STANDING, _CHAT) if self._host.is_shared else _STANDING
        arrows = (way for way in DIRECTIONS if way in thumbs.arrows)
        return {
            "screen": self._screen,
            "waiting": thumbs.is_waiting,
            "note": _plain(thumbs.note),
            "figures": [_plain(figure) for figure in thumbs.figures],
            "bar": [self._button(f"bar {n}", thumb) for n, thumb in enumerate(bar)],
            "main": [self._button("main", thumbs.main)] if thumbs.main else [],
            "arrows": [self._button(way.value, _arrow(way, thumbs.arrows[way])) for way in arrows],
            "keys": [
                [self._button(f"key {row} {n}", thumb) for n, thumb in enumerate(keys)]
                for row, keys in enumerate(thumbs.keys)
            ],
            "lines": [self._line(f"line {n}", thumb) for n, thumb in enumerate(thumbs.lines)],
            "field": text
            and {
                "text": text.text,
                "number": text.is_number,
                "prose": text.is_prose,
            },
        }

    def _line(self, place: str, thumb: Thumb) -> list[Layout]:
        line = self._button(place, thumb)
        if not thumb.turn:
            return [line]
        less = self._button(f"{place} less", Thumb("←", partial(thumb.turn, -1)))
        more = self._button(f"{place} more", Thumb("→", partial(thumb.turn, 1)))
        return [less, line | {"value": line["value"].strip("←→ ")}, more]

    def _button(self, place: str, thumb: Thumb) -> Layout:
        self._targets[place] = thumb.target
        name, _, value = thumb.label.partition("\t")
        return {
            "place": place,
            "label": _plain(name),
            "value": _plain(value),
            "about": _plain(thumb.about),
            "lit": thumb.lit,
        }


def _arrow(way: Control, text: str) -> Thumb:
    arrow = label(way.value)
    return Thumb(f"{text} {arrow}" if way is Control.RIGHT else f"{arrow} {text}", way)


@lru_cache(maxsize=512)
def _plain(text: str) -> str:
    lines = _MARKUP.sub("", text).translate(_BRACES).split("\n")
    return "\n".join(filter(None, (" ".join(line.split()) for line in lines)))
