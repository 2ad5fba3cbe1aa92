"""Siege's war: a muster and a raid for each designed village, and for some generated ones."""

from itertools import cycle
from typing import Any

from tools.capture.corpus import shipped
from tools.capture.corpus.keepsakes import keep_record, keep_terms
from tools.capture.corpus.recording import Recording, Shelf

_WAR = shipped.war()
_WARES = list(_WAR["offers"])
_LOCKED = [ware for ware in _WARES if "unlocking" in _WAR["offers"][ware]]
_DESIGNED = range(1, len(_WAR["villages"]) + 1)
_GENERATED = [_DESIGNED[-1] + depth for depth in (*range(1, 13), 19, 20, 33, 484)]
_RICHEST: dict[str, Any] = {"unlocked": _LOCKED, "wagons": len(_WAR["wagon_prices"])}
_TROOPS, _SPELLS, _ENTRIES = 5, 3, 3
_RAID_STEPS, _MELEE_STEPS = 500, 700


def record(shelf: Shelf) -> None:
    musters = [shelf.keep(f"muster-{n:03}", _muster(n)) for n in (*_DESIGNED, *_GENERATED)]
    keep_terms(musters)
    shelf.keep("muster-limits", _limits())
    raids = []
    for village in _DESIGNED:
        game = _raid("cyborg", village, village=village)
        if village <= 3:
            game.play()
        else:
            game.play(_RAID_STEPS)
        raids.append(shelf.keep(f"raid-{village:03}", game, pickled=village == 4))
    # The third is not open at first, and the fourth is left unfinished.
    keep_record("siege-war", [raids[2], raids[1], raids[0], raids[3]])
    for village in _GENERATED[: len(_WAR["frontier"]["garrisons"])]:
        shelf.keep(f"raid-{village:03}", _melee(village))
    shelf.keep("divert", _divert())


def _raid(player: str, seed: int, **options: Any) -> Recording:
    return Recording("siege", [player], seed, options=options)


def _hire_all(game: Recording, ware: str) -> None:
    """One more at a time, until that is refused."""
    count = game.inside.army[ware] + 1
    while game.attempt(f"hire0,{_WARES.index(ware)},{count}"):
        count += 1


def _muster(village: int) -> Recording:
    """The budget is spent to the last coin that can be, each time from another camp."""
    camp = {"unlocked": _LOCKED[: village % 5], "wagons": village % (_RICHEST["wagons"] + 1)}
    game = _raid("human", village, village=village, camp=camp)
    first = village % len(_WARES)
    for ware in (*_WARES[first:], *_WARES[:first]):
        _hire_all(game, ware)
    game.give(f"lead0,{village % 2},{village % _ENTRIES}", "march0", "t")
    return game


def _limits() -> Recording:
    """Each ware alone, as many as may be had. Then each as the last that the budget allows."""
    game = _raid("human", 400, village=_DESIGNED[-1], camp=_RICHEST)
    for number, ware in enumerate(_WARES):
        _hire_all(game, ware)
        game.give(f"hire0,{number},0")
    for command in ("lead0,2,0", f"lead0,0,{_ENTRIES}", f"hire0,{len(_WARES)},1", "t"):
        game.attempt(command)
    game.give("march0")
    return game


def _melee(village: int) -> Recording:
    """Some of every troop come in at every entry, under fire and with every spell."""
    army = {"barbarian": 2, "archer": 2, "balloon": 1, "giant": 1, "sapper": 2}
    army |= {("rage", "heal", "frost")[village % _SPELLS]: 1, "missile": 1}
    hero = ("king", "queen")[village % 2]
    game = _raid("human", village, village=village, camp=_RICHEST, army=army, hero=hero, entry=2)
    game.give("march0", "go0,1")
    entries = cycle(range(_ENTRIES))
    for troop in range(_TROOPS):
        for _ in range(army[_WARES[troop]]):
            game.give(f"send0,{troop},{next(entries)}")
    game.play(_MELEE_STEPS // 3)
    game.give(f"cast0,{village % _SPELLS}")
    game.play(_MELEE_STEPS * 2 // 3)
    return game


def _divert() -> Recording:
    """More are sent in than an entry has room for, and are called over to the others."""
    game = _raid("human", 401, village=1, army={"barbarian": 6, "archer": 4}, entry=3)
    game.give("march0")
    game.attempt("divert0,1")
    for troop in range(2):
        game.exhaust(f"send0,{troop},0")
    game.attempt("divert0,0")
    game.attempt(f"divert0,{_ENTRIES}")
    game.give("divert0,1", "divert0,2", "divert0,2")
    game.play(200)
    return game
