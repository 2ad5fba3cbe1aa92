"""How a mode's games are drawn, and how a replay's commands are laid out in time and judged."""

from abc import ABC, abstractmethod
from typing import Any, Generic, NamedTuple

import numpy as np
from numpy.typing import NDArray

from atari_port.audio import Tune
from atari_port.core import Screen, Timeline
from atari_port.replay.format import Replay
from atari_port.session import AnyCommand, Mode
from atari_port.session.mode import G
from atari_port.session.modes import class_of_part
from atari_port.video import Page

Events = NDArray[np.void]


class Feat(NamedTuple):
    """What a shot achieved."""

    caption: str = ""  # such as "Ann destroys Bob", in at most 30 characters
    kills: int = 0
    worth: int = 0  # the best shot has the most, and more than 0


class Pictures(ABC, Generic[G]):
    """The part of a mode that the window, the replay player and the exporter all draw with."""

    tune: int = Tune.BATTLE  # that is heard during a game

    @abstractmethod
    def page(self, game: G, screen: Screen, tick: int) -> Page:
        """`screen` may lag behind the game, while its timeline is played."""

    def projection(self, replay: Replay) -> "Projection":
        return Projection(self)


class Display:
    """All that a picture is made from. It starts as the game stands, and events change `screen`."""

    def __init__(self, pictures: Pictures[Any], game: Any) -> None:
        self.screen = game.screen
        self._pictures = pictures
        self._game = game

    @property
    def tune(self) -> int:
        """What would be playing, for one who comes in here."""
        return self._pictures.tune

    def follow(self, before: Any, after: Any) -> None:
        """Say between which two states of the game the screen now is."""
        self._game = after

    def flickers(self, frame: int) -> bool:
        """Whether this frame may differ from the one before although no event came between."""
        return bool(self.screen.byte("flashing"))

    def page(self, tick: int = 0) -> Page:
        return self._pictures.page(self._game, self.screen, tick)


class Projection:
    """This one shows each timeline as it is, one after another, and takes each turn for a shot."""

    round_name = "round"
    kill_name = "kill"  # for a shot whose Feat has kills, in at most five letters

    def __init__(self, pictures: Pictures[Any]) -> None:
        self._pictures = pictures

    def measure(self, number: int, turn: int, game: Any, command: AnyCommand) -> int:
        """Give the game the replay's command of this number, and return how many frames it has."""
        start = game.frame
        game.apply(command)
        return int(game.frame - start)

    def place(
        self,
        number: int,
        before: Any,
        command: AnyCommand,
        after: Any,
        timeline: Timeline,
        start: int,
    ) -> Events:
        """The command's events, at frames of the film from `start` on."""
        events = timeline.events.copy()
        events["frame"] = events["frame"] - timeline.start + start
        return events

    def display(self, game: Any, frame: int) -> Display:
        """For entering the film at this frame, on which a command starts."""
        return Display(self._pictures, game)

    def opening(self, events: Events) -> int:
        """Given a turn's first command, the frame before which the picture is the last turn's."""
        return 0

    def round_of(self, game: Any) -> int:
        """From 1. The player's bar has a notch wherever this changes."""
        return 1

    def winner(self, game: Any) -> str:
        """Or the leader, if the game is not over. It is empty if there is none."""
        return ""

    def score(self, game: Any) -> int:
        """Lists show it for a game that has no winner, unless it is 0."""
        return 0

    def begins_shot(self, game: Any, command: AnyCommand) -> bool:
        """Whether this command, given now, does. It is not asked while a shot is under way."""
        return bool(game.at_checkpoint)

    def ends_shot(self, game: Any) -> bool:
        """Whether the shot that is under way is over, after one of its commands."""
        return bool(game.at_checkpoint)

    def judge(self, before: Any, after: Any) -> Feat:
        """From the game as a shot began, and as it ended."""
        return Feat()

    def trim(self, frames: range, sounds: Events) -> range:
        """Of the frames of a shot's commands, those that show the shot itself."""
        return frames


def pictures_of(mode: Mode[Any, G]) -> Pictures[G]:
    pictures: Pictures[G] = class_of_part(mode.name, "Pictures")()
    return pictures


def projection_of(replay: Replay) -> Projection:
    return pictures_of(replay.mode).projection(replay)
