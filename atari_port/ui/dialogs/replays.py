"""The list of recorded games."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from atari_port.content import ContentPack
from atari_port.errors import ScorchError
from atari_port.replay import read_replay
from atari_port.replay.film import Film
from atari_port.replay.rerun import content_for
from atari_port.replay.shelf import Summary
from atari_port.ui.dialogs.menu import Menu
from atari_port.ui.host import Entry, Host
from atari_port.video import BOX_COLUMNS, Box


class ReplayList(Menu):
    def __init__(
        self, host: Host, title: str, games: Sequence[Summary], on_choice: Callable[[Summary], None]
    ) -> None:
        self._on_choice = on_choice
        self._summaries = games
        entries = (Entry(_label(game), partial(self._open, game)) for game in games)
        super().__init__(
            host, title if games else f"No {title.lower()}", (*entries, Entry("Back", host.close))
        )

    def box(self) -> Box:
        """The footer is of one size whatever it says, so that the box stands still."""
        box = super().box()
        if not self._summaries:
            return box
        chosen = self._summaries[self._cursor : self._cursor + 1]
        about = "".join(", ".join(game.players) or game.note for game in chosen)
        return replace(box, footer=about[:BOX_COLUMNS].center(BOX_COLUMNS))

    def _open(self, game: Summary) -> None:
        try:
            self._on_choice(game)
        except ScorchError as error:
            self._host.warn(str(error))


def open_film(game: Summary, preferred: ContentPack) -> Film:
    replay = replace(read_replay(game.path), source=game.id)
    return Film.with_frames(replay, content_for(replay, preferred))


def _label(game: Summary) -> str:
    if not game.players:
        return f"{game.id}\tunreadable"
    return f"{game.id:6.6}  {game.when}\t{game.turns} turns"
