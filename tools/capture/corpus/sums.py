"""Sums' corpus: every size, operation and pace, tables, practice, mistakes and the top speed."""

from tools.capture.corpus import shipped
from tools.capture.corpus.keepsakes import keep_memory, keep_record
from tools.capture.corpus.recording import Recording, Shelf

_FIGURES = shipped.figures("sums")
_OPERATIONS = ("add", "subtract", "multiply")
_TOP_SPEED_SCORE = 18_000  # which is past the last rise in speed


def record(shelf: Shelf) -> None:
    finished = []
    for seed, size in enumerate(_FIGURES["sizes"]):
        game = Recording("sums", ["cyborg"], seed, options={"size": size})
        game.play(3000)
        game.give("seat0")
        game.play()
        finished.append(shelf.keep(f"size-{size}", game, pickled=seed == 0))

    for seed, operation in enumerate(_OPERATIONS, start=100):
        game = Recording("sums", ["moron"], seed, options=_only(operation))
        game.play(1500)
        shelf.keep(f"only-{operation}", game, pickled=seed == 100)

    for seed, pace in enumerate(_FIGURES["other_paces"], start=110):
        shelf.keep(f"pace-{pace}", _erratic(seed, options={"pace": pace}))
    shelf.keep("slowest", _slowest())
    tables = _only("multiply") | {"tables": [2, 7, 12], "pace": "steady"}
    practice = ["7x8", "12-4", "7+5", "9x9", "333+666"]
    lessons = [
        shelf.keep("tables", _erratic(120, options=tables)),
        shelf.keep("practice", _erratic(121, practice=practice)),
    ]
    keep_record("sums-pupil", lessons)

    shelf.keep("first-bomb", _first_bomb())
    finished.append(shelf.keep("top-speed", _top_speed()))
    keep_memory(finished)


def _only(operation: str) -> dict[str, object]:
    return {each: each == operation for each in _OPERATIONS}


def _answer(game: Recording, error: int = 0) -> None:
    """The lowest open sum, if there is one."""
    if game.inside.waiting and not game.match.over:
        answer = abs(game.inside.waiting[0].answer - error)
        game.give(*(f"d0,{digit}" for digit in str(answer)), "ok0")


def _erratic(seed: int, **members: object) -> Recording:
    """Runs of right answers take turns with ever longer runs of wrong ones, until the end."""
    game = Recording("sums", ["human"], seed, **members)
    for misses in range(1, 6):
        for error in [0] * 8 + [1] * misses:
            game.play(game.random.randrange(10, 70))
            _answer(game, error)
    while not game.match.over:
        _answer(game, 1)
        game.play(20)
    return game


def _slowest() -> Recording:
    """The adaptive pace follows a slow player to its limit. Then a sum has to be told."""
    game, told = (
        Recording("sums", ["human"], 130, options={"pace": "adaptive"}),
        _FIGURES["coaching"]["ticks_to_tell"],
    )
    for wait in (*[told * 4 // 5] * 5, told + 1):
        game.play(wait)
        for _ in range(3):
            _answer(game)
    game.play(told // 2)
    return game


def _top_speed() -> Recording:
    """No computer is fast enough."""
    game = Recording("sums", ["human"], 200, options=_only("multiply") | {"size": "small"})
    while game.match.score < _TOP_SPEED_SCORE and not game.match.over:
        game.play(max(400 - game.match.score // 25, 30))
        if game.match.score // 500 % 6 == 1 and game.match.allows("bomb0"):
            game.give("bomb0")
        for _ in range(_FIGURES["tower_height"]):
            _answer(game)
    game.play()
    return game


def _first_bomb() -> Recording:
    """A fourth digit is refused, and so is a bomb until the very answer that earns it."""
    game = Recording("sums", ["human"], 201)
    game.exhaust("d0,9")
    game.give("x0", "d0,9", "ok0")
    while not game.attempt("bomb0"):
        game.play(15)
        _answer(game)
    game.play(15)
    game.attempt("bomb0")
    return game
