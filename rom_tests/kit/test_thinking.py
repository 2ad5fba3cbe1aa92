"""Computers that think in slices, and the solver that they aim with."""

from itertools import count

import pytest

from atari_port.content import built_in
from atari_port.files.json_input import Field
from atari_port.kit.computer import aiming
from atari_port.kit.computer.thinking import Thinker, conclusion
from atari_port.kit.rules.orders import TICK, Order
from atari_port.modes.horde.rules import orders
from atari_port.net.links.headless import _Thought
from atari_port.replay.unsaved import Unsaved
from atari_port.session import Session
from atari_port.session.match_file import match_from_json
from rom_tests.support.desk_platform import DeskPlatform
from rom_tests.support.mode_games import computer_game
from rom_tests.ui.ui_desk import Desk

THINKERS = ("campaign", "horde", "siege")


class SlowPlatform(DeskPlatform):
    """Each look at its clock finds that a frame's time is up."""

    def __init__(self):
        super().__init__()
        self.clock = count().__next__


def unsliced(name, commands):
    session = computer_game(name)
    for _ in range(commands):
        session.give(session.next_command())
    return session.commands_since()


def horde_of(*levels):
    match = {"mode": "horde", "seed": 1, "players": [{"level": level} for level in levels]}
    return Session(*match_from_json(Field(match, "")), built_in())


@pytest.mark.parametrize("name", THINKERS)
def test_a_slow_machine_spreads_thought_over_frames_and_plays_the_same_game(name):
    session = computer_game(name)
    desk, pauses = Desk(Unsaved(session), platform=SlowPlatform()), 0
    while len(session.history) < 40:
        desk.wait()
        desk.app.flow.live.playback.finish()
        pauses += session.is_thinking
    assert pauses > 10
    assert session.commands_since() == unsliced(name, len(session.history))


def test_no_tick_passes_while_a_computer_thinks():
    session = computer_game("siege")
    assert session.game.unprompted == TICK
    assert (session.next_command(wait=False), session.is_thinking) == (None, True)
    assert (session.next_command(), session.is_thinking) == (unsliced("siege", 1)[0], False)


def test_a_slow_machine_takes_one_step_in_a_frame_and_a_fast_one_many():
    def most_in_a_frame(platform):
        session, steps = computer_game("siege"), []
        desk = Desk(Unsaved(session), platform=platform)
        for _ in range(60):
            before = len(session.history)
            desk.wait()
            desk.app.flow.live.playback.finish()
            steps.append(len(session.history) - before)
        return max(steps)

    assert most_in_a_frame(SlowPlatform()) == 1 < most_in_a_frame(DeskPlatform())


def test_a_person_does_not_wait_for_a_computer_that_thinks():
    session = horde_of("cyborg", "human")
    desk, ready = Desk(Unsaved(session), platform=SlowPlatform()), Order(orders.READY, 1)
    live = desk.app.flow.live
    while not session.is_thinking:
        desk.wait()
        live.playback.finish()
        if session.game.deciders == (1,):
            live.ask(ready)
    mark = session.history
    live.ask(ready)
    assert session.commands_since(mark) == [ready]


def test_a_thought_about_a_game_that_has_moved_on_is_dropped():
    class Slow(Thinker):
        def think(self, game):
            yield
            return game

    session, seat = computer_game("sums"), Slow()
    assert seat.decide(session, False) is None
    session.give(TICK)
    assert seat.decide(session, False) is None
    assert seat.decide(session, False) is session.game


def test_a_client_with_no_window_thinks_to_the_end_of_its_decision():
    session = computer_game("campaign")
    side = session.game.side
    replica = type("Replica", (), {"agreed": session, "turn": 0})
    thought = _Thought(replica, side, session.seat(side))
    assert thought.is_done(print)
    assert thought.commands == unsliced("campaign", len(thought.commands))
    assert thought.commands[-1] == Order("end", side)


@pytest.mark.parametrize("ranging", [aiming.halving(0, 1000), aiming.correcting(100, 1300, 2)])
def test_the_solver_goes_over_a_hill_and_tries_no_angle_after_one_that_hits(ranging):
    tried = set()

    def overshoot(angle, force):
        tried.add(angle)
        flown = force * force // 1600
        return (min(flown, 40) if angle < 60 else flown) - 100

    angles = ((angle, ranging) for angle in (45, 60, 80))
    miss, angle, force = conclusion(aiming.solve(overshoot, angles, near_enough=2))
    assert (angle, tried) == (60, {45, 60})
    assert miss == abs(overshoot(angle, force)) <= 2
