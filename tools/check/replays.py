"""Verifies replays that are made from seeds, and says what they used."""

import argparse
from collections import Counter

from atari_port.content import ContentPack
from atari_port.core import ITEMS
from atari_port.emulator.verify import verify
from atari_port.replay import Replay
from atari_port.replay.format import format_replay
from rom_tests.support import random_replays
from rom_tests.support.rig import run_tool, the_machine

_SHORT_GAME = 12  # turns
_FIRST_SEED = 1000


def _replay(number: int, content: ContentPack, whole: bool) -> Replay:
    if number < random_replays.TOURS:
        return random_replays.tour(number, content)
    turns = None if whole else _SHORT_GAME
    return random_replays.random_game(_FIRST_SEED + number, content, number % 3 == 2, turns)


def _run(count: int, whole: int) -> bool:
    machine, totals, unused = the_machine(), Counter[str](), set(ITEMS)
    for number in range(count):
        content = machine.parts.pack_for(number)
        replay = _replay(number, content, whole=number >= count - whole)
        report = verify(machine, replay, content)
        figures = {
            "with people": int(replay.setup.has_humans),
            "frames": len(report.digests),
            "still": sum(report.still),
            "differing": report.wrong_playfields + report.wrong_pictures,
            **report.left_out,
            "bytes": len(format_replay(report.paced or replay)),
        }
        print(number, figures, flush=True)
        totals.update(figures)
        unused -= set(random_replays.items_used(replay, content))
    print("In all:", dict(totals))
    print("Never used by a person:", ", ".join(sorted(item.name for item in unused)) or "nothing")
    return not totals["differing"] + totals["unexplained"]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--replays", type=int, default=50)
    parser.add_argument("--whole", type=int, default=3, help="how many are played to the end")
    run_tool(parser, lambda arguments: _run(arguments.replays, arguments.whole))
