"""The last shot, shown again over the game. It has its own film, so the game is not touched."""

from collections.abc import Sequence
from itertools import islice

from atari_port.audio import Effect
from atari_port.core import EventKind
from atari_port.replay.recent import Take
from atari_port.ui.controls import Control
from atari_port.ui.host import FRAME_RATE, Dialog, Host
from atari_port.ui.mouse import Pointing
from atari_port.ui.presses import Press, Stroke
from atari_port.video import Hint, Overlay
from atari_port.video.canvas import Canvas
from atari_port.video.colours import BLACK
from atari_port.video.panels import Subtitle


class _Wipe:
    """Makes the canvas ready for another page."""

    def draw(self, canvas: Canvas) -> None:
        canvas.frame[:], canvas.top = BLACK, 0


class ShotAgain(Dialog):
    def __init__(self, host: Host, take: Take) -> None:
        self.take = take
        self._host = host
        frames = take.film.frames_of(take.shot)
        self._moments = islice(take.film.play(frames.start), len(frames))
        self.page = next(self._moments).page
        self._rest = FRAME_RATE

    def tick(self) -> None:
        if moment := next(self._moments, None):
            self.page = moment.page
            self._host.sound.cue(moment.sounds[moment.sounds["kind"] == EventKind.EFFECT])
        elif self._rest:
            self._rest -= 1
        else:
            self._close()

    def press(self, press: Press) -> None:
        if press.stroke is Stroke.DOWN:
            self._close()

    def point(self, mouse: Pointing) -> Control | None:
        return Control.BACK if mouse.clicked else super().point(mouse)

    def overlays(self) -> Sequence[Overlay]:
        caption = self.take.shot.feat.caption
        key = self._host.key_for(Control.CLIP)
        hint = f"{key} saves it, other keys go back" if key else "Any key goes back"
        return _Wipe(), self.page, Subtitle(f"Again: {caption}" if caption else "Again"), Hint(hint)

    def _close(self) -> None:
        self._host.sound.effect(Effect.SILENCE)
        self._host.close()
