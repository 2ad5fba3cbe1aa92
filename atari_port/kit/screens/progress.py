"""Screens that keep a player's progress, and teach whoever has made none yet."""

from collections.abc import Callable, Container, Sequence
from typing import Generic

from atari_port.files.memory import Memory
from atari_port.kit.progress import P
from atari_port.kit.rules.contenders import Skill
from atari_port.kit.rules.game import F
from atari_port.kit.rules.orders import Order
from atari_port.kit.screens.main import FieldScreens
from atari_port.session.mode import S
from atari_port.ui.play.lesson import Lesson, Step
from atari_port.ui.play.live_game import LiveGame


class ProgressScreens(FieldScreens[S, F], Generic[S, F, P]):
    """Its `game_over` should call `record`."""

    progress_type: type[P]

    @property
    def memory(self) -> Memory[P]:
        return Memory(self.mode.name, self.progress_type, self.host.warn)

    def lesson(self, live: LiveGame[F]) -> Sequence[Step]:
        """The steps that a newcomer is taught in this game, once its stage is showing.

        A mode whose lesson has no fixed order overrides `teach` instead.
        """
        return ()

    def play(self, live: LiveGame[F]) -> None:
        super().play(live)
        if live.game.people and self.memory.read().needs_lesson:
            self.teach(live)

    def teach(self, live: LiveGame[F]) -> None:
        """From the first step, even if the lesson is under way."""
        services = self.host.services
        services[:] = (each for each in services if not isinstance(each, Lesson))
        if steps := self.lesson(live):
            services.append(Lesson(self.host, live.session, steps))

    def record(self, live: LiveGame[F]) -> P:
        """Add a game that is over to the progress of whoever played it at this window."""
        game, seats = live.game, self.seats_that_count(live)
        return self.memory.update(lambda known: known.after(game, seats) if seats else known)

    def seats_that_count(self, live: LiveGame[F]) -> tuple[int, ...]:
        game, session = live.game, live.session
        seats = tuple(seat for seat in game.people if seat in session.seats)
        if not self.progress_type.counts_takeovers:
            began = session.setup.players
            seats = tuple(seat for seat in seats if began[seat].level is Skill.HUMAN)
        return seats


def has_given(*verbs: str, seats: Container[int | None]) -> Callable[[Sequence[Order]], bool]:
    """For a step of a lesson: whether one of those seats has given such an order."""
    return lambda orders: any(one.verb in verbs and one.seat in seats for one in orders)
