"""Campaign's drills for deployment, spotting, heavy shells and soil."""

from collections.abc import Callable, Sequence
from typing import Any

from atari_port.modes.campaign.rules import sight
from tools.capture.corpus import shipped
from tools.capture.corpus.campaign_field import (
    DRILL_ARSENAL,
    ON_FIELD,
    SQUARE,
    SQUARES,
    armed,
    drill,
    open_fire,
    plain,
)
from tools.capture.corpus.recording import Recording, Shelf

_FIGURES = shipped.figures("campaign")
_SHELLS = {weapon["id"]: weapon for weapon in shipped.arsenal()["weapons"]}
_SOIL, _SPOTTING = _FIGURES["soil"], _FIGURES["spotting"]
_STEEP, _FORCES = 70, range(40, 1000, 2)
_CALM = {"wind": 0}


def record(shelf: Shelf) -> None:
    shelf.keep("deployment", _deployment())
    shelf.keep("spotting", _spotting())
    shelf.keep("heavy-shells", _heavy_shells())
    shelf.keep("caves", _caves())
    shelf.keep("cliffs", _cliffs())
    shelf.keep("burial", _burial())
    shelf.keep("shallow-graves", _shallow_graves())


def shelling(
    seed: int, plan: dict[str, Any], shells: Sequence[str], *sides: Sequence[dict[str, Any]]
) -> Recording:
    """In a calm, with handy versions of those standard shells. Every tank carries them."""
    weapons = [*DRILL_ARSENAL["weapons"], *map(_handy, shells)]
    pack = dict.fromkeys(shells, 20)
    sides = tuple([t | {"pack": t.get("pack", {}) | pack} for t in side] for side in sides)
    return drill(seed, plan, *sides, arsenal=DRILL_ARSENAL | {"weapons": weapons}, options=_CALM)


def lob(game: Recording, unit: int, shell: str, square: int) -> str:
    """Mount that shell, and return the order that would bring it down there if it flew true."""
    battle = game.inside
    side, wares = battle.side, [ware.id for ware in battle.arsenal.wares]
    if battle.units[unit].tank.left != shell:
        game.give(f"equip{side},{unit},0,{wares.index(shell)}")
    forces = [f for f in _FORCES if sight.landing(battle, battle.units[unit], _STEEP, f) == square]
    return f"lob{side},{unit},0,{_STEEP},{forces[len(forces) // 2]}"


def _handy(shell: str) -> Any:
    """It takes one point, and only the Nuke is still heavy."""
    return _SHELLS[shell] | {"points": 1, "mounts": 2 if shell == "nuke" else 1}


def _brutes(count: int) -> list[dict[str, Any]]:
    return [{"name": f"Tank{number}", "model": "brute"} for number in range(count)]


def _stepped(floor: Callable[[int], int]) -> list[int]:
    return [floor(square) for square in range(SQUARES) for _ in range(SQUARE)]


def _deployment() -> Recording:
    """Both drive to the end of their zones. A shot is refused, then weakened, and then whole."""
    tanks = [armed(f"Tank{number}", "missile", model="scout") for number in range(2)]
    game = shelling(210, plain([(2, 6), (37, 33)]), ["missile"], tanks, tanks)
    for _ in range(_FIGURES["deployment"]["turns"]):
        side = game.inside.side
        game.exhaust(f"go{side},{2 * side + 1},{1 - 2 * side}")
        game.attempt(f"lob{side},{2 * side},0,45,300")
        game.give(f"end{side}")
    for _ in range(2):
        side = game.inside.side
        game.exhaust(f"go{side},{2 * side + 1},{1 - 2 * side}")
        game.give(lob(game, 2 * side, "missile", game.inside.units[3 - 2 * side].square))
        game.give(f"end{side}")
    return game


def _spotting() -> Recording:
    """Shells on both sides of the end of sight, and then with a Tracer's light and into smoke."""
    post, shells = 3, ["baby-missile", "tracer", "smoke-tracer"]
    edge = post + _SPOTTING["sight"]
    ours = [*_brutes(1), armed("Gunner", "peas")]
    game = open_fire(shelling(211, plain([(post, 1), (edge + 1, 30)]), shells, ours, _brutes(2)))
    for square in (edge + 1, edge + 2, edge + 2, 30, 30):
        game.give(lob(game, 0, "baby-missile", square))
    for shell, square in (("tracer", 30), ("baby-missile", 30), ("smoke-tracer", post + 4)):
        game.give(lob(game, 0, shell, square))
    game.attempt("shoot0,1,0,2,-1")
    game.give(lob(game, 0, "baby-missile", edge - 1), "end0", "end1")
    game.attempt("shoot0,1,0,2,-1")
    game.give("end0")
    return game


