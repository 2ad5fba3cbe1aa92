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


class Placing(NamedTuple):
    has_won: bool
    beaten: int  # how many rivals


def placings_by(scores: Sequence[Any]) -> list[Placing]:
    """Higher is better. If all are level, nobody has won."""
    best, worst = max(scores), min(scores)
    return [Placing(best == own != worst, sum(own > rival for rival in scores)) for own in scores]


class Report(ABC, Generic[G]):
    @abstractmethod
    def log(self, session: Session[G]) -> Iterator[dict[str, Any]]:
        """Play on, and yield a line for each event."""

    @abstractmethod
    def results(self, session: Session[G]) -> Results: ...

    def placings(self, game: G) -> Sequence[Placing]:
        """By seat, for a game that is over. There are none if it does not count for an evening."""
        return ()


def report_of(mode: Mode[Any, G]) -> Report[G]:
    report: Report[G] = class_of_part(mode.name, "Report")()
    return report
