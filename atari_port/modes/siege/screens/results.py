"""What is told when a siege is over."""

from atari_port.modes.siege.rules.figures import TICKS_A_SECOND
from atari_port.modes.siege.rules.game import SiegeGame
from atari_port.modes.siege.rules.look import clock
from atari_port.modes.siege.storage.progress import SiegeProgress
from atari_port.modes.siege.storage.war_record import WarRecord


def of_level(game: SiegeGame, bests: SiegeProgress) -> list[str]:
    lines = [f"Score\t{game.score}", f"Buildings left\t{game.battle.standing}"]
    if not game.options.map and (best := bests.of(game.options.level)):
        lines.append(f"Best on level {game.options.level}  \t{best}")
    return lines


def of_raid(game: SiegeGame, before: WarRecord, after: WarRecord | None) -> list[str]:
    """`after` is None if the raid does not count."""
    assert game.raid
    raid, battle = game.raid, game.battle
    earned, par = raid.stars(battle), clock(raid.objective.par)
    time = clock(battle.last_ruin // TICKS_A_SECOND)
    feats = (
        "Town hall down" if earned.hall else "The town hall stands",
        "Village taken" if game.is_won else f"Buildings left: {battle.standing}",
        f"{'Within' if earned.in_time else 'Not within'} {par}" + f" ({time})" * game.is_won,
    )
    stars = zip(feats, earned, strict=True)
    lines = [f"{feat}  \t{'{star}' if is_earned else '-'}" for feat, is_earned in stars]
    lines += "", f"Loot\t{raid.loot(battle)} of {raid.objective.loot}"
    if after is None:
        army = ", ".join(f"{ware} {count}" for ware, count in game.army.items() if count)
        return [*lines, f"The army: {army or 'none'}.", "This raid is no part of your war."]
    lines.append(f"To spend in the camp  \t{after.unspent(raid.war)}")
    designed = len(raid.war.villages)
    if raid.number == designed and game.is_won and not before.of(designed).is_taken:
        lines += "", "The war is won! Beyond lies the frontier, with hundreds of villages more."
    return lines
