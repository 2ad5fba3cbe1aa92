"""Play by keys and by a pad."""

import numpy as np
import pytest

from atari_port.core import Action
from atari_port.video import Standard, palette
from web.tests.support.moves import begin_classic, repeat, saved_replay

ALT, CONTROL, SHIFT = 1, 2, 8  # as the browser's debugging protocol counts them


def strike(game, *keys):
    """Each is a place, what the layout makes of it, and perhaps modifiers."""
    session = game.page.context.new_cdp_session(game.page)
    for code, key, *modifiers in keys:
        for kind in ("keyDown", "keyUp"):
            event = {"type": kind, "code": code, "key": key, "modifiers": sum(modifiers)}
            session.send("Input.dispatchKeyEvent", event)
    session.detach()
    return game.hurry()


def test_a_whole_classic_game(game):
    before = begin_classic(game)
    aimed = game.press("ArrowLeft", "ArrowLeft", "ArrowUp")
    assert (aimed["angle"], aimed["force"]) == (before["angle"] + 2, before["force"] + 1)
    assert repeat(lambda: game.press("Space"), stage="GameOver")["over"]
    actions = [each.action for part in saved_replay(game).stretches for each in part.commands]
    assert actions.count(Action.ANGLE_LEFT) == 2
    assert Action.FIRE in actions


def test_a_whole_game_of_sums(game):
    game.choose("Sums", "Play")
    for _ in range(3):
        game.until(lambda _: game.ask("bool(app.flow.live.game.waiting)"), stride=25)
        game.type(str(game.ask("app.flow.live.game.waiting[0].answer")))
        game.press("Enter")
    state = game.until(dialog="A new best score!", stride=500)
    assert state["lines"][0].startswith(f"{state['score']} points: 3 right, 0 wrong")
    assert saved_replay(game).mode.name == "sums"


@pytest.mark.parametrize("mode", ["campaign", "horde", "siege"])
def test_computers_play_the_other_modes_as_the_desktop_replays_them(game, mode):
    game.run(f"probe.show_demo({mode!r})")
    first = game.step()["checksum"]
    game.until(lambda state: state["checksum"] != first, stride=300)
    game.run("app.flow.save()")
    assert saved_replay(game).mode.name == mode


@pytest.mark.parametrize("view", ["native", "160x192"])
def test_the_canvas_shows_the_games_picture(game, view):
    begin_classic(game)
    if view != "native":
        game.press("F8")
    painted = np.array(game.ask("app.paint().tolist()"))
    assert painted.shape == ((240, 336) if view == "native" else (192, 160))
    assert np.array_equal(game.picture(), palette(Standard.PAL)[painted])


def test_keys_of_other_layouts_work_the_game(game):
    begin_classic(game)
    assert strike(game, ("KeyP", "з"))["dialog"] == "Paused"  # Russian, by its place
    assert strike(game, ("KeyR", "p"))["dialog"] is None  # Dvorak, by its letter
    volume = game.ask("host.settings.volume")
    strike(game, ("Digit6", "-"))  # French
    assert game.ask("host.settings.volume") == volume - 1
    strike(game, ("Digit0", "=", SHIFT))  # German
    assert game.ask("host.settings.volume") == volume


def test_letters_of_other_layouts_are_typed_and_shortcuts_are_not(game):
    game.choose("Join", "Type an invite")
    polish, shortcut = ("KeyL", "ł", CONTROL, ALT), ("KeyB", "b", CONTROL)
    strike(game, ("KeyQ", "a"), ("BracketLeft", "Dead"), ("KeyE", "ê"), polish, shortcut)
    game.page.evaluate("navigator.clipboard.writeText(' pasted ')")
    assert game.press("Control+v")["lines"][0].startswith("aêłpasted")
    assert game.press("Shift+Insert")["lines"][0].startswith("aêłpastedpasted")


def test_the_join_menu_reads_the_clipboard_or_else_asks_for_its_text(game):
    game.page.evaluate("navigator.clipboard.writeText('read')")
    game.choose("Join", "Paste the invite")
    assert game.until(dialog="The invite")["lines"][0].startswith("read")
    game.press("Escape")
    game.page.evaluate("delete Navigator.prototype.clipboard")  # as on plain http
    game.page.once("dialog", lambda box: box.accept("asked"))
    game.choose("Paste the invite")
    assert game.until(dialog="The invite")["lines"][0].startswith("asked")


def test_the_games_keys_do_nothing_in_the_browser(game):
    game.page.evaluate(
        "left = []; addEventListener('keydown', (e) => e.defaultPrevented || left.push(e.code))"
    )
    game.press("F1", "F3", "F6", "Tab", "Backspace", "ArrowDown", "Space", "F5")
    assert game.page.evaluate("left") == ["F5"]


def test_a_key_is_let_go_when_the_page_loses_the_keyboard(game):
    begin_classic(game)
    game.page.keyboard.down("ArrowUp")
    held = game.step(20)["force"]
    assert game.step(20)["force"] > held
    game.page.evaluate("dispatchEvent(new Event('blur'))")
    let_go = game.hurry()["force"]
    assert game.step(50)["force"] == let_go
    game.page.keyboard.up("ArrowUp")


def test_a_pad_works_menus_aims_and_fires(game):
    """Chromium cannot simulate a pad, so this stands in for its list of them."""

    def plug(pads):
        game.page.evaluate("pads => { navigator.getGamepads = () => pads }", pads)
        return game.step(0)

    def pad(button=None, axes=(0, 0)):
        buttons = [{"pressed": number == button} for number in range(17)]
        return [None, {"index": 1, "buttons": buttons, "axes": axes}]

    def tap(**how):
        plug(pad(**how))
        plug(pad())
        return game.hurry()

    assert tap(button=13)["cursor"] == 1
    assert tap(axes=(0.2, -0.9))["cursor"] == 0
    assert tap(axes=(0, 0.4))["cursor"] == 0
    before = repeat(lambda: tap(button=0), phase="AIM")
    assert tap(axes=(-1, 0))["angle"] == before["angle"] + 1
    plug(pad(button=12))
    plug([])
    force = game.hurry()["force"]
    assert game.step(50)["force"] == force > before["force"]
    tap(button=0)
    assert Action.FIRE in [c.action for part in saved_replay(game).stretches for c in part.commands]
    plug([])


@pytest.mark.parametrize("key", ["F11", "Alt+Enter"])
def test_fullscreen_comes_by_a_key_and_the_game_knows_when_the_browser_ends_it(game, key):
    game.press(key)
    game.page.wait_for_function("() => document.fullscreenElement")
    game.page.evaluate("document.exitFullscreen()")
    game.until(lambda _: not game.ask("host.settings.fullscreen"))
    assert game.page.evaluate("document.fullscreenElement") is None
