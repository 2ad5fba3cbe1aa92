"""A pupil does exactly what the lesson's banner says, and it must always work."""

import os
import re
from dataclasses import replace
from itertools import product
from random import Random

from campaign_desk import Player
from phone import Phone

from atari_port.content import built_in
from atari_port.kit.rules.contenders import Skill
from atari_port.kit.rules.orders import Order
from atari_port.modes.campaign.mode import CAMPAIGN
from atari_port.modes.campaign.rules.figures import MOUNTS, Part
from atari_port.modes.campaign.screens import briefing
from atari_port.modes.campaign.screens.teaching import Coach
from atari_port.modes.campaign.screens.tips import Topic
from atari_port.session import Session
from atari_port.ui.input.controls import Control
from atari_port.video import BOX_ROWS, Point, in_picture
from rom_tests.support.campaign import field, led_by, tank

ROUNDS = int(os.environ.get("LESSON_ROUNDS", "2"))  # of every device in every edition
DEVICES = ("keys", "stick", "mouse", "finger")
KEYS = {"←": "left", "→": "right", "↑": "up", "Esc": "escape"}
BUTTONS = {"Orders": Control.FIRE, "Fire": Control.PICK, "Throw": Control.PICK}
BUTTONS |= {"Attack": Control.PICK, "Cancel": Control.BACK, "End turn": "end"}
DEED = re.compile(r'(Press|Hold|Click|Tap) \{?([^.{}"]+?)\}?(?:, then "(.+)")?\.$')


