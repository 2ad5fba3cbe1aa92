"""What the editors ask of a mode: a battle in which unsaved work can be tried."""

from abc import ABC, abstractmethod
from enum import IntEnum
from typing import NamedTuple

from atari_port.plans.arsenals import ArsenalPlan, Ware
from atari_port.plans.maps import MapPlan, PieceKind


class Trial(NamedTuple):
    """What is to be tried. The mode chooses all the rest."""

    map: MapPlan | None = None
    arsenal: ArsenalPlan | None = None
    ware: Ware | None = None  # of that arsenal, for the person to start with

    def has_piece(self, kind: PieceKind) -> bool:
        return self.map is not None and any(piece.kind is kind for piece in self.map.pieces)


class Fit(IntEnum):
    """How well a mode suits a trial. An editor offers the best first."""

    NONE = 0
    POSSIBLE = 1
    GOOD = 2
    MADE_FOR_IT = 3


class TrialScreens(ABC):
    """A mode's Screens offer trials by being of this class too."""

    @abstractmethod
    def fit_for(self, trial: Trial) -> Fit: ...

    @abstractmethod
    def start_trial(self, trial: Trial) -> None:
        """It raises a ScorchError that says what the map lacks, if the mode cannot play on it."""
