"""A field: its terrain, its screen, its copies and its recordings."""

import re

import numpy as np
import pytest

from atari_port.audio import Effect, Tune
from atari_port.content import built_in
from atari_port.core import (
    HEIGHT,
    WIDTH,
    Battlefield,
    Conditions,
    EventKind,
    Hitbox,
    Launch,
    Weapon,
    screen_codes,
)
from atari_port.errors import ScorchError

SHOT = Launch((20, 60), 50, 400, Weapon.FUNKY_BOMB)


def hills(seed=1, **conditions):
    field = Battlefield(built_in(), seed, Conditions(**conditions))
    field.generate()
    return field


def soil(field):
    return np.unpackbits(field.screen.playfield, axis=1) == 0


def test_a_new_field_is_bare_and_lit():
    field = Battlefield(built_in(), 0)
    assert (field.heights, field.screen.byte("lit"), field.frame) == (bytes([HEIGHT]) * WIDTH, 1, 0)
    assert not soil(field).any()


def test_heights_replace_the_terrain_and_are_drawn_as_given():
    heights, field = [x * 37 % (HEIGHT + 1) for x in range(WIDTH)], hills()
    field.lay_out(heights)
    assert list(field.heights) == heights
    np.testing.assert_array_equal(soil(field), np.arange(HEIGHT)[:, np.newaxis] >= heights)
    assert field.screen.byte("lit") == 1


def test_generated_hills_follow_the_seed_and_the_roughness_and_have_their_ledges():
    assert hills(1).heights == hills(1).heights != hills(2).heights
    climbs = []
    for roughness in (0, 2, 4):
        field = Battlefield(built_in(), 3)
        field.generate(roughness, ledges=[0, 100, 312])
        assert [len(set(field.heights[x : x + 8])) for x in (0, 100, 312)] == [1, 1, 1]
        climbs.append(np.abs(np.diff(list(field.heights))).sum())
    assert climbs[0] < climbs[1] < climbs[2]


def test_a_copy_goes_its_own_way_and_to_the_same_place():
    field = hills(wind=30)
    twin, before = field.copy(), field.digest
    outcome = twin.fire(SHOT)
    assert field.digest == before != twin.digest
    assert (field.fire(SHOT), field.digest) == (outcome, twin.digest)


def test_the_digest_covers_terrain_and_random_numbers_but_not_the_clock_or_the_status():
    field, other = Battlefield(built_in(), 1), Battlefield(built_in(), 2)
    bare = field.digest
    assert bare != other.digest
    field.wait(9)
    field.show(["hello"])
    assert field.digest == bare
    field.lay_out([HEIGHT] * (WIDTH - 1) + [HEIGHT - 1])
    assert field.digest != bare


@pytest.mark.parametrize("weapon", Weapon)
def test_a_recording_adds_up_to_the_screen_and_changes_nothing(weapon):
    field, boxes = hills(), [Hitbox(x, 120, 8, 8) for x in range(100, 300, 30)]
    twin, screen, start = field.copy(), field.screen, field.frame
    with field.recording() as recording:
        outcome = field.fire(SHOT._replace(weapon=weapon), boxes)
    assert twin.fire(SHOT._replace(weapon=weapon), boxes) == outcome
    timeline = recording.timeline
    screen.play(timeline.events)
    assert screen.data.tobytes() == field.screen.data.tobytes() == twin.screen.data.tobytes()
    assert (timeline.start, timeline.end) == (start, twin.frame)
    assert all(start <= mark.frame <= timeline.end for mark in outcome.marks)


def test_a_recording_strings_together_whatever_is_done_in_it():
    field = Battlefield(built_in(), 0)
    screen = field.screen
    with field.recording() as recording:
        field.sound(Tune.BATTLE)
        field.wait(25)
        field.sound(Effect.HOP)
        field.generate()
        field.show(["Wave 1", b"\x41\x42", "x" * 40], paper=0x74, ink=12, border=0x40)
        field.copy().set_off(Launch((100, 150), weapon=Weapon.NUKE))
        before_waiting = field.frame
        field.wait(3)
    field.set_off(Launch((100, 150), weapon=Weapon.NUKE))
    events = recording.timeline.events
    assert events[events["kind"] != EventKind.SCREEN].tolist() == [
        (0, 0, Tune.BATTLE, EventKind.TUNE),
        (25, 0, Effect.HOP, EventKind.EFFECT),
    ]
    assert recording.timeline.end == before_waiting + 3
    screen.play(events)
    assert screen_codes.decode(screen.field("status").tobytes()) == (
        "Wave 1".ljust(40) + "ab".ljust(40) + "x" * 40
    )
    assert [screen.byte(name) for name in ("status_paper", "status_ink", "border")] == [
        0x74,
        12,
        64,
    ]
    np.testing.assert_array_equal(screen.playfield, hills(0).screen.playfield)


