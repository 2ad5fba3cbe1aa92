"""What must hold after any commands at all."""

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from atari_port.content import built_in
from atari_port.core import CONTINUE, HEIGHT, ITEMS, WIDTH, Action, Command, Game, Phase
from atari_port.core.items import MAX_STOCK, MONEY_SCALE
from atari_port.errors import IllegalCommandError
from rom_tests.support.comparing import state
from rom_tests.support.random_play import RandomPlayer, random_setup

COMMANDS = st.builds(
    Command, st.sampled_from(Action), st.sampled_from([0, 0, 0, 1, 33, 47, 48, -1])
)


def everything(game):
    return state.of_port(game), game.frame, game.screen.data.tobytes()


class AnyCommands(RuleBasedStateMachine):
    """`watched` has a timeline for every command, and `unwatched` never."""

    @initialize(seed=st.integers(0, 2**32), humans=st.booleans())
    def begin(self, seed, humans):
        self.watched = Game(random_setup(seed, humans=humans), built_in())
        self.unwatched = self.watched.copy()
        self.screen = self.watched.screen
        self.player = RandomPlayer(seed)
        self.give(CONTINUE)

    def give(self, command):
        timeline = self.watched.record(command)
        self.unwatched.apply(command)
        self.screen.play(timeline.events)
        frames = [timeline.start, *timeline.events["frame"].tolist(), timeline.end]
        assert frames == sorted(frames)

    @rule(count=st.integers(1, 60))
    def play_on(self, count):
        game = self.watched
        for _ in range(count):
            if game.phase is not Phase.GAME_OVER:
                self.give(CONTINUE if game.allows(CONTINUE) else self.player(game))

    @rule(command=COMMANDS)
    def say_anything(self, command):
        if self.watched.allows(command):
            self.give(command)
            return
        before = everything(self.unwatched)
        with pytest.raises(IllegalCommandError):
            self.unwatched.apply(command)
        assert everything(self.unwatched) == before

    @rule()
    def go_on_with_a_copy_and_spoil_the_old(self):
        old, self.unwatched = self.unwatched, self.unwatched.copy()
        if old.phase is not Phase.GAME_OVER:
            old.apply(Command(Action.END_GAME))

    @invariant()
    def a_timeline_makes_no_difference(self):
        assert everything(self.watched) == everything(self.unwatched)

    @invariant()
    def the_timelines_add_up_to_the_screen(self):
        assert self.screen.data.tobytes() == self.watched.screen.data.tobytes()

    @invariant()
    def all_stays_in_range(self):
        assert max(self.watched.ground) <= HEIGHT
        for tank in self.watched.tanks:
            assert max(tank.energy, tank.shield, *tank.stock) <= MAX_STOCK
            assert 0 <= tank.money <= 0xFFFF * MONEY_SCALE
            assert tank.max_force <= 990
            assert 0 <= tank.x < WIDTH
            assert tank.y < HEIGHT
            assert max(tank.weapon, tank.defence) < len(ITEMS)


TestAnyCommands = AnyCommands.TestCase
TestAnyCommands.settings = settings(stateful_step_count=25)
