"""A file's name may hold anything, and none of it may command the terminal."""

import csv
import io
import json
import sys

import pytest

from atari_port import Match
from atari_port.cli import main
from atari_port.cli.common import print_table
from atari_port.terminal import streams, warn

NAME = "\ré\x1b[2J\x9b\a\n\N{RIGHT-TO-LEFT OVERRIDE}"
SHOWN = r"\ré\x1b[2J\x9b\x07\n\u202e"
BOT = "import atari_port\nclass Idle(atari_port.Bot):\n    def take_turn(self, match): pass\n"

odd_files = pytest.mark.skipif(sys.platform == "win32", reason="no file can have such a name")


def test_any_print_is_safe(capsys):
    with streams.guarded():
        print(f"{NAME}: done")
        print(f"about {NAME}", file=sys.stderr)
    assert capsys.readouterr() == (f"{SHOWN}: done\n", f"about {SHOWN}\n")


def test_a_warning_is_safe_outside_a_command_too(capsys):
    warn(NAME)
    assert capsys.readouterr().err == f"scorch: {SHOWN}\n"


def test_a_progress_bar_can_still_redraw_itself(capsys):
    with streams.guarded():
        sys.stderr.write("\r 50%")
    assert capsys.readouterr().err == "\r 50%"


def test_a_table_keeps_its_columns(capsys):
    print_table(("Id", "Turns"), [("a\x1b", 7)])
    assert capsys.readouterr().out.splitlines() == ["Id     Turns", r"a\x1b      7"]


def test_a_usage_error_spells_them_out(capsys):
    with pytest.raises(SystemExit):
        main(["replays", NAME])
    usage, *_, error = capsys.readouterr().err.splitlines()
    assert usage.startswith("usage: scorch")
    assert error == f"scorch: error: unrecognized arguments: {SHOWN}"


def test_help_keeps_its_lines(capsys):
    with pytest.raises(SystemExit):
        main(["tournament", "--help"])
    assert "\n\noptions:\n  -h, --help" in capsys.readouterr().out


@odd_files
def test_a_success_message_spells_them_out(scorch):
    match = Match(["cyborg", "cyborg"], seed=1)
    match.advance()
    match.save_replay("game.scorch")
    outcome = scorch("export", "game.scorch", f"{NAME}.wav", "--turns", 1)
    assert outcome.out.startswith(f"{SHOWN}.wav: ")


@odd_files
def test_data_keeps_the_true_name_unless_it_goes_to_a_terminal(scorch, tmp_path, monkeypatch):
    bot = f"a{NAME}.py"
    (tmp_path / bot).write_text(BOT)
    words = "tournament", bot, "moron", "--seeds", 1
    assert json.loads(scorch(*words, "--json").out)["standings"][1]["entrant"] == bot
    assert list(csv.reader(io.StringIO(scorch(*words, "--csv").out)))[2][0] == bot
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    assert scorch(*words, "--csv").out.replace("\n", "").isprintable()
