"""Tournaments that are fair, that save their replays, and that play other modes."""

import json
import pickle

import pytest

from atari_port import Action, Command, Match, ModeMatch, Phase, ScorchError
from atari_port.library.bot_seat import vetted
from atari_port.library.fairness import VeiledSession

BOTS = """
from atari_port import Action, Bot, ModeBot

class Seer(Bot):
    'It forfeits as soon as it has foretold the next round by playing on in its copy.'
    foretold = None
    def shop(self, match):
        match.apply(Action.LEAVE); match.apply(Action.LEAVE)
        self.foretold = match.seed, [tank.x for tank in match.tanks]
    def take_turn(self, match):
        assert self.foretold[1] != [tank.x for tank in match.tanks], f"seed {self.foretold[0]}"
        match.fire(90, 0)

class Idle(ModeBot):
    def choose(self, match): return f"end{match.deciders[0]}"
class Stops(ModeBot):
    def choose(self, match): return "stop" if match.deciders == (0,) else None
"""


@pytest.fixture
def tournament(scorch, tmp_path, monkeypatch):
    (tmp_path / "bots.py").write_text(BOTS)
    (tmp_path / "rounds.json").write_text('{"rounds": 3}')
    (tmp_path / "turns.json").write_text('{"turns": 4}')
    monkeypatch.chdir(tmp_path)
    return lambda words: scorch("tournament", "--jobs", 1, "--json", *words.split())


def matches(done):
    return json.loads(done.out)["matches"]


def test_only_in_a_fair_tournament_can_a_bot_not_foretell(tournament):
    words = "bots.py:Seer moron --seeds 1 --first-seed 77 --options rounds.json"
    assert "seed 77" in matches(tournament(words))[0]["forfeits"]["bots.py:Seer"]
    assert matches(tournament(f"{words} --fair"))[0]["forfeits"] == {}


def test_a_veiled_copy_has_the_same_battle_and_other_luck():
    match = Match([{"level": "human", "inventory": {"Funky Bomb": 1}}] * 2, seed=5)
    while match.phase is not Phase.AIM:
        match.apply(Action.LEAVE if match.phase in (Phase.SHOP, Phase.EQUIP) else Action.CONTINUE)
    copy, again = (Match._of(VeiledSession(match._session)) for _ in range(2))
    assert (copy.tanks, copy.wind, copy.seed) == (match.tanks, match.wind, 0)
    real, tried, repeated = (
        each.try_shot(80, 200, "Funky Bomb").after.terrain.tolist() for each in (match, copy, again)
    )
    assert real != tried == repeated
    with pytest.raises(ScorchError, match="a fair copy"):
        pickle.dumps(copy.clone())


def test_a_veiled_copy_of_a_mode_has_other_dice():
    match = ModeMatch("campaign", ["human"] * 2, seed=5)
    copy = ModeMatch._of(VeiledSession(match._session))
    assert (copy.render() == match.render()).all()
    assert copy.seed == 0
    assert copy._game.dice.state != match._game.dice.state
    assert copy._game.field.digest != match._game.field.digest


def test_a_gift_that_only_the_copy_had_costs_no_forfeit():
    match = Match(["human", "moron"], seed=1)
    match.advance()
    commands = [Command(Action.LEAVE), Command(Action.ACTIVATE, 40)]
    assert vetted(match._game.copy(), commands, fair=False) == "may not give ACTIVATE"
    assert vetted(match._game.copy(), commands, fair=True) == [Command(Action.LEAVE)] * 2


def test_replays_show_the_same_matches_and_overwrite_nothing(tournament, tmp_path):
    words = "tosser moron --seeds 2 --options rounds.json"
    plain, first, second = (
        matches(tournament(words + more)) for more in ("", *[" --replays a/b"] * 2)
    )
    assert [match["replay"] for match in first + second] == [
        *("1-tosser-moron.scorch", "2-moron-tosser.scorch"),
        *("1-tosser-moron_2.scorch", "2-moron-tosser_2.scorch"),
    ]
    for match, unsaved in zip(first, plain, strict=True):
        best = Match.from_replay(tmp_path / "a/b" / match.pop("replay")).ranking[0]
        assert match == unsaved
        assert match["seats"][best.number] == match["winner"]


def test_a_mode_with_two_sides_is_played(tournament, tmp_path):
    [match] = matches(tournament("--mode campaign --seeds 1 --replays ."))
    assert (match["seats"], match["winner"]) == (["moron", "cyborg"], "cyborg")
    assert ModeMatch.from_replay(tmp_path / match["replay"]).winner == 1


def test_bots_play_a_mode_and_forfeit_it(tournament):
    words = "bots.py:Idle bots.py:Stops moron --seeds 2 --options turns.json --fair"
    played = matches(tournament(f"{words} --mode campaign"))
    faults = "may not give stop", "None is not a command"
    for match in played:
        seats = [seat for seat, name in enumerate(match["seats"]) if name == "bots.py:Stops"]
        for seat, reason in zip(seats, match["forfeits"].values(), strict=True):
            assert faults[seat] in reason
        assert match["winner"] not in match["forfeits"]
        assert bool(match["winner"]) == bool(match["forfeits"])  # four turns end in a draw


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("--mode sums", "--mode: sums does not have two sides; allowed: classic, campaign"),
        ("--mode campaign tosser moron", "allowed: moron, cyborg"),
        ("--mode campaign example moron", "derives from ModeBot and has choose"),
        ("--mode campaign --options rounds.json", 'rounds.json: options: "rounds" is not known'),
        ("--mode campaign moron moron moron --seats 3", "from 2 to 2"),
        ("--replays bots.py", "bots.py: cannot be made a folder"),
    ],
)
def test_a_mistake_gets_one_line(tournament, words, message):
    done = tournament(words)
    assert (done.out, done.err.count("\n")) == ("", 1)
    assert message in done.err
