"""What is told when a battle is over."""

from atari_port.modes.campaign.rules import goods
from atari_port.modes.campaign.rules.battle import Battle
from atari_port.modes.campaign.rules.spoils import Spoils, least_kills, spoils
from atari_port.modes.campaign.rules.tank import Tank
from atari_port.modes.campaign.screens.paymaster import Paymaster
from atari_port.video import literal
from atari_port.video.font import inverse


def debrief(battle: Battle, side: int, paymaster: Paymaster) -> list[str]:
    result = spoils(battle, side, is_sparring=paymaster.is_sparring)
    before = battle.setup.players[side].squad
    lines = spoils_lines(battle, result)
    if side not in paymaster.sides:
        reason = paymaster.why_unpaid or "the squad is not stored here, or was paid before"
        lines.append(f"Nothing is kept: {reason}.")
    elif result.is_forfeit and result.squad.wins > before.wins:
        lines.append(
            f"Between squads of one machine, the prize needs {least_kills(battle.edition)} kills."
        )
    elif result.squad.rung > before.rung:
        ahead = battle.edition.ladder.rungs[result.squad.rung :]
        lines.append(
            f"Next: the {ahead[0].squad.name}." if ahead else "The whole ladder is beaten!"
        )
    return lines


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
