from dataclasses import replace

import pytest

from atari_port.content import built_in
from atari_port.core import Action, Command, Level, Options, Phase, Player, Setup
from atari_port.kit.rules.orders import STOP, Order
from atari_port.modes.campaign.mode import CAMPAIGN
from atari_port.modes.classic.mode import CLASSIC
from atari_port.session import Session
from atari_port.session.report import report_of
from rom_tests.support.campaign import field, tank
from rom_tests.support.mode_games import computer_game


def placings(session):
    return list(report_of(session.mode).placings(session.game))


def classic(count, seed=1, **options):
    players = (Player(Level.CYBORG),) * count
    return Session(CLASSIC, Setup(seed, Options(**options), players), built_in())


def test_a_classic_game_places_its_players_as_its_own_ranking_does():
    session = classic(4, rounds=10)
    session.run()
    by_rank = [placings(session)[side.number] for side in session.game.ranking]
    assert by_rank == [(True, 3), (False, 2), (False, 1), (False, 0)]


@pytest.mark.parametrize(("seed", "winners"), [(1, 1), (2, 0)])
def test_each_of_a_winning_team_beats_all_of_the_other(seed, winners):
    session = classic(4, seed, rounds=1, teams=True)
    session.run()
    points = [sum(side.points for side in session.game.sides[team::2]) for team in (0, 1)]
    assert points[winners] > points[1 - winners]
    won = (True, 2)
    assert placings(session) == [won if seat % 2 == winners else (False, 0) for seat in range(4)]


@pytest.mark.parametrize(
    ("scores", "expected"),
    [
        ([(2, 1), (2, 1), (0, 5)], [(True, 1), (True, 1), (False, 0)]),
        ([(2, 1), (2, 2), (0, 5)], [(False, 1), (True, 2), (False, 0)]),
        ([(1, 1)] * 3, [(False, 0)] * 3),
    ],
)
def test_ties_go_to_hits_and_those_still_level_share_a_place(scores, expected):
    session = classic(3, rounds=1)
    session.run()
    for score, (points, hits) in zip(session.game.native.ranked, scores, strict=False):
        score.points, score.hits, score.earned = points, hits, 0
    assert placings(session) == expected


@pytest.mark.parametrize("rounds_played", [0, 1])
def test_a_classic_game_that_is_ended_early_counts_by_its_finished_rounds(rounds_played):
    session = classic(3, rounds=10)
    for game in session.steps():
        has_given_points = sum(tank.energy > 0 for tank in game.tanks) == 2
        if game.round > rounds_played and game.phase is Phase.TURN and has_given_points:
            break
    leader = session.game.ranking[0].number
    session.give(Command(Action.END_GAME))
    if rounds_played:
        assert placings(session)[leader] == (True, 2)
    else:
        assert placings(session) == []


@pytest.mark.parametrize(
    ("order", "expected"),
    [(Order("yield", 0), [(False, 0), (True, 1)]), (STOP, [(False, 0), (False, 0)])],
)
def test_a_campaign_battle_has_a_winner_or_is_drawn(order, expected):
    session = Session(CAMPAIGN, field({5: tank()}, {20: tank()}), built_in())
    session.give(order)
    assert placings(session) == expected


@pytest.mark.parametrize("is_won", [True, False])
def test_all_of_a_horde_win_or_lose_together(is_won):
    usual = computer_game("horde")
    mission, ally = usual.game.mission, usual.setup.players[0]
    options = replace(usual.setup.options, map=replace(mission, waves=mission.waves[:1]))
    session = Session(
        usual.mode, replace(usual.setup, players=(ally,) * 4, options=options), built_in()
    )
    session.run() if is_won else session.give(STOP)
    assert placings(session) == [(is_won, 0)] * 4


@pytest.mark.parametrize("name", ["sums", "siege"])
def test_a_game_for_one_does_not_count(name):
    session = computer_game(name)
    session.give(STOP)
    assert placings(session) == []
