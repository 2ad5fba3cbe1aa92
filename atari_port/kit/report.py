"""The part of a Report that is the same for every FieldGame."""

from collections.abc import Iterator, Sequence
from typing import Any

from atari_port.kit.rules.game import F
from atari_port.session import Session
from atari_port.session.report import Placing, Report, Results, placings_by


class FieldReport(Report[F]):
    def log(self, session: Session[F]) -> Iterator[dict[str, Any]]:
        session.run()
        if verdict := session.game.verdict:
            yield {"event": "end", "mode": session.mode_name, **verdict._asdict()}

    def results(self, session: Session[F]) -> Results:
        game = session.game
        outcome = f"{game.winner_name or 'Nobody'} wins"
        about = f"{session.mode_name}, seed {game.seed}"
        return Results(about, ("Outcome", "Score"), [(outcome, game.score)])

    def placings(self, game: F) -> Sequence[Placing]:
        """A game for one has no rival to beat, and does not count."""
        if len(game.players) == 1:
            return ()
        return placings_by([seat == game.winner for seat in range(len(game.players))])
