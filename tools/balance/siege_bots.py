"""Lazy ways to play Siege, a fair but shaky one, and the ranking of the computer's armies."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from statistics import median
from typing import NamedTuple

from atari_port.content import built_in
from atari_port.kit.computer.thinking import Thought, conclusion
from atari_port.kit.rules.contenders import Contender, Skill
from atari_port.kit.rules.dice import Dice
from atari_port.kit.rules.orders import Order
from atari_port.modes.siege.computer.leading import hero_orders, order
from atari_port.modes.siege.computer.plans import Plan, Route
from atari_port.modes.siege.computer.storming import STEADY, Assault, Hands, rehearse
from atari_port.modes.siege.mode import SIEGE
from atari_port.modes.siege.rules import game as orders
from atari_port.modes.siege.rules.army import Ware
from atari_port.modes.siege.rules.figures import SPELLS, TICKS_A_SECOND
from atari_port.modes.siege.rules.game import SiegeGame
from atari_port.modes.siege.rules.setup import ENTRIES, Hero, SiegeOptions, SiegeSetup

SHAKY = Hands(aim_error=8, reaction=(6, 16))
_LONGEST = 600 * TICKS_A_SECOND
_SPELL_SECONDS = (12, 20, 16)  # between the casts of rage, of heal and of frost


class Gunless(Assault):
    def shot(self, game: SiegeGame) -> Thought[list[Order]]:
        yield from ()
        return []


class Rush(Gunless):
    """It sends everything in, holds → and Space, and casts its spells on a timer."""

    def fight(self, game: SiegeGame) -> list[Order]:
        casts = []
        for spell, (left, seconds) in enumerate(zip(game.spells, _SPELL_SECONDS, strict=False)):
            cast = game.army[Ware(SPELLS[spell])] - left
            if game.battle.tick >= (cast + 1) * seconds * TICKS_A_SECOND:
                casts.append(order(orders.CAST, spell))
        return [*self.sending(game), *casts, order(orders.GO, 1), order(orders.STRIKE)]


class Scatter(Rush):
    """The same, with the troops dealt out among all the entries."""

    def sending(self, game: SiegeGame) -> Iterator[Order]:
        for sent in super().sending(game):
            yield order(orders.SEND, sent.values[0], sum(game.reserves) % ENTRIES)


class LoneHero(Assault):
    """It fires the gun and steers its hero well, and leaves its troops at home."""

    def fight(self, game: SiegeGame) -> list[Order]:
        game.reserves = (0,) * len(game.reserves)
        return list(hero_orders(game))


class Tally(NamedTuple):
    """A better one is less."""

    losses: int
    left: float  # the median of the buildings that stood
    seconds: float  # the median of the wins

    @classmethod
    def of(cls, games: Iterable[SiegeGame]) -> "Tally":
        battles = [game.battle for game in games]
        times = [one.last_ruin / TICKS_A_SECOND for one in battles if not one.standing]
        return cls(
            len(battles) - len(times), median(one.standing for one in battles), median(times or [0])
        )


def new_game(options: SiegeOptions, seed: int) -> SiegeGame:
    return SIEGE.start(SiegeSetup((Contender(Skill.HUMAN),), seed, options), built_in())


def play(
    options: SiegeOptions,
    seed: int,
    plan: Plan,
    bot: type[Assault] = Assault,
    hands: Hands = STEADY,
) -> SiegeGame:
    """It counts as lost after ten minutes."""
    game = new_game(replace(options, hero=plan.hero), seed)
    return conclusion(rehearse(game, bot(plan, Dice(seed, 2), hands), _LONGEST))


def ranking(
    options: SiegeOptions, armies: Iterable[str], seeds: Sequence[int], hands: Hands = STEADY
) -> list[tuple[Tally, Plan]]:
    """From the best. Each army's route and then its hero are chosen on the first of the seeds."""

    def tally(plan: Plan, some: Sequence[int]) -> Tally:
        return Tally.of(play(options, seed, plan, hands=hands) for seed in some)

    ranked = []
    for army in armies:
        tried = {plan: tally(plan, seeds[:1]) for plan in (Plan(army, route=one) for one in Route)}
        queens = replace(min(tried, key=tried.__getitem__), hero=Hero.QUEEN)
        tried[queens] = tally(queens, seeds[:1])
        best = min(tried, key=tried.__getitem__)
        ranked.append((tally(best, seeds[1:]), best))
    return sorted(ranked, key=lambda one: one[0])
