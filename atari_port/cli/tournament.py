"""`scorch tournament`"""

import argparse
import csv
import io
import json
import sys
from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import closing
from pathlib import Path

from atari_port.cli.common import (
    Commands,
    add_command,
    add_content_arguments,
    chosen_content,
    print_table,
)
from atari_port.core import Level
from atari_port.core.setup_json import MAX_SEED
from atari_port.errors import ScorchError
from atari_port.files.json_input import Field
from atari_port.library.bot_seat import DEFAULT_TIME_LIMIT, BotProcess
from atari_port.library.bot_worker import EXAMPLE
from atari_port.library.contests import contest_of
from atari_port.library.pool import MOST_JOBS
from atari_port.library.replay_folder import ReplayFolder
from atari_port.library.tournament import (
    Entrant,
    Result,
    Rules,
    Schedule,
    Standing,
    Tally,
    play_all,
)
from atari_port.session.modes import DEFAULT_MODE
from atari_port.terminal import printable
from atari_port.terminal.streams import check_output_is_read, print_data

_MOST_MATCHES = 1_000_000
_LONGEST_TIME_LIMIT = 86_400
_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")


def register(commands: Commands) -> None:
    parser = add_command(commands, "tournament", "play bots and computer levels over many seeds")
    parser.add_argument(
        "entrants",
        nargs="*",
        metavar="ENTRANT",
        help="a level (moron to unknown), `example`, or a bot as FILE.py[:Class] or MODULE:Class "
        "(default: every level)",
    )
    add = parser.add_argument
    add("--seeds", type=int, default=100, metavar="N", help="matches to a group (default: 100)")
    add("--first-seed", type=int, default=1, metavar="N", help="(default: 1)")
    add("--seats", type=int, default=2, metavar="N", help="players to a match (default: 2)")
    add("--mode", default=DEFAULT_MODE, help="one that has two sides (default: classic)")
    add("--fair", action="store_true", help="give the bots' copies other random numbers")
    add("--replays", type=Path, metavar="FOLDER", help="save a replay of every match there")
    add("--options", type=Path, metavar="FILE", help="JSON, as a match file's `options`")
    add("--jobs", type=int, metavar="N", help="processes (default: one to a core)")
    add(
        "--time-limit",
        type=float,
        default=DEFAULT_TIME_LIMIT,
        metavar="SECONDS",
        help=f"for a bot's turn (default: {DEFAULT_TIME_LIMIT:g})",
    )
    output = parser.add_mutually_exclusive_group()
    output.add_argument("--json", action="store_true", help="print the standings and every match")
    output.add_argument("--csv", action="store_true", help="print the standings as CSV")
    add_content_arguments(parser)
    parser.set_defaults(run=_run)


def _run(arguments: argparse.Namespace) -> None:
    from tqdm import tqdm  # slow to load, and the window does not need it

    contest = contest_of(Field(arguments.mode, "--mode"), arguments.options)
    levels = {level.name.lower(): level for level in contest.levels}
    entrants = _entrants(arguments.entrants or list(levels), levels)
    seats = Field(arguments.seats, "--seats").integer(2, min(len(entrants), contest.most_seats))
    count = Field(arguments.seeds, "--seeds").integer(1, _MOST_MATCHES)
    first = Field(arguments.first_seed, "--first-seed").integer(0, MAX_SEED - count + 1)
    if arguments.jobs is not None:
        Field(arguments.jobs, "--jobs").integer(1, MOST_JOBS)
    if not 0 < arguments.time_limit <= _LONGEST_TIME_LIMIT:
        raise ScorchError(
            f"--time-limit: must be above 0 and at most {_LONGEST_TIME_LIMIT} seconds"
        )
    content = chosen_content(arguments)
    for spec in {entrant.spec for entrant in entrants if entrant.spec}:
        BotProcess.loaded(spec, contest.bot_kind).close()
    replays = ReplayFolder(arguments.replays) if arguments.replays else None
    rules = Rules(contest, content, arguments.time_limit, arguments.fair, replays)

    schedule = Schedule(entrants, seats, range(first, first + count))
    tally, results = Tally(entrants), []
    with closing(play_all(schedule, rules, arguments.jobs, check_output_is_read)) as matches:
        for result in tqdm(
            matches, total=schedule.matches, unit="match", disable=None, leave=False
        ):
            tally.add(result)
            if arguments.json:
                results.append(result)
    for name, reason in tally.first_forfeits.items():
        print(f"{printable(name)} first forfeited at {reason}", file=sys.stderr)
    table = tally.standings()
    if arguments.json:
        _print_json(table, results)
    elif arguments.csv:
        _print_csv(table)
    else:
        _print_table(table)


def _entrants(words: Sequence[str], levels: Mapping[str, Level]) -> list[Entrant]:
    if len(words) < 2:
        raise ScorchError("a tournament needs at least 2 entrants")
    entrants, seen = [], Counter[str]()
    for word in words:
        if "." in word or ":" in word:
            entrant = Entrant(word, Level.HUMAN, word)
        else:
            name = Field(word, "entrant").choice({name: name for name in (*levels, EXAMPLE)})
            entrant = Entrant(name, levels.get(name, Level.HUMAN), name if name == EXAMPLE else "")
        seen[entrant.name] += 1
        copy = f" #{seen[entrant.name]}" if seen[entrant.name] > 1 else ""
        entrants.append(entrant._replace(name=entrant.name + copy))
    return entrants


def _print_table(table: Sequence[Standing]) -> None:
    print_table(
        ("Entrant", "Matches", "Wins", "Forfeits", "Win rate", "95% interval"),
        [
            (name, matches, wins, forfeits, f"{rate:8.1%}", f"{low:.1%} to {high:.1%}")
            for name, matches, wins, forfeits, rate, low, high in table
        ],
    )


def _print_csv(table: Sequence[Standing]) -> None:
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(Standing._fields)
    for name, *figures in table:
        # A spreadsheet would run such a name as a formula.
        writer.writerow([f"'{name}" if name.startswith(_FORMULA_STARTS) else name, *figures])
    print_data(text.getvalue())


def _print_json(table: Sequence[Standing], results: Sequence[Result]) -> None:
    matches = [
        {
            "seed": pairing.seed,
            "seats": [entrant.name for entrant in pairing.entrants],
            "winner": winner,
            "forfeits": forfeits,
            **({"replay": replay} if replay else {}),
        }
        for pairing, winner, forfeits, replay in results
    ]
    rows = [row._asdict() for row in table]
    print(json.dumps({"version": 1, "standings": rows, "matches": matches}))
