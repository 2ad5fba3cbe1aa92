"""The waves of the endless mission. Each follows from the seed and its own number alone."""

from atari_port.kit.rules.dice import Dice
from atari_port.modes.horde.rules.figures import EndlessFigures, Kind
from atari_port.modes.horde.rules.missions import Group, Wave

_STREAM = 3  # apart from the game's dice and the computers'
_RANKS = (Kind.SCOUT, Kind.SOLDIER, Kind.PYRO, Kind.DEMOLITION, Kind.HEAVY)
_SPECIALISTS = {Kind.MEDIC: 3, Kind.SNIPER: 2, Kind.SPY: 3, Kind.ENGINEER: 1}  # at most so many
_JUGGERNAUT_PERIOD = 5  # waves
_GIANT_PERIOD = 4  # waves after which there may be one more


def generated_wave(figures: EndlessFigures, seed: int, number: int) -> Wave:
    """A budget is spent on big robots, specialists and support, and the rest on the ranks."""
    dice, later = Dice(seed, _STREAM, number), number - 1
    costs = {kind: one.cost for kind, one in figures.recruits.items() if one.first_wave <= number}
    ranks = [kind for kind in _RANKS if kind in costs]
    budget = min(figures.budget + figures.budget_growth * later, figures.most_budget)

    groups = _big_ones(figures, dice, number, ranks)
    if specialists := [kind for kind in _SPECIALISTS if kind in costs]:
        kind = dice.choice(specialists)
        groups.append(Group(kind, dice.between(1, _SPECIALISTS[kind])))
    budget -= sum(
        figures.giant.cost if one.giant else costs[one.kind] * one.count for one in groups
    )
    has_support = number >= figures.support.first_wave and dice.chance(60)
    support = (Group(dice.choice(ranks), 2),) * has_support
    budget -= figures.support.cost * has_support

    kinds = dice.sample(ranks)[: dice.between(2, 3)]
    for place, kind in enumerate(kinds):
        is_critical = not place and number >= figures.critical.first_wave and dice.chance(40)
        cost = costs[kind] * (figures.critical.cost if is_critical else 100) // 100
        groups.append(Group(kind, max(budget // len(kinds) // cost, 1), critical=is_critical))

    pace = min(figures.pace + later // 2, figures.most_pace)
    health = 100 * (100 + figures.health_growth) ** later // 100**later
    return Wave(tuple(dice.sample(groups)), support, pace, figures.credits, health)


def _big_ones(figures: EndlessFigures, dice: Dice, number: int, ranks: list[Kind]) -> list[Group]:
    has_juggernaut = (
        number % _JUGGERNAUT_PERIOD == 0 and number >= figures.recruits[Kind.JUGGERNAUT].first_wave
    )
    since = number - figures.giant.first_wave
    most = min(1 + since // _GIANT_PERIOD, 3) - has_juggernaut if since >= 0 else 0
    count = dice.between(most // 2, most) if since else most
    giants = [Group(dice.choice(ranks), giant=True) for _ in range(count)]
    return [Group(Kind.JUGGERNAUT)] * has_juggernaut + giants
