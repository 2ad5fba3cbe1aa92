"""One player's record: the facts that they know, their best scores and their latest games."""

import time
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Annotated, Self

from atari_port.files.records import Within
from atari_port.modes.sums.rules.figures import TICKS_PER_SECOND, Operation, Pace, Size
from atari_port.modes.sums.rules.game import SumsGame
from atari_port.modes.sums.rules.problems import Problem
from atari_port.modes.sums.rules.setup import SumsOptions, SumText
from atari_port.modes.sums.storage.facts import (
    MAX_OFF_THE_CHARTS,
    Grasp,
    after_game,
    charted,
    worth_keeping,
)
from atari_port.modes.sums.storage.progress import KEPT, Name

MAX_CHOICES, MAX_GAMES = 120, 30  # past which the one that was played longest ago is forgotten

_MAX_FACTS = len(charted(*Operation)) + MAX_OFF_THE_CHARTS
_Tally = Annotated[int, Within(0, 10**9)]


@dataclass(frozen=True)
class Bests:
    options: SumsOptions
    points: Annotated[tuple[_Tally, ...], Within(0, KEPT)]


@dataclass(frozen=True)
class Played:
    id: Annotated[int, Within(0, 2**32)]  # by which it is known when it is continued
    when: Annotated[int, Within(0, 2**34)]  # in seconds since 1970
    pace: Pace
    seconds: _Tally  # up to the last right answer
    right: _Tally
    wrong: _Tally
    points: _Tally
    marks: _Tally


@dataclass(frozen=True)
class Pupil:
    name: Name = ""
    options: SumsOptions = SumsOptions(pace=Pace.ADAPTIVE)  # noqa: RUF009 - it is frozen
    facts: Annotated[Mapping[SumText, Grasp], Within(0, _MAX_FACTS)] = field(default_factory=dict)
    bests: Annotated[tuple[Bests, ...], Within(0, MAX_CHOICES)] = ()
    games: Annotated[tuple[Played, ...], Within(0, MAX_GAMES)] = ()  # the latest last

    def __post_init__(self) -> None:
        if not self.name.isascii():
            raise ValueError("name: must be in the letters a-z, which the Atari's font has")
        for text in self.facts:
            if text != (fact := str(Problem.read(text).fact)):
                raise ValueError(f'facts: "{text}" must be written as "{fact}"')

    @property
    def needs_lesson(self) -> bool:
        return not any(game.right for game in self.games)

    def after(self, game: SumsGame, game_id: int) -> Self:
        """With a game as far as it has come. Only what is new since the last time is added."""
        marked = next((one.marks for one in self.games if one.id == game_id), 0)
        played = Played(
            game_id,
            int(time.time()),
            game.options.pace,
            game.last_clearance.tick // TICKS_PER_SECOND,
            game.right,
            game.wrong,
            game.score,
            len(game.marks),
        )
        games = (*(one for one in self.games if one.id != game_id), played)
        learnt = replace(self, facts=after_game(self.facts, game, marked), games=games[-MAX_GAMES:])
        return learnt.scoring(game.options, [game.score]) if game.verdict and game.score else learnt

    def scores(self, options: SumsOptions) -> tuple[int, ...]:
        """The best first."""
        return next((one.points for one in self.bests if one.options == _contest(options)), ())

    def scoring(self, options: SumsOptions, points: Iterable[int]) -> Self:
        best = tuple(sorted((*self.scores(options), *points), reverse=True)[:KEPT])
        others = (one for one in self.bests if one.options != _contest(options))
        return replace(self, bests=(*others, Bests(_contest(options), best))[-MAX_CHOICES:])

    def joined(self, other: Self) -> Self:
        """With a copy that was kept elsewhere. Of each fact, the copy that played last decides."""
        earlier, later = sorted((other, self), key=lambda one: [g.when for g in one.games[-1:]])
        by_id = {game.id: game for game in (*earlier.games, *later.games)}
        games = sorted(by_id.values(), key=lambda game: game.when)
        facts = worth_keeping({**earlier.facts, **later.facts})
        both = replace(self, facts=facts, games=tuple(games[-MAX_GAMES:]))
        for bests in other.bests:
            news = Counter(bests.points) - Counter(self.scores(bests.options))
            scored = both.scoring(bests.options, news.elements())
            both = both if scored.scores(bests.options) == both.scores(bests.options) else scored
        return both


def _contest(options: SumsOptions) -> SumsOptions:
    """Choices that play alike share their scores."""
    return replace(options, size=Size.MEDIUM) if options.has_only_tables else options
