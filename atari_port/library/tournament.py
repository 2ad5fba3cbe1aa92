"""Many matches between computer levels and bots, on all cores."""

import math
import multiprocessing
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from dataclasses import dataclass
from functools import partial
from itertools import combinations
from statistics import NormalDist
from typing import NamedTuple

from atari_port.content import ContentPack
from atari_port.core import CONTINUE, Game, Level, Options, Phase, Player, Setup
from atari_port.errors import ScorchError
from atari_port.library.bot_seat import BotProcess, BotSeat
from atari_port.library.bot_worker import follow_parent
from atari_port.modes.classic.turn_log import WAITS_FOR_NOBODY

_Z95 = NormalDist().inv_cdf(0.975)
_BATCH = 4  # matches that a worker takes at a time

# A worker keeps its bots' processes from one match to the next, by entrant.
_processes: dict[str, BotProcess] = {}


class Entrant(NamedTuple):
    name: str
    level: Level  # HUMAN for a bot
    spec: str = ""


class Pairing(NamedTuple):
    seed: int
    entrants: tuple[Entrant, ...]  # by seat


class Result(NamedTuple):
    pairing: Pairing
    winner: str | None  # None for a dead heat, or if all have forfeited
    forfeits: dict[str, str]  # entrant to reason


@dataclass(frozen=True)
class Rules:
    options: Options
    content: ContentPack
    time_limit: float


class Standing(NamedTuple):
    """`low` and `high` bound the win rate with 95% confidence."""

    entrant: str
    matches: int
    wins: int
    forfeits: int
    win_rate: float
    low: float
    high: float


def schedule(entrants: Sequence[Entrant], seats: int, seeds: range) -> list[Pairing]:
    """Every group of entrants on every seed, moving round the table from seed to seed."""
    return [
        Pairing(seed, group[turn % seats :] + group[: turn % seats])
        for turn, seed in enumerate(seeds)
        for group in combinations(entrants, seats)
    ]


def play_all(pairings: Sequence[Pairing], rules: Rules, jobs: int | None) -> Iterator[Result]:
    pool = ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), follow_parent)
    has_bots = any(entrant.spec for pairing in pairings for entrant in pairing.entrants)
    try:
        yield from pool.map(partial(play, rules), pairings, chunksize=1 if has_bots else _BATCH)
    except BrokenExecutor as error:
        raise ScorchError("a worker was killed; if memory ran out, try fewer --jobs") from error
    finally:
        pool.shutdown(cancel_futures=True)


def play(rules: Rules, pairing: Pairing) -> Result:
    entrants = pairing.entrants
    setup = Setup(pairing.seed, rules.options, tuple(Player(each.level) for each in entrants))
    game = Game(setup, rules.content)
    bots = {
        seat: BotSeat(_process_of(entrant), setup, rules.content, rules.time_limit)
        for seat, entrant in enumerate(entrants)
        if entrant.spec
    }
    while game.phase is not Phase.GAME_OVER:
        command = (
            CONTINUE if game.phase in WAITS_FOR_NOBODY else bots[game.mover].next_command(game)
        )
        assert command is not None
        game.apply(command)
        for bot in bots.values():
            bot.tell(command)
    forfeits = {entrants[seat].name: bot.forfeit for seat, bot in bots.items() if bot.forfeit}
    ranking = [side for side in game.ranking if entrants[side.number].name not in forfeits]
    merits = [(side.points, side.hits, side.earned) for side in ranking]
    decided = bool(merits) and merits.count(merits[0]) == 1
    return Result(pairing, entrants[ranking[0].number].name if decided else None, forfeits)


def _process_of(entrant: Entrant) -> BotProcess:
    if entrant.name not in _processes or _processes[entrant.name].closed:
        _processes[entrant.name] = BotProcess(entrant.spec)
    return _processes[entrant.name]


def standings(entrants: Iterable[Entrant], results: Sequence[Result]) -> list[Standing]:
    """Best first."""
    rows = []
    for entrant in entrants:
        played = [result for result in results if entrant in result.pairing.entrants]
        wins = sum(result.winner == entrant.name for result in played)
        forfeits = sum(entrant.name in result.forfeits for result in played)
        rates = (round(rate, 4) for rate in (wins / len(played), *wilson(wins, len(played))))
        rows.append(Standing(entrant.name, len(played), wins, forfeits, *rates))
    return sorted(rows, key=lambda row: -row.win_rate)


def wilson(wins: int, trials: int) -> tuple[float, float]:
    """Wilson's score interval, which stays sensible at no wins and at all."""
    middle = wins + _Z95**2 / 2
    reach = _Z95 * math.sqrt(wins * (trials - wins) / trials + _Z95**2 / 4)
    scale = trials + _Z95**2
    return max(0.0, (middle - reach) / scale), min(1.0, (middle + reach) / scale)
