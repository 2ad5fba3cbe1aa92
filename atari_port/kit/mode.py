"""The part of a Mode that is the same for every FieldGame."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cache
from typing import Any, Generic, Self

from atari_port.core.setup_json import fresh_seed
from atari_port.files.json_input import Field
from atari_port.files.records import Readers, read_record, write_record
from atari_port.kit.rules.contenders import USUAL_LEVELS, Skill
from atari_port.kit.rules.edition import E
from atari_port.kit.rules.game import F
from atari_port.kit.rules.orders import CURTAIN, TAKE_SEAT, Order, read_order
from atari_port.plans.catalogues import plan_readers
from atari_port.session import Glance, Mode
from atari_port.session.mode import S


class FieldMode(Mode[S, F], Generic[S, F, E]):
    """Its set-up is a record with `players`, `options` and a `seed` that has a default."""

    setup_type: type[S]
    all_rules: Mapping[int, E]  # by the number of the edition
    epilogue = CURTAIN
    sides = 1  # that play against each other, with a seat each. With 1, all play together

    def __init__(self, rules: E | None = None) -> None:
        """By default, of the newest edition."""
        self.rules = rules or self.all_rules[max(self.all_rules)]
        self.edition = self.rules.number

    @property
    def editions(self) -> Sequence[int]:
        return tuple(sorted(self.all_rules))

    def in_edition(self, edition: int) -> Self:
        rules = self.all_rules[edition]
        return self if rules is self.rules else _mode_for(type(self), rules)

    def newest(self) -> Self:
        return self.in_edition(max(self.all_rules))

    def renewed(self, setup: S, edition: int) -> S:
        """A set-up of that edition, for a rematch in this one: what was built in is replaced."""
        return setup

    def ways_in(self, game: F) -> Sequence[tuple[str, Order]]:
        orders = ((name, Order(TAKE_SEAT, seat)) for seat, name in enumerate(game.names))
        return [(f"Take over as {name}", order) for name, order in orders if game.allows(order)]

    def readers(self, *, opens_files: bool) -> Readers:
        """For the parts of a set-up that may be given by a name or a path."""
        return plan_readers(self.rules.plans, opens_files=opens_files)

    def read_setup(self, match: Field, *, needs_seed: bool = False) -> S:
        readers = {Skill: _read_usual_level, **self.readers(opens_files=not needs_seed)}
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
        names = tuple(
            player.get("name") or f"{player['level'].capitalize()}{number}"
            for number, player in enumerate(players, start=1)
        )
        levels = [player["level"] for player in players]
        has_people = Skill.HUMAN.value in levels or f" {TAKE_SEAT}" in turns
        return Glance(names, has_people and not turns.endswith(f" {CURTAIN}"))


def _read_usual_level(field: Field) -> Skill:
    return field.choice({level.value: level for level in USUAL_LEVELS})


@cache
def _mode_for(kind: Any, rules: Any) -> Any:
    """One object for each edition, as the shell keeps things by their mode."""
    return kind(rules)
