"""What is told when a battle is over."""

from atari_port.modes.campaign.rules import goals, goods
from atari_port.modes.campaign.rules.battle import Battle
from atari_port.modes.campaign.rules.spoils import Spoils, least_kills, spoils
from atari_port.modes.campaign.rules.tank import Tank
from atari_port.modes.campaign.screens.paymaster import Paymaster
from atari_port.video import literal
from atari_port.video.font import inverse


def debrief(battle: Battle, side: int, paymaster: Paymaster) -> list[str]:
    result = spoils(battle, side, is_sparring=paymaster.is_sparring)
    before = battle.setup.players[side].squad
    lines = [*_outcome(battle, side), *spoils_lines(battle, result)]
    if side not in paymaster.sides:
        reason = paymaster.why_unpaid or "the squad is not stored here, or was paid before"
        lines.append(f"Nothing is kept: {reason}.")
    elif result.is_forfeit and result.squad.wins > before.wins:
        lines.append(
            f"Between squads of one machine, the prize needs {least_kills(battle.edition)} kills."
        )
    elif result.mission and result.squad.wins == before.wins:
        lines.append(
            "The depot sends recruits for the dead, and puts lost arms and plates in stock."
        )
    elif result.mission:
        route = battle.edition.route
        ahead = " or ".join(one.name for one in route.ahead(result.squad))
        lines.append(f"The pay includes a bounty of ${result.mission.bounty:,}.")
        lines += [] if route.is_finished(result.squad) else [f"Next: {ahead}."]
    return lines


def _outcome(battle: Battle, side: int) -> list[str]:
    """Why a battle with tanks left on both sides is over."""
    if not (battle.setup.objective and battle.verdict):
        return []
    is_late = battle.turn >= battle.last_turn and goals.winner(battle) is None
    word = "won" if battle.verdict.winner == side else "out of time" if is_late else "lost"
    return [f"{literal(goals.line(battle, side))}\t{word}"]


def spoils_lines(battle: Battle, result: Spoils) -> list[str]:
    lines = [f"{inverse(f' {result.squad.name} ')}\tpay ${result.pay:,}"]
    lines += [_fate(old, new) for old, new in result.tanks]
    if loot := goods.listed(result.loot, battle.arsenal):
        lines.append(literal("Loot: " + ", ".join(goods.counted(*each) for each in loot)))
    return lines


def _fate(before: Tank, after: Tank | None) -> str:
    name = literal(before.name)
    if not after:
        return f"{name}\tdead"
    gained = f"{name:<11}+{after.experience - before.experience:<5}"
    return (
        f"{gained}\t{{now {after.rank_name}}}"
        if after.rank > before.rank
        else f"{gained}\t{after.rank_name}"
    )
