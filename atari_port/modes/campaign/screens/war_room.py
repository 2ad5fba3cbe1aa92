"""Choosing a battle: a mission, or a free one against any squad."""

from dataclasses import replace
from functools import partial

from atari_port.core.setup_json import fresh_seed
from atari_port.errors import ScorchError
from atari_port.kit.rules.contenders import Skill
from atari_port.modes.campaign.rules.setup import SIDES, Player, Setup
from atari_port.modes.campaign.rules.spelling import with_squads_respelled
from atari_port.modes.campaign.rules.spoils import least_kills
from atari_port.modes.campaign.rules.squad import Squad
from atari_port.modes.campaign.screens import briefing
from atari_port.modes.campaign.screens.ledger_page import GREEN, Line, Sheet
from atari_port.modes.campaign.screens.office import OfficeStage
from atari_port.modes.campaign.screens.pictures import landscape, parade
from atari_port.modes.campaign.screens.rivals import leader, odds, warily
from atari_port.modes.campaign.screens.route_map import RouteMap
from atari_port.modes.campaign.screens.wording import plural
from atari_port.modes.campaign.storage.stakes import why_friendly
from atari_port.plans.arsenals import ArsenalPlan
from atari_port.plans.catalogues import ARSENALS, ListedPlan
from atari_port.plans.maps import MapPlan
from atari_port.ui.dialogs.plans import choose_among, choose_map
from atari_port.ui.host import Callback

_LEADERS = {Skill.HUMAN: "a friend", Skill.CYBORG: "the computer", Skill.MORON: "a moron"}


def other_lines(office: OfficeStage) -> list[Line]:
    """Under the list of squads."""
    screens, host = office.screens, office.host

    def take(found: ListedPlan[ArsenalPlan]) -> None:
        office.arsenal = found.plan
        screens.memory.update(partial(replace, arsenal=found.label if found.path else ""))
        office.ledger.refresh()

    def choose() -> None:
        choose_among(host, "Choose an arsenal", ARSENALS.listed(host.warn), take)

    about = "What is sold and fought with. A squad keeps what another arsenal sold it."
    return [
        Line(f"Arsenal\t{office.arsenal.name}", choose, about),
        Line("Watch a battle", lambda: screens.start(screens.demo()), "Two computers fight."),
    ]


def battle_lines(office: OfficeStage, rematch: Callback | None) -> list[Line]:
    route, squad = office.edition.route, office.squad
    ahead, is_finished = route.ahead(squad), route.is_finished(squad)

    def open_map() -> None:
        office.push(RouteMap(office))

    progress = f"{route.reached(squad)} of {route.length} done"
    lines = [
        Line(f"The map\t{progress}", open_map, "Where the squad has been, and what is to come.")
    ]
    if rematch:
        again = warily(office, rematch, squad)
        lines.insert(0, Line("Fight the rematch", again, "When you are ready.", GREEN))
    elif is_finished:
        lines.append(Line("The ending", partial(briefing.open_ending, office), "Read it again."))
    elif len(ahead) == 1:
        brief = partial(briefing.open_briefing, office, ahead[0])
        about = briefing.summary(office, ahead[0])
        lines.insert(0, Line(f"Next mission\t{ahead[0].name}", brief, about, GREEN))
    else:
        about = f"The road forks: {' or '.join(one.name for one in ahead)}."
        lines[0] = Line(f"Choose the next mission\t{progress}", open_map, about, GREEN)
    about = "On any map, against a friend's stored squad or a sparring partner."
    return [*lines, Line("Free battle", partial(_open_rivals, office), about)]


def _fight(office: OfficeStage, other: Player, plan: MapPlan) -> None:
    office.keep(office.squad)  # to learn whether another window has changed it
    office.screens.start(Setup(fresh_seed(), (leader(office.squad), other), plan, office.arsenal))


def _open_rivals(office: OfficeStage) -> None:
    stored = [each for each in office.store.squads() if each != office.squad and not each.away]
    rivals = [(squad, True) for squad in stored]
    beaten = office.edition.route.rungs_beaten(office.squad)
    rivals += [(rung.squad, False) for rung in office.edition.ladder.rungs[: beaten + 1]]
    lines = [
        Line(
            f"{other.name}\t{'stored' if is_stored else 'sparring'}",
            _Challenge(office, other, is_stored).open,
            f"{plural(len(other.fighters), 'tank')}. {odds(office, other)}",
            picture=parade(other.tanks, side=1),
        )
        for other, is_stored in rivals
    ]
    heading = "" if stored else "A friend's squad would be listed here"
    office.open(lambda: Sheet(office.title("Choose the rival"), lines, heading=heading))


class _Challenge:
    def __init__(self, office: OfficeStage, other: Squad, is_stored: bool) -> None:
        self._office, self._other, self._is_stored = office, other, is_stored
        self._level = Skill.HUMAN if is_stored else Skill.CYBORG
        self._plan = office.edition.any_map(fresh_seed())

    def open(self) -> None:
        self._office.open(self._sheet)

    def _sheet(self) -> Sheet:
        name, host = self._other.name, self._office.host
        stored = (self._office.squad, self._other)[: 1 + self._is_stored]
        lines = (
            Line("Fight", warily(self._office, self._fight, *stored), self._stakes(), GREEN),
            Line(f"Map\t{self._plan.name}", partial(choose_map, host, self._take_map)),
            Line(f"{name} led by\t{_LEADERS[self._level]}", self._next_leader),
        )
        picture = landscape(self._office.edition.figures.field, self._plan)
        return Sheet(f"{self._office.squad.name} against {name}", lines, picture)

    def _stakes(self) -> str:
        office, stored = self._office, SIDES[: 1 + self._is_stored]
        if office.squad.fighters and self._other.fighters:
            players = leader(office.squad), leader(self._other, self._level)
            setup = with_squads_respelled(Setup(0, players, self._plan, office.arsenal))
            if reason := why_friendly(office.edition, setup, SIDES, stored):
                return f"A friendly, of which nothing is kept: {reason}."
        if self._is_stored:
            kills = least_kills(office.edition)
            return f"It counts for both squads. The prize and the loot need {kills} kills."
        return "It pays, but has no bounty and leads nowhere."

    def _fight(self) -> None:
        other = self._office.store.named(self._other.name) if self._is_stored else self._other
        if not other or other.away:
            raise ScorchError(f"{self._other.name} is no longer at home")
        _fight(self._office, leader(other, self._level), self._plan)

    def _next_leader(self) -> None:
        levels = list(_LEADERS)
        self._level = levels[(levels.index(self._level) + 1) % len(levels)]

    def _take_map(self, plan: MapPlan) -> None:
        self._plan = plan
        self._office.ledger.refresh()
