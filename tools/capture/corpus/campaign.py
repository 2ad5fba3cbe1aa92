"""The campaign's corpus: every rung, map and ware, and drills that stand on the rules' limits."""

from collections.abc import Iterator, Sequence
from itertools import cycle
from typing import Any

from tools.capture.corpus import shipped
from tools.capture.corpus.keepsakes import keep_memory, keep_squads
from tools.capture.corpus.recording import Recording, Shelf
from tools.capture.corpus.rooms import record_room

_FIGURES, _ARSENAL = shipped.figures("campaign"), shipped.arsenal()
_WARES = [ware["id"] for kind in ("weapons", "items", "armour") for ware in _ARSENAL[kind]]
_ON_FIELD, _SQUARE, _SQUARES, _PLAIN = 6, 8, 40, 170
_MOST_BATTLES = 12
_FIRST_AID = {"spare-clip": 1, "patch-kit": 1, "welding-kit": 1}

# An arsenal of its own keeps a drill's replay small. Its guns throw the dice very often.
_DRILL_ARSENAL = {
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
_PEAS, _SQUIB, _BEANS, _CLIP, _TAPE = range(5)


def record(shelf: Shelf) -> None:
    rungs, replays = shipped.rungs(), []
    for number, rung in enumerate(rungs, start=1):
        players = ["cyborg", {"level": rung["level"], "rung": number}]
        game = Recording("campaign", players, number, map=rung["map"])
        game.play()
        replays.append(shelf.keep(f"rung-{number:02}", game, pickled=number == 1))
    keep_squads(replays[0])
    keep_memory(replays[:1])

    unused = [
        plan["name"] for plan in shipped.maps() if all(plan["name"] != r["map"] for r in rungs)
    ]
    for seed, name in enumerate(unused, start=100):
        game = Recording("campaign", ["cyborg", "moron"], seed, options={"map": name})
        game.play()
        shelf.keep(f"map-{name}", game)

    for number, game in enumerate(_using_every_weapon(), start=1):
        replays.append(shelf.keep(f"wares-{number}", game))
    keep_squads(replays[-1])

    shelf.keep("ranks", _ranks())
    shelf.keep("aimed-shots", _aimed_shots())
    shelf.keep("extremes", _extremes())
    keep_squads(shelf.keep("handling", _handling()))
    shelf.keep("unfinished", _unfinished(), pickled=True)
    record_room(
        shelf.folder,
        {"mode": "campaign", "seed": 400},
        options={"map": "Meadow", "turns": 20},
        brings={"squad": {"name": "Guests", "tanks": [_armed("Guest", "long-tom")]}},
    )


def _armed(name: str, weapon: str, **members: Any) -> dict[str, Any]:
    return {"name": name, "left": weapon, "pack": {weapon: 1}} | members


def _players(level: str, *sides: Sequence[dict[str, Any]]) -> list[Any]:
    squads = zip(("Lefts", "Rights"), sides, strict=True)
    return [{"level": level, "squad": {"name": name, "tanks": [*tanks]}} for name, tanks in squads]


def _plan(squares: Sequence[Sequence[int]], **members: Any) -> dict[str, Any]:
    """A plain, with each side's tanks on these squares."""
    places = [
        {"side": side, "x": square * _SQUARE, "facing": facing}
        for side, facing in ((1, "right"), (2, "left"))
        for square in squares[side - 1]
    ]
    return {"name": "Drill", "heights": [_PLAIN] * _SQUARES * _SQUARE, "places": places} | members


def _face_to_face() -> dict[str, Any]:
    return _plan([range(3, 39, 6), range(4, 40, 6)])


def _drill(seed: int, plan: dict[str, Any], *sides: Sequence[dict[str, Any]]) -> Recording:
    """It is the left side's turn."""
    game = Recording("campaign", _players("human", *sides), seed, map=plan, arsenal=_DRILL_ARSENAL)
    if game.match.deciders == (1,):
        game.give("end1")
    return game


def _using_every_weapon() -> Iterator[Recording]:
    """A weapon whose tank is lost before it has been used comes again in the next battle."""
    unused = list(_ARSENAL["weapons"])
    for seed in range(_MOST_BATTLES):
        weapons = [*unused, *_ARSENAL["weapons"]][: 2 * _ON_FIELD]
        game = _armed_with(weapons, seed)
        for _ in range(2):
            [side] = game.match.deciders
            for unit in range(side * _ON_FIELD, (side + 1) * _ON_FIELD):
                if _use(game, side, unit, weapons[unit]) and weapons[unit] in unused:
                    unused.remove(weapons[unit])
            game.give(f"end{side}")
        game.play()
        yield game
        if not unused:
            return
    raise ValueError(f"never used: {[weapon['id'] for weapon in unused]}")


def _armed_with(weapons: Sequence[dict[str, Any]], seed: int) -> Recording:
    """A tank for each weapon. Between them, they wear every plate and carry every item."""
    plates = cycle(plate["id"] for plate in _ARSENAL["armour"])
    items = cycle([item["id"] for item in _ARSENAL["items"]])
    tanks = [
        {
            "name": f"Tank{number}",
            "model": "brute",
            "pack": {weapon["id"]: 3, next(items): 1, next(items): 1} | _FIRST_AID,
            "armour": {"hull": next(plates), "turret": next(plates)},
        }
        | _mounted(weapon)
        for number, weapon in enumerate(weapons)
    ]
    players = _players("cyborg", tanks[:_ON_FIELD], tanks[_ON_FIELD:])
    return Recording("campaign", players, seed, map=_face_to_face(), options={"turns": 6})


def _mounted(weapon: dict[str, Any]) -> dict[str, str]:
    """The heaviest take too many points to be mounted and fired in one turn."""
    return dict.fromkeys(("left", "right"), weapon["id"]) if weapon.get("mounts") == 2 else {}


def _use(game: Recording, side: int, unit: int, weapon: dict[str, Any]) -> bool:
    tank, ware = f"{side},{unit}", _WARES.index(weapon["id"])
    pick = game.random.randrange
    commands = {
        "gun": f"shoot{tank},0,{(unit + _ON_FIELD) % (2 * _ON_FIELD)},-1",
        "blade": f"ram{tank},0",
        "shell": f"lob{tank},0,{pick(50, 80)},{pick(150, 300)}",
        "charge": f"throw{tank},-1,60,{pick(100, 200)}",
    }
    game.attempt(f"prime{tank},{ware},0" if weapon["kind"] == "charge" else f"equip{tank},0,{ware}")
    return game.attempt(commands[weapon["kind"]])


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
    game = _drill(200, _plan([range(_ON_FIELD), range(_SQUARES - 1, 0, -1)[:_ON_FIELD]]), *sides)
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
    tanks = [_armed(f"Tank{number}", "peas", model="brute") for number in range(_ON_FIELD)]
    game = _drill(201, _face_to_face(), tanks, tanks)
    for side, parts in enumerate(((1, 1, 2, 2, 4, 0), (1, 0, 3, 3, 4, 2))):
        for place, part in enumerate(parts):
            unit, target = side * _ON_FIELD + place, (1 - side) * _ON_FIELD + place
            game.exhaust(f"shoot{side},{unit},0,{target},{part}")
        game.give(f"end{side}")
    game.give("stop", "z")
    return game


def _extremes() -> Recording:
    """Throws at the ends of the range of aims, walls up to the sky, and a gun that often misses."""
    floors = [*[_PLAIN] * (_SQUARES - 2), 167, 168]  # one pixel decides whether the last wall fits
    walls = [{"kind": "wall", "x": square * _SQUARE} for square in (38, 39) for _ in range(20)]
    heights = [floor for floor in floors for _ in range(_SQUARE)]
    plan = _plan([(3, 9, 15, 21, 27), (4, 10, 16)], heights=heights, pieces=walls)
    gunners = [_armed(f"Tank{number}", "beans", model="brute") for number in range(3)]
    throwers = [{"name": name, "pack": {"squib": 1}} for name in ("Low", "High")]
    game = _drill(203, plan, [*gunners, *throwers], gunners)
    for unit in range(3):
        game.exhaust(f"shoot0,{unit},0,{unit + 5},-1")
    for unit, too_far, elevation in ((3, -46, -45), (4, 91, 90)):
        game.give(f"prime0,{unit},{_SQUIB},1")
        game.attempt(f"throw0,{unit},-1,{too_far},100")
        game.give(f"throw0,{unit},-1,{elevation},100")
    game.give("end0")
    return game


def _handling() -> Recording:
    """Every order, with each limit met and then passed by one. The other side gives up."""
    field = _FIGURES["field"]
    rises = [field["slope"] - 1, field["slope"], field["climb"], field["climb"] + 1]
    floors = [_PLAIN - sum(rises[:square]) for square in range(len(rises) + 1)]
    floors += [_PLAIN] * (_SQUARES - len(floors))
    pieces = [("gate", 11), ("wall", 16), ("crate", 8), ("gate", 38)]
    plan = _plan(
        [(0, 8, 10, 15, 20, 24, 28), (21, 25, 29)],
        heights=[floor for floor in floors for _ in range(_SQUARE)],
        pieces=[{"kind": kind, "x": square * _SQUARE} for kind, square in pieces],
    )
    pack = {"peas": 1, "squib": 3, "clip": 1, "tape": 1}
    models = list(_FIGURES["models"])
    ours = [_armed(f"Tank{n}", "peas", pack=pack, model=models[n % 3]) for n in range(_ON_FIELD)]
    resting = {"name": "Resting", "at_home": True, "damage": {"hull": 5}}
    theirs = [_armed(model.title(), "peas", model=model) for model in models]
    game = _drill(202, plan, [*ours, resting], theirs)
    game.exhaust("go0,0,1")
    game.give("go0,0,-1", "turn0,0", "take0,1", f"drop0,1,{_CLIP}")
    game.attempt(f"prime0,1,{_SQUIB},{field['longest_delay'] + 1}")
    game.give(f"prime0,1,{_SQUIB},{field['longest_delay']}")
    game.attempt(f"throw0,1,-1,45,{field['throw_force'] + 1}")
    game.give(f"throw0,1,-1,45,{field['throw_force']}")
    game.give("gate0,2,1", "go0,2,1", "go0,2,-1", "equip0,2,0,-1", f"equip0,2,1,{_PEAS}")
    game.give("ram0,3,-1", "ram0,4,-1", "ram0,5,-1", "shoot0,4,0,6,-1", "reload0,4,0")
    game.give("guard0,5", "end0", "go1,7,1", "shoot1,6,0,4,-1", "end1")
    game.give(f"patch0,4,{_TAPE},4", "end0", "end1", "end0", "yield1", "z")
    return game


def _unfinished() -> Recording:
    game = Recording("campaign", ["cyborg", "cyborg"], 300, arsenal=_DRILL_ARSENAL)
    game.play(25)
    game.give("seat0")
    return game
