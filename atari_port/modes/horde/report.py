"""What `scorch simulate` prints."""

from collections.abc import Iterator, Sequence
from typing import Any

from atari_port.kit.report import FieldReport
from atari_port.modes.horde.rules.actors import Deed
from atari_port.modes.horde.rules.game import HordeGame
from atari_port.modes.horde.rules.honours import grade
from atari_port.session import Session
from atari_port.session.report import Placing, Results

STATISTICS = (Deed.DAMAGE, Deed.KILLS, Deed.CREDITS, Deed.HEALING, Deed.WRECKS)


class HordeReport(FieldReport[HordeGame]):
    def log(self, session: Session[HordeGame]) -> Iterator[dict[str, Any]]:
        before = session.game
        for game in session.steps():
            if game.all_failures > before.all_failures:
                yield {"event": "wave", "wave": before.wave, "beaten": False}
            elif len(game.hauls) > len(before.hauls):
                wave = {"event": "wave", "wave": before.wave, "beaten": True}
                yield wave | {
                    "credits": game.hauls[-1].collected,
                    "grade": grade(game.edition, game.hauls[-1:]),
                }
            before = game
        yield from super().log(session)

    def results(self, session: Session[HordeGame]) -> Results:
        game = session.game
        outcome = (
            f"won with grade {grade(game.edition, game.hauls)}"
            if game.is_won
            else f"lost in wave {game.wave}"
        ) + f", with a score of {game.score}" * bool(game.endless)
        tanks = sorted(game.tanks, key=lambda tank: -tank.deeds[Deed.DAMAGE])
        return Results(
            f"horde, {game.mission.name}, {game.difficulty}, seed {game.seed}: {outcome}",
            ("Player", "Class", *(deed.capitalize() for deed in STATISTICS)),
            [(game.names[t.seat], t.role.value, *(t.deeds[d] for d in STATISTICS)) for t in tanks],
        )

    def placings(self, game: HordeGame) -> Sequence[Placing]:
        return [Placing(game.is_won, 0)] * len(game.tanks)
