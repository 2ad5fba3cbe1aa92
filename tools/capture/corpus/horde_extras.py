"""Horde's allies, pits, shop and generated waves."""

from typing import Any

from atari_port.modes.horde.rules.shop import offers_for
from tools.capture.corpus import shipped
from tools.capture.corpus.keepsakes import keep_record
from tools.capture.corpus.recording import Recording, Shelf

_FIGURES = shipped.figures("horde")
_DUTIES, _DAYS = 4, range(20270101, 20270108)
_SEEDS_TO_LAST = 12


def record(shelf: Shelf) -> None:
    shelf.keep("allies", _allies())
    shelf.keep("undo", _undo())
    shelf.keep("pits", _pits())
    shelf.keep("endless", _long_run())
    shelf.keep("endless-lost", _lost_run())
    days = [shelf.keep(f"daily-{day}", _daily(day)) for day in _DAYS]
    keep_record("horde-endless", days[:2])


def offer(game: Recording, seat: int, upgrade: str, arm: int) -> int:
    """The number by which that seat buys it."""
    offers = offers_for(game.inside.tanks[seat])
    return next(n for n, one in enumerate(offers) if (one.upgrade, one.arm) == (upgrade, arm))


def _allies() -> Recording:
    """Each order is given to all and to one. At last a person takes an ally over."""
    game = Recording("horde", ["cyborg", "ally", "ally", "ally"], 500)
    game.attempt(f"tell0,{_DUTIES}")
    game.attempt("tell1,0")
    game.attempt("tell0,0,0")
    for duty in range(2 * _DUTIES):
        while 0 not in game.match.deciders and game.step():
            pass
        game.give(f"tell0,{duty % _DUTIES}" + ",2" * (duty >= _DUTIES))
        game.play(30)
    game.give("seat3")
    game.play(30)
    return game


def _undo() -> Recording:
    """More purchases than can be taken back, and a sentry that goes with its receipt."""
    game = Recording("horde", [{"level": "human", "class": "engineer"}], 501)
    game.give(f"buy0,{offer(game, 0, 'weapon', 2)}", "build0,2")
    game.exhaust("undo0")
    game.give(*(f"refill0,{2 + n % 2}" for n in range(_FIGURES["undoable"] + 1)))
    game.exhaust("undo0")
    game.give("refill0,4", "go")
    game.play()
    game.attempt("undo0")
    return game


def _pits() -> Recording:
    """Every shot that can be is a pit or a dirt ball, on the carrier, giants and a column."""
    robots: list[dict[str, Any]] = [
        {"kind": "scout", "count": 5},
        {"kind": "pyro", "giant": True},
        {"kind": "soldier", "count": 8},
        {"kind": "juggernaut"},
    ]
    mission = {"name": "Pits", "map": "Foothills", "waves": [{"robots": robots, "pace": 10}]}
    players = [{"level": "cyborg", "class": "sniper"}] + [{"level": "cyborg", "class": "scout"}] * 3
    game = Recording("horde", players, 502, options={"map": mission})
    game.give(f"buy1,{offer(game, 1, 'stakes', 2)}")

    def with_a_spade(command: str) -> str:
        verb, *values = command.split(",")
        spade = {"f1": "2", "f2": "2", "f3": "3"}.get(verb)
        return ",".join((verb, spade, *values[1:])) if spade else command

    game.play(250, alter=with_a_spade)
    return game


def _long_run() -> Recording:
    """Until the waves have stopped growing in number."""
    endless = _FIGURES["endless"]
    last = 2 + (endless["most_budget"] - endless["budget"]) // endless["budget_growth"]
    for seed in range(_SEEDS_TO_LAST):
        game = Recording("horde", ["cyborg"] * 6, seed, options={"waves": "endless"})
        while game.inside.wave < last and game.step():
            pass
        if not game.match.over:
            game.play(120)
            return game
    raise ValueError(f"the computers never reach wave {last}")


def _lost_run() -> Recording:
    """Nobody fires, so the lives run out."""
    game = Recording("horde", ["human"], 503, options={"waves": "endless"})
    while not game.match.over:
        game.play()
        if game.match.deciders:
            game.give("ready0")
    return game


def _daily(day: int) -> Recording:
    """A week has every map. The first wave is beaten, and the second begins."""
    game = Recording("horde", ["cyborg", "ally", "ally"], day, options={"waves": "daily"})
    while not game.match.score and game.step():
        pass
    game.play(30)
    return game
