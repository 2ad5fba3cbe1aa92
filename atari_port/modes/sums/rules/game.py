"""The rules of Sums."""

from collections.abc import Sequence
from typing import NamedTuple

from atari_port.audio import Effect, Tune
from atari_port.content import ContentPack
from atari_port.core import WIDTH, Conditions, Launch, Weapon
from atari_port.kit.rules.game import FieldGame
from atari_port.kit.rules.look import Look
from atari_port.kit.rules.orders import Order
from atari_port.modes.sums.rules import art
from atari_port.modes.sums.rules.edition import SumsEdition
from atari_port.modes.sums.rules.figures import TICK_FRAMES
from atari_port.modes.sums.rules.problems import Problem, make_problem
from atari_port.modes.sums.rules.scene import (
    BLOCK_HEIGHT,
    GROUND,
    SCENERY,
    TANK_FOOT,
    TANK_X,
    SumsNotes,
)
from atari_port.modes.sums.rules.setup import SumsSetup

DIGIT, DELETE, CONFIRM, BOMB = "d", "x", "ok", "bomb"
MAX_DIGITS = 3

_FALL = 6  # pixels in a tick
_CHECKPOINT_TICKS = 250
_NEWS_TICKS, _WRONG_TICKS = 40, 15


class Block(NamedTuple):
    problem: Problem
    top: int
    answered: int = 0  # the tick of its answer. It stays in the picture until the shell arrives.


class Clearance(NamedTuple):
    tick: int = -_NEWS_TICKS
    sums: int = 0
    points: int = 0


