"""Horde by the keys, a stick with one button, the mouse, and in two windows of one room."""

import pytest
from online_desks import OnlineDesk
from ui_desk import Desk

from atari_port.core import Point
from atari_port.files.memory import Memory
from atari_port.modes.horde.mode import HORDE
from atari_port.modes.horde.rules import mission_files
from atari_port.modes.horde.rules.figures import Role, Upgrade
from atari_port.modes.horde.rules.phase import Phase
from atari_port.modes.horde.storage.progress import HordeProgress
from atari_port.net.messages import Opening
from atari_port.ui.input.controls import Control
from atari_port.video import View, in_picture
from rom_tests.support.online_wires import Network


def turn(desk):
    desk.wait(2)
    desk.until(lambda: desk.host.stage.tank)
    desk.hands_off()
    return desk.host.stage.tank


def choose_on_form(desk, dials):
    for dial in (*dials, "Play"):
        [box] = desk.host.stage.overlays()
        row = next(row for row, line in enumerate(box.lines) if line.startswith(dial))
        desk.tap(*["down"] * ((row - box.cursor) % len(box.lines)), "return")


def begin(*dials):
    """Each dial is turned one step on."""
    desk = Desk()
    desk.choose("Horde")
    choose_on_form(desk, dials)
    turn(desk)
    return desk


def button(desk, label):
    desk.hover(Point(100, 100))
    return next(one.target for one in desk.host.stage.buttons() if one.label == label)


def by_stick(desk, start):
    row = next(row for row, line in enumerate(desk.box.lines) if line.startswith(start))
    desk.tap(*["down"] * ((row - desk.box.cursor) % len(desk.box.lines)), "a", pad=0)


def test_two_people_take_turns_at_one_keyboard():
    desk = begin("People")
    for seat in (0, 1):
        assert turn(desk).seat == seat
        desk.tap("space", "space")
    x = turn(desk).x
    desk.tap("a", "left", "up", "tab", "space")
    assert (desk.game.tanks[0].x, desk.game.tanks[0].aim) == (x - 4, (1, 46, 402))
    assert (turn(desk).seat, desk.page.sights.angle) == (1, 45)


def test_a_stick_with_one_button_shops_drives_and_fires():
    desk = begin()
    desk.tap("a", pad=0)
    for line in ("Class", "Upgrades", "Napalm: damage", "Back", "Ready"):
        by_stick(desk, line)
    x = turn(desk).x
    for line in ("Weapon", "Drive"):
        if not desk.box:
            desk.hold("a", 30, pad=0)
        by_stick(desk, line)
    desk.tap("left", "a", "a", pad=0)
    tank = desk.game.tanks[0]
    assert (tank.role, tank.level(Upgrade.DAMAGE, 0)) == (Role.PYRO, 1)
    assert (tank.x, tank.aim.arm, tank.is_ready) == (x - 2, 1, True)


@pytest.mark.parametrize("view", View)
def test_the_mouse_shops_drives_and_fires(view):
    desk = begin()
    desk.settings.view = view
    desk.click(button(desk, "Upgrades"), "Rockets: damage", "Back")
    desk.click(in_picture(Point(100, 110), view))
    assert turn(desk).x == 100
    desk.click(button(desk, "Ready"))
    ground = desk.game.arena.ground[turn(desk).x]
    with desk.dragging(in_picture(Point(100, ground - 10), view)):
        desk.hover(in_picture(Point(100, ground - 70), view))
    desk.click(Control.PICK)
    tank = desk.game.tanks[0]
    assert (tank.aim.angle, tank.is_ready, tank.spent) == (90, True, 300)


def test_a_copied_mission_is_played_to_its_summary_but_not_remembered():
    copy = mission_files.copy_for_editing(HORDE.rules, "foothills")
    copy.write_text('{"name": "Tiny", "map": "Quarry", "waves": [{"robots": [{"kind": "scout"}]}]}')
    desk = Desk()
    desk.choose("Horde")
    desk.tap(*["up"] * 4, "return")
    desk.choose(copy.stem)
    choose_on_form(desk, ())
    while not desk.game.verdict:
        desk.until(lambda: desk.host.stage.tank or desk.game.verdict)
        desk.tap("space")
    desk.until(lambda: desk.box)
    assert desk.box.title == "The hatch holds!"
    assert any(line.startswith("Final grade") for line in desk.box.lines)
    assert not Memory("horde", HordeProgress, print).read().achievements


def test_two_windows_aim_at_once_and_see_the_same(tmp_path):
    network = Network(tmp_path)
    players = [*[{"level": "human", "class": "spy"}] * 2, {"level": "cyborg"}]
    match = {"mode": "horde", "seed": 4, "players": players}
    desks = OnlineDesk(network, "Ann", opening=Opening(match, 0, True)), OnlineDesk(network, "Bob")
    for desk in desks:
        desk.until(lambda desk=desk: getattr(desk.host.stage, "tank", None))
        desk.tap("left", "space", "space")
    network.wait(10)
    assert [turn(desk).seat for desk in desks] == [0, 1]
    for desk in reversed(desks):
        desk.tap("d", "space")
    desks[0].until(
        lambda: all(d.game.phase is Phase.AIM and d.game.arena.step == 20 for d in desks)
    )
    assert {desk.game.checksum() for desk in desks} == {network.game.checksum()}
