"""However a battle in the window is left and taken up again, it is paid once."""

from itertools import count

import pytest
from campaign_desk import DUEL, Player

from atari_port.content import built_in
from atari_port.kit.rules.contenders import Skill
from atari_port.modes.campaign.screens.office import OfficeStage
from atari_port.modes.campaign.screens.paymaster import Paymaster
from atari_port.modes.campaign.storage.store import SquadStore
from atari_port.replay import read_replay, session_of
from atari_port.replay.film import Film
from atari_port.replay.saves import Save
from atari_port.replay.shelf import find_replay
from rom_tests.support.campaign import led_by


@pytest.fixture
def store(home):
    return SquadStore(pytest.fail)


@pytest.fixture
def stored_duel(store):
    for player in DUEL.players:
        store.add(player.squad)
    return lambda: [(squad.money, squad.wins + squad.losses) for squad in store.squads()]


PAID = [(5_000, 1), (0, 1)]  # between stored squads, one kill does not earn the prize


def test_a_battle_that_is_watched_again_or_taken_over_pays_no_more(store, stored_duel):
    store.disband(DUEL.players[1].squad)
    desk = Player(led_by(DUEL, Skill.HUMAN, Skill.CYBORG))
    desk.play("right")
    assert (desk.box.title, stored_duel()) == ("Victory for Ours", [(30_000, 1)])
    assert any("now Trooper" in line for line in desk.box.lines)
    replay = read_replay(find_replay("last"))
    desk.app.flow.watch(Film(replay, built_in()))
    desk.wait(200)
    desk.app.flow.play(Save(session_of(replay, built_in(), turn=0)))
    desk.play("right")
    assert (desk.game.over, stored_duel()) == (True, [(30_000, 1)])


def test_a_game_that_is_killed_at_its_end_pays_when_it_is_continued(stored_duel, monkeypatch):
    desk = Player(DUEL)
    desk.play("left", "right")
    with monkeypatch.context() as patch:
        patch.setattr(Paymaster, "attend", lambda _: None)
        desk.tap("right")
    assert desk.game.verdict
    assert stored_duel() == [(0, 0)] * 2
    for _ in range(2):
        desk = Player()
        desk.choose("Campaign")
        desk.take("Theirs")
        if desk.host.stage.squad.away:
            desk.take("Go back to its battle")
            desk.ready()
        assert stored_duel() == PAID


def test_of_two_windows_on_one_battle_only_the_first_to_finish_pays(stored_duel):
    first = Player(DUEL)
    first.play("left", "right")
    first.app.flow.save()
    second = Player()
    second.choose("Continue")
    first.play("right")
    second.play("o", "y")
    assert (second.box.title, stored_duel()) == ("Victory for Theirs", PAID)


class LateWrite:
    """It is still under way at the first two looks."""

    def __init__(self, write):
        self.result, self._looks = write, count()

    @property
    def done(self):
        return next(self._looks) >= 2


def test_a_window_that_was_left_behind_cannot_give_up_the_real_battle(stored_duel):
    first = Player(DUEL)
    first.play("left")
    first.app.flow.save()
    second = Player()
    second.host.platform.write_in_background = LateWrite
    second.choose("Continue")
    first.play("right")
    first.app.flow.save()
    second.play("o", "y")
    assert (second.box.title, stored_duel()) == ("Victory for Theirs", [(0, 0)] * 2)
    first.play("right")
    assert stored_duel() == PAID


def test_the_loser_is_offered_a_rematch_and_can_hire_for_it(store, stored_duel):
    desk = Player(DUEL)
    desk.play("right")
    desk.answer("return")
    assert desk.stage is OfficeStage
    desk.take("Hire", "Scout", "Back", "Fight the rematch")
    desk.choose("Yes")  # though it is unarmed
    assert [player.squad for player in desk.game.players] == store.squads()
    assert desk.game.setup.map == DUEL.map
