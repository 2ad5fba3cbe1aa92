"""Measures the campaign's balance: `python -m tools.balance.campaign`. See docs/campaign.md."""

import argparse
from collections import Counter
from statistics import median

from atari_port.content import built_in
from atari_port.files.json_input import Field
from atari_port.kit.rules.contenders import Skill
from atari_port.modes.campaign.computer import quartermaster
from atari_port.modes.campaign.mode import CAMPAIGN
from atari_port.modes.campaign.rules import trade
from atari_port.modes.campaign.rules.battle import Battle
from atari_port.modes.campaign.rules.setup import Player, Setup
from atari_port.modes.campaign.rules.spoils import spoils
from atari_port.plans.shipped import built_in_arsenal, built_in_maps
from atari_port.session import Session

MOST_BATTLES = 60  # of one climb
FIRST_BATTLES = 5
EDGE = 1.2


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


def climb(seed: int) -> None:
    """It takes on the highest squad that it may, of those which the ladder calls weaker."""
    arsenal, rungs = built_in_arsenal(), CAMPAIGN.rules.ladder.rungs
    squad, wanted = trade.new_squad(CAMPAIGN.rules, "Climbers"), []
    story: list[str] = []
    while squad.rung < len(rungs) and len(story) < MOST_BATTLES:
        squad = quartermaster.go_shopping(CAMPAIGN.rules, squad, arsenal)
        numbers = range(len(squad.tanks))
        wanted.append(
            sum(
                1
                for n in numbers
                for _ in quartermaster.upgrades(CAMPAIGN.rules, squad, arsenal, n)
            )
        )
        ours = quartermaster.might(squad, arsenal)
        theirs = [quartermaster.might(rung.squad, arsenal) for rung in rungs[: squad.rung + 1]]
        number = max((n for n, might in enumerate(theirs, 1) if ours >= EDGE * might), default=1)
        players = Player(Skill.CYBORG, squad=squad), CAMPAIGN.rules.ladder.rival(number)
        plan = built_in_maps()[rungs[number - 1].map]
        battle = fight(Setup(seed * MOST_BATTLES + len(story), players, plan, arsenal))
        squad = spoils(battle, 0).squad
        story.append(f"{number}{ {0: '', 1: 'L', None: 'D'}[winner(battle)] }")
    print(
        f"seed {seed}: rung {squad.rung} after {len(story)} battles ({' '.join(story)}); at least "
        f"{min(wanted[: FIRST_BATTLES + 1])} upgrades left to buy through the first {FIRST_BATTLES}"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--first", type=int, default=1000, help="the first seed")
    parser.add_argument("--seeds", type=int, default=200)
    parser.add_argument("--climbs", type=int, default=10)
    arguments = parser.parse_args()
    if arguments.seeds:
        duels(range(arguments.first, arguments.first + arguments.seeds))
    for seed in range(arguments.first, arguments.first + arguments.climbs):
        climb(seed)


if __name__ == "__main__":
    main()
