"""The campaign's corpus. Here are every rung, map and ware, and the room."""

from collections.abc import Iterator, Sequence
from itertools import cycle
from typing import Any

from tools.capture.corpus import (
    campaign_drills,
    campaign_perks,
    campaign_route,
    campaign_tactics,
    shipped,
)
from tools.capture.corpus.campaign_field import (
    ON_FIELD,
    armed,
    face_to_face,
    open_fire,
    players_of,
)
from tools.capture.corpus.keepsakes import keep_memory, keep_squads
from tools.capture.corpus.recording import Recording, Shelf
from tools.capture.corpus.rooms import record_room

_ARSENAL = shipped.arsenal()
_WARES = [ware["id"] for kind in ("weapons", "items", "armour") for ware in _ARSENAL[kind]]
_MOST_BATTLES = 12
_FIRST_AID = {"spare-clip": 1, "patch-kit": 1, "welding-kit": 1}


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

    for part in (campaign_drills, campaign_tactics, campaign_perks, campaign_route):
        part.record(shelf)
    record_room(
        shelf.folder,
        {"mode": "campaign", "seed": 400},
        options={"map": "Meadow", "turns": 20},
        brings={"squad": {"name": "Guests", "tanks": [armed("Guest", "long-tom")]}},
        series={"goal": 2},
    )


def _using_every_weapon() -> Iterator[Recording]:
    """A weapon whose tank is lost before it has been used comes again in the next battle."""
    unused = list(_ARSENAL["weapons"])
    for seed in range(_MOST_BATTLES):
        weapons = [*unused, *_ARSENAL["weapons"]][: 2 * ON_FIELD]
        game = open_fire(_armed_with(weapons, seed))
        for _ in range(2):
            [side] = game.match.deciders
            for unit in range(side * ON_FIELD, (side + 1) * ON_FIELD):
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
    players = players_of("cyborg", tanks[:ON_FIELD], tanks[ON_FIELD:])
    return Recording("campaign", players, seed, map=face_to_face(), options={"turns": 9})


def _mounted(weapon: dict[str, Any]) -> dict[str, str]:
    """The heaviest take too many points to be mounted and fired in one turn."""
    return dict.fromkeys(("left", "right"), weapon["id"]) if weapon.get("mounts") == 2 else {}


def _use(game: Recording, side: int, unit: int, weapon: dict[str, Any]) -> bool:
    tank, ware = f"{side},{unit}", _WARES.index(weapon["id"])
    pick = game.random.randrange
    commands = {
        "gun": f"shoot{tank},0,{(unit + ON_FIELD) % (2 * ON_FIELD)},-1",
        "blade": f"ram{tank},0",
        "shell": f"lob{tank},0,{pick(50, 80)},{pick(150, 300)}",
        "charge": f"throw{tank},-1,60,{pick(100, 200)}",
    }
    game.attempt(f"prime{tank},{ware},0" if weapon["kind"] == "charge" else f"equip{tank},0,{ware}")
    return game.attempt(commands[weapon["kind"]])
