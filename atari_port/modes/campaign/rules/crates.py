"""The map's crates: what each holds, and when it comes down."""

from atari_port.modes.campaign.rules import scene
from atari_port.modes.campaign.rules.state import BattleState
from atari_port.modes.campaign.rules.terrain import square_at
from atari_port.modes.campaign.rules.unit import Crate
from atari_port.plans.maps import PieceKind


def pack(battle: BattleState) -> None:
    """Each one's turn is drawn by lot, so that moving first wins no race for them."""
    plan, by_id, figures = battle.setup.map, battle.arsenal.by_id, battle.edition.figures
    wares = [by_id[each] for each in figures.crates if each in by_id] or battle.arsenal.weapons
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
