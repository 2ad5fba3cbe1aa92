"""What a machine offers the App, besides the readings that it gives and the frames that it takes.

Nothing above this imports pyxel, sockets or processes, or asks which platform it is on.
"""

import time
from abc import ABC, abstractmethod
from collections.abc import Callable
from pathlib import Path
from typing import Generic, Protocol, TypeVar

from atari_port.errors import ScorchError
from atari_port.export.orders import Order
from atari_port.net.client.client import Client
from atari_port.net.membership import StartServer
from atari_port.ui.sound import Output

T_co = TypeVar("T_co", covariant=True)

LOCAL_SITE = "http://127.0.0.1:7158/"  # where `scorch web` serves the page


class Job(Protocol[T_co]):
    """Work that goes on while frames are shown."""

    @property
    def done(self) -> bool: ...

    def result(self) -> T_co:
        """Wait for it. What went wrong is raised as a ScorchError."""


class Connection(Protocol):
    """A client's link to its server, which is made again whenever it is cut."""

    def turn(self) -> None:
        """Send and receive what can be without waiting."""

    def close(self) -> None: ...


class Platform(ABC):
    speaker: Output
    start_server: StartServer | None = None  # if this machine can host a room
    home_server = ""  # the URL of a server that keeps rooms, for a machine that cannot
    film_formats: tuple[str, ...] = (".gif",)
    can_quit = False
    has_folders = False  # that the player can look into, and a terminal for `scorch` commands
    has_file_chooser = False  # whether `ask_for_files` is offered

    @property
    def site(self) -> str:
        """The URL of the page that links point to, with no fragment."""
        return LOCAL_SITE

    @abstractmethod
    def hand_over(self, name: str, data: bytes) -> str:
        """Give the player a file, and replace none. The result ends "Saved NAME in ...".

        What goes wrong is raised as a ScorchError.
        """

    def ask_for_files(self) -> None:
        """Open the file chooser. What is chosen there comes to `App.take_file`."""
        raise ScorchError("There is no file chooser here; drop the file on the window")

    @abstractmethod
    def copy(self, text: str) -> None:
        """Put it on the clipboard, or raise a ScorchError."""

    def paste(self) -> str | None:
        """The clipboard's text, or None if that comes later, as a reading's `pasted`."""
        raise ScorchError("The clipboard cannot be read here")

    def place_of(self, exported: Path) -> str:
        """Where the player finds what `export` makes at this path, worded as by `hand_over`."""
        return str(exported.parent)

    @abstractmethod
    def export(self, order: Order) -> Job[Path]:
        """Make a picture or a film, and hand the file to the player."""

    @abstractmethod
    def connect(self, client: Client, url: str) -> Connection: ...

    def clock(self) -> float:
        """Seconds from any start. It only decides how much work is left for the next frame."""
        return time.perf_counter()

    def write_in_background(self, write: Callable[[], None]) -> Job[None]:
        """For brief work that may have to wait for a disk. By default it is done at once."""
        return JobAtOnce(write)


class JobAtOnce(Generic[T_co]):
    done = True

    def __init__(self, work: Callable[[], T_co]) -> None:
        self._outcome: T_co | ScorchError
        try:
            self._outcome = work()
        except ScorchError as error:
            self._outcome = error

    def result(self) -> T_co:
        if isinstance(self._outcome, ScorchError):
            raise self._outcome
        return self._outcome
