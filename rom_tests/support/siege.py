"""Small sieges, and the orders by which tests play them."""

from collections.abc import Sequence
from typing import Any

from atari_port.content import built_in
from atari_port.kit.rules.contenders import Contender, Skill
from atari_port.kit.rules.look import notes_on
from atari_port.kit.rules.orders import TICK, Order
from atari_port.modes.siege.mode import SIEGE
from atari_port.modes.siege.rules import game as orders
from atari_port.modes.siege.rules.actors import Fighter
from atari_port.modes.siege.rules.army import Ware
from atari_port.modes.siege.rules.battle import Battle
from atari_port.modes.siege.rules.figures import SHELLS, TROOPS, Kind, Shell, Structure
from atari_port.modes.siege.rules.game import SiegeGame
from atari_port.modes.siege.rules.notes import SiegeNotes
from atari_port.modes.siege.rules.setup import Hero, SiegeOptions, SiegeSetup
from atari_port.modes.siege.rules.state import SiegeGun
from atari_port.modes.siege.rules.village import Site
from atari_port.plans.maps import MapPlan, Piece, PieceKind

PLAIN = (150,) * 320
PERSON = (Contender(Skill.HUMAN),)


def begun(edition: int = SIEGE.edition, **options: Any) -> SiegeGame:
    setup = SiegeSetup(PERSON, 1, SiegeOptions(**options))
    return SIEGE.in_edition(edition).start(setup, built_in())


def village(
    *sites: tuple[Structure, int],
    hero: Hero = Hero.KING,
    heights: Sequence[int] = PLAIN,
    edition: int = SIEGE.edition,
    **army: int,
) -> SiegeGame:
    """The hero starts at x 20, the entries are at 20, 160 and 300, and the hall is far away."""
    pieces = (Piece(PieceKind.TOWN_HALL, 270), *(Piece(PieceKind.ENTRY, x) for x in (16, 156, 296)))
    game = begun(edition, hero=hero, map=MapPlan("Test", tuple(heights), pieces))
    game.village = game.village._replace(sites=(*map(Site._make, sites), *game.village.sites))
    game.battle = Battle(game.edition.figures, game.village, Kind(hero.value), 0)
    game.bring({**game.army, **{Ware(name): count for name, count in army.items()}})
    return game


def give(game: SiegeGame, verb: str, *values: int) -> None:
    game.apply(Order(verb, 0, values))


def allows(game: SiegeGame, verb: str, *values: int) -> bool:
    return game.allows(Order(verb, 0, values))


def wait(game: SiegeGame, ticks: int) -> None:
    for _ in range(ticks):
        if not game.verdict:
            game.apply(TICK)


def send(game: SiegeGame, kind: Kind, entry: int = 0) -> Fighter:
    give(game, orders.SEND, TROOPS.index(kind), entry)
    return game.battle.fighters[-1]


def shell(game: SiegeGame, kind: Shell, x: int) -> None:
    """Fire the shot that lands nearest to x."""
    give(game, orders.MAN)
    guns = (SiegeGun(60, force, SHELLS.index(kind)) for force in range(100, 700, 2))
    gun = min(guns, key=lambda gun: abs(game.field.trace(game.launch(gun)).impact.x - x))
    give(game, orders.AIM, *gun[:3])
    give(game, orders.FIRE)


def lost(game: SiegeGame) -> list[int]:
    """By each of the buildings that the test has placed."""
    figures = game.edition.figures.buildings
    return [figures[one.kind].health - one.health for one in game.battle.buildings[:-1]]


def wounds(game: SiegeGame, fighter: Fighter) -> int:
    return game.edition.figures.fighters[fighter.kind].health - fighter.health


def raze(game: SiegeGame, *kinds: Structure) -> None:
    """Those kinds, or all."""
    for number, one in enumerate(game.battle.buildings):
        if one.kind in (kinds or Structure):
            game.battle.hurt(number, 10**6)


def scene(game: SiegeGame) -> SiegeNotes:
    return SiegeNotes.unpack(notes_on(game.screen))
