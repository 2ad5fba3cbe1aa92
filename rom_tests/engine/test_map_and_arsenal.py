"""A classic game that is started with its own map or arsenal."""

import re
from dataclasses import replace

import pytest

from atari_port.content import built_in
from atari_port.core import (
    CONTINUE,
    ITEMS,
    WIDTH,
    Action,
    Arsenal,
    Command,
    Figures,
    Game,
    Level,
    Map,
    Options,
    Phase,
    Player,
    Setup,
    Weapon,
    figure_limits,
)
from atari_port.core._native import ffi, lib
from atari_port.core.art import native_art
from atari_port.core.items import ITEMS_BY_NAME
from atari_port.core.setup import to_native
from atari_port.errors import IllegalCommandError, ScorchError

PEOPLE = Setup(1, Options(), (Player(Level.HUMAN),) * 2)
STAIRS = [200 - x // 20 * 12 for x in range(WIDTH)]
LEAVE = Command(Action.LEAVE)


def play_to(game, phase):
    while game.phase is not phase:
        game.apply(CONTINUE if game.allows(CONTINUE) else LEAVE)
    return game


def started(phase, setup=PEOPLE, **changes):
    return play_to(Game(replace(setup, **changes), built_in()), phase)


def with_item(action, name):
    return Command(action, ITEMS_BY_NAME[name].number)


def test_a_set_up_is_the_originals_until_a_figure_differs():
    assert PEOPLE.is_original
    assert Arsenal().items == ITEMS
    assert Arsenal()["Nuke"] == Figures(price=1440, units=1, size=30, energy=0)
    assert replace(PEOPLE, map=Map([], []), arsenal=Arsenal().changed("Nuke", size=30)).is_original
    assert not replace(PEOPLE, arsenal=Arsenal().changed("Nuke", size=31)).is_original
    assert not replace(PEOPLE, map=Map(STAIRS)).is_original
    assert not replace(PEOPLE, map=Map(places=[10, 20])).is_original


def test_every_round_has_the_maps_hills_and_places():
    players = (Player(Level.SPOILER),) * 3
    game = started(Phase.TURN, players=players, map=Map(STAIRS, [2, 310, 113, 50]))
    for _ in range(3):
        assert list(game.ground) == STAIRS
        assert [(tank.x, tank.y) for tank in game.tanks] == [(2, 199), (310, 20), (113, 128)]
        play_to(play_to(game, Phase.RESULTS), Phase.TURN)


def test_what_a_map_leaves_open_is_drawn_as_in_the_original():
    usual = started(Phase.TURN)
    places = [tank.x for tank in usual.tanks]
    assert [tank.x for tank in started(Phase.TURN, map=Map(STAIRS)).tanks] == places
    placed = started(Phase.TURN, map=Map(places=[30, 38]))
    assert [(tank.x, tank.y) for tank in placed.tanks] == [(x, placed.ground[x]) for x in (30, 38)]
    assert len(set(placed.ground)) > 10


def test_the_shop_goes_by_the_arsenals_prices_and_packs():
    arsenal = Arsenal().changed("Force Shield", price=30, units=7, energy=42)
    game = started(Phase.SHOP, arsenal=arsenal.changed("Missile", price=2010))
    with pytest.raises(IllegalCommandError, match="Missile costs 2010, and seat 0 has 2000"):
        game.apply(with_item(Action.BUY, "Missile"))
    buy = with_item(Action.BUY, "Force Shield")
    game.apply(buy)
    assert (game.tanks[0].money, game.tanks[0].stock[buy.item]) == (1970, 7)
    assert game.items[buy.item][1:4] == ("Force Shield", 30, 7)
    game.apply(LEAVE)
    game.apply(with_item(Action.ACTIVATE, "Force Shield"))
    assert game.tanks[0].shield == 42


def test_a_crater_has_the_arsenals_size():
    def width(size):
        arsenal = Arsenal().changed("Baby Missile", size=size)
        game = started(Phase.AIM, map=Map([150] * WIDTH, [2, 310]), arsenal=arsenal)
        game.native.tanks[game.mover].angle = (46, 134)[game.mover]
        game.apply(Command(Action.FORCE_UP_FAST))
        game.apply(Command(Action.FIRE))
        return sum(height > 150 for height in game.ground[12:300])

    assert [width(size) // 2 for size in (11, 40)] == [9, 38]


@pytest.mark.parametrize("end", [0, 1])
def test_every_level_plays_a_whole_game_with_the_most_extreme_figures(end):
    arsenal = Arsenal(tuple(figure_limits(item.name)[end] for item in ITEMS))
    for levels in (range(1, 5), range(5, 9)):
        players = tuple(Player(Level(level)) for level in levels)
        game = started(Phase.GAME_OVER, players=players, arsenal=arsenal, map=Map(STAIRS))
        assert (game.round, game.ranking[0].points > 0) == (10, True)


def changed(name, **changes):
    return lambda: Arsenal().changed(name, **changes)


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (
            changed("Nuke", size=101),
            "the size of Nuke must be a whole number from 1 to 100, not 101",
        ),
        (changed("Digger", size=9), "the size of Digger must be a whole number from 1 to 8"),
        (changed("Shield", size=1), "the size of Shield must be 0, not 1"),
        (
            changed("Nuke", price=655360),
            "the price of Nuke must be a whole number from 0 to 655350",
        ),
        (changed("Nuke", price=15), "the price of Nuke must be a multiple of 10, not 15"),
        (changed("Baby Missile", price=10), "the price of Baby Missile must be 0"),
        (changed("Nuke", units=0), "the units of Nuke must be a whole number from 1 to 99"),
        (changed("Nuke", units="2"), "the units of Nuke"),
        (changed("Hovercraft", energy=0), "the energy of Hovercraft"),
        (changed("Nuke", radius=3), "Nuke has no 'radius', only price, units, size, energy"),
        (changed("Nuk", size=3), "there is no item called 'Nuk'"),
        (lambda: Arsenal(Arsenal().figures[1:]), "the number of items must be 48, not 47"),
        (lambda: Map([100]), "the number of map.heights must be 320, not 1"),
        (lambda: Map([19] * 320), "map.heights[0] must be a whole number from 20 to 200, not 19"),
        (lambda: Map(places=[2, 311]), "map.places[1] must be a whole number from 2 to 310"),
        (
            lambda: Map(places=[9, 50, 16]),
            "map.places[0] and map.places[2] must be at least 8 apart",
        ),
        (lambda: Map(places=range(10, 80, 10)), "the number of map.places"),
        (lambda: started(Phase.TURN, map=Map(places=[9])), "a place for each of 2 players, not 1"),
    ],
)
def test_a_figure_out_of_range_is_named(make, message):
    with pytest.raises(ScorchError, match=re.escape(message)):
        make()


