import json
from collections import Counter
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule

from atari_port.content import built_in
from atari_port.kit.rules.contenders import Contender, Skill
from atari_port.kit.rules.dice import Dice
from atari_port.kit.rules.orders import Order
from atari_port.modes.sums.computer.players import answering
from atari_port.modes.sums.mode import SUMS
from atari_port.modes.sums.rules.figures import Operation, Pace, Size
from atari_port.modes.sums.rules.game import BOMB, CONFIRM, DELETE, DIGIT
from atari_port.modes.sums.rules.problems import Problem, make_problem
from atari_port.modes.sums.rules.setup import SumsOptions, SumsSetup
from atari_port.replay import replay_of, session_of
from atari_port.session import Session
from rom_tests.support.sums import answer, game_with, stack, wait

ADD, SUBTRACT, MULTIPLY = Operation
SETUP = SumsSetup((Contender(Skill.HUMAN),), seed=1)


@pytest.fixture(params=SUMS.editions)
def edition(request):
    return request.param


@pytest.fixture
def figures(edition):
    return SUMS.in_edition(edition).rules.figures


@pytest.mark.parametrize(
    ("sums", "score"),
    [(["7+5"], 3), (["20-8"], 6), (["3x4"], 10), (["3x4", "2x6", "7+5", "20-8"], 116)],
)
def test_an_answer_clears_every_sum_that_has_it(edition, sums, score):
    game = game_with("1+1", *sums, edition=edition)
    assert (answer(game, 12), game.waiting, game.streak) == (score, [Problem(1, ADD, 1, 2)], 1)


def test_ten_right_in_a_row_raise_the_multiplier_up_to_four(edition):
    game, scores = game_with(edition=edition), []
    for _ in range(55):
        stack(game, "7+5")
        scores.append(answer(game, 12))
    assert scores == [3] * 10 + [6] * 10 + [9] * 10 + [12] * 25
    assert (answer(game, 13, 13), game.multiplier) == (0, 1)


def test_every_thousand_points_the_sums_come_faster(edition, figures):
    for pace in figures.paces:
        game, intervals = game_with(edition=edition, pace=pace), []
        for game.points in (0, 999, 1000, 1999, 2000):
            intervals.append(game.interval)
        assert intervals[0] == intervals[1] > intervals[2] == intervals[3] > intervals[4]


def test_bombs_are_earned_saved_and_reset_the_multiplier(edition):
    game, bombs = game_with("7+5", "20-8", "", edition=edition), []
    assert not game.allows(Order(BOMB, 0))
    for game.points in (749, 750, 1499, 1500):
        bombs.append(game.bombs)
    assert bombs == [0, 1, 1, 2]
    game.streak = 25
    game.apply(Order(BOMB, 0))
    assert (game.height, game.bombs, game.multiplier, game.score) == (0, 1, 1, 1500)


def test_those_above_drop_down_while_typing_goes_on(edition):
    game = game_with("7+5", "1+1", edition=edition)
    (lowest, upper), start = game.tower, game.frame
    answer(game, 12)
    game.apply(Order(DIGIT, 0, (4,)))
    assert (game.frame, game.typed) == (start, "4")
    wait(game, 20)
    assert game.tower[0] == upper._replace(top=lowest.top)


def test_the_game_is_over_when_the_sums_reach_the_top(edition, figures):
    session = Session(SUMS.in_edition(edition), SETUP, built_in())
    session.run()
    assert session.game.verdict == (None, 0)
    assert session.game.height == figures.tower_height


@pytest.mark.parametrize("size", Size)
@pytest.mark.parametrize("wanted", [(True, False, False), (False, True, True), (True, True, True)])
def test_sums_are_right_whole_and_of_the_chosen_kind(figures, size, wanted):
    options, dice, numbers = SumsOptions(*wanted, size), Dice(1), figures.sizes[size]
    made = []
    for _ in range(300):
        made.append(problem := make_problem(figures, dice, options, made[-3:]))
        left, operation, right, result = problem
        assert (
            0 <= result == {ADD: left + right, SUBTRACT: left - right}.get(operation, left * right)
        )
        assert result <= 999
        if operation is MULTIPLY:
            assert max(left, right) <= numbers.tables
        else:
            assert max(left, right, result) <= numbers.largest
    assert {problem.operation for problem in made} == set(options.operations)


