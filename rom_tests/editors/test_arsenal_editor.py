import textwrap

import pytest
from editor_desks import EditorDesk

from atari_port.editors.arsenals import figures
from atari_port.editors.arsenals.page import ROWS, SECTIONS, Cell, Tab
from atari_port.editors.stage import EditorAction
from atari_port.plans.arsenals import EFFECTS, ArsenalPlan, WeaponPlan
from atari_port.plans.catalogues import ARSENALS
from atari_port.plans.shipped import built_in_arsenal
from atari_port.plans.text import format_plan
from atari_port.video import Row, View

STANDARD = built_in_arsenal()


@pytest.fixture
def desk(tmp_path):
    return EditorDesk("arsenal", tmp_path / "mine.json")


def line(desk, label):
    return [each.label for each in desk.page.lines].index(label)


def test_a_gun_has_every_figure_of_the_specification():
    assert figures.members_of(STANDARD.by_id["popgun"]) == [
        *("name", "price", "pack", "damage", "effect", "size", "blast_falloff"),
        *("accuracy", "accuracy_falloff", "mounts", "burst", "clip", "points"),
    ]


def test_keys_step_and_type_figures_and_the_id_stays(desk, tmp_path):
    first = STANDARD.weapons[0]
    desk.tap("return", "return")
    desk.answer("Pea {Shooter}")
    desk.tap("down", "right", "right", "down", "down", "7")
    desk.type("5")
    desk.tap("return", "s")
    saved = ARSENALS.parse((tmp_path / "mine.json").read_bytes(), tmp_path).weapons[0]
    assert (saved.id, saved.name, saved.damage) == (first.id, "Pea Shooter", 75)
    assert saved.price == first.price + 200
    desk.tap("escape", "right", "u", "u")
    assert (desk.host.stage.ware.price, desk.page.section) == (first.price, 0)


@pytest.mark.parametrize("view", View)
def test_the_mouse_does_it_all(desk, view):
    desk.settings.view = view
    desk.click(Tab(2), Row(0), "A new plate")
    desk.click(Cell(line(desk, "Weight"), 1), Cell(line(desk, "Protection")), "9", "9", "OK")
    assert desk.box.footer == 'Protection: must be a whole number from 0 to 90, not "99"'
    desk.click("Erase", "0", "OK")
    plate = desk.plan.armour[0]
    assert (plate.name, plate.weight, plate.protection) == ("New plate", 1, 90)
    assert plate.id not in STANDARD.by_id
    desk.click(Cell(line(desk, "Delete it")))
    assert desk.plan.wares == STANDARD.wares
    desk.click(EditorAction.UNDO)
    assert desk.host.stage.ware == plate


def test_a_deleted_standard_ware_comes_back_with_its_id(desk):
    desk.tap("delete", "n")
    desk.choose("Bring back")
    assert set(desk.plan.wares) == set(STANDARD.wares)


def test_every_figure_at_its_limits_gives_an_arsenal_that_can_be_read():
    for ware in STANDARD.wares:
        members = figures.members_of(ware)
        assert len(members) + 3 <= ROWS
        for member in filter(figures.is_number, members):
            for steps in (-(10**6), 10**6):
                edited = figures.stepped(ware, member, steps)
                section = next(s for s in SECTIONS if ware in getattr(STANDARD, s))
                assert getattr(edited, member) in figures.limits(ware, member)
                plan = ArsenalPlan("One", **{section: (edited,)})
                assert ARSENALS.parse(format_plan(plan), ARSENALS.folder) == plan
        assert len(textwrap.wrap(figures.summary(ware), 40)) <= 3


def test_any_effect_brings_a_size_that_suits_it():
    for id_ in ("cracker", "rocket-pod"):
        for effect in EFFECTS:
            assert isinstance(figures.changed(STANDARD.by_id[id_], "effect", effect), WeaponPlan)


def test_a_trial_has_the_edited_weapon(desk):
    desk.tap("down", "down", "return", "down", "down", "down", "right", "t")
    setup = desk.app.flow.live.session.setup
    assert setup.arsenal.weapons[2].damage == STANDARD.weapons[2].damage + 1
    assert STANDARD.weapons[2].id in repr(setup.players[0].squad)
    desk.tap("t")
    assert desk.page.heading == "mine*"


def test_the_cursor_survives_loading_a_shorter_arsenal(desk, tmp_path):
    desk.tap("down", "down", "return")
    (tmp_path / "mine.json").write_bytes(format_plan(ArsenalPlan("Empty")))
    desk.click(EditorAction.SAVE, "Load the file")
    desk.tap("down")
    assert (desk.page.names[desk.page.row], desk.page.line) == ("Menu...", None)
