"""What `scorch simulate` prints."""

from collections.abc import Iterator
from typing import Any

from atari_port.kit.report import FieldReport
from atari_port.modes.campaign.rules.battle import Battle
from atari_port.modes.campaign.rules.setup import SIDES
from atari_port.modes.campaign.rules.unit import State
from atari_port.session import Session
from atari_port.session.report import Results


class CampaignReport(FieldReport[Battle]):
    def log(self, session: Session[Battle]) -> Iterator[dict[str, Any]]:
        last = session.game
        for battle in session.steps():
            for before, unit in zip(last.units, battle.units, strict=True):
                if unit.state is not before.state:
                    event = "enters" if unit.state is State.FIGHTING else unit.state.name.lower()
                    yield {
                        "event": event,
                        "turn": battle.turn,
                        "seat": unit.side,
                        "tank": unit.tank.name,
                    }
            last = battle
        yield from super().log(session)

    def results(self, session: Session[Battle]) -> Results:
        game = session.game
        winner = game.winner
        rows: list[tuple[str | int, ...]] = [
            (
                game.names[side],
                "draw" if winner is None else "won" if side == winner else "lost",
                game.count(side, State.DEAD),
                game.count(side, State.FLED),
                game.pay(side, winner),
            )
            for side in sorted(SIDES, key=lambda side: side != winner)
        ]
        about = f"campaign, seed {game.seed}, {game.turn} turns on {game.setup.map.name}"
        return Results(about, ("Squad", "Outcome", "Dead", "Fled", "Pay"), rows)
