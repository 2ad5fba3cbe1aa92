"""Many matches between computer levels and bots, on all cores."""

import math
from collections import Counter
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import chain, combinations, islice
from statistics import NormalDist
from typing import NamedTuple

from atari_port.content import ContentPack
from atari_port.core import Level
from atari_port.library.bot_names import name_of
from atari_port.library.bot_seat import BotProcess
from atari_port.library.contests import Contest
from atari_port.library.pool import Pool
from atari_port.library.replay_folder import ReplayFolder
from atari_port.session import Session

_Z95 = NormalDist().inv_cdf(0.975)
_BATCH = 8  # matches between computer levels that a worker takes at a time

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
    replay: str | None  # the name of its file


@dataclass(frozen=True)
class Rules:
    contest: Contest
    content: ContentPack
    time_limit: float
    fair: bool = False
    replays: ReplayFolder | None = None


class Standing(NamedTuple):
    """`low` and `high` bound the win rate with 95% confidence."""

    entrant: str
    matches: int
    wins: int
    forfeits: int
    win_rate: float
    low: float
    high: float


@dataclass(frozen=True)
class Schedule:
    """Every group of entrants on every seed, moving round the table from seed to seed."""

    entrants: Sequence[Entrant]
    seats: int
    seeds: range

    @property
    def matches(self) -> int:
        return len(self.seeds) * math.comb(len(self.entrants), self.seats)

    def __iter__(self) -> Iterator[Pairing]:
        for turn, seed in enumerate(self.seeds):
            shift = turn % self.seats
            for group in combinations(self.entrants, self.seats):
                yield Pairing(seed, group[shift:] + group[:shift])


class Tally:
    """The standings so far. It takes the same room however many results are added."""

    def __init__(self, entrants: Iterable[Entrant]) -> None:
        self.first_forfeits: dict[str, str] = {}  # entrant to seed and reason
        self._matches = {entrant.name: 0 for entrant in entrants}
        self._wins = Counter[str | None]()
        self._forfeits = Counter[str]()

    def add(self, result: Result) -> None:
        for entrant in result.pairing.entrants:
            self._matches[entrant.name] += 1
        self._wins[result.winner] += 1
        for name, reason in result.forfeits.items():
            self._forfeits[name] += 1
            self.first_forfeits.setdefault(name, f"seed {result.pairing.seed}, {reason}")

    def standings(self) -> list[Standing]:
        """Best first."""
        rows = []
        for name, matches in self._matches.items():
            wins = self._wins[name]
            rates = (round(rate, 4) for rate in (wins / matches, *wilson(wins, matches)))
            rows.append(Standing(name, matches, wins, self._forfeits[name], *rates))
        return sorted(rows, key=lambda row: -row.win_rate)


def play_all(
    schedule: Schedule, rules: Rules, jobs: int | None, check: Callable[[], None]
) -> Generator[Result, None, None]:
    """The results in the schedule's order. Closing this, or a `check` that raises, stops play."""
    size = 1 if any(entrant.spec for entrant in schedule.entrants) else _BATCH
    pairings = iter(schedule)
    batches = iter(lambda: list(islice(pairings, size)), [])
    with Pool(partial(_play_batch, rules), jobs, check) as pool:
        yield from chain.from_iterable(pool.map(batches))


def _play_batch(rules: Rules, pairings: list[Pairing]) -> list[Result]:
    return [play(rules, pairing) for pairing in pairings]


def play(rules: Rules, pairing: Pairing) -> Result:
    entrants, contest = pairing.entrants, rules.contest
    bots = {
        seat: contest.seat(_process_of(entrant, contest), rules.time_limit, rules.fair)
        for seat, entrant in enumerate(entrants)
        if entrant.spec
    }
    setup = contest.setup(pairing.seed, [entrant.level for entrant in entrants])
    session = Session(contest.mode, setup, rules.content, bots, checksums=bool(rules.replays))
    session.run()
    forfeits = {entrants[seat].name: bot.forfeit for seat, bot in bots.items() if bot.forfeit}
    rivals = [seat for seat, entrant in enumerate(entrants) if entrant.name not in forfeits]
    winner = contest.winner(session.game, rivals)
    replay = rules.replays.add(session, _file_stem(pairing)) if rules.replays else None
    return Result(pairing, None if winner is None else entrants[winner].name, forfeits, replay)


def _file_stem(pairing: Pairing) -> str:
    names = (name_of(each.spec) if each.spec else each.level.name for each in pairing.entrants)
    return "-".join((str(pairing.seed), *names)).lower()


def _process_of(entrant: Entrant, contest: Contest) -> BotProcess:
    if entrant.name not in _processes or _processes[entrant.name].closed:
        _processes[entrant.name] = BotProcess(entrant.spec, contest.bot_kind)
    return _processes[entrant.name]


def wilson(wins: int, trials: int) -> tuple[float, float]:
    """Wilson's score interval, which stays sensible at no wins and at all."""
    middle = wins + _Z95**2 / 2
    reach = _Z95 * math.sqrt(wins * (trials - wins) / trials + _Z95**2 / 4)
    scale = trials + _Z95**2
    return max(0.0, (middle - reach) / scale), min(1.0, (middle + reach) / scale)