def _heavy_shells() -> Recording:
    """One in a turn, by a tank that has not driven, until the squad has none left."""
    ours = [armed(f"Tank{number}", "nuke", right="nuke") for number in range(3)]
    game = shelling(212, plain([(2, 4, 6), (39,)]), ["nuke"], ours, _brutes(1))
    for _ in range(2 * _FIGURES["shells"]["heavy"] + 6):
        if not (side := game.inside.side):
            game.give("go0,2,1")
            for unit in (2, 0, 1):
                game.attempt(f"lob0,{unit},0,45,350")
        game.give(f"end{side}")
    return game


def _caves() -> Recording:
    """Each shell that hollows out the ground drops a tank. The last tank is a mole."""
    shells = [cave["effect"] for cave in _SOIL["caves"]]
    squares = (8, 14, 21, 29, 36)
    theirs = [*_brutes(4), {"name": "Mole", "experience": 500, "perks": ["mole"]}]
    plan = plain([(1,), squares], heights=_stepped(lambda _: 120))
    game = open_fire(shelling(213, plan, [*shells, "tracer"], _brutes(1), theirs))
    for shell, square in reversed([*zip([*shells, shells[1]], squares, strict=True)]):
        for _ in range(3):
            if square not in game.inside.lit:
                game.give(lob(game, 0, "tracer", square))
        game.give(lob(game, 0, shell, square), "end0", "end1")
    return game


def _cliffs() -> Recording:
    """Tanks drive over drops and dig their way up banks, from the least to beyond the dearest."""
    climb = _FIGURES["field"]["climb"]
    depths = dict(zip(range(3, 39, 6), (0, 1, 2, 7, 12, 18), strict=True))
    heights = _stepped(lambda square: 120 + (climb + depths[square] if square in depths else 0))
    plan = plain([[square - 1 for square in depths], (39,)], heights=heights)
    game = open_fire(drill(214, plan, _brutes(ON_FIELD), _brutes(1)))
    for unit in range(ON_FIELD):
        game.give(f"go0,{unit},1", f"go0,{unit},1")
    game.give("end0")
    return game


def _burial() -> Recording:
    """Tanks are buried as deep as can be. They choke, dig, and blast themselves free."""
    shells = ["dirt-ball", "riot-charge", "riot-blast", "tracer"]
    ours = [armed("Gunner", "peas", right="peas", left=None), *_brutes(1)]
    theirs = [*_brutes(5), {"name": "Mole", "experience": 500, "perks": ["mole"]}]
    plan = plain([(30, 1), (9, 10, 11, 24, 25, 37)])
    game = open_fire(shelling(215, plan, shells, ours, theirs))
    game.give("turn0,0")
    for square in (10, 10, 10, 10, 10, 24):
        game.give(lob(game, 1, "dirt-ball", square))
    game.attempt("shoot0,0,1,6,-1")
    game.give("turn0,0")
    game.give(lob(game, 0, "dirt-ball", 37), "end0")
    game.attempt("go1,3,-1")
    game.attempt("dig1,5,6")
    game.give("dig1,7,7", "dig1,3,3", "dig1,5,5", "end1", "end0")
    wares = [ware.id for ware in game.inside.arsenal.wares]
    game.attempt("dig1,5,6")
    for unit, shell in ((2, "riot-charge"), (3, "riot-blast")):
        game.give(f"equip1,{unit},0,{wares.index(shell)}", f"lob1,{unit},0,90,100")
    game.give("end1")
    return game


def _shallow_graves() -> Recording:
    """Clods of each size fall on a tank each, so that one has just enough soil to bury it."""
    sizes = range(_SOIL["burial"] - 3, _SOIL["burial"] + 3)
    clod = {"kind": "charge", "price": 1, "effect": "dirt-ball", "points": 1}
    clods = [clod | {"id": f"clod{n}", "name": f"Clod {n}", "size": n} for n in sizes]
    ours = [{"name": one["name"], "pack": {one["id"]: 1}} for one in clods]
    arsenal = {"name": "Clods", "weapons": clods}
    game = open_fire(drill(216, plain([range(3, 39, 6), (39,)]), ours, _brutes(1), arsenal=arsenal))
    for unit in range(len(ours)):
        game.give(f"prime0,{unit},{unit},0")
    game.give("end0")
    return game
