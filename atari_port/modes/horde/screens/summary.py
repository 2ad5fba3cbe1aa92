"""What is said when a mission is over, and what is remembered of it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated

from atari_port.files.records import Within
from atari_port.modes.horde.rules.actors import Deed
from atari_port.modes.horde.rules.figures import Difficulty
from atari_port.modes.horde.rules.game import HordeGame
from atari_port.modes.horde.rules.honours import best_moments, earned_by, grade
from atari_port.modes.horde.rules.mission_files import built_in_name
from atari_port.video import literal

Name = Annotated[str, Within(1, 24)]


@dataclass(frozen=True)
class Career:
    has_played: bool = False
    achievements: Annotated[tuple[Name, ...], Within(0, 200)] = ()
    # The hardest on which each built-in mission has been won.
    wins: Annotated[Mapping[Name, Difficulty], Within(0, 200)] = field(default_factory=dict)

    def after(self, game: HordeGame, seats: tuple[int, ...]) -> "Career":
        """Only the built-in missions count, as any other could be made easy."""
        name, wins = built_in_name(game.mission), dict(self.wins)
        earned = (one for seat in seats if name for one in earned_by(game, game.tanks[seat]))
        if seats and game.is_won and name:
            both = game.difficulty, wins.get(name, game.difficulty)
            wins[name] = max(both, key=list(Difficulty).index)
        has_played = self.has_played or bool(seats and game.hauls)
        return Career(has_played, tuple(dict.fromkeys((*self.achievements, *earned))), wins)


def summary(game: HordeGame) -> list[str]:
    waves = " ".join(grade([haul]) for haul in game.hauls)
    lines = [f"Waves beaten\t{len(game.hauls)} of {len(game.mission.waves)}"]
    if game.hauls:
        lines += [f"Grades\t{waves}", f"Final grade\t{grade(game.hauls)}, {game.score} credits"]
    lines += ["", "\tDamage Kills   $  Heal Lost"]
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
