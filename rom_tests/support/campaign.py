"""Small battles of the campaign, set up for a test."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from atari_port.content import built_in
from atari_port.kit.rules.contenders import Skill
from atari_port.kit.rules.orders import Order
from atari_port.modes.campaign.rules import harm
from atari_port.modes.campaign.rules.battle import END, Battle
from atari_port.modes.campaign.rules.edition import EDITIONS
from atari_port.modes.campaign.rules.figures import SQUARE, Part
from atari_port.modes.campaign.rules.setup import Options, Player, Setup
from atari_port.modes.campaign.rules.squad import Squad
from atari_port.modes.campaign.rules.tank import Tank
from atari_port.plans.arsenals import WeaponKind
from atari_port.plans.maps import Facing, MapPlan, Piece, PieceKind, Place

EDITION = EDITIONS[1]
ARSENAL = EDITION.plans.arsenal
FLOOR = 160
SEED = 0  # with which the first side begins


def ware(id_: str) -> int:
    """Its number, for an order."""
    return list(ARSENAL.by_id).index(id_)


def tank(left: str | None = None, right: str | None = None, *spare: str, **more: Any) -> Tank:
    pack = dict.fromkeys(filter(None, (left, right, *spare)), 1) | more.pop("pack", {})
    return Tank(more.pop("name", "Tank"), left=left, right=right, pack=pack, **more).under(
        EDITION.figures
    )


def field(
    ours: dict[int, Tank],
    theirs: dict[int, Tank],
    pieces: Sequence[tuple[str, int]] = (),
    rises: dict[int, int] | None = None,
    **options: int,
) -> Setup:
    """Tanks, pieces and the rises of a level field, by square. The sides face each other."""
    heights = tuple(FLOOR - (rises or {}).get(x // SQUARE, 0) for x in range(320))
    places = [Place(1, square * SQUARE) for square in ours]
    places += [Place(2, square * SQUARE, Facing.LEFT) for square in theirs]
    blocks = tuple(Piece(PieceKind(kind), square * SQUARE) for kind, square in pieces)
    squads = Squad("Ours", tanks=(*ours.values(),)), Squad("Theirs", tanks=(*theirs.values(),))
    players = tuple(Player(Skill.HUMAN, squad=squad) for squad in squads)
    plan = MapPlan("Test", heights, blocks, tuple(places[:12]))
    return Setup(SEED, players, plan, ARSENAL, Options(**{"wind": 0, **options}))


def led_by(setup: Setup, *levels: Skill) -> Setup:
    players = (replace(one, level=level) for one, level in zip(setup.players, levels, strict=True))
    return replace(setup, players=tuple(players))


def battle_of(*arguments: Any, **options: Any) -> Battle:
    battle = Battle(EDITION, field(*arguments, **options), built_in())
    assert battle.side == 0
    return battle


def joined(edition: int, setup: Setup) -> Battle:
    """At the first side's first turn in which nobody is deploying or sheltered."""
    battle = Battle(EDITIONS[edition], setup, built_in())
    deployment = battle.edition.figures.deployment
    end(battle, deployment.turns + 2 * bool(deployment.shelter))
    assert battle.side == 0
    return battle


def do(battle: Battle, verb: str, *values: int) -> int:
    """Return the points that it cost."""
    before = battle.units[values[0]].points
    battle.apply(Order(verb, battle.side, values))
    return before - battle.units[values[0]].points


def may(battle: Battle, verb: str, *values: int) -> bool:
    return battle.allows(Order(verb, battle.side, values))


def end(battle: Battle, turns: int = 1) -> None:
    for _ in range(turns):
        battle.apply(Order(END, battle.side))


def hit(battle: Battle, victim: int, amount: int, part: Part, by: int = 0) -> None:
    harm.strike(battle, by, victim, amount, WeaponKind.GUN, part)
