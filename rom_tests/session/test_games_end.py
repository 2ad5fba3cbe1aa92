"""Left to its computers, a game of any mode ends, however little they can do."""

import json
from itertools import islice
from pathlib import Path

import pytest

from atari_port.content import built_in
from atari_port.files.json_input import Field
from atari_port.kit.rules.orders import STOP, TICK
from atari_port.modes.siege.computer.headway import PATIENCE_TICKS
from atari_port.replay import replay_of
from atari_port.replay.rerun import session_of
from atari_port.session import Session
from atari_port.session.match_file import match_from_json
from atari_port.session.modes import MODES

ENDLESS_SIEGE = Path(__file__).with_name("awkward") / "endless-siege.json"
CLIFFS = {"name": "Cliffs", "heights": [20 if x // 40 % 2 else 200 for x in range(320)]}
UNARMED = {"name": "Unarmed", "tanks": [{"name": "Bare"}]}
AWKWARD = {
    "classic": {"options": {"rounds": 1, "seppuku": "nevr"}, "map": CLIFFS},
    "campaign": {"options": {"turns": 400}, "map": CLIFFS},
    "horde": {
        "options": {
            "map": {"name": "Sniper", "map": CLIFFS, "waves": [{"robots": [{"kind": "sniper"}]}]}
        }
    },
    "siege": {"options": json.loads(ENDLESS_SIEGE.read_text())["options"], "seed": 700079},
    "sums": {"options": {"size": "small", "add": False, "subtract": False}},
}
SEATS = {"classic": [{}, {}], "campaign": [{"squad": UNARMED}] * 2}


def played(name, level, commands=30_000, **more):
    players = [{"level": level, **seat} for seat in SEATS.get(name, [{}])]
    match = {"mode": name, "seed": 1, "players": players, **AWKWARD[name], **more}
    session = Session(*match_from_json(Field(match, name)), built_in())
    for _ in islice(session.steps(), commands):
        pass
    return session


@pytest.mark.parametrize("level", ["moron", "cyborg"])
@pytest.mark.parametrize("name", MODES)
def test_an_awkward_game_ends(name, level):
    assert played(name, level).game.over


def test_a_stalled_siege_is_given_up_by_an_order_and_not_by_a_rule():
    session = played("siege", "cyborg", edition=1)  # whose defences mend themselves
    *before, last_word, _ = session.commands_since()
    assert (last_word, session.game.verdict.winner) == (STOP, None)

    stored = Session(session.mode, session.setup, built_in())
    stored.give(*before, *[TICK] * PATIENCE_TICKS)
    assert not session_of(replay_of(stored), built_in()).game.verdict
