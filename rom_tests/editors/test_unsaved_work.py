"""A desk that is simply dropped stands for a window that is closed or killed."""

import shutil
from dataclasses import replace
from pathlib import Path

import pytest
from editor_desks import FLAT, EditorDesk, editing

from atari_port.editors.maps.stage import MapEditor
from atari_port.editors.stage import EditorAction
from atari_port.plans.catalogues import MAPS
from atari_port.plans.text import format_plan
from atari_port.ui.stages.title import TitleStage

SAMPLES = Path(__file__).parents[1] / "formats"
THEIRS = replace(FLAT, name="Theirs")


@pytest.fixture
def desk(tmp_path):
    desk = editing(tmp_path)
    desk.tap("space")
    return desk


@pytest.fixture
def file(tmp_path):
    return tmp_path / "flat.json"


def in_file(path):
    return MAPS.parse(path.read_bytes(), path)


def drafts(home):
    return list((home / "drafts").glob("*.json"))


@pytest.mark.parametrize("names_the_file", [True, False])
def test_the_next_editor_offers_what_was_left(desk, file, home, names_the_file):
    again = EditorDesk("map", file if names_the_file else None)
    again.choose("Unsaved: Flat")
    assert again.plan == desk.plan != FLAT
    again.tap("s")
    assert (in_file(file), drafts(home)) == (desk.plan, [])


def test_a_long_stroke_reaches_the_draft_before_it_ends(desk):
    with desk.holding("space"):
        desk.hold("right", 40)
        desk.wait(13)
        again = EditorDesk("map")
    again.choose("Unsaved")
    assert again.plan == desk.plan


def test_a_change_that_is_undone_leaves_no_draft(desk, home):
    assert drafts(home)
    desk.tap("u")
    assert not drafts(home)


@pytest.mark.parametrize(
    ("answer", "is_saved", "is_drafted"),
    [("Save", True, False), ("Keep", False, True), ("Throw", False, False)],
)
def test_leaving_asks(desk, file, home, answer, is_saved, is_drafted):
    desk.click(EditorAction.MORE, "Leave", "Go on editing", EditorAction.MORE, "Leave", answer)
    assert desk.stage is TitleStage
    assert (in_file(file) != FLAT, bool(drafts(home))) == (is_saved, is_drafted)


def test_opening_another_asks(desk):
    mine = desk.plan
    desk.click(EditorAction.MORE, "Open another", "Dunes", "Go on editing")
    assert desk.plan == mine
    desk.click(EditorAction.MORE, "Open another", "Dunes", "Throw")
    assert desk.plan.name == "Dunes"


def test_a_file_that_has_changed_is_not_written_over_unasked(desk, file):
    mine = desk.plan
    file.write_bytes(format_plan(THEIRS))
    desk.click(EditorAction.SAVE, "Load the file")
    assert desk.plan == in_file(file) == THEIRS
    desk.tap("u")
    file.write_bytes(format_plan(THEIRS) + b"\n")
    desk.click(EditorAction.SAVE, "Save mine as", "OK")
    assert (in_file(file), in_file(MAPS.folder / "flat.json")) == (THEIRS, mine)


def test_nor_is_one_that_changed_while_the_work_lay_in_a_draft(desk, file):
    file.write_bytes(format_plan(THEIRS))
    again = EditorDesk("map", file)
    again.click("Unsaved", EditorAction.SAVE)
    assert in_file(file) == THEIRS
    again.click("Write over")
    assert in_file(file) == desk.plan


def test_work_that_cannot_be_written_stays_in_the_editor(home, tmp_path):
    for folder in ("drafts", "maps"):
        (home / folder).write_text("a file is in the way")
    desk = EditorDesk("map")
    desk.choose("A new map")
    desk.tap("space")
    assert desk.host.warning.startswith("No draft of unsaved work is being kept.")
    desk.click(EditorAction.MORE, "Leave", "Keep", EditorAction.MORE, "Leave", "Save", "OK")
    assert (desk.stage, desk.host.stage.work.is_unsaved) == (MapEditor, True)
    assert "cannot be written" in desk.box.footer


def test_a_name_makes_a_safe_file_and_takes_no_others():
    for name, stem in (("../Zoë 1", "zoe-1"), ("Zoe:1", "zoe-1-2"), ("地图", "unnamed")):
        desk = EditorDesk("map")
        desk.choose("A new map")
        desk.tap("s")
        desk.answer("meadow")
        assert desk.box.footer == "Another map has that name"
        desk.answer(name)
        assert in_file(MAPS.folder / f"{stem}.json").name == name


def test_the_sample_of_a_draft_opens(home):
    (home / "drafts").mkdir()
    shutil.copy(SAMPLES / "draft-1.json", home / "drafts" / "map-1.json")
    desk = EditorDesk("map")
    desk.choose("Unsaved: Valley")
    assert desk.plan == in_file(SAMPLES / "map-1.json")
