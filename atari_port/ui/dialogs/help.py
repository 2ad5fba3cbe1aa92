"""The controls of the stage in view, and what is selected there."""

from collections.abc import Hashable, Iterator, Mapping
from dataclasses import replace
from itertools import compress

from atari_port.ui.host import Dialog, Guide, Host
from atari_port.ui.input.controls import STEPS_DOWN, Control, key_cap
from atari_port.ui.input.mouse import Pointing
from atari_port.ui.input.presses import Press, Stroke
from atari_port.ui.thumbs import Thumb, Thumbs, along
from atari_port.video import Box, BoxPart, last_offset

_TEXT_COLUMN = 13
_ARROWS: Mapping[Hashable, Control] = {
    BoxPart.MORE_ABOVE: Control.UP,
    BoxPart.MORE_BELOW: Control.DOWN,
}
_SCROLL_LINES = 4
_LIST_ADVICE = "Tap a line beside the picture to take it, and swipe the list for more."
_MENU_ADVICE = "Menu has the settings and all the rest."
_EVERYWHERE: Guide = (
    ((Control.PAUSE,), "pause, settings, quit"),
    ((Control.MUSIC, Control.EFFECTS, Control.COLOURS), "music, effects, colours"),
    ((Control.VIEW, Control.FULLSCREEN), "view, fullscreen"),
)


class HelpDialog(Dialog):
    """Asked for on a pad, it names that pad's buttons in place of the keys."""

    def __init__(self, host: Host, port: int | None = None) -> None:
        self._host = host
        self._port = port
        self._offset = 0
        host.hinting = host.settings.hint = False

    def press(self, press: Press) -> None:
        last = last_offset(self.box())
        if last and press.control in STEPS_DOWN:
            step = STEPS_DOWN[press.control] * _SCROLL_LINES if press.typed else 0
            self._offset = min(max(self._offset + step, 0), last)
        elif press.stroke is Stroke.DOWN and not (press.from_mouse and press.control in STEPS_DOWN):
            self._host.close()

    def point(self, mouse: Pointing) -> Control | None:
        if not mouse.clicked:
            return mouse.usual_control
        return _ARROWS.get(mouse.target, Control.BACK)

    def thumbs(self) -> Thumbs:
        return Thumbs(Thumb("OK", Control.BACK), along("Scroll") if last_offset(self.box()) else {})

    def box(self) -> Box:
        host = self._host
        lines = self._of_thumbs() if host.mouse.is_finger else self._of_keys()
        topic = host.stage.topic()
        if topic:
            lines[:0] = (topic.text, "")
        box = Box(tuple(lines), topic.name if topic else "Help", offset=self._offset)
        return replace(box, footer=self._footer(scrolls=last_offset(box) > 0))

    def _of_keys(self) -> list[str]:
        host = self._host
        extras = (line for service in host.services for line in service.guide())
        return [*self._lines(host.stage.guide()), "", *self._lines([*extras, *_EVERYWHERE])]

    def _of_thumbs(self) -> list[str]:
        """They say what they do themselves."""
        thumbs = self._host.stage.thumbs()
        advice = thumbs.advice or (_LIST_ADVICE if thumbs.lines else "")
        return [advice, "", _MENU_ADVICE] if advice else [_MENU_ADVICE]

    def _footer(self, scrolls: bool) -> str:
        if self._host.mouse.is_finger:
            return ""
        if self._port:
            return f"This pad is in port {self._port}"
        if self._host.mouse.in_use:
            return "The wheel shows more; a click closes" if scrolls else "Click to close"
        return "↓ shows more; other keys close" if scrolls else "Press any key"

    def _lines(self, guide: Guide) -> Iterator[str]:
        for controls, text in guide:
            bound = [self._host.keys_for(control, self._port) for control in controls]
            keys = [each[0] for each in bound if each]
            if len(meanings := text.split(", ")) == len(controls):  # one for each
                text = ", ".join(compress(meanings, bound))
            if keys:
                gap = " " * max(_TEXT_COLUMN - len(" ".join(keys)), 1)
                yield " ".join(map(key_cap, keys)) + gap + text
            elif not controls:
                yield text
