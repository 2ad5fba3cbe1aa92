"""Campaign's drills for guns, driving and handling, which stand on the rules' limits."""

from tools.capture.corpus import shipped
from tools.capture.corpus.campaign_field import (
    CLIP,
    DRILL_ARSENAL,
    ON_FIELD,
    PEAS,
    PLAIN,
    SQUARE,
    SQUARES,
    SQUIB,
    TAPE,
    armed,
    drill,
    face_to_face,
    open_fire,
    plain,
    players_of,
)
from tools.capture.corpus.keepsakes import keep_squads
from tools.capture.corpus.recording import Recording, Shelf

_FIGURES = shipped.figures("campaign")


def record(shelf: Shelf) -> None:
    shelf.keep("ranks", _ranks())
    shelf.keep("aimed-shots", _aimed_shots())
    shelf.keep("extremes", _extremes())
    keep_squads(shelf.keep("handling", _handling()))
    shelf.keep("unfinished", _unfinished(), pickled=True)


def _ranks() -> Recording:
    """A tank at the start of each rank, and one just short of it. Nothing happens until a draw."""
    starts = [rank["experience"] for rank in _FIGURES["ranks"]]
    sides = [
        [
            {"name": f"Tank{n}", "experience": max(start - short, 0)}
            for n, start in enumerate(starts)
        ]
        for short in (0, 1)
    ]
    # Those at the edges flee one by one, so that the reserves come in.
    game = drill(200, plain([range(ON_FIELD), range(SQUARES - 1, 0, -1)[:ON_FIELD]]), *sides)
    while game.match.deciders:
        [side] = game.match.deciders
        flights = (f"flee{side},{unit}" for unit in range(2 * len(starts)))
        if flight := next(filter(game.match.allows, flights), None):
            game.give(flight)
        game.give(f"end{side}")
    game.play()
    return game


def _aimed_shots() -> Recording:
    """So many rounds at each part that a chance which is off by one shows."""
    tanks = [armed(f"Tank{number}", "peas", model="brute") for number in range(ON_FIELD)]
    game = open_fire(drill(201, face_to_face(), tanks, tanks))
    for side, parts in enumerate(((1, 1, 2, 2, 4, 0), (1, 0, 3, 3, 4, 2))):
        for place, part in enumerate(parts):
            unit, target = side * ON_FIELD + place, (1 - side) * ON_FIELD + place
            game.exhaust(f"shoot{side},{unit},0,{target},{part}")
        game.give(f"end{side}")
    game.give("stop", "z")
    return game


def _extremes() -> Recording:
    """Throws at the ends of the range of aims, walls up to the sky, and a gun that often misses."""
    floors = [*[PLAIN] * (SQUARES - 2), 167, 168]  # one pixel decides whether the last wall fits
    walls = [{"kind": "wall", "x": square * SQUARE} for square in (38, 39) for _ in range(20)]
    heights = [floor for floor in floors for _ in range(SQUARE)]
    plan = plain([(3, 9, 15, 21, 27), (4, 10, 16)], heights=heights, pieces=walls)
    gunners = [armed(f"Tank{number}", "beans", model="brute") for number in range(3)]
    throwers = [{"name": name, "pack": {"squib": 1}} for name in ("Low", "High")]
    game = open_fire(drill(203, plan, [*gunners, *throwers], gunners))
    for unit in range(3):
        game.exhaust(f"shoot0,{unit},0,{unit + 5},-1")
    for unit, too_far, elevation in ((3, -46, -45), (4, 91, 90)):
        game.give(f"prime0,{unit},{SQUIB},1")
        game.attempt(f"throw0,{unit},-1,{too_far},100")
        game.give(f"throw0,{unit},-1,{elevation},100")
    game.give("end0")
    return game


def _handling() -> Recording:
    """Every order, with each limit met and then passed by one. The other side gives up."""
    field = _FIGURES["field"]
    rises = [field["slope"] - 1, field["slope"], field["climb"], field["climb"] + 1]
    floors = [PLAIN - sum(rises[:square]) for square in range(len(rises) + 1)]
    floors += [PLAIN] * (SQUARES - len(floors))
    pieces = [("gate", 11), ("wall", 16), ("crate", 8), ("gate", 38)]
    plan = plain(
        [(0, 8, 10, 15, 20, 24, 28), (21, 25, 29)],
        heights=[floor for floor in floors for _ in range(SQUARE)],
        pieces=[{"kind": kind, "x": square * SQUARE} for kind, square in pieces],
    )
    pack = {"peas": 1, "squib": 3, "clip": 1, "tape": 1}
    models = list(_FIGURES["models"])
    ours = [armed(f"Tank{n}", "peas", pack=pack, model=models[n % 3]) for n in range(ON_FIELD)]
    resting = {"name": "Resting", "at_home": True, "damage": {"hull": 5}}
    theirs = [armed(model.title(), "peas", model=model) for model in models]
    game = open_fire(drill(202, plan, [*ours, resting], theirs))
    while game.inside.awaited:
        game.give("end0", "end1")
    game.give("gate0,2,1")
    game.exhaust("go0,0,1")
    game.give("end0", "end1", "go0,0,-1", "turn0,0", "take0,1", f"drop0,1,{CLIP}")
    game.attempt(f"prime0,1,{SQUIB},{field['longest_delay'] + 1}")
    game.give(f"prime0,1,{SQUIB},{field['longest_delay']}")
    game.attempt(f"throw0,1,-1,45,{field['throw_force'] + 1}")
    game.give(f"throw0,1,-1,45,{field['throw_force']}")
    game.give("go0,2,1", "go0,2,-1", "equip0,2,0,-1", f"equip0,2,1,{PEAS}")
    game.give("ram0,3,-1", "ram0,4,-1", "ram0,5,-1", "shoot0,4,0,6,-1", "reload0,4,0")
    game.give("guard0,5", "end0", "go1,7,1", "shoot1,6,0,4,-1", "end1")
    game.give(f"patch0,4,{TAPE},4", "end0", "end1", "end0", "yield1", "z")
    return game


def _unfinished() -> Recording:
    tanks = [armed(f"Tank{number}", "beans") for number in range(3)]
    game = Recording("campaign", players_of("cyborg", tanks, tanks), 300, arsenal=DRILL_ARSENAL)
    game.play(25)
    game.give("seat0")
    return game
