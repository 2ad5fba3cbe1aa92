"""The core checks its own arguments, whatever the Python around it has let through."""

from dataclasses import replace
from operator import setitem

import pytest

from atari_port.content import built_in
from atari_port.core import (
    CHOICES,
    CONTINUE,
    ITEMS,
    Action,
    Command,
    Game,
    Level,
    Options,
    Phase,
    Player,
    Setup,
)
from atari_port.core._native import ffi, lib
from atari_port.core.art import native_art
from atari_port.core.setup import to_native

SIX = Setup(1, Options(), (Player(Level.MORON),) * 6)


def values_that_start(holder_of, key, setup=SIX):
    """The values of one byte of the arguments with which a match can be started."""
    native, art = to_native(setup), native_art(built_in())
    holder, match, found = holder_of(native, art), ffi.new("scorch_game *"), []
    for value in range(256):
        (setattr if isinstance(key, str) else setitem)(holder, key, value)
        if lib.scorch_start(match, native, art) == lib.SCORCH_OK:
            found.append(value)
    return found


@pytest.mark.parametrize("row", CHOICES)
def test_an_option_has_five_columns(row):
    assert values_that_start(lambda setup, _: setup.options, row) == [0, 1, 2, 3, 4]


def test_there_are_two_to_six_players():
    assert values_that_start(lambda setup, _: setup, "player_count") == [2, 3, 4, 5, 6]


def test_teams_need_four_or_six_players_and_a_short_game():
    teams = replace(SIX, options=Options(teams=True))
    assert values_that_start(lambda setup, _: setup, "player_count", teams) == [4, 6]
    assert values_that_start(lambda setup, _: setup.options, "rounds", teams) == [0, 1]


@pytest.mark.parametrize("seat", [0, 5])
@pytest.mark.parametrize(("key", "count"), [("level", 9), ("shape", 3), ("port", 4)])
def test_a_players_figures_are_in_range(seat, key, count):
    assert values_that_start(lambda setup, _: setup.players[seat], key) == list(range(count))


@pytest.mark.parametrize(("item", "least"), [(0, 1), (1, 0), (47, 0)])
def test_a_stock_is_in_range_or_the_usual(item, least):
    found = values_that_start(lambda setup, _: setup.players[0].stock, item)
    assert found == [*range(least, 100), 255]


@pytest.mark.parametrize("line", [0, 118])
def test_a_spoken_line_fits_its_slot(line):
    assert values_that_start(lambda _, art: art[0].lines[line], "length") == list(range(1, 64))


@pytest.mark.parametrize("number", [-(2**31), -1, len(Action), 256, 2**31 - 1])
def test_an_unknown_action_or_scene_is_refused(number):
    game = Game(SIX, built_in())
    assert lib.scorch_apply(game.native, number, 0, ffi.NULL) == lib.SCORCH_REFUSED
    assert lib.scorch_draw_scene(game.native, number, 0, ffi.NULL) == lib.SCORCH_REFUSED


def test_a_timeline_needs_exactly_the_room_that_it_asks_for():
    game = Game(SIX, built_in())
    needed, before = len(game.copy().record(CONTINUE).events), bytes(ffi.buffer(game.native))

    def apply_with(room):
        events = ffi.new("scorch_event[]", needed + 1)
        timeline = ffi.new("scorch_timeline *", {"events": events, "capacity": room})
        status = lib.scorch_apply(game.native, *CONTINUE, timeline)
        assert timeline.count == needed
        assert not any(bytes(ffi.buffer(events[room : needed + 1])))
        return status

    assert apply_with(needed - 1) == lib.SCORCH_TIMELINE_FULL
    assert bytes(ffi.buffer(game.native)) == before
    assert apply_with(needed) == lib.SCORCH_OK


def test_only_a_computers_seat_can_be_taken():
    game, take_seat = Game(SIX, built_in()), Command(Action.TAKE_SEAT)
    assert not game.allows(take_seat)
    game.apply(CONTINUE)
    seat = game.mover
    game.apply(take_seat)
    assert (game.phase, game.mover) == (Phase.AIM, seat)
    assert (game.opening, game.setup) == (SIX, SIX.with_human(seat))
    game.apply(Command(Action.FIRE))
    while game.phase is not Phase.TURN or game.mover != seat:
        game.apply(CONTINUE if game.allows(CONTINUE) else Command(Action.LEAVE))
    assert not game.allows(take_seat)


def test_the_calls_that_set_a_fields_scene_check_their_arguments():
    field, art = ffi.new("scorch_field *"), native_art(built_in())

    def allowed(call, values):
        return [value for value in values if call(value) == lib.SCORCH_OK]

    def start(length):
        art[0].lines[118].length = length
        return lib.scorch_field_start(field, 0, art)

    def lay_out(height):
        return lib.scorch_field_lay_out(field, [0] * 319 + [height], ffi.NULL)

    def generate(roughness, x=0):
        return lib.scorch_field_generate(field, roughness, [5, x], 2, ffi.NULL)

    assert allowed(start, [0, 1, 63, 64]) == [1, 63]
    assert allowed(lay_out, [0, 200, 201]) == [0, 200]
    assert allowed(generate, [-1, 0, 4, 5]) == [0, 4]
    assert allowed(lambda x: generate(0, x), [-1, 0, 319, 320]) == [0, 319]
    assert allowed(lambda n: lib.scorch_field_wait(field, n), [-1, 0, 30000, 30001]) == [0, 30000]


def test_a_player_can_start_with_any_item():
    inventory = {item.name: item.number + 1 for item in ITEMS}
    players = (Player(Level.HUMAN, inventory=inventory),) * 2
    game = Game(Setup(1, Options(), players), built_in())
    assert list(game.tanks[0].stock) == list(inventory.values())
