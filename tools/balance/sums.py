"""How the computers do at Sums: `python -m tools.balance.sums [SEEDS [FIRST]]`."""

import sys
from statistics import median

from atari_port.audio import FRAME_RATE
from atari_port.content import built_in
from atari_port.kit.rules.contenders import Contender, Skill
from atari_port.modes.sums.mode import SUMS
from atari_port.modes.sums.rules.figures import TICK_FRAMES
from atari_port.modes.sums.rules.game import SumsGame
from atari_port.modes.sums.rules.setup import SumsSetup
from atari_port.session import Session


def _play(skill: Skill, seed: int) -> SumsGame:
    session = Session(SUMS, SumsSetup((Contender(skill),), seed), built_in(), checksums=False)
    session.run()
    return session.game


def main(seeds: int = 100, first: int = 1000) -> None:
    for skill in (Skill.MORON, Skill.CYBORG):
        games = [_play(skill, seed) for seed in range(first, first + seeds)]
        scores = [game.score for game in games]
        seconds = [game.ticks * TICK_FRAMES / FRAME_RATE for game in games]
        pace = sum(seconds) / sum(game.right + game.wrong for game in games)
        print(
            f"{skill.value}: scores {min(scores)} to {max(scores)}, median {median(scores):.0f}; "
            f"overrun after {min(seconds):.0f} to {max(seconds):.0f} s; an answer in {pace:.1f} s"
        )


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
