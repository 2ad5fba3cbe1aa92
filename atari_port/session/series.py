"""What a mode tells the network about a series of its games, which a room then holds."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated, Any, Generic

from atari_port.files.json_input import Field
from atari_port.session.online import Choice, G, Online, Value


@dataclass
class SeriesState:
    record: dict[str, Any]  # the mode's own, which the network only stores and passes on
    gist: Annotated[str, 64]  # how it stands
    labels: list[Annotated[str, 64]]  # what each seat has
    games: int  # that have counted
    is_over: bool


class SeriesRules(ABC, Generic[G]):
    """Each seat has the same person throughout. A ScorchError denies what was asked."""

    terms: Mapping[str, Choice]

    @abstractmethod
    def begin(self, terms: Mapping[str, Value], setup: Any) -> SeriesState:
        """Between the players of the game that the lobby would begin."""

    @abstractmethod
    def bring(self, state: SeriesState, seat: int, brings: Field) -> SeriesState:
        """It comes from a stranger, and must be no more than that seat may have."""

    @abstractmethod
    def set_up(self, state: SeriesState, match: Mapping[str, Any], setup: Any) -> Any:
        """Its next game, from the lobby's match and the game that this would begin."""

    @abstractmethod
    def after(self, state: SeriesState, game: G) -> SeriesState:
        """It may be given a game again, or one that is not its own, and must then not count it."""

    @abstractmethod
    def give_up(self, state: SeriesState, seat: int) -> SeriesState: ...


class OnlineWithSeries(Online[G]):
    series: SeriesRules[G] | None = None  # if its edition has them


def series_rules(online: Online[G]) -> SeriesRules[G] | None:
    return online.series if isinstance(online, OnlineWithSeries) else None
