import json
from collections import Counter

import numpy as np
import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule

from atari_port.content import built_in
from atari_port.kit.rules.contenders import Contender, Skill
from atari_port.kit.rules.dice import Dice
from atari_port.kit.rules.orders import TICK, Order
from atari_port.modes.sums.mode import SUMS
from atari_port.modes.sums.rules.figures import Operation, Size
from atari_port.modes.sums.rules.game import BOMB, CONFIRM, DELETE, DIGIT, Block, SumsGame
from atari_port.modes.sums.rules.problems import Problem, make_problem
from atari_port.modes.sums.rules.setup import SumsOptions, SumsSetup
from atari_port.replay import replay_of, session_of
from atari_port.session import Session

ADD, SUBTRACT, MULTIPLY = Operation
EDITION = SUMS.in_edition(1).rules
FIGURES = EDITION.figures
SETUP = SumsSetup((Contender(Skill.HUMAN),), seed=1)
TWELVE = {ADD: (7, 5), SUBTRACT: (20, 8), MULTIPLY: (3, 4)}


def game_with(*operations, points=0):
    game = SumsGame(EDITION, SETUP, built_in())
    game.points = points
    stack(game, *operations)
    return game


def stack(game, *operations):
    """Sums whose answer is 12."""
    problems = (Problem(TWELVE[one][0], one, TWELVE[one][1], 12) for one in operations)
    game.tower = tuple(Block(problem, 0) for problem in problems)


def answer(game, number):
    before = game.score
    for digit in str(number):
        game.apply(Order(DIGIT, 0, (int(digit),)))
    game.apply(Order(CONFIRM, 0))
    return game.score - before


def wait(game, ticks):
    for _ in range(ticks):
        game.apply(TICK)


@pytest.mark.parametrize(
    ("operations", "score"),
    [([ADD], 3), ([SUBTRACT], 6), ([MULTIPLY], 10), ([MULTIPLY, MULTIPLY, ADD, SUBTRACT], 116)],
)
def test_an_answer_clears_every_sum_that_has_it(operations, score):
    game = game_with(*operations)
    game.tower += (Block(other := Problem(1, ADD, 1, 2), 0),)
    assert (answer(game, 12), game.waiting, game.streak) == (score, [other], 1)


def test_ten_right_in_a_row_raise_the_multiplier_up_to_four():
    game, scores = game_with(), []
    for _ in range(55):
        stack(game, ADD)
        scores.append(answer(game, 12))
    assert scores == [3] * 10 + [6] * 10 + [9] * 10 + [12] * 25
    assert (answer(game, 13), game.multiplier) == (0, 1)


def test_every_thousand_points_the_sums_come_faster():
    intervals = [game_with(points=points).interval for points in (0, 999, 1000, 1999, 2000)]
    assert intervals[0] == intervals[1] > intervals[2] == intervals[3] > intervals[4]


def test_bombs_are_earned_saved_and_reset_the_multiplier():
    assert [game_with(points=points).bombs for points in (749, 750, 1499, 1500)] == [0, 1, 1, 2]
    assert not game_with(ADD, points=749).allows(Order(BOMB, 0))
    game = game_with(ADD, SUBTRACT, points=1500)
    game.streak = 25
    game.apply(Order(BOMB, 0))
    assert (game.waiting, game.bombs, game.multiplier, game.score) == ([], 1, 1, 1500)


def test_those_above_drop_down_while_typing_goes_on():
    game = game_with()
    wait(game, 150)
    lowest, upper = game.tower
    assert lowest.problem.answer != upper.problem.answer
    start = game.frame
    answer(game, lowest.problem.answer)
    game.apply(Order(DIGIT, 0, (4,)))
    assert (game.frame, game.typed) == (start, "4")
    wait(game, 20)
    assert game.tower == (upper._replace(top=lowest.top),)


def test_the_game_is_over_when_the_sums_reach_the_top():
    session = Session(SUMS, SETUP, built_in())
    session.run()
    assert session.game.verdict == (None, 0)
    assert len(session.game.waiting) == FIGURES.tower_height


@pytest.mark.parametrize("size", Size)
@pytest.mark.parametrize("wanted", [(True, False, False), (False, True, True), (True, True, True)])
def test_sums_are_right_whole_and_of_the_chosen_kind(size, wanted):
    options, dice, numbers = SumsOptions(*wanted, size), Dice(1), FIGURES.sizes[size]
    made = []
    for _ in range(300):
        made.append(problem := make_problem(FIGURES, dice, options, made[-3:]))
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


def test_waiting_for_a_combination_is_a_gamble():
    dice, lucky = Dice(1), 0
    for _ in range(400):
        tower = []
        for _ in range(4):
            tower.append(make_problem(FIGURES, dice, SumsOptions(), tower))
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


def test_a_match_with_no_operation_is_refused(scorch, tmp_path):
    options = dict.fromkeys(("add", "subtract", "multiply"), False)
    match = {"mode": "sums", "options": options, "players": [{"level": "moron"}]}
    (tmp_path / "m.json").write_text(json.dumps(match))
    assert "options: one of add, subtract and multiply" in scorch("simulate", "m.json").refusal


class AnyOrders(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.session = Session(SUMS, SETUP, built_in())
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
            for digit in str(problem.answer):
                self.give(Order(DIGIT, 0, (int(digit),)))
            self.give(Order(CONFIRM, 0))

    @invariant()
    def is_sound(self):
        game = self.session.game
        assert game.score >= self.best
        self.best = game.score
        assert game.bombs >= 0
        assert (np.diff([block.top for block in game.tower]) <= -20).all()
        assert np.array_equal(self.screen.data, game.screen.data)

    def teardown(self):
        again = session_of(replay_of(self.session), built_in())
        assert again.game.checksum() == self.session.game.checksum()


TestAnyOrders = AnyOrders.TestCase
TestAnyOrders.settings = settings(max_examples=15, stateful_step_count=25)
