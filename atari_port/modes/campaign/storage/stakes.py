"""Which battles are too easily staged to be paid for."""

from collections.abc import Collection
from functools import cache

from atari_port.kit.rules.contenders import Skill
from atari_port.modes.campaign.rules import crates, muster, trade
from atari_port.modes.campaign.rules.edition import CampaignEdition
from atari_port.modes.campaign.rules.setup import SIDES, Setup
from atari_port.modes.campaign.rules.spelling import respelled
from atari_port.plans.arsenals import ArsenalPlan
from atari_port.plans.maps import MapPlan, PieceKind

_CRATE_LEEWAY = 2  # times what the crates of the richest built-in map can fetch


def why_friendly(
    edition: CampaignEdition, setup: Setup, led_here: Collection[int], stored: Collection[int]
) -> str:
    """Why the battle counts for no squad, if it does not. Both collections are of sides."""
    for side, player in zip(SIDES, setup.players, strict=True):
        if side in stored:
            continue
        if player.level is Skill.HUMAN and side in led_here:
            return "one side has nothing to lose"
        if player.level is Skill.MORON and _deserves_better(edition, setup, side):
            return "a moron leads a cyborg's squad"
    if _crate_worth(edition, setup.map, setup.arsenal) > _CRATE_LEEWAY * _usual_crate_worth(
        edition
    ):
        return "its crates hold too much"
    return ""


def _deserves_better(edition: CampaignEdition, setup: Setup, side: int) -> bool:
    squad = setup.players[side].squad
    rivals = [edition.ladder.rival(number + 1) for number in range(len(edition.ladder.rungs))]
    rivals += (muster.enemy(edition, mission) for mission in edition.route.missions)
    able = (rival for rival in rivals if rival.level is not Skill.MORON)
    return any(respelled(rival.squad, setup.arsenal) == squad for rival in able)


def _crate_worth(edition: CampaignEdition, plan: MapPlan, arsenal: ArsenalPlan) -> int:
    """The most that they can be sold for."""
    wares = crates.contents(edition, arsenal)
    best = max((trade.best_resale(edition, ware.id, ware.pack) for ware in wares), default=0)
    return best * sum(piece.kind is PieceKind.CRATE for piece in plan.pieces)


@cache
def _usual_crate_worth(edition: CampaignEdition) -> int:
    plans = edition.plans
    return max(_crate_worth(edition, plan, plans.arsenal) for plan in plans.maps.values())
