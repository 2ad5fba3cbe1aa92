"""Sums' corpus: every size of numbers, each operation alone, and a game at the top speed."""

from tools.capture.corpus import shipped
from tools.capture.corpus.keepsakes import keep_memory
from tools.capture.corpus.recording import Recording, Shelf

_OPERATIONS = ("add", "subtract", "multiply")
_TOP_SPEED_SCORE = 18_000  # which is past the last rise in speed
_SMALL_ANSWERS = range(26)


def record(shelf: Shelf) -> None:
    finished = []
    for seed, size in enumerate(shipped.figures("sums")["sizes"]):
        game = Recording("sums", ["cyborg"], seed, options={"size": size})
        game.play(3000)
        game.give("seat0")
        game.play()
        finished.append(shelf.keep(f"size-{size}", game, pickled=seed == 0))

    for seed, operation in enumerate(_OPERATIONS, start=100):
        game = Recording("sums", ["moron"], seed, options=_only(operation))
        game.play(1500)
        shelf.keep(f"only-{operation}", game, pickled=seed == 100)

    finished.append(shelf.keep("top-speed", _top_speed()))
    keep_memory(finished)


def _only(operation: str) -> dict[str, object]:
    return {each: each == operation for each in _OPERATIONS}


def _top_speed() -> Recording:
    """No computer is fast enough, so answers are found by trying them on copies."""
    game = Recording("sums", ["human"], 200, options=_only("multiply") | {"size": "small"})
    game.exhaust("d0,9")
    game.give("x0", "d0,9", "ok0")
    while game.match.score < _TOP_SPEED_SCORE and not game.match.over:
        game.play(max(400 - game.match.score // 25, 30))
        if game.match.score // 500 % 6 == 1:  # just as the first bomb is earned, and now and then
            game.attempt("bomb0")
        for answer in _SMALL_ANSWERS:
            keys, trial = [*(f"d0,{digit}" for digit in str(answer)), "ok0"], game.match.clone()
            for key in keys:
                trial.apply(key)
            if trial.score > game.match.score:
                game.give(*keys)
    game.play()
    return game
