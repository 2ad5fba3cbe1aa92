"""How hard Siege is: `python -m tools.balance.siege PART [SEEDS [FIRST]]`.

The parts are `bots`, `armies` and `frontier`. docs/balance.md says what each one measures.
"""

import argparse
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import replace

from atari_port.content import built_in
from atari_port.kit.rules.contenders import Contender, Skill
from atari_port.modes.siege.computer.plans import Plan, book
from atari_port.modes.siege.computer.storming import Assault
from atari_port.modes.siege.mode import SIEGE
from atari_port.modes.siege.rules.army import Ware
from atari_port.modes.siege.rules.figures import SHELLS
from atari_port.modes.siege.rules.game import SiegeGame
from atari_port.modes.siege.rules.setup import HEROES, SiegeOptions, SiegeSetup
from atari_port.session import Session
from tools.balance.siege_bots import SHAKY, LoneHero, Rush, Scatter, new_game, play, ranking

_GENERATED = 50  # villages that are measured


def _computer(options: SiegeOptions, seed: int, skill: Skill = Skill.CYBORG) -> SiegeGame:
    setup = SiegeSetup((Contender(skill),), seed, replace(options, hero=HEROES[seed % 2]))
    session = Session(SIEGE, setup, built_in(), checksums=False)
    session.run()
    return session.game


def _lazy(bot: type[Assault]) -> Callable[[SiegeOptions, int], SiegeGame]:
    """The heroes take turns. In the war it hires an army like that of the levels."""
    return lambda options, seed: play(options, seed, Plan(hero=HEROES[seed % 2]), bot)


def _shaky(options: SiegeOptions, seed: int) -> SiegeGame:
    plan = book().plans[new_game(options, seed).village.name]
    plan = plan if options.village else replace(plan, hero=HEROES[seed % 2])
    return play(options, seed, plan, hands=SHAKY)


_PLAYERS: dict[str, Callable[[SiegeOptions, int], SiegeGame]] = {
    "cyborg": _computer,
    "shaky": _shaky,
    "rush": _lazy(Rush),
    "scatter": _lazy(Scatter),
    "lone hero": _lazy(LoneHero),
    "moron": lambda options, seed: _computer(options, seed, Skill.MORON),
}


def _villages() -> Iterator[SiegeOptions]:
    return (SiegeOptions(village=n + 1) for n in range(len(SIEGE.rules.war.villages)))


def bots(seeds: range) -> None:
    for options in (*map(SiegeOptions, SIEGE.rules.levels), *_villages()):
        games = {name: [one(options, seed) for seed in seeds] for name, one in _PLAYERS.items()}
        wins = (f"{name} {sum(game.is_won for game in some)}" for name, some in games.items())
        in_time = sum(one.raid.stars(one.battle).in_time for one in games["cyborg"] if one.raid)
        title = games["cyborg"][0].title
        print(f"{title}, of {len(seeds)}: {', '.join(wins)}; {in_time} third stars", flush=True)


def armies(seeds: range) -> None:
    """The first seed chooses each army's route and hero, and the others rank the armies."""
    recipes, bests, rushes = book().armies, Counter[str](), Counter[str]()
    gunless = {name for name, one in recipes.items() if not {*map(Ware, SHELLS)} & {*one.shares}}
    for options in _villages():
        ranked = ranking(options, recipes, seeds)
        winners = [plan.army for tally, plan in ranked if tally.losses < len(seeds) - 1]
        bests[ranked[0][1].army] += 1
        for army in recipes if options.village != 1 else ():
            hero = HEROES[(seeds[0] + (options.village or 0)) % 2]
            rushes[army] += play(options, seeds[0], Plan(army, hero), Rush).is_won
        remark = "" if gunless.intersection(winners) else "; none without shells"
        print(f"Village {options.village}: won by {', '.join(winners)}{remark}", flush=True)
    print(f"Best in so many villages: {dict(bests.most_common())}")
    print(f"Rushes won from the second village on: {dict(rushes.most_common())}")


def frontier(seeds: range) -> None:
    first, wins = len(SIEGE.rules.war.villages) + 1, Counter[str]()
    for number in range(first, first + _GENERATED):
        options = SiegeOptions(village=number)
        own = range(seeds.start + number, seeds.stop + number)
        tries = next((n for n, seed in enumerate(own, 1) if _computer(options, seed).is_won), None)
        wins[f"cyborg at try {tries}" if tries else f"never won: village {number}"] += 1
        wins["rush"] += _PLAYERS["rush"](options, own[0]).is_won
    print(f"Of {_GENERATED} generated villages: {dict(wins)}")


def main() -> None:
    parts = {one.__name__: one for one in (bots, armies, frontier)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", nargs="?", choices=parts, default="bots")
    parser.add_argument("seeds", nargs="?", type=int, default=10)
    parser.add_argument("first", nargs="?", type=int, default=2000, help="the first seed")
    arguments = parser.parse_args()
    parts[arguments.part](range(arguments.first, arguments.first + arguments.seeds))


if __name__ == "__main__":
    main()
