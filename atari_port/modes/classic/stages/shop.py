"""The shop and the inventory, which share their two lists (`Purchase`)."""

from collections.abc import Sequence

from atari_port.audio import Effect
from atari_port.core import Action, Command, Phase
from atari_port.modes.classic.descriptions import describe
from atari_port.modes.classic.pages.shop import LIST_ROWS, ShopPage
from atari_port.modes.classic.simulation import ClassicGame
from atari_port.ui.controls import Control
from atari_port.ui.host import Callback, Entry, Guide, Host, Stage, Topic
from atari_port.ui.live_game import LiveGame
from atari_port.ui.ports import turns_away
from atari_port.ui.presses import Press, Stroke


class ShopStage(Stage):
    def __init__(
        self,
        host: Host,
        live: LiveGame[ClassicGame],
        defences: bool,
        entries: Sequence[Entry],
        on_done: Callback,
    ) -> None:
        self._host = host
        self._live = live
        self._entries = entries
        self._on_done = on_done
        self._buying = live.game.phase is Phase.SHOP
        self._action = Action.BUY if self._buying else Action.ACTIVATE
        self._open(defences)

    def press(self, press: Press) -> None:
        if press.typed and press.control is not Control.FIRE:
            self._host.sound.effect(Effect.KEY_CLICK)
        match press.control, press.stroke:
            case (Control.FIRE, Stroke.TAP) | (Control.BACK, Stroke.DOWN):
                self._live.ask(Command(Action.LEAVE))
                self._on_done()
            case Control.FIRE, Stroke.LONG:
                self._take()
            case Control.PICK | Control.RIGHT, _ if press.typed:
                self._take()
            case Control.NEXT | Control.PREVIOUS | Control.LEFT, _ if press.typed:
                self._open(not self._defences)
            case Control.UP | Control.DOWN, _ if press.typed and self._items:
                step = 1 if press.control is Control.DOWN else -1
                self._move_to((self._cursor + step) % len(self._items))

    def page(self) -> ShopPage:
        return ShopPage.of(self._game, self._defences, self._cursor, self._offset)

    def guide(self) -> Guide:
        verb = "buy" if self._buying else "use"
        return (
            ((Control.UP, Control.DOWN), "choose"),
            ((Control.PICK, Control.RIGHT), verb),
            ((Control.NEXT, Control.LEFT), "weapons or defences"),
            ((Control.FIRE,), f"leave (hold: {verb})"),
        )

    def topic(self) -> Topic | None:
        return describe(self._items[self._cursor]) if self._items else None

    def entries(self) -> Sequence[Entry]:
        return self._entries

    def turns_away(self, press: Press) -> bool:
        return turns_away(self._host, self._live, press)

    @property
    def _game(self) -> ClassicGame:
        return self._live.game

    def _open(self, defences: bool) -> None:
        self._defences, self._offset = defences, 0
        tank = self._game.tanks[self._game.mover]
        in_use = tank.defence if defences else tank.weapon
        self._list(at=None if self._buying else in_use)

    def _list(self, at: int | None) -> None:
        """List what can be taken, with the cursor on item `at` or else at the top."""
        self._items = ShopPage.of(self._game, self._defences).items
        self._move_to(next((row for row, item in enumerate(self._items) if item.number == at), 0))

    def _move_to(self, row: int) -> None:
        self._cursor = row
        self._offset = min(max(self._offset, row - LIST_ROWS + 1), row)

    def _take(self) -> None:
        if not self._items:
            return
        item = self._items[self._cursor]
        self._live.ask(Command(self._action, item.number))
        if self._buying:
            self._live.playback.finish()
            self._list(at=item.number)
        else:
            self._on_done()
