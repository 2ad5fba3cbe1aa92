from collections.abc import Iterator
from typing import Any

from atari_port.session import Session
from atari_port.session.report import Report, Results
from rom_tests.support.balloons.rules import (
    Balloons,
)


class BalloonsReport(Report[Balloons]):
    def log(self, session: Session[Balloons]) -> Iterator[dict[str, Any]]:
        session.run()
        yield {"event": "end", "mode": session.mode_name, "score": max(session.game.scores)}

    def results(self, session: Session[Balloons]) -> Results:
        game = session.game
        return Results("balloons", ("Name", "Score"), [*zip(game.names, game.scores, strict=True)])
