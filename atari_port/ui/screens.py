"""What a mode gives the window."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any

from atari_port.ui.host import Entry, Host
from atari_port.ui.play.live_game import LiveGame

if TYPE_CHECKING:
    from atari_port.ui.flow import Flow


class Screens(ABC):
    """Which of the mode's stages follows which."""

    about = ""  # for the title menu, in at most 40 letters

    def __init__(self, host: Host, flow: "Flow") -> None:
        self.host = host
        self.flow = flow

    def title_entries(self, name: str) -> Sequence[Entry]:
        """The mode's lines in the title menu. `name` is the mode's."""
        return (Entry(name.capitalize(), self.set_up, self.about),)

    def ports(self, game: Any) -> Mapping[int, int]:
        """The joystick ports of the people, by seat, if each is to have a pad of their own."""
        return {}

    @abstractmethod
    def set_up(self) -> None:
        """Show the stages on which a game is chosen. They end by calling `flow.start`."""

    @abstractmethod
    def play(self, live: LiveGame[Any]) -> None:
        """Show a game that is new, continued or taken over. It ends by calling `flow.leave`."""

    @abstractmethod
    def demo(self) -> Any:
        """The set-up of a game that is worth watching."""

    @abstractmethod
    def progress(self, game: Any) -> str:
        """How far the game has come, such as "round 2 of 10"."""
