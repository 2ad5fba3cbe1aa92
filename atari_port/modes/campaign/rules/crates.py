"""The map's crates: what each holds, and when it comes down."""

from collections.abc import Sequence

from atari_port.modes.campaign.rules import scene
from atari_port.modes.campaign.rules.edition import CampaignEdition
from atari_port.modes.campaign.rules.state import BattleState
from atari_port.modes.campaign.rules.terrain import square_at
from atari_port.modes.campaign.rules.unit import Crate
from atari_port.plans.arsenals import ArsenalPlan, Ware
from atari_port.plans.maps import PieceKind


def contents(edition: CampaignEdition, arsenal: ArsenalPlan) -> Sequence[Ware]:
    """What a crate may hold."""
    by_id = arsenal.by_id
    return [by_id[each] for each in edition.figures.crates if each in by_id] or arsenal.weapons


def pack(battle: BattleState) -> None:
    """Each one's turn is drawn by lot, so that moving first wins no race for them."""
    plan, figures = battle.setup.map, battle.edition.figures
    wares = contents(battle.edition, battle.arsenal)
    first, last = figures.airdrops.first, figures.airdrops.last
    for piece in plan.pieces:
        if piece.kind is PieceKind.CRATE and wares:
            ware = battle.dice.choice(wares)
            turn = battle.dice.between(first, last) if last else 0
            crate = Crate(turn, square_at(piece.x, plan), {ware.id: ware.pack})
            if turn:
                battle.awaited += (crate,)
            else:
                _put_down(battle, crate)


def drop(battle: BattleState) -> None:
    """Those that are due in this turn."""
    due = [crate for crate in battle.awaited if crate.turn == battle.turn]
    battle.awaited = tuple(crate for crate in battle.awaited if crate not in due)
    for crate in due:
        battle.tell("A crate comes down")
        scene.parachute(battle, crate.square)
        _put_down(battle, crate)


def _put_down(battle: BattleState, crate: Crate) -> None:
    battle.spill(crate.square, crate.goods)
    battle.heaps[crate.square] = battle.heaps[crate.square]._replace(is_crate=True)
