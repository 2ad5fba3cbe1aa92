import json
from dataclasses import replace

import pytest
from editor_desks import FLAT, EditorDesk, editing
from hypothesis import given, settings
from hypothesis import strategies as st

from atari_port.editors.maps import layout, things
from atari_port.editors.maps.page import ICONS
from atari_port.editors.maps.soil import Stroke
from atari_port.editors.maps.stage import MapEditor
from atari_port.editors.maps.tools import TOOLS
from atari_port.editors.stage import EditorAction
from atari_port.errors import ScorchError
from atari_port.modes.siege.mode import SIEGE
from atari_port.plans.catalogues import MAPS
from atari_port.plans.maps import Facing, Piece, PieceKind, Place
from atari_port.plans.text import format_plan
from atari_port.replay.shelf import summaries
from atari_port.video import Point, View
from rom_tests.ui.ui_desk import Desk


@pytest.fixture
def desk(tmp_path):
    return editing(tmp_path)


@pytest.mark.parametrize("view", View)
def test_the_mouse_draws_and_one_undo_takes_a_stroke_back(desk, view):
    desk.settings.view = view
    desk.use_tool("draw", (100, 100), (120, 120), (140, 120))
    drawn = desk.plan
    assert [drawn.heights[x] for x in (99, 100, 110, 130, 140, 141)] == [
        150,
        100,
        110,
        120,
        120,
        150,
    ]
    desk.click(EditorAction.UNDO)
    assert desk.plan == FLAT
    desk.click(EditorAction.REDO)
    assert desk.plan == drawn


def test_keys_draw_while_fire_is_held_or_continuously(desk):
    with desk.holding("space"):
        desk.tap("right", "right")
    desk.tap("right", "right")
    assert desk.plan.heights[159:167] == (150, *[100] * 5, 150, 150)
    desk.tap("c", "up", "space", "right", "right", "space", "right")
    assert desk.plan.heights[167:175] == (150, *[98] * 5, 150, 150)
    desk.tap("u", "z")
    assert desk.plan == FLAT


def test_a_stick_with_one_button_reaches_the_tools_and_the_menu(desk):
    desk.hold("up", 80, pad=0)
    desk.tap("left", "left", "left", "a", pad=0)
    desk.hold("down", 40, pad=0)
    desk.tap("a", pad=0)
    assert desk.plan.pieces == (Piece(PieceKind.WALL, 112),)
    desk.hold("up", 80, pad=0)
    desk.hold("right", 100, pad=0)
    desk.tap("a", pad=0)
    assert desk.box.lines[0] == "Save"


def test_fill_levels_one_hollow_or_one_hill(tmp_path):
    heights = (150,) * 100 + (100,) * 20 + (150,) * 80 + (100,) * 20 + (150,) * 100
    desk = editing(tmp_path, replace(FLAT, heights=heights))
    desk.use_tool("fill", (160, 130))
    desk.use_tool("fill", (210, 110))
    assert desk.plan.heights == heights[:120] + (130,) * 80 + (110,) * 20 + heights[220:]


def test_pieces_and_places_are_put_turned_moved_and_erased(desk):
    desk.use_tool("wall", (100, 80), (118, 80))
    desk.use_tool("gate", (100, 80))
    assert [(one.rect.left, one.rect.top) for one in layout.lay_out(desk.plan)] == [
        *((96, 142), (104, 142), (112, 142), (96, 134))
    ]
    desk.use_tool("side 2", (300, 80))
    desk.use_tool("side 1", (20, 80))
    desk.use_tool("side 1", (20, 80))
    desk.use_tool("move", (300, 140), (260, 140))
    assert desk.plan.places == (Place(2, 256, Facing.LEFT), Place(1, 16, Facing.LEFT))
    desk.click(desk.at(100, 60), right=True)
    assert {piece.kind for piece in desk.plan.pieces} == {PieceKind.WALL}
    desk.use_tool("width", (300, 80), (200, 80))
    assert (desk.plan.width, len(desk.plan.places)) == (200, 1)


