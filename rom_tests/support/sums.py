"""Games of Sums that tests work directly."""

from typing import Any

from atari_port.content import built_in
from atari_port.kit.rules.contenders import Contender, Skill
from atari_port.kit.rules.orders import TICK
from atari_port.modes.sums.computer.players import answering
from atari_port.modes.sums.mode import SUMS
from atari_port.modes.sums.rules.game import SumsGame
from atari_port.modes.sums.rules.problems import Problem
from atari_port.modes.sums.rules.scene import BLOCK_HEIGHT, GROUND
from atari_port.modes.sums.rules.setup import SumsOptions, SumsSetup
from atari_port.modes.sums.rules.tower import Block


def game_with(
    *sums: str, edition: int = 2, practice: tuple[str, ...] = (), **options: Any
) -> SumsGame:
    setup = SumsSetup((Contender(Skill.HUMAN, "Amy"),), 1, SumsOptions(**options), practice)
    game = SUMS.in_edition(edition).start(setup, built_in())
    stack(game, *sums)
    return game


def stack(game: SumsGame, *sums: str) -> None:
    """In place of the tower. An empty text is a crate."""
    game.tower = tuple(
        Block(Problem.read(text) if text else None, GROUND - place * BLOCK_HEIGHT)
        for place, text in enumerate(sums, start=1)
    )


def answer(game: SumsGame, *numbers: int) -> int:
    """Return the points that they won."""
    before = game.score
    for number in numbers:
        for order in answering(number):
            game.apply(order)
    return game.score - before


def wait(game: SumsGame, ticks: int) -> None:
    for _ in range(ticks):
        game.apply(TICK)


def solve(game: SumsGame, count: int = 1, ticks: int = 15) -> list[str]:
    """Answer the lowest sum after so many ticks, so many times. Return those sums."""
    solved = []
    for _ in range(count):
        wait(game, ticks)
        solved.append(str(game.waiting[0]))
        answer(game, game.waiting[0].answer)
    return solved
