"""The part of a Mode that is the same for every FieldGame."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any, TypeVar

from atari_port.core.setup_json import fresh_seed
from atari_port.files.json_input import Field
from atari_port.files.records import Readers, read_record, write_record
from atari_port.kit.pictures import FieldProjection
from atari_port.kit.rules.contenders import Skill
from atari_port.kit.rules.game import FieldGame
from atari_port.kit.rules.orders import CURTAIN, TAKE_SEAT, Order, read_order
from atari_port.plans.catalogues import plan_readers
from atari_port.replay import Replay
from atari_port.session import Glance, Mode, Session
from atari_port.session.mode import Results, S

F = TypeVar("F", bound=FieldGame)


class FieldMode(Mode[S, F]):
    """Its set-up is a record with `players`, `options` and a `seed` that has a default."""

    setup_type: type[S]
    theme: int  # from audio.themes.add_theme
    epilogue = CURTAIN

    def ways_in(self, game: F) -> Sequence[tuple[str, Order]]:
        orders = ((name, Order(TAKE_SEAT, seat)) for seat, name in enumerate(game.names))
        return [(f"Take over as {name}", order) for name, order in orders if game.allows(order)]

    def readers(self, *, opens_files: bool) -> Readers:
        """For the parts of a set-up that may be given by a name or a path."""
        return plan_readers(opens_files=opens_files)

    def read_setup(self, match: Field, *, needs_seed: bool = False) -> S:
        readers = self.readers(opens_files=not needs_seed)
        setup: Any = read_record(self.setup_type, match, ("version", "mode"), readers)
        if not match.peek("seed"):
            if needs_seed:
                match.fail('"seed" is missing')
            setup = replace(setup, seed=fresh_seed())
        return setup  # type: ignore[no-any-return]

    def write_setup(self, setup: S) -> dict[str, object]:
        return dict(write_record(setup))

    def read_command(self, word: str) -> Order | None:
        return read_order(word)

    def write_command(self, command: Order) -> str:
        return str(command)

    def glance(self, match: Any, turns: str) -> Glance:
        players = match["players"]
        names = tuple(player.get("name") or player["level"].capitalize() for player in players)
        levels = [player["level"] for player in players]
        has_people = Skill.HUMAN.value in levels or f" {TAKE_SEAT}" in turns
        return Glance(names, has_people and not turns.endswith(f" {CURTAIN}"))

    def log(self, session: Session[F]) -> Iterator[dict[str, Any]]:
        session.run()
        if verdict := session.game.verdict:
            yield {"event": "end", "mode": self.name, **verdict._asdict()}

    def results(self, game: F) -> Results:
        winner = game.verdict.winner if game.verdict else None
        outcome = "Nobody wins" if winner is None else f"{self.winner_name(game, winner)} wins"
        about = f"{self.name}, seed {game.seed}"
        return Results(about, ("Outcome", "Score"), [(outcome, game.score)])

    def projection(self, replay: Replay) -> FieldProjection:
        return FieldProjection(replay, self)

    def winner_name(self, game: F, winner: int) -> str:
        return game.names[winner]
