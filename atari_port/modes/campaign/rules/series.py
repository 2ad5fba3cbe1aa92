"""Two friends' series of battles, with squads that belong to it alone."""

import secrets
from dataclasses import dataclass, replace
from enum import Enum
from functools import cached_property
from typing import Annotated, NamedTuple, Self

from atari_port.errors import ScorchError
from atari_port.files.json_input import fold
from atari_port.files.records import Within
from atari_port.kit.rules.contenders import MAX_NAME, Contender, Skill
from atari_port.kit.rules.dice import Dice
from atari_port.modes.campaign.rules import audit, trade
from atari_port.modes.campaign.rules.battle import Battle
from atari_port.modes.campaign.rules.edition import EDITIONS, CampaignEdition
from atari_port.modes.campaign.rules.setup import SIDES, Player, Setup
from atari_port.modes.campaign.rules.spoils import Spoils, spoils
from atari_port.modes.campaign.rules.squad import Squad
from atari_port.modes.campaign.rules.tank import Tally, tally
from atari_port.plans.arsenals import ArsenalPlan

VERSION = 1  # of its file, and of what a room holds
MOST_WINS = 5
USUAL_WINS = 3

_BATTLES_A_WIN = 3  # after so many for each win that is needed, draws can drag it out no longer
_MARK = "series"
_ID_BITS = 48

Id = Annotated[int, Within(0, 2**_ID_BITS - 1)]
Name = Annotated[str, Within(1, MAX_NAME)]


class Result(Enum):
    FIRST = "first"
    SECOND = "second"
    DRAW = "draw"

    @classmethod
    def of(cls, winner: int | None) -> "Result":
        return cls.DRAW if winner is None else (cls.FIRST, cls.SECOND)[winner]

    @property
    def winner(self) -> int | None:
        return {Result.FIRST: 0, Result.SECOND: 1}.get(self)


@dataclass(frozen=True)
class Friend:
    issued: Squad  # as the budget or the last battle left it
    squad: Squad  # after its shopping


class Payout(NamedTuple):
    spoils: Spoils  # whose pay is the wage
    help: int


