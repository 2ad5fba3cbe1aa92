"""How hard Sums is: `python -m tools.balance.sums PART [SEEDS [FIRST]]`.

`people` plays children and adults at each pace, `lazy` those who copy or count as a child would,
and `computers` the two levels. `search` finds the best guessers where guessing is easiest, on seeds
from 0, and then plays those at every pace and on every choice of sums.
"""

import sys
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import count, product
from statistics import mean, median

from atari_port.content import built_in
from atari_port.kit.rules.contenders import Contender, Skill
from atari_port.modes.sums.mode import SUMS
from atari_port.modes.sums.rules.figures import Pace, Size
from atari_port.modes.sums.rules.setup import TABLES, SumsOptions, SumsSetup
from atari_port.session import Session
from tools.balance.sums_bots import Bot, Copier, Counting, Guesser, Person, Tiring, play

_PEOPLE = {
    "right in 20 s": Person(20),
    "right in 10 s": Person(10),
    "about 10 s, 80% right": Person(10, 0.8, 0.5, uses_bombs=True),
    "about 6 s, 60% right": Person(6, 0.6, 0.5, uses_bombs=True),
    "about 3 s, 90% right, 15 s for one in ten": Person(3, 0.9, 0.5, True, hard_share=0.1),
    "about 1.5 s, 97% right": Person(1.5, 0.97, 0.3, uses_bombs=True),
}
_LAZY: dict[str, Bot] = {
    "counts from 1 to 10": Guesser(Counting.ONE_TO_TEN, 0.5),
    "does 20 sums, and then counts": Tiring(Person(2), 20, Guesser(Counting.ONE_TO_TEN, 0.5)),
    "waits to be told": Copier(provokes=False),
    "guesses until it is told": Copier(provokes=True),
}
_SMALL_ADDITIONS = SumsOptions(subtract=False, multiply=False, size=Size.SMALL)  # nine answers
_SLOW_PACES = Pace.GENTLE, Pace.ADAPTIVE
_SEARCH_SEEDS, _FINALISTS = 25, 3
_LUCKIEST = 5  # games, by which a guesser is ranked
_GUESSERS_LIMIT = 180  # seconds


def choices() -> Iterator[SumsOptions]:
    """Every set of operations in every size, and each times table alone."""
    for (add, subtract, multiply), size in product(product((True, False), repeat=3), Size):
        if add or subtract or multiply:
            yield SumsOptions(add, subtract, multiply, size)
    for table in TABLES:
        yield SumsOptions(add=False, subtract=False, tables=(table,))


def people(seeds: range) -> None:
    for (name, person), pace in product(_PEOPLE.items(), Pace):
        games = [play(person, SumsOptions(pace=pace), seed) for seed in seeds]
        speed_ups = [game.first_speed_up for game in games if game.first_speed_up]
        print(
            f"{name}, {pace.value}: {_spread([game.seconds for game in games])} s; "
            f"median score {median(game.score for game in games):.0f}; "
            f"nothing to answer {mean(game.idle_share for game in games):.1%} of the time"
            + (f"; 1,000 points after {median(speed_ups):.0f} s" if speed_ups else "")
        )
    gentle = (replace(options, pace=Pace.GENTLE) for options in choices())
    times = [play(Person(10), *game).seconds for game in zip(gentle, count(seeds.start))]
    print(f"right in 10 s, gentle, once on each choice of sums: {_spread(times)} s")


def lazy(seeds: range) -> None:
    for (name, bot), pace in product(_LAZY.items(), _SLOW_PACES):
        games = [play(bot, replace(_SMALL_ADDITIONS, pace=pace), seed) for seed in seeds]
        print(
            f"{name}, {pace.value}: {_spread([game.seconds for game in games])} s; "
            f"best score {max(game.score for game in games)}"
        )


def search(seeds: range) -> None:
    guessers = [
        *(Guesser(way, seconds) for way in Counting for seconds in (0.2, 4, 10, 16, 25)),
        *(
            Guesser(way, seconds, height, uses_free_guess)
            for way in Counting
            for seconds, height in ((0, 4), (0, 6), (0, 7), (0, 8), (5, 6), (5, 7))
            for uses_free_guess in (False, True)
        ),
    ]
    easiest = [replace(_SMALL_ADDITIONS, pace=pace) for pace in _SLOW_PACES]
    tried = {one: sorted(_times(one, easiest, range(_SEARCH_SEEDS))) for one in guessers}
    guessers.sort(key=lambda one: -sum(tried[one][-_LUCKIEST:]))
    for guesser in (best := guessers[:_FINALISTS]):
        print(f"Of {len(guessers)}: {guesser}")
        _report("  where it is easiest", _times(guesser, easiest, seeds))
    fresh = count(seeds.stop)
    for pace in Pace:
        games = product(best, choices(), range(max(len(seeds) // 100, 1)))
        times = [play(bot, replace(one, pace=pace), next(fresh)).seconds for bot, one, _ in games]
        _report(f"Those, {pace.value}, on every choice of sums", times)


def computers(seeds: range) -> None:
    for skill in (Skill.MORON, Skill.CYBORG):
        setups = (SumsSetup((Contender(skill),), seed) for seed in seeds)
        sessions = [Session(SUMS, setup, built_in(), checksums=False) for setup in setups]
        for session in sessions:
            session.run()
        print(
            f"{skill.value}: {_spread([session.game.score for session in sessions])} points; "
            f"{_spread([session.game.seconds for session in sessions])} s"
        )


def _times(bot: Bot, options: Sequence[SumsOptions], seeds: range) -> list[int]:
    return [play(bot, *game).seconds for game in product(options, seeds)]


def _report(heading: str, times: Sequence[int]) -> None:
    late = sum(seconds >= _GUESSERS_LIMIT for seconds in times)
    print(f"{heading}: {_spread(times)} s; {late} of {len(times)} lasted 3 minutes", flush=True)


def _spread(values: Sequence[int]) -> str:
    return f"{min(values)} to {max(values)}, median {median(values):.0f}"


def main(part: str = "", seeds: str = "30", first: str = "2000") -> None:
    parts = {each.__name__: each for each in (people, lazy, search, computers)}
    if part not in parts:
        sys.exit(__doc__)
    parts[part](range(int(first), int(first) + int(seeds)))


if __name__ == "__main__":
    main(*sys.argv[1:])