class SumsGame(FieldGame):
    """Nothing of it is changed in place, so the base class's copy is enough."""

    def __init__(self, edition: SumsEdition, setup: SumsSetup, content: ContentPack) -> None:
        super().__init__(content, setup.seed, setup.players)
        self.edition, self.options = edition, setup.options
        self.tower: tuple[Block, ...] = ()  # from the bottom up
        self.typed = ""
        self.points = self.streak = self.bombs_used = 0
        self.right = self.wrong = 0
        self.ticks = self.next_drop = 1
        self.last_clearance = Clearance()
        self._last_wrong = -_WRONG_TICKS, ""
        self.field.conditions = Conditions(fast_soil=True)
        self.field.paint_as(SCENERY)
        self.field.lay_out([_ground_at(x) for x in range(WIDTH)])

    @property
    def score(self) -> int:
        return self.points

    @property
    def multiplier(self) -> int:
        figures = self.edition.figures
        return min(1 + self.streak // figures.answers_per_multiplier, figures.highest_multiplier)

    @property
    def bombs(self) -> int:
        return self.points // self.edition.figures.points_per_bomb - self.bombs_used

    @property
    def speed(self) -> int:
        return 1 + self.points // self.edition.figures.points_per_speed

    @property
    def interval(self) -> int:
        """The ticks from one sum to the next."""
        figures, steps = self.edition.figures, self.speed - 1
        ticks: int = figures.first_interval * figures.interval_percent**steps // 100**steps
        return max(ticks, figures.shortest_interval)

    @property
    def waiting(self) -> list[Problem]:
        return [block.problem for block in self.tower if not block.answered]

    def look(self) -> Look:
        wrong_at, wrong_answer = self._last_wrong
        is_wrong = not self.typed and self.ticks - wrong_at < _WRONG_TICKS
        answered = [
            (block.top, self.ticks - block.answered) for block in self.tower if block.answered
        ]
        figures = self.edition.figures
        step = figures.answers_per_multiplier
        scene = SumsNotes(
            [
                (str(problem), top, bool(answered))
                for problem, top, answered in self.tower
                if not answered or self.ticks - answered < art.FLIGHT_TICKS
            ],
            wrong_answer if is_wrong else self.typed,
            is_wrong,
            self.points,
            self.multiplier,
            0 if self.multiplier == figures.highest_multiplier else step - self.streak % step,
            self.bombs,
            self._news(),
        )
        to_next_bomb = figures.points_per_bomb - self.points % figures.points_per_bomb
        status = (
            f"Player: {self.names[0]:14}Speed: {self.speed}",
            f"Right: {self.right:<15}Wrong: {self.wrong}",
            f"Next bomb in {to_next_bomb} points",
        )
        return Look(art.sprites(answered, self.bombs, not self.verdict), status, 0x74, scene.pack())

    def _news(self) -> list[str]:
        tick, sums, points = self.last_clearance
        if self.ticks - tick >= _NEWS_TICKS:
            return []
        if not points:
            return ["Boom!"]
        passed = self.points % self.edition.figures.points_per_speed < points
        remark = "Faster!" if passed else f"{sums} at once!" if sums > 1 else ""
        return [f"+{points}", remark]

    def _deciders(self) -> tuple[int, ...]:
        return (0,)

    def _ticks(self) -> bool:
        return True

    def _permits(self, order: Order) -> bool:
        match order.verb, order.values:
            case verb, (digit,) if verb == DIGIT:
                return 0 <= digit <= 9 and len(self.typed) < MAX_DIGITS
            case verb, () if verb in (DELETE, CONFIRM):
                return bool(self.typed)
            case verb, () if verb == BOMB:
                return bool(self.bombs and self.waiting)
        return False

    def _obey(self, order: Order) -> None:
        if order.seat is None:
            self._tick()
        elif order.verb == CONFIRM:
            self._confirm()
        elif order.verb == BOMB:
            self.bombs_used, self.streak = self.bombs_used + 1, 0
            self._clear(self.waiting, 0)
        else:
            self.typed = f"{self.typed}{order.values[0]}" if order.values else self.typed[:-1]
            self.field.sound(Effect.KEY_CLICK)

    def _state_numbers(self) -> Sequence[int]:
        blocks = (number for one in self.tower for number in (one.problem.answer, *one[1:]))
        counts = self.points, self.streak, self.bombs_used, self.ticks, self.next_drop
        return (*counts, int(f"1{self.typed}"), *blocks)

    def _confirm(self) -> None:
        typed, self.typed = self.typed, ""
        if solved := [problem for problem in self.waiting if problem.answer == int(typed)]:
            worth = sum(self.edition.figures.points[problem.operation] for problem in solved)
            self._clear(solved, worth * len(solved) * self.multiplier)
            self.streak, self.right = self.streak + 1, self.right + 1
        else:
            self.streak, self.wrong, self._last_wrong = 0, self.wrong + 1, (self.ticks, typed)
            self.field.sound(Effect.WHITE_FLAG)

    def _clear(self, problems: Sequence[Problem], points: int) -> None:
        self.tower = tuple(
            block._replace(answered=block.answered or self.ticks)
            if block.problem in problems
            else block
            for block in self.tower
        )
        self.points += points
        self.last_clearance = Clearance(self.ticks, len(problems), points)
        self.field.sound(Effect.SHOOT)

    def _tick(self) -> None:
        self.ticks += 1
        floor, tower = GROUND, []
        for block in self.tower:
            age = self.ticks - block.answered if block.answered else 0
            if age == art.FLIGHT_TICKS:
                self.field.sound(Effect.BOUNCE if self.last_clearance.sums > 1 else Effect.BLAST)
            if age < art.FLIGHT_TICKS + art.BURST_TICKS:
                floor = min(block.top + _FALL, floor - BLOCK_HEIGHT)
                tower.append(block if floor == block.top else block._replace(top=floor))
        self.tower = tuple(tower)
        if self._is_full():
            self._topple()
            return
        if self.ticks >= self.next_drop:
            problem = make_problem(self.edition.figures, self.dice, self.options, self.waiting)
            self.tower += (Block(problem, min(floor, 0) - BLOCK_HEIGHT),)
            self.next_drop = self.ticks + self.interval
        if self.ticks % _CHECKPOINT_TICKS == 0:
            self.checkpoint()
        self.show(TICK_FRAMES)

    def _is_full(self) -> bool:
        """A sum that has been answered saves the tower, even before the shell arrives."""
        pile = self.tower[: self.edition.figures.tower_height]
        return (
            len(pile) == self.edition.figures.tower_height
            and pile[-1].top == GROUND - len(pile) * BLOCK_HEIGHT
            and not any(block.answered for block in pile)
        )

    def _topple(self) -> None:
        self.field.sound(Tune.SILENCE)
        self.field.sound(Effect.SEPPUKU)
        self.show(frames=40)
        self.finish(None)
        self.show()
        self.field.set_off(Launch((TANK_X + 12, TANK_FOOT), weapon=Weapon.BABY_NUKE))


def _ground_at(x: int) -> int:
    """The tank's mound, and then a plain."""
    past_the_top = max(TANK_X - 6 - x, x - TANK_X - 30, 0)
    return min(TANK_FOOT + 1 + past_the_top * past_the_top // 40 + past_the_top // 4, GROUND)
