"""Writing a game into its player's record as it goes, since children seldom play to the end."""

import os
import zlib
from functools import partial

from atari_port.errors import ScorchError
from atari_port.modes.sums.rules.game import SumsGame
from atari_port.modes.sums.storage.register import Register, refuse
from atari_port.ui.host import FRAME_RATE, Host, Service
from atari_port.ui.platform import Job, JobAtOnce
from atari_port.ui.play.live_game import LiveGame

_WRITE_FRAMES = 10 * FRAME_RATE


def id_of(live: LiveGame[SumsGame]) -> int:
    return zlib.crc32(os.fsencode(live.saved_as))


class Bookkeeper(Service):
    """It also writes whenever a box is open, as one is before a game is left."""

    ends_with_game = True

    def __init__(self, host: Host, live: LiveGame[SumsGame], name: str) -> None:
        self._host, self._live, self._name = host, live, name
        self._game_id = id_of(live)
        self._answers_written = 0
        self._writing: Job[None] | None = None

    def tick(self) -> None:
        if self._writing and self._writing.done:
            self._collect()
        game, host = self._live.game, self._host
        is_due = host.dialogs or host.frame % _WRITE_FRAMES == 0
        is_news = game.answers != self._answers_written and not game.verdict
        if is_due and is_news and not self._writing:
            self._answers_written = game.answers
            self._writing = host.platform.write_in_background(partial(self._write, game))

    def finish(self) -> None:
        """Write the game that is over, with its score, before this returns."""
        self._collect()
        if self._live.game.answers:
            self._writing = JobAtOnce(partial(self._write, self._live.game))
            self._collect()

    def _write(self, game: SumsGame) -> None:
        Register(refuse).update(self._name, lambda pupil: pupil.after(game, self._game_id))

    def _collect(self) -> None:
        writing, self._writing = self._writing, None
        try:
            if writing:
                writing.result()
        except ScorchError as error:
            self._host.warn(f"The record of {self._name} is not being kept. {error}")
