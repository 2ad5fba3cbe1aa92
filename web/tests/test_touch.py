"""Whole games by fingers alone, on a phone's screen."""

import pytest

from atari_port.core import Action
from web.tests.support.game_page import GamePage
from web.tests.support.moves import repeat, saved_replay
from web.tests.support.phone import Phone


@pytest.fixture(scope="module")
def phones_page(watched_profile, site):
    with watched_profile(has_touch=True, is_mobile=True, device_scale_factor=2) as profile:
        yield GamePage(profile).open(site.url)


@pytest.fixture(params=[(360, 740), (740, 360)], ids=["upright", "sideways"])
def phone(phones_page, request):
    width, height = request.param
    phones_page.page.set_viewport_size({"width": width, "height": height})
    phones_page.run("probe.start_afresh()")
    return Phone(phones_page)


def test_a_whole_classic_game(phone):
    game = phone.game
    phone.tap("Play", "Go on", "Name")
    game.step(5)
    game.page.locator("#text").fill("Zoe")
    phone.tap("OK", "Go on", "Go on", "Done")
    before = phone.tap("Done")
    assert (before["phase"], before["names"][0]) == ("AIM", "Zoe")

    dragged = phone.drag((0.5, 0.5), (0.6, 0.3))
    assert (dragged["angle"], dragged["force"]) != (before["angle"], before["force"])
    assert dragged["checksum"] == game.hurry()["checksum"]
    aimed = phone.tap("← Angle", "↑ Force")
    assert (aimed["angle"], aimed["force"]) == (dragged["angle"] + 1, dragged["force"] + 1)

    repeat(lambda: phone.tap("Fire"), phase="RESULTS")
    assert phone.tap("Go on")["stage"] == "GameOver"
    assert Action.FIRE in [c.action for part in saved_replay(game).stretches for c in part.commands]
    game.until(lambda _: game.page.locator("#lines button").count(), stride=25)
    phone.measure()


def test_a_whole_game_of_sums(phone):
    game = phone.game
    phone.tap("Sums", "Play")
    game.until(lambda _: game.ask("bool(app.flow.live.game.waiting)"), stride=25)
    phone.tap(*str(game.ask("app.flow.live.game.waiting[0].answer")), "OK")
    state = game.until(lambda state: state["over"] and state["dialog"], stride=500)
    assert "1 right, 0 wrong" in state["lines"][0]
    assert saved_replay(game).mode.name == "sums"
    assert not phone.tap("Play again")["over"]


def test_the_buttons_of_a_result_fit_the_screen(phone):
    phone.tap("Campaign", "Start a new squad", "OK", "Fight")
    phone.game.until(lambda _: phone.game.ask("host.stage.is_listening"))
    phone.tap("Menu", "Give up", "Yes")
    phone.game.until(lambda state: state["over"] and state["dialog"], stride=25)
    assert phone.tap("Evening")["dialog"]


def test_a_raid_in_the_war_of_siege(phone):
    game = phone.game
    phone.tap("Siege", "The war", "Attack", *["Barbarian"] * 4, "March", "March")
    phone.tap(*["Send"] * 4)
    state = game.until(lambda _: game.ask("app.flow.live.game.score") > 0, stride=100)
    assert game.ask("len(app.flow.live.game.battle.fighters)") == 5
    game.run("app.flow.save()")
    assert (saved_replay(game).setup.options.village, state["over"]) == (1, False)
