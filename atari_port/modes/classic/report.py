"""The turn log: one line as each turn begins and each round ends. See docs/match-files.md."""

import zlib
from collections.abc import Iterator, Sequence
from typing import Any

from atari_port.core import Game, Phase
from atari_port.modes.classic.rules.simulation import ClassicGame
from atari_port.session import Session
from atari_port.session.report import Placing, Report, Results, placings_by

Line = dict[str, Any]

_TANK_FIELDS = ("x", "y", "energy", "shield", "angle", "force")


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


def lines(session: Session[ClassicGame]) -> Iterator[Line]:
    """Play until the game is over or waits for a seat that has no command, and yield the log."""
    first_frame = None
    for game in session.steps():
        if line := describe(game):
            first_frame = line["frame"] if first_frame is None else first_frame
            yield line | {"frame": line["frame"] - first_frame}


class ClassicReport(Report[ClassicGame]):
    def log(self, session: Session[ClassicGame]) -> Iterator[Line]:
        return lines(session)

    def results(self, session: Session[ClassicGame]) -> Results:
        game = session.game
        setup, rounds = game.setup, game.setup.options.rounds
        levels = {seat: player.level.name.lower() for seat, player in enumerate(setup.players)}
        about = f"seed {setup.seed}, {rounds} round{'s' if rounds > 1 else ''}"
        return Results(
            ", ".join(filter(None, (about, session.mode.remark(setup)))),
            ("Place", "Name", "Level", "Points", "Hits", "Earned"),
            [
                (place, name, levels.get(number, "team"), points, hits, earned)
                for place, (number, name, points, hits, earned) in enumerate(game.ranking, start=1)
            ],
        )

    def placings(self, game: ClassicGame) -> Sequence[Placing]:
        """A game that was ended before any round was won does not count."""
        if not any(side.points for side in game.ranking):
            return ()
        scores = {side.number: (side.points, side.hits, side.earned) for side in game.ranking}
        seats, teams = range(len(game.setup.players)), sorted(scores)
        return placings_by(
            [scores[teams[seat % 2] if game.setup.options.teams else seat] for seat in seats]
        )
