"""Choosing a battle: on the ladder, or a free one against any squad."""

from dataclasses import replace
from functools import partial

from atari_port.core.setup_json import fresh_seed
from atari_port.errors import ScorchError
from atari_port.kit.rules.contenders import Skill
from atari_port.modes.campaign.computer.quartermaster import might
from atari_port.modes.campaign.rules.setup import SIDES, Player, Setup
from atari_port.modes.campaign.rules.spelling import respelled, with_squads_respelled
from atari_port.modes.campaign.rules.spoils import least_kills
from atari_port.modes.campaign.rules.squad import Squad
from atari_port.modes.campaign.screens.ledger_page import GREEN, GREY, Line, Sheet
from atari_port.modes.campaign.screens.office import OfficeStage
from atari_port.modes.campaign.screens.pictures import landscape, parade
from atari_port.modes.campaign.screens.wording import plural
from atari_port.modes.campaign.storage.stakes import why_friendly
from atari_port.plans.arsenals import ArsenalPlan
from atari_port.plans.catalogues import ARSENALS, ListedPlan
from atari_port.plans.maps import MapPlan
from atari_port.ui.dialogs.plans import choose_among, choose_map
from atari_port.ui.host import Callback

# By our might, in per cent of theirs.
_ODDS = (
    (170, "They are much weaker."),
    (120, "They are weaker."),
    (90, "It is an even match: expect losses."),
    (0, "They are stronger. Grow first!"),
)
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
    number = min(office.squad.rung + 1, len(office.edition.ladder.rungs))
    first = _rung_line(office, number)
    first = first._replace(
        label=f"Fight the {office.edition.ladder.rival(number).squad.name}\trung {number}",
        picture=None,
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
            "Free battle",
            partial(_open_rivals, office),
            "On any map, against a friend's stored squad or one from the ladder.",
        ),
    ]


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
    rung, beaten = office.edition.ladder.rungs[number - 1], office.squad.rung
    tanks = rung.squad.tanks
    best = max(tanks, key=lambda tank: tank.experience).rank_name
    state = "beaten" if number <= beaten else "next" if number == beaten + 1 else ""
    about = (
        f"{rung.about}.\n{plural(len(tanks), best)}, on {rung.map}.\n{_odds(office, rung.squad)}"
    )
    line = Line(f"{number:>2} {rung.squad.name}\t{state}", None, about, GREY, parade(tanks, side=1))
    fight = partial(
        _fight, office, office.edition.ladder.rival(number), office.edition.plans.maps[rung.map]
    )
    return line._replace(choose=fight, ink=GREEN) if state else line


def _open_ladder(office: OfficeStage) -> None:
    lines = [_rung_line(office, number + 1) for number in range(len(office.edition.ladder.rungs))]
    office.open(
        lambda: Sheet(office.title("The ladder"), lines, heading="Beat one to meet the next")
    )


def _odds(office: OfficeStage, other: Squad) -> str:
    squads = office.squad, respelled(other, office.arsenal)
    ours, theirs = (might(squad, office.arsenal) for squad in squads)
    return next(words for least, words in _ODDS if 100 * ours >= least * theirs)


def _open_rivals(office: OfficeStage) -> None:
    stored = [each for each in office.store.squads() if each != office.squad and not each.away]
    rivals = [(squad, True) for squad in stored]
    rivals += [(rung.squad, False) for rung in office.edition.ladder.rungs[: office.squad.rung + 1]]
    lines = [
        Line(
            f"{other.name}\t{'stored' if is_stored else 'ladder'}",
            _Challenge(office, other, is_stored).open,
            f"{plural(len(other.fighters), 'tank')}. {_odds(office, other)}",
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
        lines = (
            Line("Fight", self._fight, self._stakes(), GREEN),
            Line(f"Map\t{self._plan.name}", partial(choose_map, host, self._take_map)),
            Line(f"{name} led by\t{_LEADERS[self._level]}", self._next_leader),
        )
        picture = landscape(self._office.edition.figures.field, self._plan)
        return Sheet(f"{self._office.squad.name} against {name}", lines, picture)

    def _stakes(self) -> str:
        office, stored = self._office, SIDES[: 1 + self._is_stored]
        if office.squad.fighters and self._other.fighters:
            players = _leader(office.squad), _leader(self._other, self._level)
            setup = with_squads_respelled(Setup(0, players, self._plan, office.arsenal))
            if reason := why_friendly(office.edition, setup, SIDES, stored):
                return f"A friendly, of which nothing is kept: {reason}."
        if self._is_stored:
            kills = least_kills(office.edition)
            return f"It counts for both squads. The prize and the loot need {kills} kills."
        return "It pays, but wins no rung."

    def _fight(self) -> None:
        other = self._office.store.named(self._other.name) if self._is_stored else self._other
        if not other or other.away:
            raise ScorchError(f"{self._other.name} is no longer at home")
        _fight(self._office, _leader(other, self._level), self._plan)

    def _next_leader(self) -> None:
        levels = list(_LEADERS)
        self._level = levels[(levels.index(self._level) + 1) % len(levels)]

    def _take_map(self, plan: MapPlan) -> None:
        self._plan = plan
        self._office.ledger.refresh()
