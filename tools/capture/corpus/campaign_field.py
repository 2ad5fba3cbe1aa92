"""The field, the squads and the arsenal on which the campaign's drills are fought."""

from collections.abc import Sequence
from typing import Any

from tools.capture.corpus.recording import Recording

ON_FIELD, SQUARE, SQUARES, PLAIN = 6, 8, 40, 170

# An arsenal of its own keeps a drill's replay small. Its guns throw the dice very often.
DRILL_ARSENAL: dict[str, Any] = {
    "name": "Drill",
    "weapons": [
        {"id": "peas", "name": "Peas", "kind": "gun", "price": 1, "damage": 1, "accuracy": 200}
        | {"burst": 10, "clip": 99, "points": 1},
        {"id": "squib", "name": "Squib", "kind": "charge", "price": 1, "damage": 9, "size": 9},
        {"id": "beans", "name": "Beans", "kind": "gun", "price": 1, "damage": 1, "accuracy": 70}
        | {"burst": 10, "clip": 99, "points": 1},
    ],
    "items": [
        {"id": "clip", "name": "Clip", "kind": "clip", "price": 1},
        {"id": "tape", "name": "Tape", "kind": "repair kit", "price": 1, "strength": 9},
    ],
}
PEAS, SQUIB, BEANS, CLIP, TAPE = range(5)


def armed(name: str, weapon: str, **members: Any) -> dict[str, Any]:
    return {"name": name, "left": weapon, "pack": {weapon: 1}} | members


def players_of(level: str, *sides: Sequence[dict[str, Any]]) -> list[Any]:
    squads = zip(("Lefts", "Rights"), sides, strict=True)
    return [{"level": level, "squad": {"name": name, "tanks": [*tanks]}} for name, tanks in squads]


def plain(squares: Sequence[Sequence[int]], **members: Any) -> dict[str, Any]:
    """A plain, with each side's tanks on these squares."""
    places = [
        {"side": side, "x": square * SQUARE, "facing": facing}
        for side, facing in ((1, "right"), (2, "left"))
        for square in squares[side - 1]
    ]
    return {"name": "Drill", "heights": [PLAIN] * SQUARES * SQUARE, "places": places} | members


def face_to_face() -> dict[str, Any]:
    return plain([range(3, 39, 6), range(4, 40, 6)])


def drill(
    seed: int, plan: dict[str, Any], *sides: Sequence[dict[str, Any]], **members: Any
) -> Recording:
    """It is the first turn, in which the squads deploy."""
    members = {"map": plan, "arsenal": DRILL_ARSENAL} | members
    return Recording("campaign", players_of("human", *sides), seed, **members)


def open_fire(game: Recording) -> Recording:
    """Let turns pass until it is the left side's, and nobody is sheltered any more."""
    sheltered = game.inside.edition.figures.deployment.turns + 1
    while game.inside.side or game.inside.turn <= sheltered:
        game.give(f"end{game.inside.side}")
    return game
