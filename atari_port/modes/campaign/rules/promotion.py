"""Choosing the perks that a tank's ranks have earned."""

from dataclasses import replace

from atari_port.errors import ScorchError
from atari_port.modes.campaign.rules import perks
from atari_port.modes.campaign.rules.figures import Model
from atari_port.modes.campaign.rules.perks import Perk
from atari_port.modes.campaign.rules.squad import Squad
from atari_port.modes.campaign.rules.tank import Tank

# The computer's tastes, from the first. It has no liking for the rest.
_LIKED = {
    Model.SCOUT: (Perk.PERISCOPE, Perk.TIPTOE, Perk.GOAT, Perk.STUBBORN, Perk.TIN_OPENER),
    Model.RANGER: (Perk.SLEEPER, Perk.SECOND_WIND, Perk.STUBBORN, Perk.QUICK_HANDS, Perk.SEALED),
    Model.BRUTE: (Perk.TIN_OPENER, Perk.GOAT, Perk.SEALED, Perk.SECOND_WIND, Perk.TINKER),
}


def owed(tank: Tank) -> int:
    """How many it has yet to choose."""
    earned = min(tank.rank, len(Perk)) if tank.figures.perks.choices else 0
    return max(earned - len(tank.perks), 0)


def offered(tank: Tank) -> list[Perk]:
    return perks.offer(tank.figures.perks, tank.model.value, tank.perks) if owed(tank) else []


def learn(squad: Squad, number: int, perk: Perk) -> Squad:
    tank = squad.tanks[number]
    if perk not in offered(tank):
        raise ScorchError(f"{tank.name} has not been offered that")
    return squad.with_tank(number, replace(tank, perks=(*tank.perks, perk)))


def could_become(before: Tank, perks: tuple[Perk, ...]) -> bool:
    """Whether it has those, or could have by choosing now."""
    tank = before
    for perk in perks[len(before.perks) :]:
        if perk in offered(tank):
            tank = replace(tank, perks=(*tank.perks, perk))
    return tank.perks == perks


def chosen_by_computer(squad: Squad) -> Squad:
    for number, tank in enumerate(squad.tanks):
        liked = _LIKED[tank.model]
        while choices := offered(squad.tanks[number]):
            squad = learn(squad, number, next((p for p in liked if p in choices), choices[0]))
    return squad
