"""Reading a battle's set-up, in which people may name or leave out what a replay holds whole."""

import os
from collections.abc import Sequence
from dataclasses import fields, replace
from pathlib import Path

from atari_port.core.setup_json import MAX_SEED, fresh_seed
from atari_port.errors import ScorchError
from atari_port.files.json_input import Field
from atari_port.files.records import read_record
from atari_port.kit.rules.contenders import Contender
from atari_port.modes.campaign.rules import muster
from atari_port.modes.campaign.rules.edition import CampaignEdition
from atari_port.modes.campaign.rules.figures import SQUARE
from atari_port.modes.campaign.rules.missions import Mission
from atari_port.modes.campaign.rules.objective import Objective
from atari_port.modes.campaign.rules.setup import SIDES, Options, Player, Setup
from atari_port.modes.campaign.rules.spelling import useless_wares, with_squads_respelled
from atari_port.modes.campaign.rules.squad import Squad
from atari_port.modes.campaign.storage.store import SquadStore, read_squad
from atari_port.plans.catalogues import ARSENALS, MAPS, SUFFIX
from atari_port.plans.maps import MapPlan
from atari_port.terminal import warn

ANY_MAP = "any"
STANDARD_NAMES = ("Blues", "Reds")

_KEYS = ("version", "mode", "seed", "options", "players", "map", "arsenal")
_MISSION_KEYS = ("mission", "objective")


def read_setup(edition: CampaignEdition, match: Field, *, is_whole: bool) -> Setup:
    """One that `is_whole` comes from a replay or a stranger: it has its seed, and opens no file."""
    keys = _KEYS + _MISSION_KEYS * edition.figures.has_missions
    members = match.members(keys, required=("players", "seed")[: 1 + is_whole])
    seed = members["seed"].integer(0, MAX_SEED) if "seed" in members else fresh_seed()
    listed = members["players"].elements()
    mission = members["mission"].choice(edition.route.missions) if "mission" in members else None
    if len(listed) != len(SIDES) and not (mission and len(listed) == 1):
        members["players"].fail(f"there must be {len(SIDES)}, not {len(listed)}")
    players = tuple(_player(edition, each, side, is_whole) for side, each in enumerate(listed))
    options, plan = Options(), edition.any_map(seed)
    if mission:
        players = players[0], _enemy(edition, mission, listed[1:], players[1:])
        options, plan = mission.options, muster.field_of(edition, mission)
    if given := members.get("options"):
        options = _changed(options, given)
        if named := given.peek("map"):
            plan = replace(named, path="options.map").choice({ANY_MAP: plan} | edition.plans.maps)
    if "map" in members:
        plan = MAPS.with_shipped(edition.plans).read(members["map"], opens_files=not is_whole)
    arsenal = edition.plans.arsenal
    if "arsenal" in members:
        arsenal = ARSENALS.with_shipped(edition.plans).read(
            members["arsenal"], opens_files=not is_whole
        )
    objective = _objective(match, members.get("objective"), mission, plan)
    setup = Setup(seed, players, plan, arsenal, options, objective, mission.id if mission else "")
    setup = setup.under(edition.figures)
    if is_whole:
        return setup
    setup = with_squads_respelled(setup)
    for player in setup.players:
        if useless := useless_wares(player.squad, arsenal):
            warn(f"{match.source}: {useless}")
    return setup


def _enemy(
    edition: CampaignEdition, mission: Mission, listed: Sequence[Field], read: Sequence[Player]
) -> Player:
    """The mission's own, unless a second player names another squad or only who leads it."""
    enemy = muster.enemy(edition, mission.id)
    if not listed:
        return enemy
    has_squad = listed[0].peek("squad") or listed[0].peek("rung")
    return read[0] if has_squad else replace(read[0], squad=enemy.squad)


def _changed(options: Options, given: Field) -> Options:
    typed = read_record(Options, given, ignored=("map",))
    keys = (member.name for member in fields(Options) if given.peek(member.name))
    return replace(options, **{key: getattr(typed, key) for key in keys})


def _objective(
    match: Field, given: Field | None, mission: Mission | None, plan: MapPlan
) -> Objective | None:
    objective = read_record(Objective, given) if given else mission.objective if mission else None
    last = plan.width // SQUARE - 1
    if objective and max(objective.squares, default=0) > last:
        (given or match).fail(f"the objective's squares must be on the map, from 0 to {last}")
    return objective


def _player(edition: CampaignEdition, field: Field, side: int, is_whole: bool) -> Player:
    who = read_record(Contender, field, ignored=("squad", "rung"))
    members, rungs = field.members(("level", "name", "squad", "rung")), edition.ladder.rungs
    rung = members["rung"].integer(0, len(rungs)) if "rung" in members else 0
    if "squad" in members:
        squad = _squad(edition, members["squad"], is_whole)
    else:
        squad = (
            rungs[rung - 1].squad if rung else edition.ladder.standard_squad(STANDARD_NAMES[side])
        )
    try:
        return Player(who.level, who.name, rung, squad=squad)
    except ValueError as error:
        field.fail(str(error))


def _squad(edition: CampaignEdition, field: Field, is_whole: bool) -> Squad:
    if is_whole or not isinstance(field.value, str):
        return _written_out(edition, field)
    if (text := field.value.strip()).lower().endswith(SUFFIX):
        path = Path(field.source).parent / os.path.expanduser(text)  # noqa: PTH111 - never raises
        try:
            return replace(read_squad(path), away="")
        except ScorchError as error:
            field.fail(str(error))
    stored = SquadStore(warn).squads()
    if not stored:
        field.fail("no squad is stored yet; leave this out for a standard one, or name a file")
    squad = field.choice({squad.name: squad for squad in reversed(stored)})
    if squad.away:
        field.fail(f"{squad.name} is away in a battle; finish that from the Campaign menu first")
    return squad


def _written_out(edition: CampaignEdition, field: Field) -> Squad:
    """It is part of a set-up, so unlike a stored squad it was made for this very edition."""
    squad = read_record(Squad, field, ignored=("version",))
    if fault := squad.damage_fault([edition.figures]):
        field.fail(fault)
    return squad