@dataclass(frozen=True)
class Series:
    id: Id  # which also seeds its battles
    edition: Annotated[int, Within(1, 9999)]
    goal: Annotated[int, Within(1, MOST_WINS)]  # wins
    budget: Tally
    friends: Annotated[tuple[Friend, ...], Within(len(SIDES), len(SIDES))]
    results: Annotated[tuple[Result, ...], Within(0, MOST_WINS * _BATTLES_A_WIN)] = ()
    given_up: Annotated[int, Within(0, 1)] | None = None  # by that side
    own_arsenal: ArsenalPlan | None = None
    game: Annotated[str, Within(0, 64)] = ""  # at one machine, the save of the battle that is on

    def __post_init__(self) -> None:
        if self.edition not in EDITIONS or not self.rules.series:
            raise ValueError(f"edition: this Scorch has no series in edition {self.edition}")
        if max(self.wins) > self.goal:
            raise ValueError(f"results: nobody can have more than the goal of {self.goal} wins")
        figures = self.rules.figures
        for name in self.names:
            Contender(Skill.HUMAN, name)  # which checks its letters
        friends = (Friend(f.issued.under(figures), f.squad.under(figures)) for f in self.friends)
        object.__setattr__(self, "friends", tuple(friends))

    @property
    def rules(self) -> CampaignEdition:
        return EDITIONS[self.edition]

    @property
    def arsenal(self) -> ArsenalPlan:
        return self.own_arsenal or self.rules.plans.arsenal

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(friend.issued.name for friend in self.friends)

    @property
    def wins(self) -> tuple[int, ...]:
        return tuple(self.results.count(Result.of(side)) for side in SIDES)

    @property
    def is_over(self) -> bool:
        is_drawn_out = len(self.results) >= self.goal * _BATTLES_A_WIN
        return self.given_up is not None or max(self.wins) >= self.goal or is_drawn_out

    @property
    def leader(self) -> int | None:
        """Once it is over, the winner."""
        if self.given_up is not None:
            return 1 - self.given_up
        first, second = self.wins
        return None if first == second else int(second > first)

    @property
    def score(self) -> str:
        return f"{self.names[0]} {self.wins[0]}-{self.wins[1]} {self.names[1]}"

    def shopped(self, side: int, squad: Squad) -> Self:
        """It is refused unless the shop could have made that squad of the one that was issued."""
        self._require_going_on()
        friend, squad = self.friends[side], squad.under(self.rules.figures)
        audit.check(self.rules, self.arsenal, friend.issued, squad)
        friends = list(self.friends)
        friends[side] = replace(friend, squad=squad)
        return replace(self, friends=tuple(friends))

    def giving_up(self, side: int) -> Self:
        self._require_going_on()
        return replace(self, given_up=side, game="")

    @cached_property
    def next_map(self) -> str:
        """None comes twice before all have come."""
        order = Dice(self.id, 1).sample(self.rules.plans.maps)
        return order[len(self.results) % len(order)]

    def battle(self) -> Setup:
        """The next one. Its seed is fixed, so that beginning it again draws no better lot."""
        self._require_going_on()
        players = []
        for friend in self.friends:
            if not friend.squad.fighters:
                raise ScorchError(f"{friend.squad.name} has no tank yet; try the quartermaster")
            squad = replace(friend.squad, away=self._mark)
            players.append(Player(Skill.HUMAN, friend.issued.name, squad=squad))
        seed = Dice(self.id, 2, len(self.results)).below(2**31)
        return Setup(seed, tuple(players), self.rules.plans.maps[self.next_map], self.arsenal)

    def after(self, battle: Battle) -> Self:
        """Any battle but the next one, fought to its end, changes nothing. So none counts twice."""
        is_next = battle.setup.players[0].squad.away == self._mark and not self.is_over
        if not (is_next and battle.verdict):
            return self
        squads = (payout.spoils.squad for payout in self.payouts(battle))
        return replace(
            self,
            friends=tuple(Friend(squad, squad) for squad in squads),
            results=(*self.results, Result.of(battle.verdict.winner)),
            game="",
        )

    def payouts(self, battle: Battle) -> list[Payout]:
        """Both get the wage. Help closes most of the loser's gap in worth, and never all of it."""
        figures, winner = self.rules.series, battle.verdict.winner if battle.verdict else None
        assert figures
        wage, results = self.budget * figures.wage // 100, [spoils(battle, side) for side in SIDES]
        purses = [player.squad.money + wage for player in battle.setup.players]
        worths = [
            self._worth(result._replace(squad=replace(result.squad, money=purse)))
            for result, purse in zip(results, purses, strict=True)
        ]
        payouts = []
        for side, result in enumerate(results):
            gap = max(worths[1 - side] - worths[side], 0) if winner == 1 - side else 0
            aid = gap * figures.help // 100
            squad = replace(result.squad, money=tally(purses[side] + aid))
            payouts.append(Payout(result._replace(squad=squad, pay=wage), aid))
        return payouts

    def _worth(self, result: Spoils) -> int:
        """Loot was not chosen, so it counts for what it would fetch."""
        rules, wares = self.rules, self.arsenal.by_id
        discount = sum(
            audit.price_of_some(rules, wares[ware], count) - trade.resale(rules, wares[ware], count)
            for ware, count in result.loot.items()
            if ware in wares
        )
        return audit.worth(rules, self.arsenal, result.squad) - discount

    @property
    def _mark(self) -> str:
        """Its squads go into battle as away with this, so no stored squad is taken for one."""
        return f"{_MARK} {self.id} {len(self.results) + 1}"

    def _require_going_on(self) -> None:
        if self.is_over:
            raise ScorchError("The series is over")


def new_series(
    edition: CampaignEdition,
    names: tuple[str, ...],
    goal: int,
    budget: int,
    arsenal: ArsenalPlan,
) -> Series:
    """Those two have nothing but the budget."""
    if len(set(map(fold, names))) < len(names):
        raise ScorchError("The two need different names")
    squads = (Squad(name, money=budget) for name in names)
    return Series(
        secrets.randbits(_ID_BITS),
        edition.number,
        goal,
        budget,
        tuple(Friend(squad, squad) for squad in squads),
        own_arsenal=None if arsenal == edition.plans.arsenal else arsenal,
    )


def series_of(setup: Setup) -> int | None:
    """The id of the series that the battle belongs to."""
    match setup.players[0].squad.away.split():
        case [mark, number, _] if mark == _MARK and number.isdecimal():
            return int(number)
    return None
