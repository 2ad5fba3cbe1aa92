"""A set-up as JSON, for match files, replays and settings. See docs/match-files.md."""

import secrets
import unicodedata
from dataclasses import asdict
from typing import Any

from atari_port.core import CHOICES, ITEMS, TOGGLES, Level, Options, Player, Setup
from atari_port.core.items import ITEMS_BY_NAME, MAX_STOCK
from atari_port.core.option_words import OPTION_WORDS
from atari_port.core.setup import (
    MAX_PLAYERS,
    NAME_LENGTH,
    NAME_LETTERS,
    PORTS,
    SHAPES,
    SHORT_ROUNDS,
    TEAM_PLAYERS,
    TEAM_ROUNDS,
)
from atari_port.files.json_input import Field

MAX_SEED = 2**64 - 1
_LEVELS = {level.name.lower(): level for level in Level}
_CHOICES = {**CHOICES, "rounds": (*SHORT_ROUNDS, *CHOICES["rounds"])}


def fresh_seed() -> int:
    return secrets.randbits(32)


def setup_from_json(
    field: Field, *, needs_seed: bool = False, ignored: tuple[str, ...] = ()
) -> Setup:
    """`ignored` names members that the caller reads."""
    required = ("seed", "players") if needs_seed else ("players",)
    members = field.members(("version", "mode", "seed", "options", "players", *ignored), required)
    seed = members["seed"].integer(0, MAX_SEED) if "seed" in members else fresh_seed()
    options = options_from_json(members["options"]) if "options" in members else Options()
    seats = members["players"].elements()
    if not 2 <= len(seats) <= MAX_PLAYERS:
        members["players"].fail(f"there must be 2 to {MAX_PLAYERS}, not {len(seats)}")
    if options.teams and len(seats) not in TEAM_PLAYERS:
        members["players"].fail(f"a team game needs 4 or 6, not {len(seats)}")
    return Setup(seed, options, tuple(player_from_json(seat) for seat in seats))


def options_from_json(field: Field) -> Options:
    members = field.members((*CHOICES, *TOGGLES))
    values: dict[str, Any] = {
        name: member.choice(
            {str(value): value for value in _CHOICES[name]}, OPTION_WORDS[name].values
        )
        if name in CHOICES
        else member.boolean()
        for name, member in members.items()
    }
    options = Options(**values)
    if options.teams and options.original_rounds not in TEAM_ROUNDS:
        members["rounds"].expect("1, 3, 5, 10 or 20 in a team game")
    return options


def player_from_json(field: Field) -> Player:
    members = field.members(("level", "inventory", "name", "shape", "port"), required=["level"])
    return Player(
        level=members["level"].choice(_LEVELS),
        inventory=_inventory(members["inventory"]) if "inventory" in members else {},
        name=_name(members["name"]) if "name" in members else "",
        shape=members["shape"].integer(1, SHAPES) if "shape" in members else None,
        port=members["port"].integer(1, PORTS) if "port" in members else 1,
    )


def _inventory(field: Field) -> dict[str, int]:
    # The original hangs when a tank has no Baby Missile to fall back on.
    return {
        name: count.integer(1 if name == ITEMS[0].name else 0, MAX_STOCK)
        for name, count in field.members(ITEMS_BY_NAME).items()
    }


def _name(field: Field) -> str:
    # Spaces in front are kept while they fit, because they can be typed into the original.
    name = unicodedata.normalize("NFKC", field.text()).rstrip()
    if len(name) > NAME_LENGTH:
        name = name.lstrip()
    if len(name) > NAME_LENGTH or not name.isascii() or not set(name.lower()) <= set(NAME_LETTERS):
        field.expect(f"up to {NAME_LENGTH} of a-z, 0-9, dot and space")
    return name


def setup_to_json(setup: Setup) -> dict[str, object]:
    return {
        "seed": setup.seed,
        "options": options_to_json(setup.options),
        "players": [player_to_json(player) for player in setup.players],
    }


def options_to_json(options: Options) -> dict[str, object]:
    return asdict(options)


def player_to_json(player: Player) -> dict[str, object]:
    default = asdict(Player(player.level))
    given = {key: value for key, value in asdict(player).items() if value != default[key]}
    return {"level": player.level.name.lower(), **given}
