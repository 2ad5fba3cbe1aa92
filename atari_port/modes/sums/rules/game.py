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
from atari_port.modes.sums.rules.dealer import Dealer
from atari_port.modes.sums.rules.edition import SumsEdition
from atari_port.modes.sums.rules.figures import TICK_FRAMES, TICKS_PER_SECOND
from atari_port.modes.sums.rules.problems import MAX_DIGITS, Problem
from atari_port.modes.sums.rules.scene import SCENERY, TANK_FOOT, TANK_X, SumsNotes, ground_at
from atari_port.modes.sums.rules.setup import SumsSetup
from atari_port.modes.sums.rules.tower import Tower, fallen, reaches, with_block, with_crate

DIGIT, DELETE, CONFIRM, BOMB = "d", "x", "ok", "bomb"

_CHECKPOINT_TICKS = 250
_NEWS_TICKS, _WRONG_TICKS = 40, 15
_TOPPLE_FRAMES, _FLAG_FRAMES = 40, 75


class Clearance(NamedTuple):
    tick: int = 0
    sums: int = 0
    points: int = 0


class Mark(NamedTuple):
    """What an answer showed of the player's knowledge."""

    problem: Problem
    is_right: bool


class SumsGame(FieldGame):
    """Nothing of it is changed in place, so the base class's copy is enough."""

    def __init__(self, edition: SumsEdition, setup: SumsSetup, content: ContentPack) -> None:
        super().__init__(content, setup.seed, setup.players)
        self.edition, self.options = edition, setup.options
        self.tower: Tower = ()
        self.typed = ""
        self.points = self.streak = self.bombs_used = 0
        self.right = self.wrong = 0
        self.misses = 0  # in a row
        self.marks: tuple[Mark, ...] = ()
        self.ticks = self.next_drop = 1
        self.is_overrun = False
        self.last_clearance = Clearance()
        self._dealer = Dealer.for_game(edition.figures, setup)
        self._timing = edition.figures.paces[setup.options.pace]
        self._base_interval = self._timing.first_interval  # which only an adaptive pace changes
        self._last_wrong = -_WRONG_TICKS, ""
        self._news = -_NEWS_TICKS, "", ""
        self.field.conditions = Conditions(fast_soil=True)
        self.field.paint_as(SCENERY)
        self.field.lay_out([ground_at(x) for x in range(WIDTH)])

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
    def answers(self) -> int:
        return self.right + self.wrong

    @property
    def seconds(self) -> int:
        return self.ticks // TICKS_PER_SECOND

    @property
    def interval(self) -> int:
        """The ticks from one sum to the next."""
        figures, steps, minutes = self.edition.figures, self.speed - 1, self.seconds // 60
        share = self._timing.interval_percent**steps * figures.minute_percent**minutes
        ticks: int = self._base_interval * share // 100 ** (steps + minutes)
        return max(ticks, figures.shortest_interval)

    @property
    def waiting(self) -> list[Problem]:
        """The sums that can be answered, from the bottom up."""
        return [problem for block in self.tower if (problem := block.waiting)]

    @property
    def height(self) -> int:
        """Of the pile, in sums and crates, once all has fallen."""
        return sum(not block.answered for block in self.tower)

    @property
    def may_open(self) -> bool:
        """Whether one more sum may be open than there is."""
        crates = self.edition.figures.crates
        return not crates or len(self.waiting) <= self.streak // crates.answers_per_opening

    def look(self) -> Look:
        figures, (wrong_at, wrong_answer) = self.edition.figures, self._last_wrong
        is_wrong = not self.typed and self.ticks - wrong_at < _WRONG_TICKS
        step, (news_at, *news) = figures.answers_per_multiplier, self._news
        scene = SumsNotes(
            [
                (block.text, block.top, bool(block.answered))
                for block in self.tower
                if not block.answered or self.ticks - block.answered < art.FLIGHT_TICKS
            ],
            wrong_answer if is_wrong else self.typed,
            is_wrong,
            self.points,
            self.multiplier,
            0 if self.multiplier == figures.highest_multiplier else step - self.streak % step,
            self.bombs,
            news if self.ticks - news_at < _NEWS_TICKS else [],
            bool(self.verdict),
        )
        to_next_bomb = figures.points_per_bomb - self.points % figures.points_per_bomb
        status = (
            f"Player: {self.names[0]:14}Pace: {self.options.pace.value}",
            f"Right: {self.right:<15}Wrong: {self.wrong}",
            f"Next bomb in {to_next_bomb:<9}Speed: {self.speed}",
        )
        sprites = art.bombs(self.bombs)
        if not self.verdict:
            shots = [(one.top, self.ticks - one.answered) for one in self.tower if one.answered]
            sprites += art.firing(shots)
        elif figures.surrenders:
            sprites += art.surrendering()
        return Look(sprites, status, 0x74, scene.pack())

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
            typed, self.typed = self.typed, ""
            if any(problem.answer == int(typed) for problem in self.waiting):
                self._hit(int(typed))
            else:
                self._miss(typed)
        elif order.verb == BOMB:
            self.bombs_used, self.streak = self.bombs_used + 1, 0
            self._shoot([place for place, one in enumerate(self.tower) if not one.answered], 0)
            self._news = self.ticks, "", "Boom!"
        else:
            self.typed = f"{self.typed}{order.values[0]}" if order.values else self.typed[:-1]
            self.field.sound(Effect.KEY_CLICK)

    def _state_numbers(self) -> Sequence[int]:
        figures = self.edition.figures
        numbers = [self.points, self.streak, self.bombs_used, self.ticks, self.next_drop]
        numbers.append(int(f"1{self.typed}"))
        for block in self.tower:
            numbers += block.problem.answer if block.problem else 0, block.top, block.answered
        if figures.crates or figures.coaching or self._timing.adapting:
            numbers += self.misses, self.last_clearance.tick, self._base_interval, self._dealer.wait
            numbers += (problem.answer for problem in self._dealer.practice)
            numbers += (block.is_missed + block.is_told for block in self.tower)
        return numbers

    # Answers

    def _open_sums(self) -> dict[int, Problem]:
        """By their places in the tower."""
        return {place: one.waiting for place, one in enumerate(self.tower) if one.waiting}

    def _hit(self, answer: int) -> None:
        solved = {place: one for place, one in self._open_sums().items() if one.answer == answer}
        blocks, problems = [self.tower[place] for place in solved], list(solved.values())
        # A second try may be luck, and of different facts with one answer any may be the one known.
        is_sure = not self.misses and len({problem.fact for problem in problems}) == 1
        if is_sure and not any(block.is_missed for block in blocks):
            self.marks += (Mark(problems[0], is_right=True),)
        if (adapting := self._timing.adapting) and not any(block.is_told for block in blocks):
            taken = self._unanswered_ticks
            self._base_interval = adapting.after(self._base_interval, taken, self.height)

        speed, count = self.speed, len(problems)
        worth = sum(self.edition.figures.points[problem.operation] for problem in problems)
        self._shoot(list(solved), points := worth * count * self.multiplier)
        self.streak, self.right = self.streak + 1, self.right + 1
        remark = "Faster!" if self.speed > speed else f"{count} at once!" if count > 1 else ""
        self._news = self.ticks, f"+{points}", remark
        self._open_crates()

    def _miss(self, typed: str) -> None:
        figures = self.edition.figures
        self.streak, self.wrong, self.misses = 0, self.wrong + 1, self.misses + 1
        self._last_wrong, self._news = (self.ticks, typed), (self.ticks, "", "Try again")
        self.field.sound(Effect.BUMP)
        if sums := self._open_sums():
            nearest = min(sums, key=lambda place: abs(sums[place].answer - int(typed)))
            tells = bool(figures.coaching and self.misses >= figures.coaching.misses_to_tell)
            self._note_missed(nearest, tells)
        if figures.crates and self.misses > figures.crates.free_misses:
            if self.height >= figures.tower_height:
                self._topple()
            else:
                self.tower, self._news = with_crate(self.tower), (self.ticks, "", "Extra crate!")
                self._open_crates()
                self.field.sound(Effect.WHITE_FLAG)

    def _note_missed(self, place: int, tells: bool) -> None:
        block = self.tower[place]
        if block.problem and not block.is_missed:
            self.marks += (Mark(block.problem, is_right=False),)
        block = block._replace(is_missed=True, is_told=block.is_told or tells)
        self.tower = with_block(self.tower, place, block)

    def _shoot(self, places: Sequence[int], points: int) -> None:
        for place in places:
            block = self.tower[place]
            self.tower = with_block(self.tower, place, block._replace(answered=self.ticks))
            if block.problem and block.is_missed:
                self._dealer = self._dealer.bringing_back(block.problem)
        self.points, self.misses = self.points + points, 0
        self.last_clearance = Clearance(self.ticks, len(places), points)
        self.field.sound(Effect.SHOOT)

    # Time

    @property
    def _unanswered_ticks(self) -> int:
        return self.ticks - self.last_clearance.tick

    def _tick(self) -> None:
        figures = self.edition.figures
        self.ticks += 1
        if any(one.answered == self.ticks - art.FLIGHT_TICKS for one in self.tower if one.answered):
            self.field.sound(Effect.BOUNCE if self.last_clearance.sums > 1 else Effect.BLAST)
        self.tower = fallen(self.tower, self.ticks)
        if reaches(self.tower, figures.tower_height):
            self._topple()
            return
        if self.ticks >= self.next_drop or self.height < figures.fewest_blocks:
            self._drop()
        is_stuck = figures.coaching and self._unanswered_ticks == figures.coaching.ticks_to_tell
        if is_stuck and (sums := self._open_sums()):
            self._note_missed(min(sums), tells=True)
            self.field.sound(Effect.NEXT_PLAYER)
        if self.ticks % _CHECKPOINT_TICKS == 0:
            self.checkpoint()
        self.show(TICK_FRAMES)

    def _drop(self) -> None:
        if adapting := self._timing.adapting:
            # One hard sum must not bury a quick player. But only right answers can make the pace
            # slower than it began.
            eased = adapting.after(self._base_interval, self._unanswered_ticks, self.height)
            self._base_interval = max(self._base_interval, min(eased, self._timing.first_interval))
        self.tower, self.next_drop = with_crate(self.tower), self.ticks + self.interval
        self._open_crates()

    def _open_crates(self) -> None:
        for place, block in enumerate(self.tower):
            if not (block.problem or block.answered) and self.may_open:
                problem, self._dealer = self._dealer.deal(self.dice, self.waiting, self.streak)
                self.tower = with_block(self.tower, place, block._replace(problem=problem))

    def _topple(self) -> None:
        self.is_overrun = True
        self.field.sound(Tune.SILENCE)
        if self.edition.figures.surrenders:
            self.field.sound(Effect.WHITE_FLAG)
            self.finish(None)
            self.show(_FLAG_FRAMES)
        else:
            self.field.sound(Effect.SEPPUKU)
            self.show(_TOPPLE_FRAMES)
            self.finish(None)
            self.show()
            self.field.set_off(Launch((TANK_X + 12, TANK_FOOT), weapon=Weapon.BABY_NUKE))
