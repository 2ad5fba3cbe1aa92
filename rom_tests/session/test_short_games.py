"""A game of 1, 3 or 5 rounds is the ten-round game, ended after that round's results."""

import json

import pytest

from atari_port import Action, Match, Phase, ScorchError
from atari_port.content import built_in
from atari_port.core import Command, Level, Options, Player, Setup
from atari_port.emulator.verify import verify
from atari_port.modes.classic.mode import CLASSIC
from atari_port.replay import replay_of
from atari_port.replay.saves import Save, last_game
from atari_port.replay.shelf import summaries
from atari_port.session import Session

WHITE_FLAG = Command(Action.ACTIVATE, 32)
PEOPLE = (Player(Level.HUMAN),) * 2


def play_to_results(session):
    """Every person gives up."""
    moves = {
        Phase.SHOP: Command(Action.LEAVE),
        Phase.EQUIP: Command(Action.LEAVE),
        Phase.INVENTORY: WHITE_FLAG,
    }
    while (game := session.game).phase is not Phase.RESULTS:
        aim = Action.FIRE if game.moving_tank.defence else Action.OPEN_INVENTORY
        session.give(game.unprompted or moves.get(game.phase, Command(aim)))


@pytest.mark.parametrize(("rounds", "teams"), [(1, False), (3, True), (5, False)])
def test_it_ends_where_the_long_game_stands_after_that_round(rounds, teams):
    short, long = (
        Match(["tosser"] * 4, seed=5, options={"rounds": length, "teams": teams})
        for length in (rounds, 10)
    )
    short.advance()
    while (long.round, long.phase) != (rounds, Phase.RESULTS):
        long.apply(Action.CONTINUE)
    assert (short.over, short.round, short.options["rounds"]) == (True, rounds, rounds)
    assert (short.ranking, short.tanks) == (long.ranking, long.tanks)
    assert (short.playfield == long.playfield).all()


def test_computers_hold_up_the_last_results_as_they_do_any_others():
    setup = Setup(1, Options(rounds=1), (Player(Level.CYBORG),) * 2)
    session = Session(CLASSIC, setup, built_in())
    play_to_results(session)
    timeline = session.show(session.next_command())
    assert session.game.over
    assert timeline.end - timeline.start >= 150


def test_it_is_continued_from_its_last_results_and_then_listed_as_over():
    save = Save(Session(CLASSIC, Setup(1, Options(rounds=1), PEOPLE), built_in()))
    play_to_results(save.session)
    save.write()
    assert summaries()[0].can_continue
    save = last_game(built_in())
    save.session.run()
    save.write()
    assert save.session.game.over
    assert not summaries()[0].can_continue
    assert last_game(built_in()) is None
    assert Match.from_replay(summaries()[0].path).over


def test_simulate_and_tournaments_play_it(scorch, tmp_path):
    match = {"seed": 1, "options": {"rounds": 1}, "players": [{"level": "cyborg"}] * 2}
    (tmp_path / "match.json").write_text(json.dumps(match))
    (tmp_path / "options.json").write_text('{"rounds": "3"}')
    assert "seed 1, 1 round," in scorch("simulate", "match.json").out
    flags = ("--seeds", "1", "--jobs", "1", "--options", "options.json", "--json")
    played = json.loads(scorch("tournament", "moron", "moron", *flags).out)
    twin = Match(["moron"] * 2, seed=1, options={"rounds": 3})
    twin.advance()
    [result] = played["matches"]
    assert result["winner"] == result["seats"][twin.ranking[0].number]


@pytest.mark.parametrize(
    "options", [{"rounds": 2}, {"rounds": True}, {"rounds": 30, "teams": True}]
)
def test_other_lengths_are_refused_with_those_that_there_are(options):
    with pytest.raises(ScorchError, match="1, 3, 5, 10"):
        Match(["moron"] * 4, options=options)


@pytest.mark.emulator
@pytest.mark.parametrize(
    ("players", "teams"), [(PEOPLE * 2, True), ((Player(Level.CYBORG),) * 2, False)]
)
def test_it_verifies(machine, players, teams):
    setup = Setup(3, Options(rounds=1, teams=teams, missiles="hare"), players)
    session = Session(CLASSIC, setup, built_in())
    play_to_results(session)
    session.run()
    report = verify(machine, replay_of(session), built_in())
    assert session.game.over
    assert report.paced
    assert report.playfields > 100
    assert not report.unlike
