"""Options are met in plain words, and are stored and sent as they always were."""

import pytest
from online_desks import OnlineDesk
from phone import Phone
from ui_desk import Desk

from atari_port.net import games
from atari_port.net.membership import plain_match
from atari_port.net.messages import Choose, Limit, Opening, Switch
from atari_port.ui.online.options import option_dial, options_form, summary
from atari_port.video import BOX_COLUMNS
from rom_tests.support.online_wires import Network

TWO_LINES = ("class", "difficulty", "waves")  # the options that have so much to say


def owner(tmp_path, mode="classic"):
    return OnlineDesk(Network(tmp_path), "Ann", opening=Opening(plain_match(mode), 0))


def ask(desk, *requests):
    for request in requests:
        desk.client.request(request)
    desk.wait(2)


def test_the_lobby_shows_words_and_sends_the_values(tmp_path):
    desk = owner(tmp_path)
    desk.host.open(options_form(desk.host, desk.client))
    shown = [" ".join(line.split()) for line in desk.box.lines]
    assert {"Wind ← windy →", "Land ← hilly →", "End a stalemate ← after 15 shots →"} < set(shown)
    desk.choose("Land")
    desk.wait(2)
    assert desk.client.roster.options["mountain"] == "CH"


@pytest.mark.parametrize("mode", games.online_modes())
def test_every_value_of_every_option_is_explained_and_fits(tmp_path, mode):
    client = owner(tmp_path, mode).client
    for name, choice in {**client.online.options, **client.online.player_options}.items():
        for value in choice.values:
            label, _, about = option_dial(client, None, name, choice, value).entry()
            assert len(label) <= BOX_COLUMNS
            assert 0 < len(about) <= BOX_COLUMNS * (2 if name in TWO_LINES else 1)


def test_a_room_is_summed_up_in_a_line_that_keeps_its_turn_limit(tmp_path):
    desk = owner(tmp_path)
    assert summary(desk.client) == "10 rounds, $2,000, windy, hilly"
    ask(desk, Switch("classic", is_quick=True))
    assert summary(desk.client) == "3 rounds, $8,000, breezy, 60 s a turn"
    ask(desk, Choose(None, "rounds", 50), Choose(None, "cash", "none"), Limit(300))
    assert summary(desk.client) == "50 rounds, no money, 300 s a turn"
    ask(desk, Switch("horde", is_quick=False), Limit(0))
    assert summary(desk.client) == "Foothills, normal"
    ask(desk, Switch("campaign", is_quick=False))
    assert summary(desk.client) == "any map, 60 turns, breezy"


def test_the_thumbs_and_the_help_put_the_originals_screen_into_words():
    phone = Phone(Desk())
    phone.tap("Play")
    assert {"Wind windy", "Mountain hilly", "Seppuku after 15 shots"} < set(phone.labels)
    phone.tap("Mountain", "Help")
    assert phone.desk.box.title == "Mountain: CZ (hilly)"
