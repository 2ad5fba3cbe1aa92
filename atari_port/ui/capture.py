"""The keys for the last shot again, a clip and a screenshot, which work in every mode."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import chain

from atari_port.replay.recent import Take
from atari_port.ui.dialogs.pause import PauseMenu
from atari_port.ui.dialogs.shot_again import ShotAgain
from atari_port.ui.flow import Flow
from atari_port.ui.host import Callback, Entry, Guide, Host, Service
from atari_port.ui.input.controls import Control
from atari_port.ui.input.presses import Press, Stroke
from atari_port.ui.stages.replay import ReplayStage
from atari_port.video import Overlay


class Capture(Service):
    def __init__(self, host: Host, flow: Flow) -> None:
        self._host = host
        self._flow = flow

    def press(self, press: Press) -> bool:
        entry = self._offers().get(press.control)
        if entry and press.stroke is Stroke.DOWN:
            entry.choose()
        return entry is not None

    def guide(self) -> Guide:
        if not self._has_shots:
            return (((Control.SCREENSHOT,), "screenshot"),)
        return (
            ((Control.LAST_SHOT, Control.CLIP, Control.SCREENSHOT), "shot again, clip, picture"),
        )

    def entries(self) -> Sequence[Entry]:
        offers = self._offers().values()
        return [Entry(entry.label, partial(self._from_menu, entry.choose)) for entry in offers]

    @property
    def _has_shots(self) -> bool:
        return self._flow.playing or isinstance(self._host.stage, ReplayStage)

    def _offers(self) -> dict[Control, Entry]:
        offers = {}
        is_in_sight = all(isinstance(top, PauseMenu | ShotAgain) for top in self._host.dialogs)
        if self._has_shots and is_in_sight:
            offers[Control.LAST_SHOT] = Entry("Show the last shot again", self._show_again)
            offers[Control.CLIP] = Entry("Save the last shot as a clip", self._save_clip)
        return offers | {Control.SCREENSHOT: Entry("Take a screenshot", self._save_picture)}

    def _from_menu(self, action: Callback) -> None:
        self._host.close()
        action()

    def _shots_seen(self) -> Iterator[Take]:
        """The latest first. If there is none, it says so."""
        stage = self._host.stage
        source = stage if isinstance(stage, ReplayStage) else self._flow.live
        takes = source.shots_seen() if source else iter(())
        if latest := next(takes, None):
            return chain([latest], takes)
        self._host.tell("No shot has been fired yet")
        return takes

    def _show_again(self) -> None:
        host, takes = self._host, self._shots_seen()
        if take := next(takes, None):
            while host.dialogs:
                host.close()
            if isinstance(host.stage, ReplayStage):
                host.stage.show(take.shot)
            else:
                host.open(ShotAgain(host, take, earlier=takes))

    def _save_clip(self) -> None:
        in_sight = (dialog.take for dialog in self._host.dialogs if isinstance(dialog, ShotAgain))
        if take := next(in_sight, None) or next(self._shots_seen(), None):
            self._flow.exports.save_film(take.film.replay, take.film.content, take.number, ".gif")

    def _save_picture(self) -> None:
        self._flow.exports.save_picture(self._host.painter().paint(*self._layers()))

    def _layers(self) -> Sequence[Overlay]:
        """What is in sight, but for the pause menu, the player's bar and notices."""
        stage = self._host.stage
        for dialog in [top for top in self._host.dialogs if not isinstance(top, PauseMenu)][-1:]:
            return (
                (dialog.page,)
                if isinstance(dialog, ShotAgain)
                else (stage.page(), *dialog.overlays())
            )
        return (stage.page(), *(() if isinstance(stage, ReplayStage) else stage.overlays()))
