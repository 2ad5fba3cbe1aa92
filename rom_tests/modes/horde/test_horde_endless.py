"""The generated waves, the seed of the day and the best scores."""

from datetime import date, timedelta

import pytest
from horde_field import steps

from atari_port.content import built_in
from atari_port.errors import ScorchError
from atari_port.files.json_input import Field
from atari_port.modes.horde.mode import HORDE
from atari_port.modes.horde.online import HordeOnline
from atari_port.modes.horde.rules.endless import generated_wave
from atari_port.modes.horde.rules.figures import Difficulty, Kind, Role
from atari_port.modes.horde.rules.roster import roster_of
from atari_port.modes.horde.rules.setup import day_of
from atari_port.modes.horde.rules.state import Haul
from atari_port.modes.horde.storage.bests import MOST_DAYS, Bests, Run
from atari_port.replay import replay_of, session_of
from atari_port.session import Session

FIGURES = HORDE.rules.figures.endless


def match(waves="endless", level="human", **more):
    options = {"waves": waves, **more.pop("options", {})}
    return Field({"players": [{"level": level}], "options": options, **more}, "the match")


def game_after(beaten, **how):
    game = HORDE.start(HORDE.read_setup(match(**how)), built_in())
    game.hauls = (Haul(300, 400),) * beaten
    return game


def test_waves_follow_from_the_seed_and_bring_every_kind_of_robot():
    waves = [generated_wave(FIGURES, seed, n) for seed in range(9) for n in range(1, 13)]
    assert generated_wave(FIGURES, 0, 1) == waves[0]
    assert len(set(waves)) > 100
    groups = [group for wave in waves for group in wave.robots]
    assert {group.kind for group in groups} == {*Role, Kind.JUGGERNAUT}
    assert all(any(getattr(one, name) for one in groups) for name in ("giant", "critical"))
    assert any(wave.support for wave in waves)


@pytest.mark.parametrize("seed", range(3))
def test_waves_grow_to_the_last_and_keep_within_a_missions_limits(seed):
    weights = []
    for number in range(1, FIGURES.waves + 1):
        wave = generated_wave(FIGURES, seed, number)
        roster = roster_of(HORDE.rules, wave, Difficulty.NIGHTMARE, 6)
        healths = [roster.figures(one.kind, one.giant).health for one in roster.recruits]
        assert (len(wave.robots) <= 8, max(healths) < 2**32) == (True, True)
        weights.append(sum(healths))
    assert weights[::10] == sorted(weights[::10])


def test_the_third_bomb_ends_a_run_even_of_people():
    game, lives = game_after(0, seed=1), []
    while not game.verdict:
        steps(game, 1)
        lives.append(game.lives)
    assert (sorted(set(lives)), game.verdict) == ([0, 1, 2, 3], (None, 0))


def test_a_run_of_computers_ends_and_its_replay_plays_the_same():
    options = {"difficulty": "nightmare"}
    setup = HORDE.read_setup(match(level="cyborg", seed=2, options=options))
    session = Session(HORDE, setup, built_in())
    session.run()
    game = session.game
    assert game.verdict.score == 1000 * len(game.hauls) + game.earnings > 0
    assert session_of(replay_of(session), built_in()).game.checksum() == game.checksum()


def test_the_day_settles_the_seed_the_map_and_the_difficulty():
    options = {"map": "quarry", "difficulty": "expert"}
    week = [HORDE.read_setup(match("daily", seed=20270101 + n, options=options)) for n in range(7)]
    assert len({setup.options.map for setup in week}) == 7
    assert {setup.options.difficulty for setup in week} == {Difficulty.NORMAL}
    first = date.today()
    setups = HORDE.read_setup(match("daily")), HordeOnline(HORDE).set_up(match("daily", seed=5))
    assert all(first <= day_of(setup.seed) <= date.today() for setup in setups)


@pytest.mark.parametrize(
    ("edition", "field", "message"),
    [
        (1, match(), "options.waves: edition 1 of Horde has no endless waves"),
        (2, match("daily", seed=20270230), "seed: must be a date such as 20270131"),
        (2, match("daily", seed=2**32 - 1), "seed: must be a date"),
    ],
)
def test_waves_that_cannot_be_played_are_refused(edition, field, message):
    with pytest.raises(ScorchError, match=message):
        HORDE.in_edition(edition).read_setup(field)


def test_the_best_run_is_kept_for_each_map_difficulty_and_day():
    games = game_after(3), game_after(2), game_after(1, waves="daily", seed=20270104)
    bests = Bests()
    for game in (*games, game_after(5, waves="mission"), game_after(9, options={"map": "Meadow"})):
        bests = bests.joined(Bests.of(game))
    assert bests == Bests(
        {"foothills": {"normal": Run(3900, 3, 1)}, "quarry": {"normal": Run(1300, 1, 1)}},
        {"2027-01-04": Run(1300, 1, 1)},
    )


def test_only_the_latest_days_are_kept():
    days = [str(date(2027, 1, 1) + timedelta(n)) for n in range(MOST_DAYS + 1)]
    full = Bests(best_by_day=dict.fromkeys(days[:-1], Run(9, 9, 1)))
    assert list(full.joined(Bests(best_by_day={days[-1]: Run(1, 1, 1)})).best_by_day) == days[1:]
