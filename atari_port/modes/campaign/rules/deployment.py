"""The first turns of a battle, in which the squads take their places and nobody attacks."""

from atari_port.modes.campaign.rules.state import BattleState


def is_deploying(battle: BattleState) -> bool:
    return battle.turn <= battle.edition.figures.deployment.turns


def zone(battle: BattleState, side: int) -> frozenset[int]:
    """Where that side may drive meanwhile: well nearer to its own starts than to the enemy's."""
    ours = [unit.square for unit in battle.fighting(side)]
    theirs = [unit.square for unit in battle.fighting(1 - side)]
    gap = battle.edition.figures.deployment.gap

    def lead(square: int) -> int:
        return min(abs(square - s) for s in theirs) - min(abs(square - s) for s in ours)

    return frozenset([*ours, *(s for s in battle.terrain.squares if lead(s) >= gap)])


def shelter(battle: BattleState, turn: int) -> int:
    """The per cent of damage that all are spared, so that attacking first is worth half a turn."""
    figures = battle.edition.figures.deployment
    return figures.shelter if turn == figures.turns + 1 else 0
