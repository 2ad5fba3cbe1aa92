"""Horde's corpus: every mission to its end, and drills for what the computers seldom do."""

from functools import partial
from itertools import cycle
from typing import Any

from tools.capture.corpus import horde_extras, shipped
from tools.capture.corpus.keepsakes import keep_memory
from tools.capture.corpus.recording import Recording, Shelf
from tools.capture.corpus.rooms import record_room

_FIGURES = shipped.figures("horde")
_CLASSES = list(_FIGURES["roles"])
_MOST_OFFERS = 30
_SEEDS_TO_WIN = 20
_SENTRY_AHEAD = 11  # pixels from its builder
_PAYDAY = {"robots": [{"kind": "scout"}], "credits": 10_000}  # two of these pay for everything


def record(shelf: Shelf) -> None:
    missions = [mission["name"] for mission in shipped.missions()]
    won = [
        shelf.keep(f"mission-{name}", _won(name), pickled=name == missions[0]) for name in missions
    ]
    keep_memory(won)

    # Every size of team, with every class in at least two teams and every difficulty.
    classes, difficulties = cycle(_CLASSES), cycle(_FIGURES["difficulties"])
    for seed, size in enumerate((6, 5, 4, 3, 2, 1, 6), start=100):
        team, difficulty = [next(classes) for _ in range(size)], next(difficulties)
        shelf.keep(f"drill-{size}-{difficulty}", _drill(team, difficulty, seed))

    for seed, kind in enumerate(_CLASSES, start=200):
        shelf.keep(f"unopposed-{kind}", _unopposed(kind, seed))
        shelf.keep(f"melee-{kind}", _melee(kind, seed + 50))
    horde_extras.record(shelf)
    shelf.keep("buster", _buster())
    shelf.keep("swarm", _swarm())
    shelf.keep("unfinished", _unfinished(), pickled=True)
    record_room(
        shelf.folder,
        {"mode": "horde", "seed": 400},
        options={"map": missions[1].lower()},
        own_options={"class": "sniper"},
    )


def _won(mission: str) -> Recording:
    """Only a win reaches every wave."""
    for seed in range(_SEEDS_TO_WIN):
        game = Recording("horde", ["cyborg"] * 5, seed, options={"map": mission})
        game.play()
        if game.match.winner == 0:
            return game
    raise ValueError(f"the computers never win {mission}")


def _mission(ground: str, *waves: dict[str, Any]) -> dict[str, Any]:
    return {"name": "Drill", "map": ground, "waves": list(waves)}


def _drill(team: list[str], difficulty: str, seed: int) -> Recording:
    """The team buys every upgrade, and then tries all its weapons on every kind of robot."""
    small = [{"kind": kind, "count": 3} for kind in _CLASSES]
    giants = [{"kind": kind, "giant": True} for kind in (team * 2)[:2]]
    waves = (
        {"robots": [*small[:4], *giants, {"kind": "juggernaut"}], "pace": 9},
        {"robots": [*small[4:], *giants], "pace": 9},
    )
    mission = _mission(shipped.missions()[seed % 7]["map"], _PAYDAY, _PAYDAY, *waves)
    players = [{"level": "cyborg", "class": each} for each in team]
    game = Recording("horde", players, seed, options={"map": mission, "difficulty": difficulty})
    while len(game.inside.hauls) < 2 and game.step():
        pass
    for seat in game.match.deciders:
        for offer in range(_MOST_OFFERS):
            game.exhaust(f"buy{seat},{offer}")
    game.play(250 + 80 * len(team), _meddle, partial(_with_any_weapon, game))
    return game


def _meddle(game: Recording) -> None:
    pick, seat = game.random.randrange, game.match.deciders[0]
    match pick(12):
        case 0:
            game.exhaust(f"refill{seat},{pick(len(_FIGURES['brews']))}")
            game.attempt(f"drink{seat}")
        case 1 | 2:
            game.attempt(f"use{seat}")
        case 3:
            game.attempt(f"d{seat},{pick(-20, 60)}")


def _with_any_weapon(game: Recording, command: str) -> str:
    verb, *values = command.split(",")
    if not verb.startswith("f") or game.random.randrange(2):
        return command
    arms = game.inside.tanks[int(verb[1:])].arms
    return ",".join((verb, str(game.random.randrange(len(arms))), *values[1:]))


