"""What the second edition adds: crates, paces, single tables and coaching."""

from collections import Counter
from dataclasses import replace

import pytest

from atari_port.kit.rules.dice import Dice
from atari_port.modes.sums.mode import SUMS
from atari_port.modes.sums.rules.figures import TICKS_PER_SECOND, Pace, Size
from atari_port.modes.sums.rules.problems import make_problem
from atari_port.modes.sums.rules.setup import SumsOptions
from rom_tests.support.sums import answer, game_with, solve, wait
from tools.balance.sums_bots import Copier, Counting, Guesser, Person, play

FIGURES = SUMS.in_edition(2).rules.figures
SMALL_ADDITIONS = SumsOptions(subtract=False, multiply=False, size=Size.SMALL)
TWO_TIMES = SumsOptions(add=False, subtract=False, tables=(2,))


def marks(game):
    return [(str(problem), is_right) for problem, is_right in game.marks]


def texts(game):
    return [block.text for block in game.tower if not block.answered]


@pytest.mark.parametrize(("streak", "opened"), [(0, 1), (1, 2), (2, 2), (3, 3), (20, 6)])
def test_every_second_right_answer_in_a_row_opens_one_more_crate(streak, opened):
    game = game_with("7+5", *[""] * 6)
    game.streak = streak
    answer(game, 12)
    assert len(game.waiting) == opened


def test_a_slip_shuts_no_sum_and_is_free_but_each_further_one_drops_a_crate():
    game, heights = game_with("7+5", "1+1", ""), []
    for number in (11, 11, 11, 12, 0):
        answer(game, number)
        heights.append(game.height)
    assert (heights, texts(game)) == ([3, 4, 5, 4, 4], ["1+1", "", "", ""])


def test_guesses_that_take_no_time_still_fill_the_tower():
    game = game_with("7+5", "")
    answer(game, *[0] * 7)
    assert (game.height, game.verdict) == (8, None)
    answer(game, 0)
    assert game.verdict == (None, 0)


def test_three_wrong_answers_are_told_the_answer_of_the_sum_that_they_were_nearest_to():
    game = game_with("1+1", "7x8")
    answer(game, 54, 55)
    assert texts(game)[:2] == ["1+1", "7x8"]
    answer(game, 57)
    assert texts(game)[:2] == ["1+1", "7x8=56"]
    answer(game, 56, 2)
    assert marks(game) == [("7x8", False), ("1+1", True)]


def test_a_player_who_is_stuck_for_half_a_minute_is_told_the_lowest_answer():
    game = game_with("7x8", "1+1", pace=Pace.GENTLE)
    wait(game, 29 * TICKS_PER_SECOND)
    assert texts(game)[:2] == ["7x8", "1+1"]
    wait(game, TICKS_PER_SECOND)
    assert (texts(game)[:2], marks(game)) == (["7x8=56", "1+1"], [("7x8", False)])


def test_only_an_answer_that_shows_one_fact_to_be_known_is_marked_right():
    game = game_with("3x4", "7+5", "2x5", "5x2", "9x9", "1+1")
    answer(game, 12, 10, 80, 2)
    assert marks(game) == [("2x5", True), ("9x9", False)]


def test_a_missed_sum_comes_back_soon_but_not_at_once():
    game = game_with("17x3", "1+1", size=Size.SMALL)
    answer(game, 50, 51)
    assert solve(game, 8).index("17x3") in (2, 3)
    assert ("17x3", True) in marks(game)


def test_sums_to_practise_are_mixed_in_while_the_player_is_getting_them_right():
    game, practice = game_with(practice=("17x3", "90-45")), {"17x3", "90-45"}
    for _ in range(6):
        assert not practice & {*solve(game)}
        answer(game, 0)
    assert [text for text in solve(game, 30) if text in practice] == ["17x3", "90-45"]


def test_no_sum_comes_twice_running():
    game = game_with(subtract=False, multiply=False, size=Size.SMALL)
    sums = []
    for _ in range(60):
        sums += solve(game)
        answer(game, 0)
    assert not any(map(str.__eq__, sums, sums[1:]))


@pytest.mark.parametrize("size", [Size.SMALL, Size.HUGE])
def test_single_tables_give_all_of_their_facts_and_no_others(size):
    options, dice, made = replace(TWO_TIMES, size=size, tables=(7, 3)), Dice(1), []
    for _ in range(600):
        made.append(make_problem(FIGURES, dice, options, made[-2:]))
    facts = {(table, times) for table in (3, 7) for times in range(1, 13)}
    assert {(one.left, one.right) for one in made} == facts | {pair[::-1] for pair in facts}


def test_no_answer_of_small_sums_is_a_good_guess():
    dice, options = Dice(1), SumsOptions(add=False, multiply=False, size=Size.SMALL)
    answers = Counter(make_problem(FIGURES, dice, options, ()).answer for _ in range(900))
    assert len(answers) == 9
    assert max(answers.values()) < 130


@pytest.mark.parametrize(("seconds", "least", "most"), [(2, 2, 3), (15, 15, 20)])
def test_the_adaptive_pace_follows_the_player(seconds, least, most):
    game = game_with(pace=Pace.ADAPTIVE)
    solve(game, 15 if seconds == 2 else 7, seconds * TICKS_PER_SECOND)
    assert least < game.interval / TICKS_PER_SECOND < most


def test_copying_a_told_answer_does_not_slow_the_adaptive_pace():
    game = game_with(pace=Pace.ADAPTIVE)
    before = game.interval
    solve(game, ticks=31 * TICKS_PER_SECOND)
    assert game.interval == before


def test_one_hard_sum_does_not_bury_a_quick_player_at_the_adaptive_pace():
    game = game_with(pace=Pace.ADAPTIVE)
    solve(game, 20, TICKS_PER_SECOND)
    wait(game, 15 * TICKS_PER_SECOND)
    assert game.height < FIGURES.tower_height


@pytest.mark.parametrize("sums", [SMALL_ADDITIONS, TWO_TIMES], ids=["adding", "table"])
@pytest.mark.parametrize(
    "bot",
    [
        Guesser(Counting.ONE_TO_TEN, 0.5),
        Guesser(Counting.UP, 10),
        Guesser(Counting.REMEMBERING, 0, height=7, uses_free_guess=True),
        Copier(provokes=True),
    ],
    ids=["counting", "slowly", "patiently", "copying"],
)
def test_whoever_does_no_sums_is_overrun_within_three_minutes(bot, sums):
    games = (play(bot, replace(sums, pace=pace), 1, limit=180) for pace in Pace)
    assert max(game.seconds for game in games) < 180


@pytest.mark.parametrize(("seconds", "pace"), [(10, Pace.GENTLE), (20, Pace.ADAPTIVE)])
def test_a_slow_player_who_is_right_lasts_five_minutes(seconds, pace):
    assert play(Person(seconds), replace(TWO_TIMES, pace=pace), 1, limit=300).seconds == 300


def test_a_quick_player_is_not_kept_waiting_even_at_the_gentle_pace():
    game = play(Person(1.5), SumsOptions(pace=Pace.GENTLE), 1, limit=100)
    assert game.idle_share < 0.05
    assert game.first_speed_up