def test_a_crate_lies_on_top_as_in_the_campaign_and_carries_nothing():
    plan = replace(FLAT, pieces=(Piece(PieceKind.CRATE, 96), Piece(PieceKind.WALL, 96)))
    assert [one.rect.top for one in layout.lay_out(plan)] == [136, 142]


def test_buildings_have_the_sizes_that_siege_gives_them():
    for name in ("town hall", "hut", "wall", "cannon", "tower"):
        figures, piece = SIEGE.rules.figures.buildings[name], Piece(PieceKind(name), 0)
        assert layout.size_of(piece) == (figures.width * 4, figures.height * 4)


def test_every_tool_has_an_icon_and_a_hint_that_fits(desk):
    assert len(ICONS) * 16 == 320
    for tool in TOOLS:
        assert desk.page.lines[1].endswith(tool.hint)
        assert len(desk.page.lines[1]) <= 40
        desk.tap("tab")


points = st.builds(Point, st.integers(0, 319), st.integers(0, 200))


@settings(max_examples=60)
@given(st.lists(st.tuples(st.sampled_from((*TOOLS, None)), points, points), max_size=25))
def test_no_strokes_make_a_map_that_cannot_be_read_back(strokes):
    plan = FLAT
    for tool, start, end in strokes:
        before = plan
        try:
            if not tool:
                plan = things.mirrored(plan)
                continue
            plan = tool.apply(plan, Stroke(before, start, start, start, is_new=True))
            plan = tool.apply(plan, Stroke(before, start, start, end, is_new=False))
        except ScorchError:
            continue
    assert MAPS.parse(format_plan(plan), MAPS.folder) == plan


def test_the_title_leads_to_a_copy_of_a_built_in_map():
    desk = Desk()
    desk.click("Editors", "Map editor", "Meadow")
    desk.tap("space", "s", "return")
    assert [found.label for found in MAPS.listed(print) if found.path] == ["Meadow 2"]


@pytest.mark.parametrize("mode", ["campaign", "siege", "horde", "classic"])
def test_a_trial_is_on_the_map_saves_nothing_and_leads_back(desk, mode):
    for tool, x in (("town hall", 200), ("entry", 10), ("entry", 40), ("entry", 70)):
        desk.use_tool(tool, (x, 80))
    plan = desk.plan
    desk.click(EditorAction.MORE, "Try it", mode.capitalize())
    session = desk.app.flow.live.session
    assert '"town hall"' in json.dumps(session.mode.write_setup(session.setup))
    assert session.mode.name == mode
    desk.wait(20)
    desk.tap("t", "t")
    assert desk.app.flow.live.session.mode.name == mode
    desk.app.flow.leave()
    assert (desk.stage, desk.plan, summaries()) == (MapEditor, plan, [])
    desk.tap("u")
    assert len(desk.plan.pieces) == 3


def test_a_trial_says_what_the_map_lacks(desk):
    desk.use_tool("town hall", (200, 80))
    desk.tap("t")
    assert desk.host.notice == "No siege trial yet: a village needs 3 entry points, not 0"
    desk.app.flow.show_title()
    assert desk.stage is not MapEditor


def test_siege_offers_only_maps_that_are_villages():
    desk = EditorDesk("map")
    desk.choose("A new map")
    for tool, x in (("town hall", 200), ("entry", 10), ("entry", 40), ("entry", 70)):
        desk.use_tool(tool, (x, 80))
    desk.tap("s")
    desk.answer("Ham")
    desk.click(EditorAction.MORE, "Leave", "Siege")
    desk.tap("down", "down", "down", "return")
    assert desk.box.lines == ("The level's own", "Ham", "Back")
    desk.choose("Ham")
    desk.tap("up", "up", "up", "return")
    assert desk.game.options.map.name == "Ham"
