"""How a mission is summed up: grades, best moments and achievements."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from atari_port.modes.horde.rules.actors import Deed, Tank
from atari_port.modes.horde.rules.edition import HordeEdition
from atari_port.modes.horde.rules.figures import Difficulty
from atari_port.modes.horde.rules.state import Haul, HordeState

_LONG_RUN = 12


class Achievement(NamedTuple):
    name: str
    about: str
    is_earned: Callable[[HordeState, Tank], bool]


def _count(name: str, about: str, deed: Deed, least: int = 1) -> Achievement:
    return Achievement(name, about.format(least), lambda _, tank: tank.deeds[deed] >= least)


def _win(name: str, about: str, holds: Callable[[HordeState, Tank], bool]) -> Achievement:
    return Achievement(name, about, lambda game, tank: game.is_won and holds(game, tank))


ACHIEVEMENTS = (
    _count("Pitfall", "Drop the bomb's carrier into a pit", Deed.PITFALLS),
    _count("Back to Start", "Destroy the carrier while a pit holds it", Deed.BOMBS_SUNK),
    _count("Undertaker", "Bury a giant", Deed.BURIALS),
    _count("Hot Springs", "Burn {} robots with one napalm", Deed.MOST_BURNT, 5),
    _count("Scrap Heap", "Destroy {} robots in one volley", Deed.MOST_KILLS, 5),
    _count("Giant Killer", "Finish off {} giants in a mission", Deed.GIANTS, 3),
    _count("Road Closed", "Finish off a juggernaut", Deed.JUGGERNAUTS),
    _count("Doorstep", "Stop the carrier just by the hatch", Deed.LATE_SAVES),
    _count("Mole Catcher", "Destroy {} spies in a mission", Deed.SPIES, 2),
    _count("Night Watch", "Let your sentries destroy {} robots", Deed.SENTRY_KILLS, 20),
    _count("Field Surgeon", "Heal {} points in a mission", Deed.HEALING, 2000),
    _count("Magpie", "Collect {} credits in a mission", Deed.CREDITS, 1500),
    Achievement(
        "Clean Sweep",
        "Leave no credit behind in a wave",
        lambda game, _: any(haul.bonus for haul in game.hauls),
    ),
    Achievement(
        "Long Night",
        f"Beat {_LONG_RUN} endless waves",
        lambda game, _: bool(game.endless) and len(game.hauls) >= _LONG_RUN,
    ),
    _win("Not a Scratch", "Win, and never be wrecked", lambda _, tank: not tank.deeds[Deed.WRECKS]),
    _win("Sealed Tight", "Win with no wave played twice", lambda game, _: not game.all_failures),
    _win("Lone Tank", "Win a mission alone", lambda game, _: len(game.tanks) == 1),
    _win(
        "Old Hand",
        "Win on expert or nightmare",
        lambda game, _: game.difficulty in (Difficulty.EXPERT, Difficulty.NIGHTMARE),
    ),
)


def grade(edition: HordeEdition, hauls: Sequence[Haul]) -> str:
    """Of one wave, or of a whole mission."""
    collected, dropped = sum(one.collected for one in hauls), sum(one.dropped for one in hauls)
    share = 100 * collected // dropped if dropped else 100 * bool(hauls)
    return next(name for name, least in edition.figures.grades.items() if share >= least)


def earned_by(game: HordeState, tank: Tank) -> list[str]:
    return [one.name for one in ACHIEVEMENTS if one.is_earned(game, tank)]


def best_moments(tank: Tank) -> list[str]:
    moments = {
        Deed.MOST_DAMAGE: "Most damage in a volley",
        Deed.MOST_KILLS: "Most robots in a volley",
        Deed.LATE_SAVES: "Saves by the hatch",
        Deed.PITFALLS: "Carriers sent into pits",
        Deed.BOMBS_SUNK: "Bombs sunk in pits",
        Deed.BURIALS: "Giants buried",
    }
    return [f"{text}\t{tank.deeds[deed]}" for deed, text in moments.items() if tank.deeds[deed]]
