"""Any orders at all, sound or not, keep a battle whole."""

from collections import Counter

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from atari_port.content import built_in
from atari_port.files.json_input import Field
from atari_port.files.records import read_record, write_record
from atari_port.kit.rules.orders import Order, read_order
from atari_port.modes.campaign.computer.players import Cyborg
from atari_port.modes.campaign.mode import CAMPAIGN
from atari_port.modes.campaign.rules.actions import VALUE_COUNTS
from atari_port.modes.campaign.rules.battle import END
from atari_port.modes.campaign.rules.figures import MAX_ON_FIELD, PARTS
from atari_port.modes.campaign.rules.spoils import spoils
from atari_port.modes.campaign.rules.squad import Squad
from atari_port.modes.campaign.rules.unit import State
from atari_port.replay import replay_of, session_of
from atari_port.session import Session
from rom_tests.support.campaign import ware

LASTING = ("popgun", "long-tom", "rattler", "spike", "hand-cannon", "scattergun", "buzz-saw")
VALUES = st.integers(-1, 2) | st.integers(-50, 300) | st.integers(-(10**9) + 1, 10**9 - 1)


def lasting_wares(battle):
    alive = (unit.tank.pack for unit in battle.units if unit.state is not State.DEAD)
    loose = (each.goods for each in (*battle.heaps.values(), *battle.awaited))
    places = (*alive, battle.salvage, *loose)
    total = sum(map(Counter, places), Counter())
    return Counter({each: total[each] for each in LASTING})


class Battles(RuleBasedStateMachine):
    session = None

    @initialize(
        seed=st.integers(0, 999),
        rung=st.sampled_from([0, 6, 9]),
        edition=st.sampled_from(CAMPAIGN.editions),
    )
    def begin(self, seed, rung, edition):
        mode = CAMPAIGN.in_edition(edition)
        match = {"seed": seed, "players": [{"level": "human"}, {"level": "human", "rung": rung}]}
        self.session = Session(mode, mode.read_setup(Field(match, "test")), built_in())
        self.wares = lasting_wares(self.session.game)

    def attempt(self, order):
        before = self.session.game
        checksum, screen = before.checksum(), before.screen
        if before.allows(order):
            screen.play(self.session.show(read_order(str(order))).events)
            assert (screen.data == self.session.game.screen.data).all()
        assert before.checksum() == checksum

    @rule(verb=st.sampled_from([*VALUE_COUNTS, END, "x"]), seat=st.integers(0, 2), data=st.data())
    def anything(self, verb, seat, data):
        self.attempt(Order(verb, seat, tuple(data.draw(st.lists(VALUES, max_size=5)))))

    @precondition(lambda self: self.session.game.fighting(self.session.game.side))
    @rule(verb=st.sampled_from([*VALUE_COUNTS]), data=st.data())
    def something_likely(self, verb, data):
        battle = self.session.game
        unit = data.draw(st.sampled_from(battle.fighting(battle.side)))
        likely = st.sampled_from([-1, 0, 1, 45, *map(ware, unit.tank.pack)]) | st.integers(0, 12)
        values = [data.draw(likely) for _ in range(VALUE_COUNTS[verb])]
        self.attempt(Order(verb, battle.side, (unit.number, *values)))

    @rule(count=st.integers(1, 40))
    def a_computer_stands_in(self, count):
        seat = Cyborg(self.session.game, 0)
        for _ in range(count):
            if self.session.game.deciders:
                self.session.give(seat.decide(self.session, True))

    @invariant()
    def is_whole(self):
        battle = self.session.game
        squares = [unit.square for unit in battle.fighting()]
        assert len(set(squares)) == len(squares)
        assert all(len(battle.fighting(side)) <= MAX_ON_FIELD for side in (0, 1))
        for unit in battle.units:
            assert unit.points >= 0
            assert 0 <= unit.depth <= battle.edition.figures.soil.deepest
            assert not (unit.depth and unit.on_guard)
            assert unit.square in battle.terrain.squares
            assert min(map(unit.tank.left_of, PARTS)) >= 0
            assert unit.tank.is_wrecked == (unit.state is State.DEAD)
        assert lasting_wares(battle) <= self.wares  # one can be thrown off the field

    def teardown(self):
        if self.session:
            battle = self.session.game
            again = session_of(replay_of(self.session), built_in()).game
            assert (again.checksum(), again.frame) == (battle.checksum(), battle.frame)
            for squad in (spoils(battle, side).squad for side in (0, 1)):
                assert read_record(Squad, Field(write_record(squad), "test")) == squad


TestBattles = Battles.TestCase
TestBattles.settings = settings(max_examples=settings().max_examples // 6, stateful_step_count=30)
