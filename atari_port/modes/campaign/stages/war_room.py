"""Choosing a battle: on the ladder, against another stored squad, or one that was left."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial

from atari_port.core.setup_json import fresh_seed
from atari_port.errors import ScorchError
from atari_port.kit.contenders import Skill
from atari_port.kit.maps import MapPlan
from atari_port.kit.shipped import built_in_maps
from atari_port.modes.campaign.ladder import ladder, rival
from atari_port.modes.campaign.match_file import any_map
from atari_port.modes.campaign.setup import SIDES, Player, Setup
from atari_port.modes.campaign.squad import Squad
from atari_port.modes.campaign.stages.ledger_page import GREEN, GREY, Line, Sheet
from atari_port.modes.campaign.stages.office import OfficeStage
from atari_port.modes.campaign.stages.pictures import landscape, parade
from atari_port.modes.campaign.stages.wording import plural
from atari_port.replay.reader import read_replay
from atari_port.replay.shelf import summaries
from atari_port.ui.host import Callback

_LEADERS = {Skill.HUMAN: "a friend", Skill.CYBORG: "the computer", Skill.MORON: "a moron"}


def other_lines(office: OfficeStage) -> list[Line]:
    """Under the list of squads."""
    screens = office.screens
    about = "Two computers fight with standard squads."
    return [Line("Watch a battle", lambda: screens.start(screens.demo()), about)]


def battle_lines(office: OfficeStage, rematch: Callback | None) -> list[Line]:
    number = min(office.squad.rung + 1, len(ladder().rungs))
    first = _rung_line(office, number)
    first = first._replace(
        label=f"Fight the {rival(number).squad.name}\trung {number}", picture=None
    )
    if rematch:
        first = Line("Fight the rematch", rematch, "When you are ready.", GREEN)
    return [
        first,
        Line(
            "The ladder",
            partial(_open_ladder, office),
            "See who is to come, or fight a beaten squad again for its pay.",
        ),
        Line(
            "Fight a friend's squad",
            partial(_open_rivals, office),
            "Two stored squads meet at this window.",
        ),
    ]


def away_lines(office: OfficeStage) -> list[Line]:
    about = "Nothing can be changed until that is over. Its pause menu lets you give up."
    return [Line("Go back to its battle", partial(_go_back, office), about, GREEN)]


def _leader(squad: Squad, level: Skill = Skill.HUMAN) -> Player:
    if not squad.fighters:
        raise ScorchError(
            f"{squad.name} has no tank to bring along. Hire one: volunteers are free."
        )
    return Player(level, squad=squad)


def _fight(office: OfficeStage, other: Player, plan: MapPlan) -> None:
    office.keep(office.squad)  # to learn whether another window has changed it
    office.screens.start(Setup(fresh_seed(), (_leader(office.squad), other), plan, office.arsenal))


def _rung_line(office: OfficeStage, number: int) -> Line:
    rung, beaten = ladder().rungs[number - 1], office.squad.rung
    tanks = rung.squad.tanks
    best = max(tanks, key=lambda tank: tank.experience).rank_name
    state = "beaten" if number <= beaten else "next" if number == beaten + 1 else ""
    about = f"{rung.about}.\n{plural(len(tanks), best)}, on {rung.map}."
    line = Line(f"{number:>2} {rung.squad.name}\t{state}", None, about, GREY, parade(tanks, side=1))
    fight = partial(_fight, office, rival(number), built_in_maps()[rung.map])
    return line._replace(choose=fight, ink=GREEN) if state else line


def _open_ladder(office: OfficeStage) -> None:
    lines = [_rung_line(office, number + 1) for number in range(len(ladder().rungs))]
    office.open(
        lambda: Sheet(office.title("The ladder"), lines, heading="Beat one to meet the next")
    )


def _open_rivals(office: OfficeStage) -> None:
    others = [each for each in office.store.squads() if each != office.squad and not each.away]
    if not others:
        raise ScorchError(
            "No other squad is at home. Your friend can start one on the screen before this."
        )
    lines = [
        Line(
            f"{other.name}\t{plural(len(other.fighters), 'tank')}",
            _Challenge(office, other).open,
            picture=parade(other.tanks, side=1),
        )
        for other in others
    ]
    office.open(lambda: Sheet(office.title("Choose the rival"), lines))


class _Challenge:
    def __init__(self, office: OfficeStage, other: Squad) -> None:
        self._office, self._other = office, other
        self._level = Skill.HUMAN
        self._plan = any_map(fresh_seed())

    def open(self) -> None:
        self._office.open(self._sheet)

    def _sheet(self) -> Sheet:
        name = self._other.name
        lines = (
            Line("Fight", self._fight, "The result counts for both squads.", GREEN),
            Line(f"Map\t{self._plan.name}", self._choose_map),
            Line(f"{name} led by\t{_LEADERS[self._level]}", self._next_leader),
        )
        return Sheet(f"{self._office.squad.name} against {name}", lines, landscape(self._plan))

    def _fight(self) -> None:
        other = self._office.store.named(self._other.name)
        if not other or other.away:
            raise ScorchError(f"{self._other.name} is no longer at home")
        _fight(self._office, _leader(other, self._level), self._plan)

    def _next_leader(self) -> None:
        levels = list(_LEADERS)
        self._level = levels[(levels.index(self._level) + 1) % len(levels)]

    def _choose_map(self) -> None:
        def take(plan: MapPlan) -> None:
            self._plan = plan
            self._office.back()

        plans = built_in_maps().values()
        lines = [Line(plan.name, partial(take, plan), picture=landscape(plan)) for plan in plans]
        self._office.open(lambda: Sheet("Choose the map", lines))


def _go_back(office: OfficeStage) -> None:
    if replay_id := next(_replays_with(office.squad.away), None):
        office.screens.flow.resume(replay_id)
    else:
        question = "Its battle is not saved here. Recall?"
        office.asking(question, office.doing(partial(replace, away="")))()


def _replays_with(ticket: str) -> Iterator[str]:
    for game in summaries():
        with suppress(ScorchError):
            setup = read_replay(game.path).setup if len(game.players) == len(SIDES) else None
            if isinstance(setup, Setup) and ticket in map(setup.ticket, SIDES):
                yield game.id
