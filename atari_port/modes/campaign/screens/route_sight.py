"""Choosing a square to drive to, for those who have no pointer to hold over it."""

from collections.abc import Sequence

from atari_port.kit.rules.orders import Order
from atari_port.modes.campaign.rules.figures import SQUARE
from atari_port.modes.campaign.screens.dangers import Dangers
from atari_port.modes.campaign.screens.forecast import Price
from atari_port.modes.campaign.screens.sights import CANCEL, Sight
from atari_port.ui.input.controls import STEPS_RIGHT, Control
from atari_port.ui.input.mouse import Pointing
from atari_port.ui.thumbs import Thumb, Thumbs, across
from atari_port.video import Button
from atari_port.video.canvas import Canvas

_GO = Button("Go", Control.PICK)


class RouteSight(Sight):
    name = "Drive there"

    def __init__(self, dangers: Dangers, square: int) -> None:
        super().__init__(dangers.battle, dangers.unit)
        self._dangers, self.square = dangers, square

    @property
    def price(self) -> Price:
        return Price(self._dangers.routes[self.square].cost, None)

    def steer(self, control: Control) -> None:
        squares = sorted(self._dangers.routes)
        place = squares.index(self.square) + STEPS_RIGHT.get(control, 0)
        self.square = squares[min(max(place, 0), len(squares) - 1)]

    def point(self, mouse: Pointing) -> Control | None:
        square = mouse.on_playfield.x // SQUARE
        if mouse.area or square not in self._dangers.routes or not mouse.selects:
            return mouse.usual_control
        is_confirmed, self.square = mouse.clicked and square == self.square, square
        return Control.PICK if is_confirmed else None

    def orders(self) -> Sequence[Order]:
        return self._dangers.routes[self.square].orders

    def status(self) -> tuple[str, str]:
        return self._dangers.in_words(self.square), self._dangers.in_words(self.square)

    def buttons(self) -> Sequence[Button]:
        return (_GO, CANCEL)

    def thumbs(self) -> Thumbs:
        return Thumbs(
            Thumb(*_GO),
            across("Square"),
            [[Thumb(*CANCEL)]],
            note=self.status()[0].replace("\t", "; "),
            figures=[f"{self.price.cost} points"],
            advice="Choose a square, and see the fire that the drive would draw before you go.",
        )

    def draw(self, canvas: Canvas) -> None:
        """The stage marks its square, as it does the one under the mouse."""
