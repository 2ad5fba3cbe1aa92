import numpy as np
import pytest
from ui_desk import Desk, duel

from atari_port.core import ITEMS, Level, Phase
from atari_port.modes.classic.screens.practice import range_stage
from atari_port.modes.classic.screens.practice.range_stage import RangeStage
from atari_port.modes.classic.screens.practice.stage import PracticeStage
from atari_port.ui.input.controls import Control
from atari_port.ui.stages.title import TitleStage
from atari_port.video import Point, Row
from atari_port.video.banner import Banner


@pytest.fixture(autouse=True)
def _same_hills(monkeypatch):
    monkeypatch.setattr(range_stage, "fresh_seed", lambda: 1)


class PracticeDesk(Desk):
    def settle(self):
        self.wait()
        self.until(self._is_waiting)
        self.hands_off()

    def _is_waiting(self):
        stage, playback = self.host.stage, self.app.flow.live.playback
        return not isinstance(stage, PracticeStage) or (stage.listening and not playback.busy)


def begin(label):
    desk = PracticeDesk()
    desk.choose(label)
    settle(desk)
    return desk


def settle(desk):
    with desk.holding("f4"):
        desk.settle()


def fire(desk, weapon=None):
    while weapon and ITEMS[desk.tank.weapon].name != weapon:
        desk.play("tab")
    desk.tap("space")
    settle(desk)


def look(desk):
    return desk.game.checksum(), desk.page.screen.playfield[64:].tobytes()  # below meteors


def test_the_range_has_everything_and_only_the_player_is_seen_to_move():
    desk = begin("Practice range")
    assert set(desk.tank.stock) == {99}
    desk.tap("space")
    colours = set()
    while not desk.host.stage.listening:
        colours.add(desk.page.screen.byte("status_paper"))
        desk.wait()
    assert (len(colours), desk.game.mover, desk.tank.energy) == (1, 0, 98)


def test_shots_are_taken_back_one_by_one_even_in_the_air():
    desk = begin("Practice range")
    first = look(desk)
    fire(desk)
    second = look(desk)
    desk.tap("space")
    desk.wait(10)
    desk.play("u")
    assert look(desk) == second != first
    desk.tap("p")
    desk.choose("Take the shot back")
    assert (look(desk), desk.box) == (first, None)
    desk.play("u")
    assert desk.host.notice == "There is no shot to take back."


@pytest.mark.parametrize("return_fire", [False, True])
@pytest.mark.parametrize(("ending", "news"), [("win", "No target"), ("lose", "You were destroyed")])
def test_the_range_is_set_up_again_when_its_round_would_end(return_fire, ending, news):
    desk = begin("Practice range")
    if return_fire:
        desk.tap("p")
        desk.choose("Targets that shoot back")
        assert desk.game.setup.players[1].level is Level.SHOOTER
    start = look(desk)
    if ending == "win":
        desk.play("tab", "tab", ctrl=True)
    else:
        desk.play("a", "space")
        if desk.box:
            desk.play("y")
    before = look(desk)
    fire(desk)
    assert (desk.stage, look(desk)) == (RangeStage, start)
    assert desk.host.notice.startswith(news)
    desk.click(Control.UNDO)
    assert look(desk) == before != start


@pytest.mark.parametrize("label", ["Practice range", "Learn to play"])
def test_practice_leaves_the_replays_and_the_game_to_be_continued_alone(home, label):
    def files():
        paths = (path for path in home.rglob("*") if path.is_file())
        return {path: path.read_bytes() for path in paths if "settings" not in path.name}

    Desk(duel()).skip_shops()
    before = files()
    desk = begin(label).skip_shops()
    fire(desk)
    desk.play("escape", "y")
    desk.app.flow.save()
    assert (desk.stage, banner(desk), files()) == (TitleStage, "", before)
    assert len(before) >= 2


def banner(desk):
    return next((each.text for each in desk.app.overlays() if isinstance(each, Banner)), "")


def follow(desk, *steps):
    """Each step waits until it has been done, and then makes way for the next."""
    for words, do in steps:
        desk.wait(55)
        assert words in banner(desk)
        assert not any(getattr(each, "is_done", False) for each in desk.app.overlays())
        do()
        desk.wait()
        settle(desk)


def test_the_first_round_by_a_stick_with_one_button():
    desk = begin("Learn to play")

    def stick(*names):
        return lambda: desk.play(*names, pad=0)

    def choose_from_the_list():
        desk.hold("a", 30, pad=0)
        desk.play("down", "right", pad=0)

    def on_stick(words, do):
        desk.tap("guide", pad=0)  # `settle` has used the keyboard
        follow(desk, (words, do))

    on_stick("Missile with ↓ and buy it with →", stick("down", "right"))
    on_stick("leave the shop with {A}", stick("a"))
    on_stick("Go on with {A}", stick("a"))
    on_stick("barrel with ← and →", stick("right"))
    on_stick("Set it with ↑ and ↓", stick("up"))
    on_stick("fire with {A}", stick("a"))
    on_stick("Wind", stick("up"))
    on_stick("hold {A} for the list", choose_from_the_list)
    on_stick("That is all", stick("a"))
    desk.wait(55)
    assert (banner(desk), desk.game.phase) == ("", Phase.AIM)


def test_the_first_round_by_mouse():
    desk = begin("Learn to play")

    def click(target):
        return lambda: desk.click(target)

    def drag():
        with desk.dragging(Point(200, 200)):
            desk.hover(Point(220, 198))
        desk.wait(20)

    for step in (
        ("Click Missile", click(Row(1))),
        ("click Done", click(Control.BACK)),
        ("Click Done", click(Control.BACK)),
        ("Drag from your tank", drag),
        ("Drag again", drag),
        ("click Fire", click(Control.PICK)),
        ("Wind", click(Control.UP)),
        ("Click Weapon", click(Control.NEXT)),
        ("That is all", click(Control.PICK)),
    ):
        desk.hover(Point(100, 20))
        follow(desk, step)


def test_a_lesson_names_the_keys_that_are_bound_and_passes_over_a_shop_that_was_left():
    desk = begin("Learn to play")
    desk.settings.keys = {"left": Control.NOTHING, "z": Control.LEFT}
    desk.skip_shops()
    follow(desk, ("barrel with {Z} and →", lambda: desk.play("z")), ("force", tuple))


def test_the_first_round_is_as_its_lesson_says_and_ends_at_the_title():
    desk = begin("Learn to play").skip_shops()
    assert (desk.game.mover, abs(desk.game.wind)) == (0, 17)
    picture = desk.app.paint()
    assert not np.array_equal(picture, desk.host.painter().paint(desk.page))
    desk.play("a", "space")
    if desk.box:
        desk.play("y")
    fire(desk)
    assert desk.game.phase is Phase.RESULTS
    desk.play("space")
    assert desk.stage is TitleStage
