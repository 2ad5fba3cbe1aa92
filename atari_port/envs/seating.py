"""Who sits at an environment's table: agents, the computer's levels, and bots."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeAlias

from atari_port.errors import ScorchError
from atari_port.files.json_input import Field
from atari_port.library.bot import Bot
from atari_port.library.bot_worker import EXAMPLE, load_bot

Player: TypeAlias = str | Bot | Callable[[], Bot]


def listed(players: Sequence[Player], name: str) -> list[Player]:
    if isinstance(players, str) or not isinstance(players, Sequence):
        Field(players, name).expect("a list of levels and bots")
    return list(players)


def bot_maker(player: Player) -> Callable[[], Bot] | None:
    """What gives that player for each match. None if it is no bot."""
    if isinstance(player, Bot) or callable(player):
        return partial(_made, player)
    if isinstance(player, str) and (player == EXAMPLE or "." in player or ":" in player):
        try:
            return partial(_made, load_bot(player, Bot))
        except (ScorchError, OSError, ImportError) as error:
            raise ScorchError(f"bot {player}: {error}") from error
    return None


def _made(player: Bot | Callable[[], object]) -> Bot:
    bot = player if isinstance(player, Bot) else player()
    if not isinstance(bot, Bot):
        raise ScorchError(f"a player that is called must return a Bot, not {bot!r}")
    return bot
