"""The range: shots can be taken back, and when its round would end it is set up again."""

from collections import deque
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from atari_port.audio import Effect, Tune
from atari_port.core import Action, Phase
from atari_port.core.setup_json import fresh_seed
from atari_port.modes.classic.pictures.pages.aids import AidedBattlePage
from atari_port.modes.classic.rules.simulation import ClassicGame
from atari_port.modes.classic.screens.battle_mouse import WEAPON_BUTTON
from atari_port.modes.classic.screens.practice.range_game import (
    PLAYER,
    is_finished,
    lay_out,
    passes,
)
from atari_port.modes.classic.screens.practice.stage import PracticeStage
from atari_port.session import Session
from atari_port.ui.flow import Flow
from atari_port.ui.host import Entry, Guide, Host
from atari_port.ui.input.controls import Control
from atari_port.ui.input.presses import Press, Stroke
from atari_port.ui.play.lesson import with_keys
from atari_port.ui.thumbs import Thumb, Thumbs
from atari_port.video import Button, Hint, Overlay

MOST_TAKEN_BACK = 100  # shots in a row
_UNDO_BUTTON = Button("Undo", Control.UNDO)


def show_range(host: Host, flow: Flow, return_fire: bool = False) -> None:
    host.show(RangeStage(host, flow, return_fire))


class RangeStage(PracticeStage):
    def __init__(self, host: Host, flow: Flow, return_fire: bool) -> None:
        session = lay_out(fresh_seed(), host.content, return_fire)
        super().__init__(host, flow, session)
        self._show_another = partial(show_range, host, flow)
        self._return_fire = return_fire
        self._start = session.copy()
        self._before_shots: deque[Session[ClassicGame]] = deque(maxlen=MOST_TAKEN_BACK)

    def press(self, press: Press) -> None:
        if press.control is not Control.UNDO:
            super().press(press)
        elif press.stroke is Stroke.DOWN:
            self._take_back()

    def page(self) -> AidedBattlePage:
        page = super().page()
        return page if self._return_fire else replace(page, aids=replace(page.aids, next=None))

    def overlays(self) -> Sequence[Overlay]:
        if self._host.mouse.in_use or self._deciding is not Phase.AIM:
            return super().overlays()
        last = "<undo> undo" if self._before_shots else "<help> help"
        return (Hint(with_keys(self._host, f"<inventory> items  <pause> menu  {last}")),)

    def buttons(self) -> Sequence[Button]:
        """With so many weapons the list is the way to choose, which leaves room to undo."""
        buttons = [button for button in super().buttons() if button != WEAPON_BUTTON]
        return (*buttons, _UNDO_BUTTON) if self._before_shots else buttons

    def thumbs(self) -> Thumbs:
        thumbs = super().thumbs()
        if not self._before_shots or self._deciding is not Phase.AIM:
            return thumbs
        return replace(thumbs, keys=([Thumb(*_UNDO_BUTTON), *thumbs.keys[0]], *thumbs.keys[1:]))

    def guide(self) -> Guide:
        return (((Control.UNDO,), "take a shot back"), *super().guide())

    def entries(self) -> Sequence[Entry]:
        other = "Targets that hold fire" if self._return_fire else "Targets that shoot back"
        return (
            *([Entry("Take the shot back", self._take_back)] if self._before_shots else []),
            Entry("New hills", partial(self._show_another, self._return_fire)),
            Entry(other, partial(self._show_another, not self._return_fire)),
            *super().entries(),
        )

    def _send(self, action: Action) -> None:
        if action is Action.FIRE:
            self._before_shots.append(self._live.session.copy())
        super()._send(action)

    def _play(self, frames: int) -> None:
        super()._play(frames)
        if self._witness.round_is_over:  # before the table of results is begun
            self._set_up_again()

    def _step(self) -> bool:
        self._live.session.follow(passes)
        self._playback.jump_to(self._game.screen)
        if is_finished(self._game):
            self._set_up_again()
            return False
        has_stepped = super()._step()
        if not self._return_fire:
            self._playback.finish()  # or the last target's status lines would flash by
        return has_stepped

    def _set_up_again(self) -> None:
        news = "No target is left." if self._game.tanks[PLAYER].energy else "You were destroyed."
        self._go_back_to(self._start)
        self._host.tell(f"{news} The range is set up again.")

    def _take_back(self) -> None:
        if self._before_shots:
            self._go_back_to(self._before_shots.pop())
        else:
            self._host.tell("There is no shot to take back.")

    def _go_back_to(self, earlier: Session[ClassicGame]) -> None:
        self._live.rewind(earlier)
        self._witness.start_over()
        self._forget_presses()
        self._host.show(self)
        self._host.sound.effect(Effect.SILENCE)
        self._host.sound.tune(Tune.BATTLE)
