"""Players of Sums for the balance tool: people who do the sums, and those who try not to."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import Enum
from functools import cache
from itertools import chain, cycle, repeat, takewhile
from random import Random
from typing import NamedTuple

from atari_port.content import built_in
from atari_port.kit.rules.contenders import Contender, Skill
from atari_port.kit.rules.dice import Dice
from atari_port.kit.rules.orders import TICK, Order
from atari_port.modes.sums.computer.players import answering
from atari_port.modes.sums.mode import SUMS
from atari_port.modes.sums.rules.edition import SumsEdition
from atari_port.modes.sums.rules.figures import TICKS_PER_SECOND
from atari_port.modes.sums.rules.game import BOMB, SumsGame
from atari_port.modes.sums.rules.problems import make_problem
from atari_port.modes.sums.rules.setup import SumsOptions, SumsSetup

_SAMPLED_SUMS = 3000


class Bot(ABC):
    @abstractmethod
    def orders(self, game: SumsGame, random: Random) -> Iterator[Order]:
        """Without end. The game has obeyed each by the time that the next is asked for."""


class Outcome(NamedTuple):
    seconds: int
    score: int
    idle_share: float  # of the time, in which no sum was in full view
    first_speed_up: int | None  # by points, in seconds


def play(bot: Bot, options: SumsOptions, seed: int, limit: int = 3600) -> Outcome:
    """Until the tower is full, or for `limit` seconds."""
    game = SUMS.start(SumsSetup((Contender(Skill.HUMAN),), seed, options), built_in())
    idle, first_speed_up = 0, None
    for order in bot.orders(game, Random(seed)):
        game.apply(order)
        idle += order is TICK and not _readable(game)
        if first_speed_up is None and game.speed > 1:
            first_speed_up = game.seconds
        if game.verdict or game.seconds >= limit:
            break
    return Outcome(game.seconds, game.score, idle / game.ticks, first_speed_up)


def _readable(game: SumsGame) -> list[int]:
    return [block.waiting.answer for block in game.tower if block.waiting and block.top >= 0]


def _pause(seconds: float) -> Iterator[Order]:
    return repeat(TICK, round(seconds * TICKS_PER_SECOND))


@dataclass(frozen=True)
class Person(Bot):
    """Takes the lowest sum, and never waits for a combination."""

    seconds: float  # from reading it to confirming the answer
    accuracy: float = 1.0
    spread: float = 0.0  # the most by which a time differs, as a share of it
    uses_bombs: bool = False
    hard_share: float = 0.0  # of the sums, which take five times as long

    def orders(self, game: SumsGame, random: Random) -> Iterator[Order]:
        while True:
            while not (answers := _readable(game)):
                yield TICK
            seconds = self.seconds * (5 if random.random() < self.hard_share else 1)
            yield from _pause(seconds * (1 + random.uniform(-self.spread, self.spread)))
            if self.uses_bombs and game.bombs and game.height >= 6:
                yield Order(BOMB, 0)
            else:
                is_right = random.random() < self.accuracy or game.tower[0].is_told
                yield from answering(answers[0] if is_right else 0)


@dataclass(frozen=True)
class Copier(Bot):
    """Does no sum, and copies each answer that it is told."""

    provokes: bool  # the telling, by guesses

    def orders(self, game: SumsGame, random: Random) -> Iterator[Order]:
        guesses = cycle(_likely_answers(game.edition, game.options))
        while True:
            yield from _pause(0.5)
            if told := [one.waiting for one in game.tower if one.waiting and one.is_told]:
                yield from answering(told[0].answer)
            elif self.provokes:
                yield from answering(next(guesses))


class Counting(Enum):
    ONE_TO_TEN = "1 to 10"
    UP = "the possible answers, upwards"
    DOWN = "the possible answers, downwards"
    SHUFFLED = "the possible answers, shuffled"
    LIKELIEST = "the likeliest answers first, afresh after each hit"
    REMEMBERING = "the same, but with earlier hits first and the latest last"
    ONE_NUMBER = "the likeliest answer alone"


@dataclass(frozen=True)
class Guesser(Bot):
    """Reads no sum. It knows which answers can come, and sees its hits and the pile's height."""

    counting: Counting
    seconds: float  # between two guesses
    height: int = 0  # under which it waits
    uses_free_guess: bool = False  # the first after a hit, however low the pile is

    def orders(self, game: SumsGame, random: Random) -> Iterator[Order]:
        answers, hits = _likely_answers(game.edition, game.options), list[int]()
        guesses = self._guesses(answers, hits, random)
        while True:
            yield from _pause(self.seconds)
            while not game.waiting or not (
                game.height >= self.height or (self.uses_free_guess and not game.misses)
            ):
                yield TICK
            yield from answering(guess := next(guesses))
            if not game.misses and self.counting in (Counting.LIKELIEST, Counting.REMEMBERING):
                hits.append(guess)
                guesses = self._guesses(answers, hits, random)

    def _guesses(self, likely: Sequence[int], hits: list[int], random: Random) -> Iterator[int]:
        match self.counting:
            case Counting.ONE_TO_TEN:
                return cycle(range(1, 11))
            case Counting.UP | Counting.DOWN:
                return cycle(sorted(likely, reverse=self.counting is Counting.DOWN))
            case Counting.SHUFFLED:
                return cycle(random.sample(likely, len(likely)))
            case Counting.LIKELIEST:
                return cycle(likely)
            case Counting.REMEMBERING:
                order = (one for one in dict.fromkeys(chain(hits, likely)) if one not in hits[-1:])
                return cycle([*order, *hits[-1:]])
            case Counting.ONE_NUMBER:
                return repeat(likely[0])


@dataclass(frozen=True)
class Tiring(Bot):
    """Plays as one bot until it has so many right, and then as another."""

    first: Bot
    right: int
    then: Bot

    def orders(self, game: SumsGame, random: Random) -> Iterator[Order]:
        yield from takewhile(lambda _: game.right < self.right, self.first.orders(game, random))
        yield from self.then.orders(game, random)


@cache
def _likely_answers(edition: SumsEdition, options: SumsOptions) -> list[int]:
    dice = Dice(0)
    sums = (make_problem(edition.figures, dice, options, ()) for _ in range(_SAMPLED_SUMS))
    return [answer for answer, _ in Counter(one.answer for one in sums).most_common()]
