"""Campaign's drills for perks. Each is used at the end of its reach, and just beyond."""

from typing import Any

from tools.capture.corpus import shipped
from tools.capture.corpus.campaign_field import (
    DRILL_ARSENAL,
    PLAIN,
    SQUARE,
    SQUARES,
    TAPE,
    armed,
    drill,
    open_fire,
    plain,
)
from tools.capture.corpus.campaign_tactics import lob, shelling
from tools.capture.corpus.recording import Recording, Shelf

_FIGURES = shipped.figures("campaign")
_PERKS, _PROMOTED = _FIGURES["perks"], _FIGURES["ranks"][1]["experience"]
_NEAR = _PERKS["point_blank"]
_PLATE = {"id": "plate", "name": "Plate", "price": 1, "protection": 50}
_SLUG = {"id": "slug", "name": "Slug", "kind": "gun", "price": 1, "damage": 12, "accuracy": 200}
_ARSENAL = DRILL_ARSENAL | {
    "weapons": [*DRILL_ARSENAL["weapons"], _SLUG | {"clip": 99, "points": 5}],
    "armour": [_PLATE],
}


def record(shelf: Shelf) -> None:
    shelf.keep("perks-gunnery", _gunnery())
    shelf.keep("perks-driving", _driving())
    shelf.keep("perks-periscope", _periscope())


def _with(perk: str, **members: Any) -> dict[str, Any]:
    return armed(perk[:10].strip(), "slug", experience=_PROMOTED, perks=[perk]) | members


def _gunnery() -> Recording:
    """Tanks are hit on guard, through plates and to their last point, and then are mended."""
    ours = [_with("tin opener"), _with("bell ringer"), _with("second wind"), _with("stubborn")]
    plated = {"hull": "plate"}
    theirs = [
        _with("self-sealing", armour=plated),
        _with("quick hands", armour=plated, pack={"slug": 1, "tape": 1, "clip": 1}),
        _with("tinker"),
        _with("stubborn", damage={"hull": 80}),
        armed("Guard", "slug"),
    ]
    plan = plain([(10, 8, 6, 4), (10 + _NEAR, 11 + _NEAR, 12 + _NEAR, 20, 22)])
    game = open_fire(drill(220, plan, ours, theirs, arsenal=_ARSENAL))
    game.give("end0", "guard1,8", "end1")
    game.give("shoot0,0,0,4,1", "shoot0,0,0,5,1", "shoot0,0,0,5,1", "shoot0,0,0,5,1")
    game.give("shoot0,1,0,8,1", "go0,3,1", "shoot0,2,0,7,1", "shoot0,2,0,7,1", "end0")
    game.give("shoot1,5,0,0,1", "reload1,5,0", f"patch1,5,{TAPE + 1},5", "equip1,5,0,-1", "end1")
    game.give("shoot0,2,0,7,1", "end0")
    return game


def _driving() -> Recording:
    """Up a slope, past an enemy, and towards a tank that is always on guard."""
    ours = [_with("mountain goat"), _with("tiptoe"), _with("eel")]
    heights = [PLAIN + 4 * max(4 - x // SQUARE, 0) for x in range(SQUARES * SQUARE)]
    plan = plain([(0, 18 - _NEAR, 19), (20,)], heights=heights)
    game = open_fire(drill(221, plan, ours, [_with("light sleeper")], arsenal=_ARSENAL))
    game.give("end0")
    game.give(*["turn1,3"] * (game.inside.units[3].points & ~1))  # which leaves too few for a shot
    game.give("end1", "go0,1,1", "end0", "end1", "go0,1,1", "go0,2,1", "end0", "end1")
    game.give("go0,0,1", "go0,0,1", "end0")
    return game


def _periscope() -> Recording:
    post, reach = 3, _PERKS["periscope"]
    plan = plain([(post,), (39,)], pieces=[{"kind": "wall", "x": (post + 2) * SQUARE}] * 2)
    ours = [_with("periscope", left=None, pack={})]
    game = open_fire(shelling(222, plan, ["baby-missile"], ours, [{"name": "Far"}]))
    for square in (post + reach + 1, post + reach + 2):
        game.give(lob(game, 0, "baby-missile", square))
    game.give("end0")
    return game
