"""What the emulator cannot vouch for: the small view, overlays, flicker and our own pages."""

from dataclasses import replace
from itertools import groupby

import numpy as np
import pytest
from numpy.lib.stride_tricks import sliding_window_view

from atari_port.content import built_in, narrow_font
from atari_port.core import (
    CONTINUE,
    HEIGHT,
    WIDTH,
    Game,
    Level,
    Options,
    Player,
    Setup,
    Tank,
    screen_codes,
)
from atari_port.version import VERSION
from atari_port.video import (
    BOX_ROWS,
    BattlePage,
    Box,
    Flame,
    Hint,
    Meteors,
    Painter,
    Place,
    Scheme,
    TitlePage,
    View,
    last_offset,
)
from atari_port.video.captions import captions_on
from rom_tests.support.screens import SHOTS

PAINTERS = {view: Painter(built_in(), view) for view in View}
SMALL = PAINTERS[View.SMALL]
FIELD = slice(28, 188)  # the playfield's rows in the small view


def page_of(name):
    return SHOTS[name].page(built_in())


def shows(frame, text):
    """Whether the text stands anywhere in one colour, in the view's font."""
    small = frame.shape[1] == View.SMALL.width
    font = np.frombuffer(narrow_font() if small else built_in().text_font, np.uint8).reshape(-1, 8)
    glyphs = font[list(screen_codes.encode(text))].T[..., np.newaxis]
    ink = np.unpackbits(glyphs, axis=2, count=4 if small else 8).reshape(8, -1)[:, :-1] == 1
    windows = sliding_window_view(frame, ink.shape)
    first = tuple(np.argwhere(ink)[0])
    ys, xs = np.indices(windows.shape[:2]).reshape(2, -1)
    for (y, x), inked in np.ndenumerate(ink):
        fits = (windows[ys, xs, y, x] == windows[ys, xs, *first]) == inked
        ys, xs = ys[fits], xs[fits]
    return len(ys) > 0


@pytest.fixture
def empty():
    screen = page_of("battle").screen
    screen.playfield[:] = 0xFF
    for name in ("tint_x", "captions"):
        screen.field(name)[:] = 0
    return screen


def say(screen, text, x, y):
    codes = screen_codes.encode(text)
    slot = x.to_bytes(2, "little", signed=True) + bytes([y, len(codes)]) + codes
    screen.field("captions")[: len(slot)] = list(slot)


@pytest.mark.parametrize(
    ("name", "texts"),
    [
        ("options", ["Seppuku", "oftn", "Return"]),
        ("player-named", ["Poolshark", "Name:", "Proceed"]),
        ("shop-scrolled", ["Funky Bomb", "Heavy Digger", "more", "Next"]),
        ("battle", ["Energy: 99", "Force:", "Wind:"]),
        ("battle-confirm", ["SURE?  Y/N"]),
        ("results-six", ["ROUND:  1", "RESULTS", "Cyborg2 :  5", "Ann     :  0"]),
        ("game-over", ["Earned Money", "Spoiler3"]),
    ],
)
def test_the_small_view_sets_its_text_in_the_narrow_font(name, texts):
    frame = SMALL.paint(page_of(name))
    assert [text for text in [*texts, "Absent"] if shows(frame, text)] == texts


def test_a_tanks_name_replaces_its_small_letters():
    page = page_of("battle-confirm")
    above = SMALL.paint(page)[FIELD][20:]
    assert shows(above, "HUMAN3")
    page.screen.field("captions")[:] = 0
    assert not shows(SMALL.paint(page)[FIELD][20:], "HUMAN3")


@pytest.mark.parametrize(("x", "y"), [(0, 4), (-20, 100), (68, 198)])
def test_the_longest_taunt_wraps_and_stays_in_view(empty, x, y):
    say(empty, "A" * 30 + " " + "B" * 32, x, y)
    frame = SMALL.paint(BattlePage(empty))
    assert shows(frame, "A" * 30)
    assert shows(frame, "B" * 32)


