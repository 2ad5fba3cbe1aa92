"""From what the page has heard of its devices to readings."""

import json
from typing import Any

from atari_port.browser.keys import switch_for
from atari_port.ui.input.controls import ALT_RETURN
from atari_port.ui.input.reading import MouseReading, Reading, Switch, TouchReading


class Devices:
    def __init__(self) -> None:
        self._keys: dict[str, Switch] = {}  # that are down, by their places
        self._on_pads: frozenset[Switch] = frozenset()
        self._mouse: MouseReading | None = None
        self._has_fingers = False
        self._held_thumbs: frozenset[str] = frozenset()

    def read(self, news: str) -> Reading:
        """`news` is the JSON of `News` in web/src/news.ts, or empty if there is none."""
        heard: dict[str, Any] = json.loads(news) if news else {}
        pressed = [*self._follow_keys(heard.get("keys", ())), *self._follow_pads(heard.get("pads"))]
        mouse = MouseReading(**heard["mouse"]) if "mouse" in heard else self._mouse
        self._mouse = mouse and MouseReading(mouse.x, mouse.y, mouse.held)
        held = frozenset((*self._keys.values(), *pressed)) | self._on_pads
        # A browser keeps Ctrl+Tab for itself, so Shift+Tab stands for it.
        ctrl = any(key["code"] == "Tab" and key.get("shift") for key in heard.get("keys", ()))
        fingers, pasted = self._follow_fingers(heard), heard.get("pasted", "")
        return Reading(tuple(pressed), held, ctrl, mouse, fingers, pasted=pasted)

    def _follow_fingers(self, heard: dict[str, Any]) -> TouchReading | None:
        self._has_fingers = heard.get("fingers", self._has_fingers)
        self._held_thumbs = frozenset(heard.get("held_thumbs", self._held_thumbs))
        if not self._has_fingers:
            return None
        return TouchReading(tuple(heard.get("thumbs", ())), self._held_thumbs, heard.get("text"))

    def _follow_keys(self, events: list[dict[str, Any]]) -> list[Switch]:
        pressed = []
        for event in events:
            place = event["code"]
            if not event["down"]:
                self._keys.pop(place, None)
            elif event["alt"] and place == "Enter":
                pressed.append(Switch(ALT_RETURN))
            elif switch := switch_for(place, event["key"]):
                self._keys[place] = switch
                pressed.append(switch)
        return pressed

    def _follow_pads(self, held: list[tuple[str, int]] | None) -> list[Switch]:
        if held is None:
            return []
        before, now = self._on_pads, [Switch(name, slot) for name, slot in held]
        self._on_pads = frozenset(now)
        return [switch for switch in now if switch not in before]
