"""The last shot, shown again over the game. It has its own film, so the game is not touched."""

from collections.abc import Iterator, Sequence
from itertools import islice

from atari_port.audio import Effect
from atari_port.core import EventKind
from atari_port.replay.recent import Take
from atari_port.ui.host import FRAME_RATE, Dialog, Host
from atari_port.ui.input.controls import Control
from atari_port.ui.input.mouse import Pointing
from atari_port.ui.input.presses import Press, Stroke
from atari_port.ui.thumbs import Thumb, Thumbs
from atari_port.video import Button, ButtonBar, Hint, Overlay
from atari_port.video.canvas import Canvas
from atari_port.video.colours import BLACK
from atari_port.video.panels import Subtitle

_KEYS = {
    "Earlier": Control.LEFT,
    "Later": Control.RIGHT,
    "Clip": Control.CLIP,
    "Back": Control.BACK,
}
_BUTTONS = tuple(Button(*key) for key in _KEYS.items())


class _Wipe:
    """Makes the canvas ready for another page."""

    def draw(self, canvas: Canvas) -> None:
        canvas.frame[:], canvas.top = BLACK, 0


class ShotAgain(Dialog):
    """Left and right go to the shots before, as the computers may have fired since one's own."""

    def __init__(self, host: Host, latest: Take, earlier: Iterator[Take]) -> None:
        self._host = host
        self._takes = [latest]
        self._earlier = earlier
        self._show(0)

    @property
    def take(self) -> Take:
        return self._takes[self._back]

    def tick(self) -> None:
        if moment := next(self._moments, None):
            self.page = moment.page
            self._host.sound.cue(moment.sounds[moment.sounds["kind"] == EventKind.EFFECT])
        elif self._rest:
            self._rest -= 1
        else:
            self._close()

    def press(self, press: Press) -> None:
        if press.stroke is not Stroke.DOWN:
            return
        if press.control is Control.LEFT:
            self._takes += islice(self._earlier, 1)
            self._show(min(self._back + 1, len(self._takes) - 1))
        elif press.control is Control.RIGHT:
            self._show(max(self._back - 1, 0))
        else:
            self._close()

    def point(self, mouse: Pointing) -> Control | None:
        return Control.BACK if mouse.clicked else super().point(mouse)

    def overlays(self) -> Sequence[Overlay]:
        caption = self.take.shot.feat.caption
        shown = _Wipe(), self.page, Subtitle(f"Again: {caption}" if caption else "Again")
        if self._host.mouse.is_finger:
            return shown
        return *shown, ButtonBar(_BUTTONS) if self._host.mouse.in_use else self._hint()

    def thumbs(self) -> Thumbs:
        arrows = {Control.LEFT: "Earlier", Control.RIGHT: "Later"}
        return Thumbs(Thumb("Done", Control.BACK), arrows, [[Thumb("Clip", Control.CLIP)]])

    def _hint(self) -> Hint:
        keys = {text: self._host.key_for(control) for text, control in _KEYS.items()}
        return Hint("  ".join(f"{key} {text.lower()}" for text, key in keys.items() if key))

    def _show(self, back: int) -> None:
        self._back = back
        film, frames = self.take.film, self.take.film.frames_of(self.take.shot)
        self._moments = islice(film.play(frames.start), len(frames))
        self.page = next(self._moments).page
        self._rest = FRAME_RATE
        self._host.sound.effect(Effect.SILENCE)

    def _close(self) -> None:
        self._host.sound.effect(Effect.SILENCE)
        self._host.close()
