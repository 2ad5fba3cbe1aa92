"""The replay player, the list and Take over count a mode's turns as the game itself does."""

import pytest
from ui_desk import Desk

from atari_port.content import built_in
from atari_port.files.json_input import Field
from atari_port.kit.rules.contenders import Skill
from atari_port.kit.rules.orders import Order
from atari_port.modes.campaign.mode import CAMPAIGN
from atari_port.replay import replay_of, write_replay
from atari_port.replay.film import Film
from atari_port.replay.shelf import path_of, summaries
from atari_port.session import Session
from atari_port.session.match_file import match_from_json
from rom_tests.support.campaign import field, led_by, tank

QUIET = field({5: tank()}, {30: tank()}, turns=4)


def battle(turns, setup=QUIET):
    session = Session(CAMPAIGN, setup, built_in())
    session.give(*(Order("end", turn % 2) for turn in range(turns)))
    if session.game.verdict:
        session.run()
    return session


def film_of(session):
    return Film(replay_of(session), built_in())


@pytest.mark.parametrize("turn", [1, 2, 3])
def test_a_battle_is_taken_over_at_the_turn_in_view(turn):
    desk = Desk(film_of(battle(4)))
    desk.tap("space", *["right"] * (turn - 1), "escape")
    desk.choose(f"Take over from turn {turn}")
    assert (desk.game.turn, desk.game.side) == (turn, (turn - 1) % 2)


def test_a_rivals_seat_is_not_offered_where_the_player_would_move_first():
    desk = Desk(film_of(battle(3, led_by(QUIET, Skill.HUMAN, Skill.CYBORG))))
    desk.tap("space", "escape")
    assert not any("Theirs" in line for line in desk.box.lines)
    desk.tap("escape", "right", "escape")
    desk.choose("Take over as Theirs")
    assert (desk.game.turn, desk.host.stage.seat) == (2, 1)


@pytest.mark.parametrize("mode", ["horde", "siege", "sums"])
def test_every_mode_can_be_taken_over_at_its_start(mode):
    match = {"mode": mode, "seed": 1, "players": [{"level": "cyborg"}]}
    session = Session(*match_from_json(Field(match, "")), built_in())
    for _ in zip(range(3), (game for game in session.steps() if game.at_checkpoint), strict=False):
        pass
    desk, begun = Desk(film_of(session)), []
    desk.app.flow.play = begun.append
    desk.tap("escape")
    desk.choose("Take over as")
    assert begun[0].session.commands_since() == [Order("seat", 0)]


@pytest.mark.parametrize("turns", [1, 3, 4])
def test_the_list_and_the_player_count_every_turn(turns):
    session = battle(turns)
    write_replay(replay_of(session), path_of("abc234"))
    assert summaries()[0].turns == film_of(session).turns == turns
