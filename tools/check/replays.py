"""Verifies replays that are made from seeds, and says what they used."""

import argparse
from collections import Counter

from atari_port.content import ContentPack
from atari_port.core import ITEMS, Action
from atari_port.emulator.verify import verify
from atari_port.replay import Replay
from atari_port.replay.format import format_replay
from rom_tests.support import random_replays
from rom_tests.support.rig import run_tool, the_machine

_SHORT_GAME = 12  # turns


def _replay(number: int, content: ContentPack, plan: argparse.Namespace) -> Replay:
    if number < random_replays.TOURS and not plan.people:
        return random_replays.tour(number, content)
    turns = None if number >= plan.replays - plan.whole else _SHORT_GAME
    has_people = plan.people or number % 3 == 2
    return random_replays.random_game(plan.seed + number, content, has_people, turns)


def _run(plan: argparse.Namespace) -> bool:
    machine, totals, unused = the_machine(), Counter[str](), set(ITEMS)
    for number in range(plan.replays):
        content = machine.parts.pack_for(number)
        replay = _replay(number, content, plan)
        report = verify(machine, replay, content)
        actions = Counter(given.action for part in replay.stretches for given in part.commands)
        figures = {
            "with people": int(replay.setup.has_humans),
            "bought": actions[Action.BUY],
            "activated": actions[Action.ACTIVATE],
            "frames": len(report.digests),
            "still": sum(report.still),
            "differing": report.wrong_playfields + report.wrong_pictures,
            "with strays": report.strays,
            "left out": len(report.unlike),
            "bytes": len(format_replay(report.paced or replay)),
        }
        print(number, figures, flush=True)
        totals.update(figures)
        unused -= set(random_replays.items_used(replay, content))
    print("In all:", dict(totals))
    print("Never used by a person:", ", ".join(sorted(item.name for item in unused)) or "nothing")
    return not totals["differing"] + totals["left out"]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--replays", type=int, default=50)
    parser.add_argument("--whole", type=int, default=3, help="how many are played to the end")
    parser.add_argument("--people", action="store_true", help="random games with people only")
    parser.add_argument("--seed", type=int, default=1000, help="of the first")
    run_tool(parser, _run)
