"""Campaign's missions, objectives and series, with what each pays."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from atari_port.files.records import write_record
from atari_port.modes.campaign.computer.quartermaster import go_shopping
from atari_port.modes.campaign.rules.edition import newest_edition
from atari_port.modes.campaign.rules.series import Result, Series, new_series
from tools.capture.corpus import shipped
from tools.capture.corpus.campaign_field import armed, drill, open_fire, plain
from tools.capture.corpus.keepsakes import keep_series, keep_squads
from tools.capture.corpus.recording import Recording, Shelf

_REGIONS = shipped.regions()
_MISSIONS = {mission["id"]: mission for region in _REGIONS for mission in region["missions"]}
_OURS = (0,)
_BOMB = {"id": "bomb", "name": "Bomb", "kind": "charge", "price": 1, "damage": 999, "size": 9}
_SMALLEST_ARSENAL = {"name": "Bomb", "weapons": [_BOMB]}


def record(shelf: Shelf) -> None:
    for name in _MISSIONS:
        keep_squads(shelf.keep(f"mission-{name}", _walkover(name, missions=_road_to(name))), _OURS)
    for name, game in _detours():
        keep_squads(shelf.keep(name, game), _OURS)
    for task in ("destroy", "hold", "break through", "seize", "hunt", "escort"):
        shelf.keep(f"objective-{task}", _objective(task))
    shelf.keep("objective-too-late", _too_late())
    _record_series(shelf)


def _road_to(mission: str) -> list[str]:
    earlier = _MISSIONS[mission].get("after", [])[-1:]
    return [*_road_to(earlier[0]), *earlier] if earlier else []


def _mission(name: str, tank: dict[str, Any], **squad: Any) -> Recording:
    """With an arsenal of its own a mission still counts, and its replay is a third as long."""
    players = [{"level": "human", "squad": {"name": "Ours", "tanks": [tank], **squad}}]
    return Recording("campaign", players, 500, mission=name, arsenal=_SMALLEST_ARSENAL)


def _walkover(name: str, **squad: Any) -> Recording:
    """The enemy gives up, which shows the set-up and pays the bounty."""
    game = _mission(name, {"name": "Tank"}, **squad)
    if game.match.deciders == _OURS:
        game.give("end0")
    game.give("yield1")
    return game


def _detours() -> Iterator[tuple[str, Recording]]:
    """Wins off the road or with a head start, and a defeat in each region."""
    first, second, *_, last = _MISSIONS
    fork = next(name for name in [*_MISSIONS][2:] if _road_to(name) == [first])
    yield "route-again", _walkover(first, missions=[first])
    yield "route-shut", _walkover(fork, missions=[first, second])
    yield "route-after-the-end", _walkover(second, missions=[*_road_to(last), last])
    yield "route-head-start", _walkover(next(n for n in _MISSIONS if len(_road_to(n)) == 2), rung=1)
    for number, region in enumerate(_REGIONS, start=1):
        name = region["missions"][0]["id"]
        game = open_fire(
            _mission(name, {"name": "Tank", "pack": {"bomb": 1}}, missions=_road_to(name))
        )
        game.give("prime0,0,0,0", "end0")
        yield f"route-defeat-{number}", game


def _objective(task: str) -> Recording:
    """The left side drives on, or else shoots, until it has won."""
    ours = [armed(f"Tank{number}", "peas", model="scout") for number in range(2)]
    theirs = [{"name": f"Tank{number}", "experience": number} for number in range(2)]
    squares = {"hold": [12, 13], "seize": [12, 13], "break through": [22], "escort": [22]}.get(task)
    objective = {"task": task} | ({"squares": squares, "count": 2} if squares else {})
    game = open_fire(drill(510, plain([(8, 9), (16, 17)]), ours, theirs, objective=objective))
    while game.match.deciders:
        for unit in (1, 0):
            while squares and game.inside.units[unit].square != squares[-unit]:
                if not game.attempt(f"go0,{unit},1"):
                    break
            for target in () if squares else (3, 2):
                game.exhaust(f"shoot0,{unit},0,{target},0")
        for side in (0, 1):
            game.attempt(f"end{side}")
    game.play()
    if game.match.winner != 0:
        raise ValueError(f"{task} was meant to be won")
    return game


def _too_late() -> Recording:
    """The right side has the objective, and loses on time although there is a lull."""
    tanks, objective = [{"name": "Tank"}], {"task": "hunt", "seat": 1}
    game = drill(
        511, plain([(8,), (30,)]), tanks, tanks, objective=objective, options={"turns": 20}
    )
    while game.match.deciders:
        game.give(f"end{game.match.deciders[0]}")
    return game


def _record_series(shelf: Shelf) -> None:
    """A battle after which the loser is helped, and the draw that drags a series out."""
    edition = newest_edition()
    assert edition.series
    arsenal, budget = edition.plans.arsenal, edition.series.budgets[0]
    series = replace(new_series(edition, ("Ann", "Bob"), 2, budget, arsenal), id=1)
    for side, friend in enumerate(series.friends):
        series = series.shopped(side, go_shopping(edition, friend.issued, arsenal, tanks=3))
    game = _next_battle(series)
    game.play()
    keep_series(shelf.keep("series-first", game), series)

    series = replace(series, goal=1, results=(Result.DRAW,) * 2)
    game = _next_battle(series)
    while game.match.deciders:
        game.give(f"end{game.match.deciders[0]}")
    keep_series(shelf.keep("series-drawn-out", game), series)


def _next_battle(series: Series) -> Recording:
    setup = series.battle()
    players = [write_record(player) | {"level": "cyborg"} for player in setup.players]
    return Recording("campaign", players, setup.seed, map=series.next_map)