@pytest.mark.parametrize("scheme", Scheme)
def test_no_single_pixel_drops_out_of_the_small_view(empty, scheme):
    page, painter = BattlePage(empty), Painter(built_in(), View.SMALL, scheme=scheme)
    sky = painter.paint(page)
    for phase in range(10):
        # One dot in every row and in both columns of a pair, too far apart to share a pixel.
        bits = np.ones((HEIGHT, WIDTH), np.uint8)
        bits[phase % 5 :: 5, phase // 5 :: 4] = 0
        empty.playfield[:] = np.packbits(bits, axis=1)
        assert (painter.paint(page) != sky).sum() == (bits == 0).sum()


def test_a_shell_shows_through_a_caption(empty):
    say(empty, "I     I", 146, 100)
    page = BattlePage(empty)
    without = SMALL.paint(page)
    empty.playfield[99, 20] = 0x7F
    assert (SMALL.paint(page) != without).sum() == 1


def test_tints_in_a_pair_mix_and_the_front_pair_hides_the_back(empty):
    def colours(*seats):
        empty.field("tint_x")[:] = [100 * (seat in seats) for seat in range(6)]
        empty.field("tint_y")[:] = 100
        return PAINTERS[View.NATIVE].paint(BattlePage(empty))[92, 120]

    empty.playfield[:] = 0
    assert [colours(2, 4), colours(1, 5), colours(1, 4)] == [0x7A, 0xDE, 0x58]


@pytest.mark.parametrize("view", View)
@pytest.mark.parametrize(("reduced", "pictures"), [(False, 4), (True, 1)])
def test_reduced_flashing_holds_one_picture(view, reduced, pictures):
    page, painter = page_of("battle"), Painter(built_in(), view, reduced_flashing=reduced)
    calm = painter.paint(page).tobytes()
    page.screen.field("flashing")[:] = 1
    frames = {painter.paint(replace(page, tick=tick)).tobytes() for tick in range(30)}
    assert len(frames - {calm}) == pictures


@pytest.mark.parametrize("view", View)
def test_a_dark_screen_is_all_border(view):
    page = page_of("battle")
    page.screen.field("lit")[:] = 0
    assert np.unique(PAINTERS[view].paint(page)).tolist() == [0x40]


@pytest.mark.parametrize("view", View)
def test_the_title_and_the_credits_name_the_authors(view):
    paint, over = PAINTERS[view].paint, page_of("game-over-teams")
    assert shows(paint(TitlePage(page_of("options").landscape)), "Tomasz Pecko and Pawel")
    assert shows(paint(TitlePage(page_of("options").landscape)), VERSION)
    assert not shows(paint(over), "unofficial port")
    assert shows(paint(replace(over, tick=136)), "unofficial port")
    assert shows(paint(replace(over, tick=286)), "Pawel 'pirx' Kalinowski")
    np.testing.assert_array_equal(paint(replace(over, tick=28 * 32)), paint(over))


@pytest.mark.parametrize("view", View)
def test_a_long_list_keeps_its_cursor_in_view(view, empty):
    lines = tuple(f"Game {number:02}\tok" for number in range(40))
    for cursor, hidden in ((0, 39), (20, 0), (39, 0)):
        box = Box(lines, "Replays", "{Esc} closes", cursor)
        frame = PAINTERS[view].paint(BattlePage(empty), box)
        assert shows(frame, f"Game {cursor:02} ok")
        assert not shows(frame, f"Game {hidden:02}")


def test_a_long_text_wraps_and_scrolls(empty):
    box = Box(("word " * 7 * 30 + "omega",))
    assert last_offset(box) == 31 - BOX_ROWS
    page = BattlePage(empty)
    assert not shows(SMALL.paint(page, box), "omega")
    assert shows(SMALL.paint(page, replace(box, offset=999)), "omega")


def test_accents_are_dropped_from_a_hint(empty):
    frame = SMALL.paint(BattlePage(empty), Hint("{F1} café cafe\u0301"))
    assert shows(frame[-8:], "cafe cafe")


PLAYER = page_of("player")


@pytest.mark.parametrize("view", View)
@pytest.mark.parametrize("count", [0, 1, 25])
@pytest.mark.parametrize(
    "text",
    ["", "a", "\t", "{", "{}", "a\n\nb", "\0\udc80日本🙂\ue1ff", "x" * 99, "\t{y}" * 50, " " * 50],
)
def test_any_text_can_be_shown(view, count, text):
    paint = PAINTERS[view].paint
    for cursor, place in ((None, Place.CENTRE), (20, Place.BOTTOM)):
        frame = paint(PLAYER, Box((text,) * count, text, text, cursor, 3, place), Hint(text))
        assert frame.shape == (view.height, view.width)
        assert (frame == 0x78).any()  # the box's edge


@pytest.mark.parametrize("view", View)
def test_the_fullest_box_fits(view):
    box = Box(("W" * 38,) * 30, "W" * 50, "W" * 100 + " end", offset=1)
    assert shows(PAINTERS[view].paint(PLAYER, box), "W" * 38)


@pytest.mark.parametrize("allowed", [0, 1])
def test_meteors_come_only_when_allowed_and_leave_the_screen_alone(empty, allowed):
    empty.field("meteors")[:] = allowed
    meteors, lengths = Meteors(seed=1), set()
    for _ in range(1500):
        meteors.advance(empty)
        lengths.add(int(np.bitwise_count(~meteors.over(empty).playfield).sum()))
    assert lengths == (set(range(11)) if allowed else {0})
    assert (empty.playfield == 0xFF).all()


def test_the_flame_flickers_under_its_tank_only(empty):
    tank = Tank(100, 50, 99, 0, 90, 350, 0, 0, 990, 0, b"")
    flame = Flame(seed=1)
    sparks = [1 - np.unpackbits(flame.over(empty, tank).playfield, axis=1) for _ in range(20)]
    assert np.argwhere(np.any(sparks, axis=0)).tolist() == [[51, x] for x in range(101, 107)]
    assert not np.all(sparks, axis=0).any()
    assert (empty.playfield == 0xFF).all()


def test_the_seppuku_notice_stays_one_caption_while_it_blinks():
    players = (Player(Level.MORON, {"Tracer": 99}),) * 2
    game = Game(Setup(1, Options(seppuku="alws"), players), built_in())
    for _ in range(9):
        game.apply(CONTINUE)
    screen, events = game.screen, game.record(CONTINUE).events
    showing = []
    for frame in np.unique(events["frame"]):
        screen.play(events[events["frame"] == frame])
        showing.append(any(caption.in_table for caption in captions_on(screen)))
    assert [shown for shown, _ in groupby(showing)] == [False, True, False]
