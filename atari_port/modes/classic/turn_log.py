"""The turn log: one line as each turn begins and each round ends. See docs/match-files.md."""

import zlib
from collections.abc import Iterable, Iterator
from typing import Any

from atari_port.core import CONTINUE, Command, Game, Phase

Line = dict[str, Any]

_TANK_FIELDS = ("x", "y", "energy", "shield", "angle", "force")
WAITS_FOR_NOBODY = (Phase.READY, Phase.TURN, Phase.ROUND_END, Phase.RESULTS)


def describe(game: Game) -> Line | None:
    """The line for where the game has stopped, if that has one. Its `frame` is not yet relative."""
    if game.phase is Phase.TURN:
        tanks = game.tanks
        return {
            "event": "turn",
            "round": game.round,
            "tank": game.mover,
            "draws": game.draws,
            "wind": game.wind,
            **{name: [getattr(tank, name) for tank in tanks] for name in _TANK_FIELDS},
            "terrain": zlib.crc32(game.ground),
            "playfield": zlib.crc32(game.screen.playfield.data),
            "frame": game.frame,
        }
    if game.phase is Phase.ROUND_END:
        return {
            "event": "round",
            "round": game.round,
            "draws": game.draws,
            "points": [side.points for side in game.sides],
            "hits": [side.hits for side in game.sides],
            "money": [tank.money for tank in game.tanks],
            "frame": game.frame,
        }
    return None


def play(game: Game, decisions: Iterable[Command] = ()) -> Iterator[Line]:
    """Play until the game is over or a person's decisions run out, and yield the log."""
    pending = iter(decisions)
    first_frame = None
    while game.phase is not Phase.GAME_OVER:
        command = CONTINUE if game.phase in WAITS_FOR_NOBODY else next(pending, None)
        if command is None:
            return
        game.apply(command)
        if line := describe(game):
            first_frame = line["frame"] if first_frame is None else first_frame
            yield line | {"frame": line["frame"] - first_frame}
