"""The warnings before a White Flag and before waste."""

import textwrap

import pytest
from ui_desk import Desk, duel

from atari_port.content import built_in
from atari_port.core import (
    CONTINUE,
    DEFENCES,
    Action,
    Command,
    Game,
    Level,
    Options,
    Phase,
    Player,
    Setup,
)
from atari_port.core.items import ITEMS_BY_NAME
from atari_port.modes.classic.screens.help.cautions import caution_for
from atari_port.video import BOX_COLUMNS

EVERYTHING = {item.name: 5 for item in DEFENCES}
LEAVE, OPEN = Command(Action.LEAVE), Command(Action.OPEN_INVENTORY)


def use(name):
    return Command(Action.ACTIVATE, ITEMS_BY_NAME[name].number)


def equipping(rival=Level.HUMAN, inventory=EVERYTHING):
    players = (Player(Level.HUMAN, inventory), Player(rival, inventory))
    game = Game(Setup(1, Options(cash="none"), players), built_in())
    game.apply(CONTINUE)
    game.apply(LEAVE)
    return game


def in_inventory(*used, rivals=None, **how):
    """The first seat's, after it has used these in its turn and its rival one before the round."""
    game = equipping(**how)
    game.apply(LEAVE)
    if game.phase is Phase.SHOP:
        game.apply(LEAVE)
        game.apply(use(rivals) if rivals else LEAVE)
    game.apply(CONTINUE)
    for name in used:
        game.apply(OPEN)
        game.apply(use(name))
    game.apply(OPEN)
    assert game.mover == 0
    return game


def reason(game, name):
    caution = caution_for(game, ITEMS_BY_NAME[name])
    assert not caution or len(textwrap.wrap(caution.reason, BOX_COLUMNS)) <= 2
    return caution.reason if caution else ""


def warned(game):
    return {item.name for item in DEFENCES if reason(game, item.name)}


def test_what_is_warned_of_before_a_round_and_in_its_first_turn():
    always = {"White Flag", "Battery"}
    assert warned(equipping()) == {*always, "Lazy Boy", "Lazy Darwin", "Spy Hard"}
    assert warned(in_inventory()) == always


@pytest.mark.parametrize(
    ("used", "name", "words"),
    [
        ("Force Shield", "Shield", "Force Shield, with 99 energy"),
        ("Bouncy Castle", "Mag Deflector", "place of your Bouncy Castle"),
        ("Strong Parachute", "Hovercraft", "place of your Strong Parachute"),
        ("Shield", "Parachute", "place of your Shield."),
        ("Shield", "Shield", "already up"),
        ("Heavy Shield", "Heavy Shield", "already up"),
        ("Strong Parachute", "White Flag", "Strong Parachute is lost"),
        ("Long Schlong", "Long Schlong", "already long"),
        ("Auto Defense", "Auto Defense", "already on"),
        ("White Flag", "Lazy Boy", "no shot to aim"),
        ("Nuclear Winter", "Lazy Darwin", "no shot to aim"),
    ],
)
def test_waste_is_named(used, name, words):
    assert words in reason(in_inventory(used), name)


@pytest.mark.parametrize(
    ("used", "name"),
    [
        ("Shield", "Heavy Shield"),
        ("Parachute", "Force Shield"),
        ("White Flag", "White Flag"),
        ("White Flag", "Shield"),
        ("Shield", "Baby Missile"),
    ],
)
def test_a_sound_choice_passes(used, name):
    assert not reason(in_inventory(used), name)


def test_a_worn_shield_and_low_energy_may_be_renewed():
    game = in_inventory("Heavy Shield")
    game.native.tanks[0].shield = game.native.tanks[0].energy = 98
    assert not warned(game) & {"Heavy Shield", "Battery"}


def test_aids_that_have_nothing_to_work_on():
    assert "no Battery" in reason(in_inventory(inventory={"Auto Defense": 1}), "Auto Defense")
    assert "no target" in reason(in_inventory(rivals="Long Schlong"), "Lazy Boy")
    for name in ("Spy Hard", "Lazy Boy"):
        assert "waiting already" in reason(in_inventory(rivals=name), name)
    game = in_inventory(rival=Level.MORON)
    assert "may aim at you" in reason(game, "Lazy Darwin")
    game.native.tanks[1].energy = 70
    assert not reason(game, "Lazy Darwin")


def test_paying_for_what_cannot_be_carried_is_asked_about_and_can_be_done():
    desk = Desk(duel({"Missile": 99}))
    desk.settle()
    desk.tap("space", "down", "space")
    assert (desk.box.title, desk.tank.money) == ("Buy Missile?", 2000)
    desk.tap("y")
    assert (desk.box, desk.tank.money) == (None, 1040)


@pytest.mark.parametrize("keys", [["space"], ["right"], ["right", "return"]])
def test_no_run_of_the_keys_that_choose_raises_a_white_flag(keys):
    desk = Desk(duel())
    desk.settle()
    desk.tap("return", *keys * 9)
    desk.hold(keys[0], 100)
    assert (desk.game.phase, desk.tank.defence) == (Phase.EQUIP, 0)