def accepted(poke, values):
    """The values with which the core itself starts a game, past the checks of the Python."""
    setup = to_native(replace(PEOPLE, map=Map(STAIRS, [100, 200, 220, 240, 260, 280])))
    art, game, found = native_art(built_in()), ffi.new("scorch_game *"), []
    for value in values:
        poke(setup, value)
        found += [value] * (lib.scorch_start(game, setup, art) == lib.SCORCH_OK)
    return found


@pytest.mark.parametrize("name", ["Baby Missile", "Tracer", "Sandhog", "Hovercraft", "Spy Hard"])
@pytest.mark.parametrize("figure", Figures._fields)
def test_the_core_holds_an_arsenal_to_the_same_limits(name, figure):
    def poke(setup, value):
        setattr(setup.arsenal.items[ITEMS_BY_NAME[name].number], figure, value)

    least, most = (getattr(figures, figure) for figures in figure_limits(name))
    assert accepted(poke, range(256)) == list(range(least, min(most, 255) + 1))


def test_the_core_holds_a_map_to_the_same_limits():
    def height(setup, value):
        setup.map.heights[WIDTH - 1] = value

    def place(setup, value):
        setup.map.place_count, setup.map.places[1] = 2, value

    assert accepted(height, range(256)) == list(range(20, 201))
    assert accepted(place, range(-9, 330)) == [*range(2, 93), *range(108, 311)]
    counts = accepted(lambda setup, value: setattr(setup.map, "place_count", value), range(256))
    assert counts == [0, 2, 3, 4, 5, 6]


def test_the_modes_weapons_are_the_shops():
    for weapon in set(Weapon) - {Weapon.PLASMA}:
        assert re.sub(r"\W", "", ITEMS[weapon].name.upper()) == weapon.name.replace("_", "")
