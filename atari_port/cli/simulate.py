"""`scorch simulate`"""

import argparse
import json
from pathlib import Path

from atari_port.cli.common import (
    Commands,
    add_command,
    add_content_arguments,
    chosen_content,
    print_table,
)
from atari_port.content import ContentPack
from atari_port.core import CONTINUE, Game, Level, Phase, Setup
from atari_port.core.setup_json import read_match
from atari_port.errors import ScorchError
from atari_port.files.storage import check_free
from atari_port.modes.classic import turn_log
from atari_port.replay import Recorder, write_replay


def register(commands: Commands) -> None:
    parser = add_command(commands, "simulate", "play computer-only matches with no window")
    parser.add_argument("matches", nargs="+", type=Path, metavar="MATCH.json")
    parser.add_argument("--json", action="store_true", help="print the turn log, a line an event")
    parser.add_argument("--record", type=Path, metavar="FILE", help="write the match's replay")
    parser.add_argument("--force", action="store_true", help="replace that file if it exists")
    add_content_arguments(parser)
    parser.set_defaults(run=_run)


def _run(arguments: argparse.Namespace) -> None:
    setups = [_read_computer_match(path) for path in arguments.matches]
    content = chosen_content(arguments)
    if arguments.record:
        if len(setups) > 1:
            raise ScorchError("--record takes one match at a time")
        check_free(arguments.record, arguments.force)
        _record(setups[0], content, arguments.record)
    for number, (path, setup) in enumerate(zip(arguments.matches, setups, strict=True)):
        if arguments.json:
            label = {"match": str(path)} if len(setups) > 1 else {}
            for line in turn_log.play(Game(setup, content)):
                print(json.dumps(line | label, separators=(",", ":")))
        else:
            print(end="\n" if number else "")
            _print_results(path, setup, content)


def _read_computer_match(path: Path) -> Setup:
    setup = read_match(path)
    for number, player in enumerate(setup.players, start=1):
        if player.level is Level.HUMAN:
            raise ScorchError(
                f"{path}: players[{number}].level: simulate needs a computer level, moron to "
                "unknown; a human can play this match with `scorch play`"
            )
    return setup


def _record(setup: Setup, content: ContentPack, path: Path) -> None:
    recorder = Recorder(setup, content)
    while recorder.game.phase is not Phase.GAME_OVER:
        recorder.apply(CONTINUE)
    write_replay(recorder.replay, path)


def _print_results(path: Path, setup: Setup, content: ContentPack) -> None:
    game = Game(setup, content)
    while game.phase is not Phase.GAME_OVER:
        game.apply(CONTINUE)
    print(f"{path}: seed {setup.seed}, {setup.options.rounds} rounds, {content.name} content")
    levels = {seat: player.level.name.lower() for seat, player in enumerate(setup.players)}
    print_table(
        ("Place", "Name", "Level", "Points", "Hits", "Earned"),
        [
            (place, side.name, levels.get(side.number, "team"), side.points, side.hits, side.earned)
            for place, side in enumerate(game.ranking, start=1)
        ],
    )
