"""The shop and the inventory, which share their two lists (`Purchase`)."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from atari_port.audio import Effect
from atari_port.core import WEAPONS, Action, Command, Item, Phase, Tank
from atari_port.modes.classic.pictures.pages.shop import ShopPage, rows_in_view
from atari_port.modes.classic.rules.simulation import ClassicGame
from atari_port.modes.classic.screens.basket import Basket
from atari_port.modes.classic.screens.help.cautions import Caution, caution_for
from atari_port.modes.classic.screens.help.descriptions import describe
from atari_port.ui.host import Callback, Entry, Guide, Host, Stage, Topic
from atari_port.ui.input.controls import Control
from atari_port.ui.input.mouse import Gesture, Pointing
from atari_port.ui.input.presses import Press, Stroke
from atari_port.ui.play.live_game import LiveGame
from atari_port.ui.play.ports import turns_away
from atari_port.ui.thumbs import Thumb, Thumbs
from atari_port.ui.widgets.menu import Question
from atari_port.video import Box, BoxPart, Button, Hint, Overlay, Row, literal

_WHEEL = {Gesture.WHEEL_UP: -1, Gesture.WHEEL_DOWN: 1}
_PAGES = {BoxPart.MORE_ABOVE: -1, BoxPart.MORE_BELOW: 1}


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
        self._basket = Basket(live.session)
        self._ordered: tuple[Item, ClassicGame] | None = None  # and the game before that
        self._news = ""  # until the next key
        self._open(defences)

    def press(self, press: Press) -> None:
        if press.typed:
            self._news = ""
        if press.typed and press.control is not Control.FIRE:
            self._host.sound.effect(Effect.KEY_CLICK)
        match press.control, press.stroke:
            case (Control.FIRE, Stroke.TAP) | (Control.BACK, Stroke.DOWN):
                self._live.ask(Command(Action.LEAVE))
                self._on_done()
            case Control.FIRE, Stroke.LONG:
                self._choose()
            case Control.PICK | Control.RIGHT, _ if press.typed:
                self._choose()
            case Control.UNDO, _ if press.typed and self._buying:
                self._undo()
            case Control.NEXT | Control.PREVIOUS | Control.LEFT, _ if press.typed:
                self._open(not self._defences)
            case Control.UP | Control.DOWN, _ if press.typed and self._items:
                step = 1 if press.control is Control.DOWN else -1
                self._move_to((self._cursor + step) % len(self._items))

    def tick(self) -> None:
        """Online, a Gift is opened only when the server has drawn it."""
        if self._ordered and not self._live.is_waiting:
            ordered, self._ordered = self._ordered, None
            self._receive(*ordered)

    def point(self, mouse: Pointing) -> Control | None:
        target = mouse.target
        if mouse.selects and isinstance(target, Row):
            self._move_to(target.number)
            if mouse.clicked and not self._host.mouse.is_finger:
                # Not by way of a key, which a slow click would repeat.
                self._choose()
        elif mouse.clicked and isinstance(target, BoxPart):
            self._scroll(_PAGES.get(target, 0) * (self._rows - 1))
        elif mouse.gesture in _WHEEL:
            self._scroll(_WHEEL[mouse.gesture])
        elif mouse.gesture is Gesture.RIGHT_CLICK and self._buying:
            return Control.UNDO  # leaving could not be taken back
        else:
            return super().point(mouse)
        return None

    def page(self) -> ShopPage:
        self._move_to(self._cursor)  # the description may have been switched on
        page = ShopPage.of(self._game, self._defences, self._cursor, self._offset)
        topic = self.topic()
        return replace(page, description=topic.text) if topic and self._explains else page

    def overlays(self) -> Sequence[Overlay]:
        if self._news:
            return (Hint(self._news),)
        item, key = self._basket.returnable, self._host.key_for(Control.UNDO)
        if item and key and self._explains and not self._host.mouse.in_use:
            return (Hint(f"{key}: Undo {item.name}"),)
        return ()

    def buttons(self) -> Sequence[Button]:
        other = Button("Weapons " if self._defences else "Defences", Control.NEXT)
        undo = [Button("Undo", Control.UNDO)] if self._can_undo else []
        return (other, *undo, Button("Done", Control.BACK))

    def thumbs(self) -> Thumbs:
        """A line only selects, so that an item can be read about before it is taken."""
        tank, topic = self._game.moving_tank, self.topic()
        lines = [
            Thumb(
                self._label(item, tank.stock[item.number]),
                partial(self._move_to, row),
                row == self._cursor,
                topic.text if topic and row == self._cursor else "",
            )
            for row, item in enumerate(self._items)
        ]
        *keys, done = (Thumb(*button) for button in self.buttons())
        take = Thumb("Buy" if self._buying else "Use", Control.PICK)
        # Before a round, the only defence at hand is often the White Flag.
        is_passing = self._game.phase is Phase.EQUIP
        note = "Raise a defence first?" if is_passing else ""
        return Thumbs(
            done if is_passing else take,
            keys=[[*keys, take if is_passing else done]],
            lines=lines or [Thumb("Nothing here", Control.NOTHING)],
            note=f"${tank.money} to spend" if self._buying else note,
            advice=f"Tap an item, and then {take.label}. Done leaves.",
        )

    def guide(self) -> Guide:
        verb = "buy" if self._buying else "use"
        return (
            ((Control.UP, Control.DOWN), "choose"),
            ((Control.PICK, Control.RIGHT), verb),
            *([((Control.UNDO,), "undo a purchase")] if self._can_undo else []),
            ((Control.NEXT, Control.LEFT), "weapons or defences"),
            ((Control.FIRE,), f"leave (hold: {verb})"),
        )

    def topic(self) -> Topic | None:
        arsenal = self._live.game.setup.arsenal
        return describe(self._items[self._cursor], arsenal) if self._items else None

    def entries(self) -> Sequence[Entry]:
        def undo() -> None:
            self._host.show(self)
            self._undo()

        item = self._basket.returnable
        return (*([Entry(f"Undo {item.name}", undo)] if item else []), *self._entries)

    def turns_away(self, press: Press) -> bool:
        return turns_away(self._host, self._live, press)

    @property
    def _game(self) -> ClassicGame:
        return self._live.game

    @property
    def _can_undo(self) -> bool:
        return self._buying and not self._live.is_shared

    @property
    def _explains(self) -> bool:
        return self._host.settings.shown.aid_shop

    @property
    def _rows(self) -> int:
        return rows_in_view(described=self._explains)

    def _label(self, item: Item, owned: int) -> str:
        if not self._buying:
            return f"{literal(item.name)}\t{owned} left"
        name = literal(item.name) + f" (have {owned})" * bool(owned)
        return f"{name}\t{item.units} for ${item.price}"

    def _open(self, defences: bool) -> None:
        self._defences, self._offset = defences, 0
        tank = self._game.moving_tank
        in_use = tank.defence if defences else tank.weapon
        self._list(at=None if self._buying else in_use)

    def _list(self, at: int | None) -> None:
        """List what can be taken, with the cursor on item `at` or else at the top."""
        self._items = ShopPage.of(self._game, self._defences).items
        self._move_to(next((row for row, item in enumerate(self._items) if item.number == at), 0))

    def _move_to(self, row: int) -> None:
        self._cursor = row
        self._offset = min(max(self._offset, row - self._rows + 1), row)

    def _scroll(self, rows: int) -> None:
        self._offset = max(min(self._offset + rows, len(self._items) - self._rows), 0)
        self._move_to(max(min(self._cursor + rows, len(self._items) - 1), 0))

    def _choose(self) -> None:
        if not self._items:
            return
        item = self._items[self._cursor]

        def take() -> None:
            (self._buy if self._buying else self._activate)(item)

        if caution := caution_for(self._game, item):
            self._host.open(_Warning(self._host, caution, take))
        else:
            take()

    def _activate(self, item: Item) -> None:
        self._live.ask(Command(Action.ACTIVATE, item.number))
        self._on_done()

    def _buy(self, item: Item) -> None:
        if not self._ordered:
            self._ordered = item, self._game
            self._live.ask(Command(Action.BUY, item.number))
            self.tick()

    def _receive(self, item: Item, before: ClassicGame) -> None:
        self._live.playback.finish()
        if not self._live.is_shared:
            self._basket.add(item, before, self._game)
        is_gift = before.draws != self._game.draws
        self._news = self._unwrap(before.moving_tank) if is_gift and self._explains else ""
        self._list(at=item.number)

    def _unwrap(self, before: Tank) -> str:
        stocks = zip(self._game.items, before.stock, self._game.moving_tank.stock, strict=True)
        gains = (f"{new - old} x {item.name}" for item, old, new in stocks if new > old)
        return f"Your Gift: {next(gains, 'more than you can carry')}"

    def _undo(self) -> None:
        item = self._basket.returnable
        if not self._can_undo:
            self._news = "There is no undo online"
            return
        if not item:
            self._news = "A Gift cannot be undone" if self._basket.has_gift else "Nothing to undo"
            return
        self._live.rewind(self._basket.take_back(item))
        self._news = f"{item.name} undone: ${item.price} back"
        self._defences = item.number >= len(WEAPONS)
        self._offset = 0 if self._defences else self._offset
        self._list(at=item.number)


class _Warning(Question):
    """It opens on No, so the key that asked for the item cannot also confirm it."""

    def __init__(self, host: Host, caution: Caution, on_yes: Callback) -> None:
        def confirm() -> None:
            host.close()
            on_yes()

        super().__init__(host, caution.question, confirm)
        self._reason = caution.reason

    def box(self) -> Box:
        return replace(super().box(), footer=self._reason)
