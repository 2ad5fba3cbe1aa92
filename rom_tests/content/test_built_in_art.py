"""What the rules and the screens rely on in the built-in art."""

import string
from dataclasses import replace
from itertools import combinations

import pytest

from atari_port.content import built_in, narrow_font
from atari_port.content.sheet import read_pictures
from atari_port.core.screen_codes import decode, encode

DIGGERS_AND_SANDHOGS = range(2, 10)
FLAMES, FLAME_ERASER = range(10, 14), 14
TANKS = range(16, 24)


def pixels(rows):
    return {(x, y) for y, row in enumerate(rows) for x in range(8) if row & 0x80 >> x}


def ink(stencil):
    return pixels(built_in().stencils[stencil * 16 :][:8])


def cut(stencil):
    return pixels(~row for row in built_in().stencils[stencil * 16 + 8 :][:8])


def small_glyph(code):
    rows = built_in().small_font[code // 2 :: 32][::-1]
    return frozenset(pixels(~row << 4 * (code % 2) & 0xF0 for row in rows))


def test_erasing_a_stencil_removes_all_of_its_ink():
    assert all(ink(stencil) <= cut(stencil) for stencil in range(24))


@pytest.mark.parametrize("stencil", DIGGERS_AND_SANDHOGS)
def test_bites_only_cut(stencil):
    assert cut(stencil)
    assert not ink(stencil)


def test_the_flame_eraser_leaves_no_flame():
    assert not ink(FLAME_ERASER)
    assert all(set() < ink(flame) <= cut(FLAME_ERASER) for flame in FLAMES)


@pytest.mark.parametrize("left", TANKS[::2])
def test_a_tank_holds_its_barrel_and_stays_out_of_its_way(left):
    right = left + 1
    assert ink(left) == {(7 - x, y) for x, y in ink(right)}
    assert {(x, y) for x, y in ink(right) if x >= 3 and y <= 4} == {(3, 4)}


@pytest.mark.parametrize("tank", TANKS)
def test_a_tank_stands_on_its_bottom_row_and_clears_it(tank):
    bottom = {(x, 7) for x in range(8)}
    assert set() < ink(tank) & bottom < bottom <= cut(tank)


@pytest.mark.parametrize("font", [built_in().text_font, narrow_font()], ids=["text", "narrow"])
def test_every_glyph_differs_and_only_the_space_is_blank(font):
    glyphs = [font[at : at + 8] for at in range(0, len(font), 8)]
    assert len(set(glyphs)) == len(glyphs) == 128
    assert glyphs[0] == bytes(8)


@pytest.mark.parametrize("font", [built_in().text_font, narrow_font()], ids=["text", "narrow"])
def test_capitals_and_digits_keep_their_outline_in_inverse(font):
    assert not any(font[code * 8] for code in encode(string.ascii_uppercase + string.digits))


def test_narrow_glyphs_are_three_pixels_wide():
    assert not any(row & 0x1F for row in narrow_font())


def test_every_small_glyph_differs():
    assert len({small_glyph(code) for code in range(64)}) == 64


def test_the_small_font_is_stored_bottom_row_first_with_zero_for_ink():
    assert small_glyph(encode("L")[0]) == {(0, 0), (0, 1), (0, 2), (0, 3), (1, 3), (2, 3)}


def test_lines_differ_and_the_gift_has_its_slot():
    lines = built_in().lines
    assert len(set(lines)) == 119
    assert decode(lines[79]) == "OH, YOU SHOULDN'T HAVE."


def test_identity_follows_what_the_rules_draw_with():
    pack = built_in()
    first, second, *rest = pack.lines
    others = [
        replace(pack, stencils=pack.stencils[::-1]),
        replace(pack, small_font=pack.small_font[::-1]),
        replace(pack, lines=(first + second[:1], second[1:], *rest)),
    ]
    assert len({pack.identity, *(other.identity for other in others)}) == 4
    assert replace(pack, text_font=bytes(1024), music=b"RMT4").identity == pack.identity


def test_identity_is_the_one_that_replays_and_fixtures_hold():
    assert built_in().identity == "7b95860b9104"


def test_pictures_are_read_across_then_down():
    text = "; two bands\r\n#. o.\r\n.# ..\r\n\r\n  ##\r\n  oo"
    assert read_pictures(text, 2, 2) == [("#.", ".#"), ("o.", ".."), ("##", "oo")]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("##\n###", "line 2: '###'"),
        ("; note\n#x", "line 2: '#x'"),
        ("## ##\n##", "line 2: has 1 pictures, not 2"),
        ("##", "1 rows, not 2"),
    ],
)
def test_a_slip_in_a_picture_is_pointed_out(text, message):
    with pytest.raises(ValueError, match=message):
        read_pictures(text, 2, 2)


def test_a_parachute_that_sinks_a_row_covers_its_own_ink():
    # The game-over parade never erases one.
    stencil = built_in().stencils[16:32]
    ink, keep = stencil[:8], stencil[8:]
    assert ink[0] == 0
    assert not any(ink[row + 1] & keep[row] for row in range(7))


def narrow_distance(one, other):
    """In pixels."""
    first, second = (narrow_font()[code * 8 : code * 8 + 8] for code in encode(one + other))
    return sum((a ^ b).bit_count() for a, b in zip(first, second, strict=True))


def test_no_two_narrow_letters_or_digits_are_a_pixel_apart():
    pairs = combinations(string.ascii_letters + string.digits, 2)
    assert [pair for pair in pairs if narrow_distance(*pair) < 2] == []


@pytest.mark.parametrize("pair", ["Nn", "mw", "NR", "ND", "hn"])
def test_narrow_letters_of_like_build_are_well_apart(pair):
    assert narrow_distance(*pair) >= 3
