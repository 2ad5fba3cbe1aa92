"""The last shot, shown again over the game. It has its own film, so the game is not touched."""

from collections.abc import Iterator
from itertools import islice

from atari_port.replay.recent import Take
from atari_port.ui.dialogs.screening import Screening
from atari_port.ui.host import Host
from atari_port.ui.input.controls import Control
from atari_port.ui.input.presses import Press, Stroke
from atari_port.ui.thumbs import Thumb, Thumbs

_KEYS = {
    "Earlier": Control.LEFT,
    "Later": Control.RIGHT,
    "Clip": Control.CLIP,
    "Back": Control.BACK,
}


class ShotAgain(Screening):
    """Left and right go to the shots before, as the computers may have fired since one's own."""

    def __init__(self, host: Host, latest: Take, earlier: Iterator[Take]) -> None:
        super().__init__(host, _KEYS)
        self._takes = [latest]
        self._earlier = earlier
        self._show(0)

    @property
    def take(self) -> Take:
        return self._takes[self._back]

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

    def thumbs(self) -> Thumbs:
        arrows = {Control.LEFT: "Earlier", Control.RIGHT: "Later"}
        return Thumbs(Thumb("Done", Control.BACK), arrows, [[Thumb("Clip", Control.CLIP)]])

    def _after_shot(self) -> None:
        self._close()

    def _show(self, back: int) -> None:
        self._back = back
        caption = self.take.shot.feat.caption
        self._play(self.take.film, self.take.shot, f"Again: {caption}" if caption else "Again")
