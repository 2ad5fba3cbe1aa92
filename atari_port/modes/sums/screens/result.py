"""What a player is told when a game is over."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from atari_port.kit.rules.contenders import MAX_NAME
from atari_port.modes.sums.rules.figures import Pace
from atari_port.modes.sums.rules.game import SumsGame
from atari_port.modes.sums.rules.problems import Problem
from atari_port.modes.sums.storage.facts import known
from atari_port.modes.sums.storage.progress import HighScore
from atari_port.modes.sums.storage.pupil import Pupil
from atari_port.ui.widgets.notice import Notice
from atari_port.video import Box, Place, literal

_SHORT_GAME = 120  # seconds


class ResultBox(Notice):
    """It stands under the answers."""

    def box(self) -> Box:
        return replace(super().box(), place=Place.BOTTOM)


def unanswered(game: SumsGame) -> list[Problem]:
    """What is left in the tower, and then what was missed, the latest first."""
    missed = (mark.problem for mark in reversed(game.marks) if not mark.is_right)
    facts: dict[Problem, Problem] = {}
    for problem in (*game.waiting, *missed):
        facts.setdefault(problem.fact, problem)
    return list(facts.values())


def tally(game: SumsGame) -> str:
    return f"{game.score} points: {game.right} right, {game.wrong} wrong"


def encouragement(game: SumsGame, before: Pupil, after: Pupil, best: int) -> Iterator[str]:
    """From the player's record before and after the game, and the score that there was to beat."""
    if learnt := len(known(after.facts) - known(before.facts)):
        yield f"You won stars for {learnt} new facts!" if learnt > 1 else "You won a new star!"
    elif game.is_overrun and game.seconds < _SHORT_GAME and game.options.pace is not Pace.ADAPTIVE:
        yield "Too fast? Try the adaptive pace."
    elif game.right and not known(after.facts):
        yield "Get a sum right twice to win a star."
    if best > game.score:
        yield f"Your best is {best}."


def score_lines(scores: Sequence[HighScore]) -> list[str]:
    places = enumerate(scores, start=1)
    lines = [f"{n} {literal(score.name):{MAX_NAME}}\t{score.points}" for n, score in places]
    return lines or ["None yet"]