def test_a_shot_with_more_events_than_usual_is_recorded_whole():
    field = Battlefield(built_in(), 0)
    field.lay_out([20] * WIDTH)
    twin, screen = field.copy(), field.screen
    with field.recording() as recording:
        field.set_off(launch := Launch((160, 120), weapon=Weapon.DEATHS_HEAD, size=100))
    twin.set_off(launch)
    screen.play(recording.timeline.events)
    assert len(recording.timeline.events) > 1 << 16
    assert screen.data.tobytes() == twin.screen.data.tobytes()
    assert field.frame == twin.frame


def fire(boxes=(), **changes):
    return lambda field: field.fire(SHOT._replace(**changes), boxes)


def fire_in(**conditions):
    def call(field):
        field.conditions = Conditions(**conditions)
        field.fire(SHOT)

    return call


REFUSALS = [
    (fire(origin=(-1, 0)), "origin.x must be a whole number from 0 to 319, not -1"),
    (fire(origin=(320, 0)), "origin.x"),
    (fire(origin=(0, -1)), "origin.y"),
    (fire(origin=(0, 200)), "origin.y must be a whole number from 0 to 199, not 200"),
    (fire(angle=181), "angle must be a whole number from -180 to 180"),
    (fire(angle=-181), "angle"),
    (fire(angle=45.5), "angle"),
    (fire(force=1001), "force must be a whole number from 0 to 1000"),
    (fire(force=-1), "force"),
    (fire(weapon=30), "weapon must be a Weapon, not 30"),
    (fire(weapon=30, size=0), "weapon"),
    (fire(weapon=33, size=1), "weapon"),
    (fire(size=0), "the size of FUNKY_BOMB must be a whole number from 1 to 100"),
    (fire(size=101), "the size of FUNKY_BOMB"),
    (fire(weapon=Weapon.DIGGER, size=9), "the size of DIGGER must be a whole number from 1 to 8"),
    (fire(weapon=Weapon.TRACER, size=1), "the size of TRACER must be 0, not 1"),
    (fire_in(wind=100), "wind must be a whole number from -99 to 99"),
    (fire_in(wind=-100), "wind"),
    (fire_in(gravity=4), "gravity must be a whole number from 5 to 100"),
    (fire_in(gravity=101), "gravity"),
    (fire_in(walls=4), "walls"),
    (fire_in(delay=0), "delay"),
    (
        fire([Hitbox(0, 0, 1, 1), Hitbox(0, 0, 0, 1)]),
        "boxes[1].width must be a whole number from 1 to",
    ),
    (fire([Hitbox(0, 0, 1, 0)]), "boxes[0].height"),
    (fire([Hitbox(0, 0, 1001, 1)]), "boxes[0].width"),
    (fire([Hitbox(-1001, 0, 1, 1)]), "boxes[0].x"),
    (fire([Hitbox(0, 1 << 20, 1, 1)]), "boxes[0].y"),
    (
        fire([Hitbox(0, 0, 1, 1)] * 1001),
        "the number of boxes must be a whole number from 0 to 1000",
    ),
    (lambda field: field.lay_out([100] * 319), "the number of heights must be 320, not 319"),
    (lambda field: field.lay_out([100] * 319 + [201]), "heights[319]"),
    (lambda field: field.generate(5), "roughness must be a whole number from 0 to 4"),
    (lambda field: field.generate(2, [5, 320]), "ledges[1]"),
    (lambda field: field.show(["x" * 41]), "the length of lines[0]"),
    (lambda field: field.show(["", "Zoë"]), "lines[1] must be printable ASCII"),
    (lambda field: field.show([""] * 4), "the number of lines"),
    (lambda field: field.show([], ink=256), "ink"),
    (lambda field: field.wait(-1), "frames"),
    (lambda _: Battlefield(built_in(), -1), "seed"),
]


@pytest.mark.parametrize(("call", "message"), REFUSALS)
def test_a_figure_out_of_range_is_named_and_changes_nothing(call, message):
    field = hills()
    before = (field.digest, field.frame)
    with pytest.raises(ScorchError, match="^" + re.escape(message)):
        call(field)
    assert (field.digest, field.frame) == before


@pytest.mark.parametrize("weapon", Weapon)
def test_the_ends_of_every_range_are_allowed(weapon):
    boxes = [Hitbox(-1000, -1000, 1, 1), *[Hitbox(1000, 1000, 1000, 1000)] * 999]
    low = Launch((0, 0), -180, 0, weapon, weapon.sizes[0]), Conditions(-99, 5, 0, 1)
    high = Launch((319, 199), 180, 1000, weapon, weapon.sizes[-1]), Conditions(99, 100, 3, 255)
    for launch, conditions in (low, high):
        assert hills(**conditions._asdict()).fire(launch, boxes).damage == {}
