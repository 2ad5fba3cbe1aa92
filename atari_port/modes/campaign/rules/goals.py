"""A battle's objective in play: what counts towards it, who has won by it, and what is shown."""

from atari_port.core.sounds import Effect
from atari_port.modes.campaign.rules import harm
from atari_port.modes.campaign.rules.deployment import is_deploying
from atari_port.modes.campaign.rules.figures import MAX_ON_FIELD
from atari_port.modes.campaign.rules.objective import Standing, Task
from atari_port.modes.campaign.rules.state import BattleState
from atari_port.modes.campaign.rules.unit import State, Unit

_READING_FRAMES = 30
_ALIVE = (State.FIGHTING, State.RESERVE)


# For the side that has the objective, and for the other.
_ORDERS = {
    Task.DESTROY: ("Destroy them all", "Hold out"),
    Task.HOLD: ("Hold the flags {ours}:{theirs} of {count}",) * 2,
    Task.BREAK_THROUGH: ("Get tanks through {done}/{count}", "Stop them: {done}/{count} through"),
    Task.SEIZE: ("Seize crates {done}/{count}", "Guard crates: {done}/{count} lost"),
    Task.HUNT: ("Destroy {leader}", "Protect {leader}"),
    Task.ESCORT: ("Get {leader} to the exit", "Stop {leader}"),
}


def begin(battle: BattleState) -> None:
    """A side's leader is the most experienced of the tanks that start, and the last of equals."""
    if objective := battle.setup.objective:
        led = [unit for unit in battle.units if unit.side == objective.led_side][:MAX_ON_FIELD]
        leader = max(reversed(led), key=lambda unit: unit.tank.experience, default=None)
        battle.standing = Standing(squares=objective.squares, leader=leader and leader.number)


def turn_begins(battle: BattleState) -> None:
    objective, side = battle.setup.objective, battle.side
    is_contest = objective and objective.task is Task.HOLD and not is_deploying(battle)
    if is_contest and {unit.side for unit in _on_marks(battle)} == {side}:
        _score(battle, f"The flags are held by {battle.names[side]}")


def turn_ends(battle: BattleState) -> None:
    for unit in _raiders(battle, Task.SEIZE):
        left = tuple(square for square in battle.standing.squares if square != unit.square)
        battle.standing = battle.standing._replace(squares=left)
        _score(battle, f"{unit.tank.name} seizes a crate")


def after_order(battle: BattleState) -> None:
    """A tank that has broken through leaves the field, with all that it has."""
    for unit in _raiders(battle, Task.BREAK_THROUGH):
        harm.let_go(battle, unit, None)
        battle.put(unit._replace(state=State.FLED))
        _score(battle, f"{unit.tank.name} is through")
    for unit in _raiders(battle, Task.ESCORT):
        if unit.number == battle.standing.leader:
            _score(battle, f"{unit.tank.name} is safe")


def winner(battle: BattleState) -> int | None:
    """By the objective alone."""
    objective, (scores, _, leader) = battle.setup.objective, battle.standing
    if not objective:
        return None
    if max(scores) >= (1 if objective.task is Task.ESCORT else objective.count):
        return scores.index(max(scores))
    if leader is not None and battle.units[leader].state not in _ALIVE:
        return 1 - battle.units[leader].side
    return None


def winner_on_time(battle: BattleState) -> int | None:
    objective = battle.setup.objective
    return 1 - objective.seat if objective else None


def line(battle: BattleState, side: int) -> str:
    """What that side must do and how far it is, in at most 26 letters. Empty for a plain duel."""
    objective, (scores, _, leader) = battle.setup.objective, battle.standing
    if not objective:
        return ""
    return _ORDERS[objective.task][side != objective.seat].format(
        ours=scores[side],
        theirs=scores[1 - side],
        done=scores[objective.seat],
        count=objective.count,
        leader="" if leader is None else battle.units[leader].tank.name,
    )


def _on_marks(battle: BattleState) -> list[Unit]:
    """A buried tank neither holds nor takes anything."""
    marked = battle.standing.squares
    return [unit for unit in battle.fighting() if unit.square in marked and not unit.depth]


def _raiders(battle: BattleState, task: Task) -> list[Unit]:
    objective = battle.setup.objective
    if not objective or (objective.task, objective.seat) != (task, battle.side):
        return []
    return [] if is_deploying(battle) else [u for u in _on_marks(battle) if u.side == battle.side]


def _score(battle: BattleState, news: str) -> None:
    scores = (score + (side == battle.side) for side, score in enumerate(battle.standing.scores))
    battle.standing = battle.standing._replace(scores=tuple(scores))
    battle.field.sound(Effect.PURCHASE)
    battle.tell(news)
    battle.show(_READING_FRAMES)
