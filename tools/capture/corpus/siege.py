"""Siege's corpus: each hero on each level, once as the computer plays and once with whims."""

from itertools import product

from tools.capture.corpus import shipped, siege_war
from tools.capture.corpus.keepsakes import keep_memory
from tools.capture.corpus.recording import Recording, Shelf

_HEROES = ("king", "queen")


def record(shelf: Shelf) -> None:
    levels = range(1, len(shipped.figures("siege")["defences_by_level"]) + 1)
    won = []
    for seed, (level, hero) in enumerate(product(levels, _HEROES)):
        game = _siege("cyborg", seed, level=level, hero=hero)
        game.play()
        replay = shelf.keep(f"village-{level}-{hero}", game, pickled=seed == 0)
        won += [replay] * (game.match.winner == 0)

        game = _siege("cyborg", 100 + seed, level=level, hero=hero)
        game.play(1000, _meddle)
        shelf.keep(f"village-{level}-{hero}-whims", game)
    keep_memory(won)
    siege_war.record(shelf)

    for seed, plan in enumerate(filter(_is_village, shipped.maps()), start=200):
        game = _siege("moron", seed, level=levels[-1], map=plan["name"])
        game.play()
        shelf.keep(f"map-{plan['name']}", game)

    game = _siege("cyborg", 250, level=levels[-1], map=_fortress())
    game.give("gun0")
    for aim in ("-1,0", "0,0", "181,990", "180,991", "180,990"):
        game.attempt(f"aim0,{aim},0")
    game.give("fire0")
    game.play(600)
    shelf.keep("fortress", game)

    game = _siege("cyborg", 300, hero="queen")
    game.play(400)
    game.give("seat0", "go0,-1" if game.match.allows("go0,-1") else "go0,0", "t")
    shelf.keep("unfinished", game, pickled=True)


def _siege(player: str, seed: int, **options: object) -> Recording:
    return Recording("siege", [player], seed, options=options)


def _fortress() -> dict[str, object]:
    """It has places for more defences than any level builds."""
    kinds = [*["entry"] * 3, *["cannon", "tower"] * 6, "town hall"]
    pieces = [{"kind": kind, "x": 16 * place} for place, kind in enumerate(kinds, start=1)]
    return {"name": "Fortress", "heights": [170] * 320, "pieces": pieces}


def _is_village(plan: dict[str, list[dict[str, str]]]) -> bool:
    return any(piece["kind"] == "town hall" for piece in plan["pieces"])


def _meddle(game: Recording) -> None:
    pick = game.random.randrange
    if pick(25):
        return
    if pick(6):
        whims = (f"send0,{pick(3)},{pick(3)}", f"cast0,{pick(2)}", "hit0", "volley0")
        game.attempt(game.random.choices(whims, (8, 1, 3, 3))[0])
    elif game.attempt("gun0"):
        game.attempt(f"aim0,{pick(40, 70)},{pick(300, 520)},{pick(3)}")
        game.give("fire0")
