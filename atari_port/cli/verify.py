"""`scorch verify`. The work is done by tools/verify, which only a source checkout has."""

import argparse
import sys
from pathlib import Path

from atari_port.cli.common import Commands, add_command
from atari_port.cli.replays import add_replay_argument
from atari_port.errors import ScorchError, warn
from atari_port.replay import read_replay
from atari_port.replay.shelf import find_replay

_CHECKOUT = Path(__file__).parents[2]


def register(commands: Commands) -> None:
    parser = add_command(commands, "verify", "compare a recorded game with the emulator's frames")
    add_replay_argument(parser)
    parser.add_argument(
        "--store-pace",
        action="store_true",
        help="if nothing differs, add the emulator's timing to the replay",
    )
    parser.epilog = (
        "It needs the emulator rig, whose files SCORCH_XEX, SCORCH_LABELS and LIBATARI800 name "
        "(see docs/rig.md)."
    )
    parser.set_defaults(run=_run)


def _run(arguments: argparse.Namespace) -> None:
    path = find_replay(arguments.replay)
    replay = read_replay(path)
    if not (_CHECKOUT / "atari_port" / "emulator" / "bus.c").is_file():
        raise ScorchError(
            "verify needs the emulator rig, which an installed Scorch does not have: run it from "
            "a source checkout, as docs/rig.md there describes"
        )
    sys.path.insert(0, str(_CHECKOUT))
    from atari_port.emulator.verify import command

    if replay.cut_short:
        warn(f"{path}: is cut short, and is verified as far as it goes")
    command.run(replay, path, arguments.store_pace)
