"""Passing the keys to the next person, so that nobody shops with another's money."""

from collections.abc import Sequence

from atari_port.audio import Effect
from atari_port.core import Phase
from atari_port.modes.classic.pictures.pages.hand_over import HandOverPage
from atari_port.modes.classic.rules.simulation import ClassicGame
from atari_port.modes.classic.screens.shop import ShopStage
from atari_port.ui.host import Callback, Entry, Guide, Host, Stage
from atari_port.ui.input.controls import Control
from atari_port.ui.input.presses import Press, Stroke
from atari_port.ui.play.live_game import LiveGame
from atari_port.ui.play.ports import turns_away
from atari_port.ui.play.turns import QUIET_FRAMES
from atari_port.ui.thumbs import Thumb, Thumbs
from atari_port.video import Button
from atari_port.video.colours import side_colour

_OPENERS = (Control.FIRE, Control.PICK)


def open_lists(
    host: Host,
    live: LiveGame[ClassicGame],
    defences: bool,
    entries: Sequence[Entry],
    on_done: Callback,
) -> None:
    """Show the mover's shop or inventory. A shop waits for its owner if the window is shared."""

    def show_lists() -> None:
        host.show(ShopStage(host, live, defences, entries, on_done))

    game, seat = live.game, live.session.seat
    people_here = [number for number in game.people if seat(number) is seat(game.mover)]
    if game.phase is Phase.SHOP and len(people_here) > 1:
        host.show(HandOverStage(host, live, entries, show_lists))
    else:
        show_lists()


class HandOverStage(Stage):
    """Only a new press that follows a moment with none goes on, so no run of them falls through."""

    def __init__(
        self, host: Host, live: LiveGame[ClassicGame], entries: Sequence[Entry], on_done: Callback
    ) -> None:
        self._host = host
        self._live = live
        self._entries = entries
        self._on_done = on_done
        self._quiet_frames = 0

    @property
    def listening(self) -> bool:
        return self._quiet_frames >= QUIET_FRAMES

    def press(self, press: Press) -> None:
        if self.listening and press.stroke is Stroke.DOWN and press.control in _OPENERS:
            self._host.sound.effect(Effect.KEY_CLICK)
            self._on_done()
        elif press.typed:
            self._quiet_frames = 0

    def tick(self) -> None:
        self._quiet_frames += 1
        self._live.playback.advance(1)

    def page(self) -> HandOverPage:
        game, host = self._live.game, self._host
        options, undo = game.setup.options, not self._live.is_shared and host.key_for(Control.UNDO)
        opener = (
            host.click if host.mouse.in_use else f"Press {host.key_for(Control.FIRE) or 'fire'}"
        )
        return HandOverPage(
            game.names[game.mover],
            side_colour(game.mover, options.teams),
            f"Round {game.round} of {options.rounds}",
            f"{opener} when you are ready" if self.listening else "Hands off for a moment...",
            f"In the shop, {undo} undoes a purchase" if undo and not host.mouse.in_use else "",
            self.listening,
            Control.FIRE,
        )

    def guide(self) -> Guide:
        return ((_OPENERS, "open your shop"),)

    def buttons(self) -> Sequence[Button]:
        return ()

    def thumbs(self) -> Thumbs:
        return Thumbs(Thumb("Ready", Control.FIRE), is_waiting=not self.listening)

    def entries(self) -> Sequence[Entry]:
        return self._entries

    def turns_away(self, press: Press) -> bool:
        return turns_away(self._host, self._live, press)
