"""What `--bot` names, for a client with no window."""

from typing import Any

from atari_port.errors import ScorchError
from atari_port.library.bot_seat import BotProcess, BotSeat
from atari_port.modes.classic.mode import CLASSIC
from atari_port.net.links.headless import Bot
from atari_port.session import Seat, mode_named
from atari_port.session.modes import MODES
from atari_port.session.online import Online, online_part

STAND_IN = "stand-in"


class OnlineBot(Bot):
    def __init__(self, spec: str) -> None:
        """A program is loaded now, so that a mistake in it takes nobody's seat."""
        modes = filter(None, (online_part(mode_named(name)) for name in MODES))
        is_named = spec.lower() in (STAND_IN, *(level for mode in modes for level in mode.levels))
        self._spec = spec.lower() if is_named else spec
        self._process = None if is_named else BotProcess.loaded(spec)
        self._is_used = False

    def check(self, online: Online[Any]) -> None:
        is_classic, spec = online.mode is CLASSIC, self._spec
        if is_classic and not (self._process or spec == STAND_IN):
            raise ScorchError(
                f"--bot: {spec} is played by the classic game itself, so give it a seat in the "
                f"match file; a bot is {STAND_IN}, example, FILE.py or MODULE:Class"
            )
        if not is_classic and spec not in (STAND_IN, *online.levels):
            allowed = ", ".join((STAND_IN, *online.levels))
            raise ScorchError(f"--bot: {spec} cannot play {online.mode.name}; allowed: {allowed}")

    def seat(self, online: Online[Any], game: Any, number: int) -> Seat:
        if self._process is None:
            level = None if self._spec == STAND_IN else online.bot(self._spec, game, number)
            return level or super().seat(online, game, number)
        if self._is_used:  # it may still be thinking about the game as it was before a rebuild
            self._process.close()
            self._process = BotProcess.loaded(self._spec)
        self._is_used = True
        return BotSeat(self._process)
