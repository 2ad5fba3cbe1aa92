"""What is said when a mission is over."""

from atari_port.modes.horde.rules.actors import Deed
from atari_port.modes.horde.rules.game import HordeGame
from atari_port.modes.horde.rules.honours import best_moments, earned_by, grade
from atari_port.modes.horde.rules.setup import day_of
from atari_port.modes.horde.storage.bests import Run
from atari_port.video import literal


def run_in_words(run: Run) -> str:
    return f"{run.score:,} in {run.waves} wave{'s' * (run.waves != 1)}"


def endless_summary(game: HordeGame, best: Run | None) -> list[str]:
    """`best` is the one that this game had to beat."""
    lines = [f"Score\t{run_in_words(Run(game.score, len(game.hauls), len(game.tanks)))}"]
    if best:
        label = "Old best" if game.score > best.score else "Your best"
        lines.append(f"{label}\t{run_in_words(best)}")
    lines.append(f"Day\t{day_of(game.seed)}" if game.is_daily else f"Seed\t{game.seed}")
    return [*lines, *_statistics(game)]


def summary(game: HordeGame) -> list[str]:
    waves = " ".join(grade(game.edition, [haul]) for haul in game.hauls)
    lines = [f"Waves beaten\t{len(game.hauls)} of {game.waves}"]
    if game.hauls:
        lines += [
            f"Grades\t{waves}",
            f"Final grade\t{grade(game.edition, game.hauls)}, {game.score} credits",
        ]
    return [*lines, *_statistics(game)]


def _statistics(game: HordeGame) -> list[str]:
    lines = ["", "\tDamage Kills   $  Heal Lost"]
    for tank in game.tanks:
        deeds = tank.deeds
        figures = f"{deeds[Deed.DAMAGE]:6}{deeds[Deed.KILLS]:5}{deeds[Deed.CREDITS]:5}"
        figures += f"{deeds[Deed.HEALING]:6}{deeds[Deed.WRECKS]:5}"
        lines.append(f"{literal(game.names[tank.seat][:10])}\t{figures}")
    for tank in sorted(game.tanks, key=lambda tank: tank.seat not in game.people):
        lines += ["", f"{{{literal(game.names[tank.seat])}, {tank.role}}}", *best_moments(tank)]
        if earned := earned_by(game, tank):
            lines.append(f"Earned: {', '.join(earned)}")
    return lines
