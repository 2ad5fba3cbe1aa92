import numpy as np
import pytest

from atari_port.content import built_in
from atari_port.core import CONTINUE, Game, Level, Options, Player, Setup
from atari_port.video import BattlePage, Painter, View
from atari_port.video.sprites import MAX_SPRITES, Sprite, SpriteSheet, sprite_events, with_sprites

SHEET = SpriteSheet("""
; every mark, and a second picture
flag
#+-.  #.
o*..  o*
o...
dot
##  #
""")
FLAG, DOT, RED = SHEET.number("flag"), SHEET.number("dot"), 0x36
CORNERS = {View.NATIVE: (34, 8), View.SMALL: (28, 0)}  # of the playfield


@pytest.fixture(scope="module")
def screen():
    game = Game(Setup(1, Options(), (Player(Level.MORON),) * 2), built_in())
    game.apply(CONTINUE)
    return game.screen


def changes(screen, view, *sprites):
    """The pixels that the sprites change, by their place on that view's playfield."""
    painter, (top, left) = Painter(built_in(), view), CORNERS[view]
    plain = painter.paint(BattlePage(screen))
    shown = painter.paint(BattlePage(with_sprites(screen, sprites), sprites=SHEET))
    return {(x - left, y - top): shown[y, x] for y, x in np.argwhere(plain != shown).tolist()}


def test_each_view_has_its_own_art(screen):
    flag = Sprite(FLAG, 100, 9, RED)
    assert changes(screen, View.NATIVE, flag) == {
        (100, 7): 0x36,
        (101, 7): 0x3A,
        (102, 7): 0x32,
        (100, 8): 0x00,
        (101, 8): 0x0E,
        (100, 9): 0x00,
    }
    assert changes(screen, View.SMALL, flag) == {(50, 6): 0x36, (50, 7): 0x00, (51, 7): 0x0E}


def test_a_sprite_can_be_mirrored_and_covers_those_before_it(screen):
    shown = changes(screen, View.NATIVE, Sprite(FLAG, 0, 9, RED, True), Sprite(DOT, 2, 7, 0xC4))
    assert [shown.get((x, 7)) for x in range(4)] == [None, 0x32, 0xC4, 0xC4]


@pytest.mark.parametrize(
    ("x", "y", "seen"),
    [(-2, 2, {(0, 0)}), (319, 0, {(319, 0)}), (-9, 50, set()), (50, -9, set()), (999, 999, set())],
)
def test_a_sprite_is_cut_at_the_playfields_edges(screen, x, y, seen):
    assert set(changes(screen, View.NATIVE, Sprite(FLAG, x, y, RED))) == seen


def test_events_lead_from_one_set_to_another_and_leave_the_soil_alone(screen):
    before = [Sprite(FLAG, 300, 190, RED), Sprite(DOT, 5, 5, RED)]
    after = [Sprite(FLAG, -3, 190, RED, mirrored=True)]
    shown = with_sprites(screen, before)
    shown.play(sprite_events(before, after, frame=7))
    assert np.array_equal(shown.data, with_sprites(screen, after).data)
    assert np.array_equal(shown.playfield, screen.playfield)
    assert len(sprite_events(after, after, frame=8)) == 0


def test_too_many_sprites_and_ragged_art_are_refused(screen):
    with pytest.raises(ValueError, match=f"the limit is {MAX_SPRITES}"):
        with_sprites(screen, [Sprite(DOT, 0, 0, RED)] * (MAX_SPRITES + 1))
    with pytest.raises(ValueError, match=r"'dot'.*336x240"):
        SpriteSheet("dot\n## #\n# #")
    with pytest.raises(ValueError, match=r"'dot'.*160x192"):
        SpriteSheet("dot\n##")
