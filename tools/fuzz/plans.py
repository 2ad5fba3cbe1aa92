"""Any bytes in a map's or an arsenal's file get a plain line, or give one that edits and plays."""

import shutil
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from atari_port.content import built_in
from atari_port.core import Level, Options, Player, Setup
from atari_port.editors.arsenals import figures
from atari_port.editors.maps.layout import lay_out
from atari_port.files.json_input import Field
from atari_port.modes.campaign.mode import CAMPAIGN
from atari_port.modes.classic.mode import CLASSIC
from atari_port.modes.classic.rules.variant import Variant
from atari_port.plans.catalogues import ARSENALS, MAPS, Catalogue, P
from atari_port.plans.text import format_plan
from atari_port.session import Session

_FORMATS = Path(__file__).parents[2] / "rom_tests" / "formats"
_COMMANDS_PLAYED = 4


def sample_maps() -> Iterator[bytes]:
    yield (_FORMATS / "map-1.json").read_bytes()
    yield b'{"name": "N", "heights": [20%s], "places": [{"side": 2, "x": 319}]}' % (b",200" * 159)


def sample_arsenals() -> Iterator[bytes]:
    yield (_FORMATS / "arsenal-1.json").read_bytes()
    yield b'{"name": "N", "items": [{"id": "shield", "name": "S", "kind": "classic", "price": 10}]}'


def check_map(data: bytes) -> None:
    for plan in _stored(MAPS, data):
        assert len(lay_out(plan)) == len(plan.pieces) + len(plan.places)
        _play(Variant(map=plan))


def check_arsenal(data: bytes) -> None:
    for plan in _stored(ARSENALS, data):
        for ware in plan.wares:
            assert all(figures.figure_of(ware, member) for member in figures.members_of(ware))
        _play(Variant(arsenal=plan))


def _stored(catalogue: Catalogue[P], data: bytes) -> list[P]:
    """It writes in SCORCH_HOME."""
    warnings: list[str] = []
    shutil.rmtree(catalogue.folder, ignore_errors=True)
    catalogue.folder.mkdir(parents=True)
    (catalogue.folder / "fuzzed.json").write_bytes(data)
    plans = [found.plan for found in catalogue.listed(warnings.append) if found.path]
    [kept] = catalogue.folder.iterdir()
    assert kept.read_bytes() == data
    assert len(plans) + len(warnings) == 1
    assert all(line.isprintable() and "fuzzed.json" in line for line in warnings), warnings
    assert all(catalogue.parse(format_plan(plan), kept) == plan for plan in plans)
    return plans


def _play(variant: Variant) -> None:
    classic = variant.applied(Setup(1, Options(cash="20K"), (Player(Level.CYBORG),) * 6))
    match = {"seed": 1, "players": [{"level": "cyborg"}] * 2, **variant.write()}
    campaign = CAMPAIGN.read_setup(Field(match, "the match"), needs_seed=True)
    sessions: tuple[Session[Any], ...] = (
        Session(CLASSIC, classic, built_in()),
        Session(CAMPAIGN, campaign, built_in()),
    )
    for session in sessions:
        for _ in zip(range(_COMMANDS_PLAYED), session.steps(), strict=False):
            pass
