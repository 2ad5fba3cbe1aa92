"""What a mode tells the terminal."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from typing import Any, Generic, NamedTuple

from atari_port.session.mode import G, Mode
from atari_port.session.modes import class_of_part
from atari_port.session.session import Session


class Results(NamedTuple):
    about: str  # the seed and the like
    heading: Sequence[str]
    rows: Sequence[Sequence[str | int]]  # best first


class Report(ABC, Generic[G]):
    @abstractmethod
    def log(self, session: Session[G]) -> Iterator[dict[str, Any]]:
        """Play on, and yield a line for each event."""

    @abstractmethod
    def results(self, session: Session[G]) -> Results: ...


def report_of(mode: Mode[Any, G]) -> Report[G]:
    report: Report[G] = class_of_part(mode.name, "Report")()
    return report
