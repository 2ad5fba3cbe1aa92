"""The controls of the stage in view, and what is selected there."""

from collections.abc import Iterator

from atari_port.ui.controls import Control, key_cap, labels
from atari_port.ui.host import Dialog, Guide, Host
from atari_port.ui.mouse import Pointing
from atari_port.ui.presses import Press, Stroke
from atari_port.video import Box

_TEXT_COLUMN = 13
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
        host.hinting = host.settings.hint = False

    def press(self, press: Press) -> None:
        if press.stroke is Stroke.DOWN:
            self._host.close()

    def point(self, mouse: Pointing) -> Control | None:
        return Control.BACK if mouse.clicked else super().point(mouse)

    def box(self) -> Box:
        stage = self._host.stage
        lines = [*self._lines(stage.guide()), "", *self._lines(_EVERYWHERE)]
        lines += (line for service in self._host.services for line in self._lines(service.guide()))
        topic = stage.topic()
        if topic:
            lines[:0] = (topic.text, "")
        footer = f"This pad is in port {self._port}" if self._port else "Press any key"
        return Box(tuple(lines), topic.name if topic else "Help", footer)

    def _lines(self, guide: Guide) -> Iterator[str]:
        bindings = self._host.bindings(self._port)
        for controls, text in guide:
            keys = [key for control in controls for key in labels(control, bindings)[:1]]
            if keys:
                gap = " " * max(_TEXT_COLUMN - len(" ".join(keys)), 1)
                yield " ".join(map(key_cap, keys)) + gap + text
            elif not controls:
                yield text
