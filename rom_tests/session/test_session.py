import pickle
from itertools import count

import pytest

from atari_port import Action, Command, IllegalCommandError, Match, Phase, ScorchError
from atari_port.content import built_in
from atari_port.core import Game, Level, Options, Player, Setup
from atari_port.modes.classic.mode import CLASSIC
from atari_port.replay import format as replay_format
from atari_port.session import Person, Seat, Session
from rom_tests.support.random_play import RandomPlayer, random_setup

LEAVE = Command(Action.LEAVE)


class Robot(Seat):
    def __init__(self, seed):
        self._player = RandomPlayer(seed)
        self.given = []

    def decide(self, session, wait):
        self.given.append(self._player(session.game))
        return self.given[-1]


def people(count=2):
    return Session(CLASSIC, Setup(1, Options(), (Player(Level.HUMAN),) * count), built_in())


def test_it_waits_for_the_seat_whose_turn_it_is():
    session, first, second = people(), Person(), Person([LEAVE, LEAVE])
    session.seats = {0: first, 1: second}
    session.run()
    assert (session.game.phase, session.game.deciders) == (Phase.SHOP, (0,))
    first.hand(LEAVE)
    first.hand(LEAVE)
    session.run()
    assert session.game.phase is Phase.AIM


@pytest.mark.parametrize("seed", range(3))
def test_a_person_who_gives_a_bots_commands_plays_the_same_game(seed):
    setup = random_setup(seed, humans=True)
    robots = {seat: Robot(seed + seat) for seat in range(len(setup.players))}
    played = Session(CLASSIC, setup, built_in(), robots, checksums=False)
    played.run()
    persons = {seat: Person(robot.given) for seat, robot in robots.items()}
    again = Session(CLASSIC, setup, built_in(), persons)
    while (command := again.next_command()) is not None:
        again.show(command)
    assert again.game.over
    assert list(again.stretches()) == list(played.stretches())


def test_a_refused_command_takes_those_before_it_back():
    session = people()
    session.run()
    game, history = session.game, session.history
    with pytest.raises(IllegalCommandError):
        session.give(LEAVE, Command(Action.FIRE))
    assert (session.game, session.history) == (game, history)
    assert game.phase is Phase.SHOP


def test_what_is_taken_back_leaves_no_trace():
    session = people()
    session.run()
    earlier = session.copy()
    session.give(Command(Action.BUY, 1))
    session.rewind(earlier)
    assert session.game.moving_tank.money == 2000
    assert session.commands_since() == [Command(Action.CONTINUE)]


def test_the_commands_since_a_mark():
    session = people()
    session.run()
    mark = session.history
    session.give(LEAVE)
    session.show(LEAVE)
    assert session.commands_since(mark) == [LEAVE, LEAVE]


def state(match):
    return match.phase, match.round, match.tanks, match.playfield.tobytes()


def aiming():
    match = Match([{"level": "human", "inventory": {"Shield": 1}}, "moron"], seed=1)
    while match.phase is not Phase.AIM:
        match.advance()
        if match.phase is not Phase.AIM:
            match.apply(Action.LEAVE)
    return match


@pytest.mark.parametrize(
    ("start", "call", "commands"),
    [
        (lambda: Match(["cyborg", "moron", "tosser"], seed=1), Match.advance, 12),
        (aiming, lambda match: match.fire(100, 400), 8),
        (aiming, lambda match: match.activate("Shield"), 2),
    ],
    ids=["advance", "fire", "activate"],
)
def test_an_interrupt_leaves_the_history_with_the_state(monkeypatch, start, call, commands):
    """Python takes a signal as soon as the core returns, which is where this one comes."""
    apply = Game.apply
    for last in range(commands):
        match, calls = start(), count()

        def interrupted(game, command, last=last, calls=calls):
            apply(game, command)
            if next(calls) == last:
                raise KeyboardInterrupt

        with monkeypatch.context() as patch:
            patch.setattr(Game, "apply", interrupted)
            with pytest.raises(KeyboardInterrupt):
                call(match)
        assert state(pickle.loads(pickle.dumps(match))) == state(match)


def test_nothing_is_written_that_could_not_be_read_again(monkeypatch, tmp_path):
    match = aiming()
    match.save_replay(tmp_path / "game")
    match.fire(100, 400)
    monkeypatch.setattr(replay_format, "MAX_COMMANDS", 10)
    with pytest.raises(ScorchError, match="game: would be past the limit of 10 commands"):
        match.save_replay(tmp_path / "game")
    with pytest.raises(ScorchError, match="the pickle: would be past the limit"):
        pickle.dumps(match)
    assert Match.from_replay(tmp_path / "game").phase is Phase.AIM