class Pupil:
    def __init__(self, setup, edition, device):
        self.desk = desk = Player(setup, edition)
        if not setup:
            desk.choose("Campaign")
            desk.play("return", "return", "return")
        self.pad, self.phone = 0 if device == "stick" else None, None
        if device == "finger":
            self.phone = Phone(desk)
        elif device == "mouse":
            desk.hover(Point(5, 5))
        elif device == "stick":
            desk.tap("rightshoulder", pad=0)
        [self.coach] = [each for each in desk.host.services if isinstance(each, Coach)]

    @property
    def state(self):
        stage = self.desk.host.stage
        return stage.game, stage.unit.number, stage.sight

    def catch_up(self):
        """Return whether the battle goes on."""
        desk = self.desk
        for _ in range(5000):
            desk.wait()
            desk.app.flow.live.playback.finish()
            if desk.game.verdict or desk.host.stage.is_listening:
                desk.wait()
                return not desk.game.verdict
        raise AssertionError("the turn never came back")

    def follow(self):
        """Until the lesson has no more to say in a turn."""
        desk, stage = self.desk, self.desk.host.stage
        turn = None
        for _ in range(150):
            if not (self.catch_up() and (shown := self.coach.overlays())):
                return
            if turn != desk.game.turn:
                turn = desk.game.turn
                desk.hands_off()
            before, text = self.state, shown[0].text
            self.obey(text, shown[-1])
            if not self.catch_up():
                return
            is_warned = "unused" in (stage.last_remark or "")
            assert is_warned or (self.state != before and not stage.last_remark), text
            assert not desk.host.dialogs, text
        raise AssertionError(f"it goes round in circles: {text}")

    def obey(self, text, mark):
        desk, (verb, what, line) = self.desk, DEED.search(text).groups()
        if verb in ("Press", "Hold"):
            desk.hold(KEYS.get(what, what.lower()), 30 if verb == "Hold" else 1, self.pad)
        elif what.startswith("the marked"):
            desk.click(in_picture(Point(mark.x, mark.floor - 4), desk.settings.shown_view))
        elif self.phone:
            self.phone.tap(what)
        else:
            desk.click(BUTTONS[what])
        if line and self.phone:
            self.phone.tap(line)
        elif line:
            self.take(line, by_mouse=verb == "Click")

    def take(self, line, by_mouse):
        desk = self.desk
        [row] = [n for n, each in enumerate(desk.box.lines) if each.startswith(line)][:1]
        if by_mouse:
            desk.wheel(-row * (row >= BOX_ROWS // 2))
            desk.click(line)
        else:
            desk.tap(*["down"] * row, "return" if self.pad is None else "a", pad=self.pad)

    def pass_turn(self):
        if not self.desk.game.verdict:
            self.desk.host.stage.end_turn()


def oddly(desk, random):
    """Tanks that are lame, short of points or rounds, turned away, buried, or watched."""
    battle = desk.game
    for unit in battle.fighting():
        tank, weapons = unit.tank, unit.tank.weapons(battle.arsenal).values()
        broken = {random.choice([Part.TRACKS, *MOUNTS])} if random.random() < 0.3 else ()
        damage = {**tank.damage, **{part: tank.build.strength[part] for part in broken}}
        can_bury = battle.edition.figures.soil.deepest and random.random() < 0.15
        desk.change(
            unit.number,
            tank=replace(tank, damage=damage),
            points=random.choice([unit.points, random.randrange(40), 12, 16]),
            facing=random.choice((-1, 1)),
            spent={one.id: one.clip for one in weapons if random.random() < 0.2},
            depth=random.randrange(8, 48) if can_bury else 0,
            on_guard=unit.side != battle.side and not can_bury and random.random() < 0.5,
        )


def odd_field(random, edition):
    wares = ["popgun", "long-tom", "missile", "nuke", "spike", "cracker", "patch-kit", "laser"]

    def any_tank():
        held = random.choice([None, "popgun", "rattler", "missile", "spike", "riot-charge"])
        return tank(held, None, *random.sample(wares, random.randrange(4)))

    squares = random.sample(range(2, 24), 9)
    pieces = [(random.choice(["crate", "crate", "wall", "gate"]), each) for each in squares[5:]]
    rises = {each: random.randrange(50) for each in random.sample(range(26), random.randrange(6))}
    ours, theirs = ({each: any_tank() for each in some} for some in (squares[:3], squares[3:5]))
    setup = field(ours, theirs, pieces, rises)
    setup = led_by(setup, Skill.HUMAN, Skill.MORON)
    return replace(setup, arsenal=CAMPAIGN.in_edition(edition).rules.plans.arsenal)


def test_every_step_is_possible_however_the_battle_stands():
    learned = set()
    for seed, (device, edition) in enumerate([*product(DEVICES, CAMPAIGN.editions)] * ROUNDS):
        random = Random(seed)
        pupil = Pupil(odd_field(random, edition), edition, device)
        for _ in range(3):
            if pupil.catch_up():
                oddly(pupil.desk, random)
                pupil.follow()
                pupil.pass_turn()
        learned |= pupil.coach.learned
    assert learned == set(Topic)


def test_a_tip_that_is_ignored_for_two_turns_is_dropped():
    pupil = Pupil(led_by(field({5: tank()}, {30: tank()}), Skill.HUMAN, Skill.MORON), 1, "keys")
    for _ in range(2):
        assert pupil.catch_up()
        assert pupil.coach.overlays()[0].text.startswith("Driving")
        pupil.pass_turn()
    assert pupil.catch_up()
    assert not pupil.coach.overlays()


def test_a_battle_that_is_continued_does_not_teach_again_what_was_learned():
    session = Session(CAMPAIGN, field({5: tank()}, {30: tank()}), built_in())
    session.give(Order("go", 0, (0, 1)))
    later = Player(session=session)
    [coach] = [each for each in later.host.services if isinstance(each, Coach)]
    assert coach.learned == {Topic.DRIVING}


def test_the_first_mission_teaches_each_kind_of_weapon_and_crates_and_mounts(monkeypatch):
    monkeypatch.setattr(briefing, "fresh_seed", lambda: 0)
    pupil = Pupil(None, CAMPAIGN.edition, "keys")
    for _ in range(5):
        if pupil.catch_up():
            pupil.follow()
            pupil.pass_turn()
    assert pupil.coach.learned >= set(Topic) - {Topic.DIGGING, Topic.PATCHING}
