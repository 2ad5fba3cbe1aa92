"""Sceneries are plain to read, and are paint only."""

import json
from dataclasses import replace
from itertools import combinations

import numpy as np
import pytest

from atari_port.content import built_in
from atari_port.core import Launch, Weapon
from atari_port.errors import ScorchError
from atari_port.files.json_input import Field
from atari_port.files.records import write_record
from atari_port.kit.rules.painted_field import PaintedField
from atari_port.plans.catalogues import MAPS
from atari_port.plans.maps import MapPlan
from atari_port.plans.shipped import SHIPPED, built_in_maps
from atari_port.plans.text import format_plan
from atari_port.replay import replay_of
from atari_port.replay.film import Film
from atari_port.session import Session
from atari_port.session.match_file import match_from_json, match_to_json
from atari_port.session.online import online_part
from atari_port.video import BattlePage, Painter, Scheme, Standard, View, palette
from atari_port.video.areas import PLAYFIELD
from atari_port.video.colours import BLACK, LUMINANCE, WHITE
from atari_port.video.scenery.designs import NAMES, scenery_named
from atari_port.video.scenery.land import Land
from atari_port.video.scenery.soil import top_rows
from rom_tests.editors.editor_desks import FLAT, editing

GULCH = built_in_maps()["Dry Gulch"]
PIECES = [("entry", 0), ("entry", 20), ("entry", 310), ("town hall", 200), ("hatch", 30)]


def field_in(scenery, heights=GULCH.heights):
    field = PaintedField(built_in(), 1)
    field.paint_as(scenery)
    field.lay_out(heights)
    return field


def picture(screen, view=View.NATIVE, **style):
    left, top, width, height = PLAYFIELD[view]
    frame = Painter(built_in(), view, **style).paint(BattlePage(screen))
    return frame[top : top + height, left : left + width]


def match(mode, scenery):
    pieces = [{"kind": kind, "x": x} for kind, x in PIECES]
    plan = write_record(replace(FLAT, scenery=scenery)) | {"pieces": pieces}
    mission = {"name": "One", "map": plan, "waves": [{"robots": [{"kind": "heavy"}]}]}
    own = {
        "classic": {"map": plan, "players": [{"level": "moron"}] * 2},
        "campaign": {"map": plan, "players": [{"level": "cyborg"}] * 2},
        "horde": {"options": {"map": mission}, "players": [{"level": "cyborg"}]},
        "siege": {"options": {"map": plan}, "players": [{"level": "cyborg"}]},
    }
    return {"mode": mode, "seed": 1, **own[mode]}


def session(mode, scenery):
    return Session(*match_from_json(Field(match(mode, scenery), "test")), built_in())


