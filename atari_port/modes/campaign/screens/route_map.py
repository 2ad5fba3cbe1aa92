"""The map of the campaign's route, on which a mission is chosen."""

from dataclasses import replace
from functools import partial

from atari_port.modes.campaign.rules.missions import Mission, Region, Route
from atari_port.modes.campaign.rules.squad import Squad
from atari_port.modes.campaign.screens import briefing
from atari_port.modes.campaign.screens.chart import (
    HEIGHT,
    WIDTH,
    ChartPage,
    Road,
    Spot,
    Status,
    Stop,
)
from atari_port.modes.campaign.screens.ledger import Ledger, LedgerTab
from atari_port.modes.campaign.screens.ledger_page import Line, Sheet
from atari_port.modes.campaign.screens.office import OfficeStage
from atari_port.ui.input.controls import STEPS_DOWN, Control
from atari_port.ui.input.presses import Press
from atari_port.ui.thumbs import Thumbs

_MARGIN = 14
_LANES = 58  # pixels between alternatives
_SWAY = (6, -4, 5, -6, 3, -2)  # of each step in turn, so that the road winds
_BLINK = 20  # frames
_ALONG = {Control.LEFT: -1, Control.RIGHT: 1}


def status(route: Route, squad: Squad, mission: Mission) -> Status:
    if mission.id in squad.missions:
        return Status.WON
    if mission in route.ahead(squad):
        return Status.AHEAD
    return Status.PASSED if route.steps[mission.id] <= route.reached(squad) + 1 else Status.LATER


class RouteMap(Ledger):
    """Its tabs are the regions and its lines their missions, but it is steered as a map."""

    def __init__(self, office: OfficeStage) -> None:
        self._office, self._route = office, office.edition.route
        tabs = [LedgerTab(one.name, partial(self._listed, one)) for one in self._route.regions]
        super().__init__(office.host, tabs, office.back)
        self._frames = 0
        self._select((self._route.ahead(office.squad) or [*self._route.missions.values()])[0])

    def press(self, press: Press) -> None:
        if press.typed and press.control in _ALONG:
            self._go_along(_ALONG[press.control])
        elif press.typed and press.control in STEPS_DOWN:
            self._go_across(STEPS_DOWN[press.control])
        else:
            super().press(press)

    def page(self) -> ChartPage:  # type: ignore[override]
        route, squad, missions = self._route, self._office.squad, self._region.missions
        stops = [
            Stop(self._spot(one), briefing.icon(one.objective), status(route, squad, one))
            for one in missions
        ]
        won = (one for one in missions if one.id in squad.missions[-1:])
        self._frames += 1
        return ChartPage(
            super().page(),
            self._region.scenery,
            stops,
            self._roads(),
            next(map(self._spot, won), None),
            self._frames // _BLINK % 2 == 0,
        )

    def thumbs(self) -> Thumbs:
        thumbs = super().thumbs()
        dial, *lines = thumbs.lines

        def turn(step: int) -> None:
            self._turn_to((self._tab + step) % len(self._tabs))

        return replace(thumbs, lines=[dial._replace(target=Control.NEXT, turn=turn), *lines])

    @property
    def _region(self) -> Region:
        return self._route.regions[self._tab]

    def _listed(self, region: Region) -> Sheet:
        office = self._office
        lines = [
            Line(
                f"{one.name}\t{status(self._route, office.squad, one).value}",
                partial(briefing.open_briefing, office, one),
                briefing.summary(office, one),
            )
            for one in region.missions
        ]
        return Sheet(office.title(office.squad.name), lines)

    def _select(self, mission: Mission) -> None:
        region = self._route.region_of(mission)
        self._turn_to(self._route.regions.index(region))
        self._move_to(region.missions.index(mission))
        self._last = mission  # that the cursor was on, for coming back from Back

    def _current(self) -> Mission:
        missions = self._region.missions
        if self._cursor < len(missions):
            return missions[self._cursor]
        return self._last if self._last in missions else missions[0]

    def _at_step(self, step: int) -> list[Mission]:
        return [one for one in self._route.missions.values() if self._route.steps[one.id] == step]

    def _go_along(self, way: int) -> None:
        here = self._current()
        there = self._at_step(self._route.steps[here.id] + way)
        joined = [one for one in there if here.id in one.after or one.id in here.after]
        self._select((joined or there or [here])[0])

    def _go_across(self, way: int) -> None:
        """Back is below the lowest of the alternatives."""
        here, back = self._current(), len(self._region.missions)
        lanes = self._at_step(self._route.steps[here.id])
        lane = (len(lanes) if self._cursor == back else lanes.index(here)) + way
        if (lane := lane % (len(lanes) + 1)) < len(lanes):
            self._select(lanes[lane])
        else:
            self._last = here
            self._move_to(back)

    def _spot(self, mission: Mission) -> Spot:
        steps = [self._route.steps[one.id] for one in self._region.missions]
        step = self._route.steps[mission.id]
        lanes, column = self._at_step(step), step - min(steps)
        x = _MARGIN + column * (WIDTH - 2 * _MARGIN) // max(max(steps) - min(steps), 1)
        aside = (2 * lanes.index(mission) + 1 - len(lanes)) * _LANES // max(len(lanes), 2)
        return x, HEIGHT // 2 + aside + _SWAY[(column + self._tab) % len(_SWAY)]

    def _roads(self) -> tuple[Road, ...]:
        route, squad, missions = self._route, self._office.squad, self._region.missions
        roads = []
        for mission in missions:
            end, state = self._spot(mission), status(route, squad, mission)
            befores = [one for one in missions if one.id in mission.after]
            for before in befores:
                is_driven = before.id in squad.missions
                roads.append(Road(self._spot(before), end, state if is_driven else Status.LATER))
            if not befores:
                roads.append(Road((0, end[1]), end, state))
        if self._tab + 1 < len(self._tabs):
            x, y = self._spot(missions[-1])
            is_driven = missions[-1].id in squad.missions
            roads.append(Road((x, y), (WIDTH - 1, y), Status.WON if is_driven else Status.LATER))
        return tuple(roads)
