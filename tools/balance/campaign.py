"""Measures the campaign's balance, for docs/balance.md."""

import argparse
from collections import Counter
from statistics import median

from atari_port.content import built_in
from atari_port.files.json_input import Field
from atari_port.modes.campaign.mode import CAMPAIGN
from atari_port.modes.campaign.rules.battle import Battle
from atari_port.modes.campaign.rules.setup import Setup
from atari_port.session import Session


def fight(setup: Setup) -> Battle:
    session = Session(CAMPAIGN, setup, built_in(), checksums=False)
    session.run()
    return session.game


def standard(seed: int, *levels: str) -> Battle:
    match = {"seed": seed, "players": [{"level": level} for level in levels]}
    return fight(CAMPAIGN.read_setup(Field(match, "balance")))


def winner(battle: Battle) -> int | None:
    return battle.verdict.winner if battle.verdict else None


def duels(seeds: range) -> None:
    seatings = (("cyborg", "moron"), ("moron", "cyborg"))
    wins = sum(winner(standard(seed, *seatings[seed % 2])) == seed % 2 for seed in seeds)
    print(f"cyborg beats moron in {wins} of {len(seeds)}")
    battles = [standard(seed, "cyborg", "cyborg") for seed in seeds]
    won = Counter(map(winner, battles))
    print(f"between cyborgs: seat 1 wins {won[0]}, seat 2 wins {won[1]}, {won[None]} draws")
    opener = sum(winner(b) == (b.side + b.turn + 1) % 2 for b in battles)
    print(f"the side that begins wins {opener}")
    turns = [battle.turn for battle in battles]
    print(f"turns: median {median(turns)}, from {min(turns)} to {max(turns)}")
    dealt = sum((Counter(battle.dealt) for battle in battles), Counter[str]())
    print("damage:", ", ".join(f"{kind} {n / dealt.total():.0%}" for kind, n in dealt.items()))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--first", type=int, default=2000, help="the first seed")
    parser.add_argument("--seeds", type=int, default=200)
    arguments = parser.parse_args()
    duels(range(arguments.first, arguments.first + arguments.seeds))


if __name__ == "__main__":
    main()
