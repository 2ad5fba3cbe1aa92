"""What a player is told when a game is over."""

from collections.abc import Sequence
from dataclasses import replace

from atari_port.kit.rules.contenders import MAX_NAME
from atari_port.modes.sums.rules.game import SumsGame
from atari_port.modes.sums.rules.problems import Problem
from atari_port.modes.sums.storage.facts import known
from atari_port.modes.sums.storage.progress import HighScore
from atari_port.modes.sums.storage.pupil import Pupil
from atari_port.ui.widgets.notice import Notice
from atari_port.video import Box, Place, literal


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


def encouragement(before: Pupil, after: Pupil) -> str:
    """The best thing that is true of the game between those two records."""
    if learnt := len(known(after.facts) - known(before.facts)):
        return f"You won stars for {learnt} new facts!" if learnt > 1 else "You won a new star!"
    if after.games != before.games and after.games[-1].right:
        return "Get a sum right twice to win its star."
    return ""


def score_lines(scores: Sequence[HighScore]) -> list[str]:
    places = enumerate(scores, start=1)
    lines = [f"{n} {literal(score.name):{MAX_NAME}}\t{score.points}" for n, score in places]
    return lines or ["None yet"]