def test_waiting_for_a_combination_is_a_gamble(figures):
    dice, lucky = Dice(1), 0
    for _ in range(400):
        tower = []
        for _ in range(4):
            tower.append(make_problem(figures, dice, SumsOptions(), tower))
        lucky += max(Counter(problem.answer for problem in tower).values()) > 1
    assert 0.4 < lucky / 400 < 0.8


def test_cyborg_scores_far_above_moron_and_is_overrun(scorch, tmp_path):
    scores = {}
    for level in ("moron", "cyborg"):
        match = {"mode": "sums", "seed": 5, "players": [{"level": level}]}
        (tmp_path / "m.json").write_text(json.dumps(match))
        last = json.loads(scorch("simulate", "m.json", "--json").out.splitlines()[-1])
        scores[level] = last.pop("score")
        assert last == {"event": "end", "mode": "sums", "winner": None}
    assert scores["cyborg"] >= max(10 * scores["moron"], 1000)


@pytest.mark.parametrize(
    ("members", "refusal"),
    [
        (
            {"options": dict.fromkeys(("add", "subtract", "multiply"), False)},
            "options: one of add, subtract and multiply",
        ),
        ({"options": {"tables": [7], "multiply": False}}, "multiply must be true if there are"),
        ({"options": {"tables": [13]}}, "tables[1]: must be a whole number from 2 to 12"),
        ({"practice": ["7/8"]}, 'practice: "7/8" must be a sum such as'),
        ({"practice": ["3-8"]}, "with an answer from 1 to 999"),
        ({"practice": ["50x20"]}, "with an answer from 1 to 999"),
        ({"edition": 1, "options": {"pace": "gentle"}}, 'edition 1 of sums has no pace "gentle"'),
        ({"edition": 1, "options": {"tables": [7]}}, "has no single times tables"),
        ({"edition": 1, "practice": ["7x8"]}, "has no sums to practise"),
    ],
)
def test_a_match_that_cannot_be_played_is_refused(scorch, tmp_path, members, refusal):
    match = {"mode": "sums", "players": [{"level": "moron"}], **members}
    (tmp_path / "m.json").write_text(json.dumps(match))
    assert refusal in scorch("simulate", "m.json").refusal


def test_a_set_up_of_the_first_edition_is_written_with_no_new_member():
    written = SUMS.in_edition(1).write_setup(SETUP)
    assert set(written) == {"players", "seed", "options"}
    assert set(written["options"]) == {"add", "subtract", "multiply", "size"}


class AnyOrders(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        options = SumsOptions(size=Size.SMALL, pace=Pace.ADAPTIVE)
        setup = replace(SETUP, options=options, practice=("7x8", "2+2"))
        self.session = Session(SUMS, setup, built_in())
        self.screen, self.best = self.session.game.screen, 0

    def give(self, order):
        if order and self.session.game.allows(order):
            self.screen.play(self.session.show(order).events)

    @rule(
        verb=st.sampled_from([DIGIT, DELETE, CONFIRM, BOMB, "other"]),
        seat=st.integers(0, 1),
        values=st.lists(st.integers(-1, 10), max_size=2),
    )
    def order(self, verb, seat, values):
        self.give(Order(verb, seat, tuple(values)))

    @rule(ticks=st.integers(1, 60))
    def wait(self, ticks):
        for _ in range(ticks):
            self.give(self.session.game.unprompted)

    @rule()
    def answer(self):
        for problem in self.session.game.waiting[:1]:
            self.guess(problem.answer)

    @rule(number=st.integers(0, 12))
    def guess(self, number):
        for order in answering(number):
            self.give(order)

    @invariant()
    def is_sound(self):
        game = self.session.game
        assert game.score >= self.best
        self.best = game.score
        assert game.bombs >= 0
        assert bool(game.waiting) == bool(game.height)  # never only crates
        assert (np.diff([block.top for block in game.tower]) <= -20).all()
        assert np.array_equal(self.screen.data, game.screen.data)

    def teardown(self):
        again = session_of(replay_of(self.session), built_in())
        assert again.game.checksum() == self.session.game.checksum()


TestAnyOrders = AnyOrders.TestCase
TestAnyOrders.settings = settings(max_examples=15, stateful_step_count=25)
