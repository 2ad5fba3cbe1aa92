"""`scorch simulate`"""

import argparse
import json
from pathlib import Path
from typing import Any

from atari_port.cli.common import (
    Commands,
    add_command,
    add_content_arguments,
    chosen_content,
    print_table,
)
from atari_port.content import ContentPack
from atari_port.errors import ScorchError
from atari_port.files.storage import check_free
from atari_port.replay import replay_of, write_replay
from atari_port.session import Mode, Session, read_match
from atari_port.session.report import report_of


def register(commands: Commands) -> None:
    parser = add_command(commands, "simulate", "play computer-only matches with no window")
    parser.add_argument("matches", nargs="+", type=Path, metavar="MATCH.json")
    parser.add_argument("--json", action="store_true", help="print the turn log, a line an event")
    parser.add_argument("--record", type=Path, metavar="FILE", help="write the match's replay")
    parser.add_argument("--force", action="store_true", help="replace that file if it exists")
    add_content_arguments(parser)
    parser.set_defaults(run=_run)


def _run(arguments: argparse.Namespace) -> None:
    content = chosen_content(arguments)
    matches = [_read_computer_match(path, content) for path in arguments.matches]
    if arguments.record:
        if len(matches) > 1:
            raise ScorchError("--record takes one match at a time")
        check_free(arguments.record, arguments.force)
        recorded = Session(*matches[0], content)
        recorded.run()
        write_replay(replay_of(recorded), arguments.record)
    for number, (path, (mode, setup)) in enumerate(zip(arguments.matches, matches, strict=True)):
        session = Session(mode, setup, content, checksums=False)
        if arguments.json:
            label = {"match": str(path)} if len(matches) > 1 else {}
            for line in report_of(mode).log(session):
                print(json.dumps(line | label, separators=(",", ":")))
        else:
            session.run()
            about, heading, rows = report_of(mode).results(session)
            print(end="\n" if number else "")
            print(f"{path}: {about}, {content.name} content")
            print_table(heading, rows)


def _read_computer_match(path: Path, content: ContentPack) -> tuple[Mode[Any, Any], Any]:
    mode, setup = read_match(path)
    for seat in mode.start(setup, content).people:
        raise ScorchError(
            f"{path}: players[{seat + 1}].level: simulate needs a computer level, such as moron "
            "or cyborg; a human can play this match with `scorch play`"
        )
    return mode, setup