@pytest.mark.parametrize("view", View)
@pytest.mark.parametrize("name", NAMES)
def test_the_ground_has_a_light_edge_and_a_shell_shows_anywhere(name, view):
    field = field_in(name)
    field.set_off(Launch((40, 95), weapon=Weapon.BABY_NUKE))
    field.set_off(Launch((160, 170), weapon=Weapon.DIRT_BALL))
    field.set_off(Launch((280, 95), weapon=Weapon.RIOT_BOMB))
    grey = (picture(field.screen, view) & LUMINANCE).astype(int)
    tops, columns = top_rows(field.heights, grey.shape), np.arange(grey.shape[1])
    assert grey[tops, columns].min() >= 10
    backdrop = picture(field_in(name, [200] * 320).screen, view)
    assert (backdrop[len(backdrop) // 2 :] & LUMINANCE).max() <= 10
    assert ((backdrop & LUMINANCE) <= 6).mean() > 0.95
    assert not (backdrop == WHITE).any()

    screen = field.screen
    screen.playfield[5:80:7] &= 0xEF  # one pixel of each byte
    air = picture(screen, view)[: 80 * len(grey) // 200]
    shells = np.argwhere((air[:-1] == BLACK) & (air[1:] == WHITE))
    assert len(shells) == 11 * 40 * (2 if view is View.NATIVE else 1)


def test_any_two_differ_in_their_sky_and_in_their_ground():
    pictures = [palette(Standard.PAL)[picture(field_in(name).screen)] for name in NAMES]
    for rows in (np.s_[:80], np.s_[110:, :80]):
        means = [each[rows].mean(axis=(0, 1)) for each in pictures]
        assert min(np.abs(one - other).sum() for one, other in combinations(means, 2)) > 12


def test_ntsc_shows_nearly_the_colours_of_pal():
    screen = field_in("desert").screen
    pal, ntsc = (palette(each)[picture(screen, standard=each)].astype(int) for each in Standard)
    assert np.abs(pal - ntsc).mean() < 8


def test_plain_colours_switch_it_off():
    painted, bare = field_in("moon").screen, field_in(None).screen
    for scheme in Scheme:
        is_same = np.array_equal(picture(painted, scheme=scheme), picture(bare, scheme=scheme))
        assert is_same == (scheme is Scheme.PLAIN)


def test_a_blast_scorches_the_ground_near_it_until_dirt_covers_that():
    field, soot = field_in("glacier", FLAT.heights), scenery_named("glacier").ground.soot
    field.set_off(Launch((250, 60), weapon=Weapon.MISSILE))
    twin = field.copy()
    field.set_off(Launch((100, 150), weapon=Weapon.MISSILE))
    sooty = np.flatnonzero((picture(field.screen) == soot).any(axis=0))
    assert 75 < sooty.min() < 90 < 110 < sooty.max() < 125
    assert not any(twin.land.scorch)
    field.set_off(Launch((100, 140), weapon=Weapon.TON_OF_DIRT))
    assert not (picture(field.screen) == soot).any()


def test_flying_dirt_is_not_painted_as_fire():
    def halfway(weapon):
        field = field_in("pasture", FLAT.heights)
        screen = field.screen
        with field.recording() as recording:
            field.set_off(Launch((100, 60), weapon=weapon, size=20))
        events = recording.timeline.events
        screen.play(events[: len(events) // 4])
        return picture(screen)[60, 100]

    loose = scenery_named("pasture").ground.loose
    assert halfway(Weapon.DIRT_BALL) in (loose, loose - 2)
    assert halfway(Weapon.MISSILE) & LUMINANCE >= 12


@pytest.mark.parametrize("mode", ["campaign", "horde", "siege"])
def test_a_mode_shows_its_maps_scenery_and_has_it_in_no_checksum(mode):
    one, other = (session(mode, scenery).game for scenery in ("moon", "desert"))
    assert [Land.on(game.screen).scenery for game in (one, other)] == ["moon", "desert"]
    other.field.land = other.field.land._replace(scorch=bytes([9]) * 320)
    assert one.checksum() == other.checksum()


def test_a_seek_finds_the_marks_that_playing_through_leaves():
    played = session("horde", "moon")
    played.run()
    film = Film(replay_of(played), built_in())
    lands = [Land.on(moment.page.screen) for moment in film.play(0)]
    assert lands[-1] == played.game.field.land
    scorched = next(frame for frame, land in enumerate(lands) if any(land.scorch))
    for frame in (scorched - 1, scorched, len(lands) - 1):
        assert Land.on(next(iter(film.play(frame))).page.screen) == lands[frame]


def test_the_classic_game_neither_shows_nor_stores_it():
    named, bare = (match_from_json(Field(match("classic", one), "t")) for one in ("moon", None))
    assert match_to_json(*named) == match_to_json(*bare)
    assert Land.on(session("classic", "moon").game.screen) == Land()


@pytest.mark.parametrize(
    ("name", "edition", "is_sent"),
    [("campaign", 1, False), ("horde", 1, False), ("campaign", 2, True)],
)
def test_a_room_sends_it_only_where_every_guest_can_read_it(name, edition, is_sent):
    mode = session(name, None).mode.in_edition(edition)
    setup = online_part(mode).set_up(Field(match(name, "moon"), ""))
    assert ("scenery" in json.dumps(match_to_json(mode, setup))) == is_sent


def test_a_released_map_has_the_scenery_of_its_name_and_any_other_the_usual_one():
    maps = SHIPPED[1].maps
    assert [maps[name].shown_scenery for name in ("Meadow", "Dunes")] == ["pasture", "desert"]
    assert FLAT.shown_scenery == "pasture"
    assert {plan.scenery for plan in built_in_maps().values()} == set(NAMES)


def test_only_a_map_that_names_one_needs_the_second_version():
    assert json.loads(format_plan(FLAT)).keys() == {
        "version",
        "name",
        "heights",
        "pieces",
        "places",
    }
    assert json.loads(format_plan(FLAT))["version"] == 1
    written = json.loads(format_plan(replace(FLAT, scenery="moor")))
    assert written["version"] == 2
    assert MAPS.read_whole(Field(written | {"scenery": "Moon"}, "m")) == MapPlan(
        "Flat", FLAT.heights, scenery="moon"
    )
    with pytest.raises(ScorchError, match=r"scenery: .*canyon"):
        MAPS.read_whole(Field(written | {"scenery": "seaside"}, "m"))


def test_the_editor_shows_each_as_it_is_chosen_and_saves_it(tmp_path):
    desk = editing(tmp_path)
    desk.tap("b")
    desk.tap("right")
    shown, wanted = desk.app.paint()[34:, 8:328], picture(field_in("volcano", FLAT.heights).screen)
    assert np.array_equal(shown[30:155], wanted[30:155])  # between the icons and the box
    desk.tap("escape")
    desk.tap("s")
    assert json.loads((tmp_path / "flat.json").read_text())["scenery"] == "volcano"
    desk.tap("z")
    assert desk.plan == FLAT
