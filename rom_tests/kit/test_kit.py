from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated

import numpy as np
import pytest

from atari_port.audio import SoundEngine
from atari_port.audio.themes import add_theme
from atari_port.content import built_in
from atari_port.core import Launch, Weapon
from atari_port.errors import IllegalCommandError, ScorchError
from atari_port.files.json_input import Field
from atari_port.files.records import Within, read_record, write_record
from atari_port.kit.rules.contenders import Contender, Skill
from atari_port.kit.rules.dice import Dice
from atari_port.kit.rules.game import FieldGame
from atari_port.kit.rules.look import Look, notes_on
from atari_port.kit.rules.orders import CURTAIN, STOP, TAKE_SEAT, TICK, Order, read_order
from atari_port.video.sprites import Sprite


def test_the_dice_are_splitmix64():
    dice = Dice(1234567)  # the figures published with the generator
    assert [dice.below(2**64) for _ in range(2)] == [6457827717110365317, 3203168211198807973]
    assert {dice.between(-1, 1) for _ in range(50)} == {-1, 0, 1}
    assert Dice(1, 2).state != Dice(2, 1).state


@pytest.mark.parametrize("order", [TICK, Order("go", 0), Order("fire", 5, (-45, 0, 1000))])
def test_an_order_survives_its_spelling(order):
    assert read_order(str(order)) == order


@pytest.mark.parametrize("word", ["", "5", "go,1", "go1,", "go1,2.5", "go1," + "9" * 30, "gö"])
def test_other_words_are_no_orders(word):
    assert read_order(word) is None


@dataclass(frozen=True)
class Crew:
    class_: Skill
    members: Annotated[tuple[Contender, ...], Within(1, 2)]
    pay: Mapping[Skill, Annotated[int, Within(0, 9)]] = field(default_factory=dict)
    captain: Contender | None = None


CREW = {"class": "Moron", "members": [{"level": "human", "name": "Amy"}], "pay": {"Cyborg": "3"}}


def test_a_record_is_read_leniently_and_written_back():
    crew = read_record(Crew, Field(CREW, "f"))
    assert crew == Crew(Skill.MORON, (Contender(Skill.HUMAN, "Amy"),), {Skill.CYBORG: 3})
    assert read_record(Crew, Field(write_record(crew), "f")) == crew


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"class": "morn"}, 'class: "morn" is not known .did you mean "moron"'),
        ({"members": []}, "members: there must be 1 to 2, not 0"),
        ({"members": [{}]}, r'members\[1\]: "level" is missing'),
        ({"pay": {"human": 10}}, "pay.human: must be a whole number from 0 to 9"),
        ({"captain": {"level": "human", "name": "a\nb"}}, "captain.name: must be one line"),
        ({"captain": {"level": "human", "name": "Ян"}}, "captain: name: must be in the letters"),
    ],
)
def test_a_wrong_value_names_its_field(change, message):
    with pytest.raises(ScorchError, match=message):
        read_record(Crew, Field(CREW | change, "f"))


class Digging(FieldGame):
    score = 0

    def __init__(self):
        super().__init__(built_in(), 1, [Contender(Skill.MORON)])
        self.field.generate()

    def look(self):
        return Look([Sprite(1, self.score, 9, 2)], [f"Dug {self.score}"], notes=b"!" * self.score)

    def _deciders(self):
        return (0,)

    def _ticks(self):
        return False

    def _permits(self, order):
        return order.verb == "dig"

    def _obey(self, order):
        self.score += 1
        self.show(frames=5)
        self.field.set_off(Launch((100, self.field.heights[100]), weapon=Weapon.NUKE))
        self.score += 1

    def _state_numbers(self):
        return [self.score]


def test_a_timeline_leads_to_the_games_screen_and_changes_nothing():
    shown, plain = Digging(), Digging()
    screen, timeline = shown.screen, shown.record(Order("dig", 0))
    plain.apply(Order("dig", 0))
    screen.play(timeline.events[timeline.events["frame"] <= timeline.start])
    assert notes_on(screen) == b"!"
    screen.play(timeline.events)
    assert np.array_equal(screen.data, plain.screen.data)
    assert (shown.checksum(), timeline.end) == (plain.checksum(), plain.frame)
    assert shown.checksum() != Digging().checksum()


def test_a_seat_is_taken_once_and_a_game_ends_with_its_curtain():
    game = Digging()
    game.apply(Order(TAKE_SEAT, 0))
    assert (game.people, game.names) == ((0,), ("Moron1",))
    for order in (Order(TAKE_SEAT, 0), Order("dig", 1), TICK, CURTAIN):
        with pytest.raises(IllegalCommandError):
            game.apply(order)
    game.apply(STOP)
    assert (game.deciders, game.over, game.allows(STOP)) == ((), False, False)
    game.apply(game.unprompted)
    assert (game.over, game.at_checkpoint, game.unprompted) == (True, True, None)


def test_a_modes_tune_plays_with_the_shared_instruments(tmp_path):
    (tmp_path / "theme.txt").write_text("version 1\ntune theme\n  2 horn C4:16\n")
    engine = SoundEngine(built_in())
    engine.tune(add_theme(tmp_path / "theme.txt"))
    assert [bool(audc & 0x0F) for audc in engine.step().audc] == [False, True, False, False]
