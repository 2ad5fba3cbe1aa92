"""A screen of choices, such as those made before a game."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from atari_port.ui.host import Callback, Entry, Guide, Host, Stage, Topic
from atari_port.ui.input.controls import Control
from atari_port.ui.input.mouse import Pointing
from atari_port.ui.input.presses import Press, Stroke
from atari_port.ui.thumbs import Thumbs
from atari_port.ui.widgets.form import Dial, Form, Lines
from atari_port.video import Overlay, Page, Place

__all__ = ["Dial", "Form", "FormStage", "Lines"]


class FormStage(Stage):
    """A Form over a picture. Put the line that starts the game first, so that Return does."""

    def __init__(
        self,
        host: Host,
        title: str,
        lines: Lines,
        backdrop: Callable[[], Page],
        on_back: Callback,
        place: Place = Place.CENTRE,
    ) -> None:
        self._form = Form(host, title, lambda: (*lines(), Entry("Back", on_back)))
        self._backdrop, self._on_back, self._place = backdrop, on_back, place

    def press(self, press: Press) -> None:
        if (press.control, press.stroke) == (Control.BACK, Stroke.DOWN):
            self._on_back()
        elif press.control is not Control.NEXT:  # which closes a dialog
            self._form.press(press)

    def point(self, mouse: Pointing) -> Control | None:
        return self._form.point(mouse) if mouse.area else super().point(mouse)

    def page(self) -> Page:
        return self._backdrop()

    def overlays(self) -> Sequence[Overlay]:
        return (replace(self._form.box(), place=self._place),)

    def thumbs(self) -> Thumbs:
        return self._form.thumbs()

    def topic(self) -> Topic | None:
        line = self._form.selected
        return Topic.of_line(line.label, line.about)

    def guide(self) -> Guide:
        return (
            ((Control.UP, Control.DOWN), "choose a line"),
            ((Control.LEFT, Control.RIGHT), "change it"),
            ((Control.FIRE,), "take it"),
            ((Control.BACK,), "go back"),
        )
