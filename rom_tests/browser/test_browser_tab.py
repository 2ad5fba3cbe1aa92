from fake_page import down, news, tap, up

from atari_port.browser.tab import Tab


def test_frames_that_pass_together_have_one_press_and_one_picture(page, tab):
    tab.run(news(down("ArrowDown"), up("ArrowDown")), 3)
    assert (tab.app.host.frame, len(page.shown), tab.app.host.stage.page().cursor) == (3, 1, 1)


def test_a_hidden_tab_stands_still_unless_it_is_in_a_room(tab):
    tab.idle()
    assert tab.app.host.frame == 0
    tab.app.host.is_shared = True
    tab.idle()
    assert tab.app.host.frame == 1


def test_the_display_hears_only_of_changes(page, tab):
    tap(tab, "ArrowDown", "F8", "ArrowDown", "F11")
    shapes = [(each["aspect"], each["height"], each["fullscreen"]) for each in page.configured]
    assert shapes == [(336 / 240, 240, False), (320 / 192, 192, False), (320 / 192, 192, True)]


def test_a_page_never_begins_in_fullscreen(page, tab):
    tap(tab, "F11")
    assert b'"fullscreen": true' in page.stored["settings.json"]
    assert not Tab(page).app.host.settings.fullscreen