def _unopposed(kind: str, seed: int) -> Recording:
    """Only sentries fire, so the robots have time to do all that they can."""
    mission = _mission("Ravine", {"robots": [{"kind": kind, "count": 4}], "pace": 4})
    players = [{"level": "human", "class": each} for each in (kind, "engineer")]
    game = Recording("horde", players, seed, options={"map": mission, "difficulty": "nightmare"})
    game.give("d0,-300", "d1,-20", "build1,1")
    game.attempt("build1,2")
    game.give(f"buy1,{horde_extras.offer(game, 1, 'weapon', 2)}", "build1,2")
    _hold_fire(game)
    if not game.match.over:
        game.give("concede0", "concede1", "z")
    return game


def _hold_fire(game: Recording) -> None:
    """Until the wave is won or lost."""
    while not (game.match.over or game.match.allows("concede0")):
        for seat in game.match.deciders:
            game.give(f"ready{seat}")
        game.step()


def _buster() -> Recording:
    """A sentry earns a buster. One tank stands just within its blast, and one just outside."""
    mission = _mission("Foothills", {"robots": [{"kind": "medic", "count": 24}], "pace": 6})
    players = [{"level": "human", "class": each} for each in ("engineer", "heavy", "heavy")]
    game = Recording("horde", players, 280, options={"map": mission})
    sentry, reach = 250, _FIGURES["robots"]["buster"]["range"]
    for seat, x in enumerate((sentry - _SENTRY_AHEAD, sentry - reach, sentry - reach - 1)):
        game.give(f"d{seat},-300", f"d{seat},{x}")
    game.give(f"buy0,{horde_extras.offer(game, 0, 'damage', 1)}", "build0,1")
    _hold_fire(game)
    return game


def _swarm() -> Recording:
    """The last credit, the ends of the range of aims, and more robots than the field holds."""
    robots = [{"kind": "engineer", "count": 4}, {"kind": "medic", "count": 99}]
    mission = _mission("Foothills", {"robots": robots, "pace": 20})
    players = [{"level": "human", "class": "scout"}] * 4
    game = Recording("horde", players, 290, options={"map": mission})
    game.give(*[f"buy0,{horde_extras.offer(game, 0, 'reach', 0)}"] * 2)
    game.exhaust("refill0,4")
    game.give("go")
    game.play()
    aims = (("-61,0", "-60,0"), ("241,0", "240,0"), ("45,1001", "45,1000"), ("45,-1", "45,0"))
    for seat, (too_far, aim) in enumerate(aims):
        game.attempt(f"f{seat},0,{too_far}")
        game.give(f"f{seat},0,{aim}")
    _hold_fire(game)
    return game


def _melee(kind: str, seed: int) -> Recording:
    """A team of one class stands in a crowd's way, and fires its own weapons at random."""
    crowd = [
        {"kind": "engineer", "count": 3},
        {"kind": "medic", "count": 8},
        {"kind": "juggernaut"},
        {"kind": "engineer", "count": 2},
        {"kind": "medic", "count": 12},
    ]
    mission = _mission("Foothills", {"robots": crowd, "pace": 8})
    players = [{"level": "human", "class": kind}] * 6
    game = Recording("horde", players, seed, options={"map": mission, "difficulty": "expert"})
    pick, arms = game.random.randrange, len(_FIGURES["roles"][kind]["arms"])
    game.give("go")
    game.play()
    while game.match.deciders and not game.match.allows("concede0"):
        for seat in game.match.deciders:
            game.give(f"d{seat},{game.random.choice((-1, 1, 1)) * pick(1, 25)}")
            shot = f"f{seat},{pick(arms)},{pick(40, 140)},{pick(60, 260)}"
            game.give(shot if game.match.allows(shot) else f"ready{seat}")
        game.play()
    return game


def _unfinished() -> Recording:
    """On a map with no waves of its own. A latecomer joins, and spends the last credit."""
    players = [{"level": "human", "name": "Amy"}, "moron"]
    game = Recording("horde", players, 300, options={"map": "Dunes"})
    game.give("class0,3", "buy0,0", "refill0,0", "refill0,4")
    for command in ("buy0,1", "refill0,0", "refill0,2", "refill0,4"):
        game.exhaust(command)
    game.give("join2,6,1619906,0,0", "go")
    for _ in range(5):
        game.play()
        for seat in game.match.deciders:
            game.attempt(f"f{seat},0,50,450")
    return game
