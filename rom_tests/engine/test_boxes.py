"""What a shot does to boxes, on level ground."""

from random import Random

import pytest

from atari_port.content import built_in
from atari_port.core import (
    WIDTH,
    Battlefield,
    Conditions,
    Ending,
    Hitbox,
    Hitboxes,
    Launch,
    MarkKind,
    Touch,
    Walls,
    Weapon,
)

GROUND = 150
LOB = Launch((40, 140), 60, 400)
FLYING = [weapon for weapon in Weapon if weapon is not Weapon.STOMP]


def plain(height=GROUND, **conditions):
    field = Battlefield(built_in(), 1, Conditions(**conditions))
    field.lay_out([height] * WIDTH)
    return field


def standing(x, width=8):
    return Hitbox(x, GROUND - 8, width, 8)


def set_off(weapon, at, boxes, **more):
    return plain().set_off(Launch(at, weapon=weapon, **more), boxes)


def kinds(outcome):
    return [mark.kind.name for mark in outcome.marks]


@pytest.mark.parametrize("weapon", FLYING)
def test_a_flier_high_above_the_hills_stops_every_weapon(weapon):
    boxes = [standing(200), Hitbox(96, 30, 8, 1)]
    outcome = plain().fire(Launch((100, 140), 90, 700, weapon), boxes)
    assert (outcome.ending, outcome.box, outcome.impact.y) == (Ending.BOX, 1, 30)
    assert outcome.marks[0][:2] == (MarkKind.HIT, outcome.impact)
    assert outcome.marks[0].touches == (Touch(1, 0, 0),)


@pytest.mark.parametrize(
    ("weapon", "damage"),
    [
        (Weapon.BABY_MISSILE, 96),
        (Weapon.HOT_NAPALM, 80),
        (Weapon.LASER, 100),
        (Weapon.TRACER, None),
    ],
)
def test_a_flier_that_is_hit_is_hurt(weapon, damage):
    outcome = plain().fire(Launch((100, 140), 90, 700, weapon), [Hitbox(96, 30, 8, 8)])
    assert outcome.damage.get(0) == damage


def test_a_shell_passes_a_box_that_is_not_solid_but_its_blast_does_not():
    everywhere = Hitbox(0, 0, 320, 200, solid=False)
    outcome = plain().fire(LOB, [everywhere])
    assert (outcome.ending, outcome.box) == (Ending.GROUND, None)
    assert (outcome.impact, outcome.damage) == (plain().fire(LOB).impact, {0: 96})


def test_each_of_hundreds_of_boxes_can_be_hit_and_the_first_of_two_is():
    boxes = [Hitbox(x, y, 1, 1) for y in (100, 60, 20) for x in range(10, 310)]
    field, cast = plain(), Hitboxes([*boxes, boxes[0]])
    for number, box in enumerate(boxes):
        assert field.trace(Launch((box.x, box.y - 9), -90, 200), cast).box == number


def test_a_blast_is_round_and_weakens_with_the_distance_to_the_nearest_pixel():
    boxes = [
        Hitbox(90, 90, 20, 20),
        Hitbox(116, 100, 50, 1),
        Hitbox(117, 100, 50, 1),
        Hitbox(35, 100, 50, 1),
        Hitbox(100, 0, 1, 91),
        Hitbox(109, 112, 5, 5),
        Hitbox(113, 113, 5, 5),
    ]
    [blast] = set_off(Weapon.MISSILE, (100, 100), boxes).marks
    assert blast[:3] == (MarkKind.BLAST, (100, 100), 17)
    assert blast.touches == ((0, 0, 144), (1, 16, 16), (3, 16, 16), (4, 10, 64), (5, 15, 24))


@pytest.mark.parametrize(
    ("weapon", "size", "radii"),
    [
        (Weapon.NUKE, 70, [70]),
        (Weapon.LEAPFROG, None, [17, 14, 14]),
        (Weapon.LEAPFROG, 34, [34, 28, 28]),
        (Weapon.FUNKY_BOMB, 42, [42, *[22] * 5]),
        (Weapon.DEATHS_HEAD, 15, [15] * 5),
        (Weapon.MIRV, 9, [9] * 5),
        (Weapon.ROLLER, 5, [5]),
    ],
)
def test_every_blast_of_a_weapon_is_marked_with_its_size(weapon, size, radii):
    outcome = plain(walls=Walls.BUMP).fire(Launch((100, 140), 70, 350, weapon, size))
    assert [(mark.kind, mark.size) for mark in outcome.marks] == [
        (MarkKind.BLAST, r) for r in radii
    ]


def test_damage_adds_up_over_a_shots_blasts():
    outcome = set_off(Weapon.DEATHS_HEAD, (100, 100), [Hitbox(0, 0, 320, 200)])
    assert [mark.at for mark in outcome.marks] == [
        (100, 100),
        (66, 100),
        (134, 100),
        (100, 66),
        (100, 134),
    ]
    assert outcome.damage == {0: 5 * 248}


def test_warheads_go_off_on_a_flat_flier_and_not_on_the_ground_below():
    outcome = plain().fire(Launch((100, 140), 80, 800, Weapon.MIRV), [Hitbox(130, 120, 190, 1)])
    assert outcome.ending is Ending.SPLIT
    assert kinds(outcome) == ["HIT", "BLAST"] * 5
    assert {mark.at.y for mark in outcome.marks} == {120}


def test_napalm_burns_what_is_near_the_ground_within_its_reach():
    boxes = [standing(79), standing(78), standing(114), standing(115)]
    boxes += [
        Hitbox(100, GROUND - 12, 1, 1),
        Hitbox(100, GROUND - 13, 1, 1),
        Hitbox(100, 190, 1, 1),
    ]
    [burn] = set_off(Weapon.NAPALM, (100, GROUND - 1), boxes).marks
    assert (burn.kind, burn.size) == (MarkKind.BURN, 14)
    assert burn.touches == ((0, 14, 40), (2, 14, 40), (4, 0, 40), (6, 0, 40))


def test_hot_napalm_is_told_by_its_kind_and_not_by_its_damage():
    def flames(weapon, damage):
        field = plain()
        with field.recording() as recording:
            field.set_off(Launch((100, GROUND - 1), weapon=weapon, size=damage))
        return recording.timeline.events.tobytes()

    assert flames(Weapon.NAPALM, 80) == flames(Weapon.NAPALM, 40) != flames(Weapon.HOT_NAPALM, 40)


def test_a_laser_can_point_downwards_and_can_leave_the_field():
    outcome = plain().fire(Launch((100, 46), -135, 0, Weapon.LASER, 33), [Hitbox(40, 96, 12, 8)])
    assert (kinds(outcome), outcome.damage) == (["HIT", "BEAM"], {0: 33})
    assert outcome.marks[1].at == outcome.impact
    for angle in (0, 90, 180):
        missed = plain().fire(Launch((100, 46), angle, 0, Weapon.LASER))
        assert (missed.ending, kinds(missed), missed.damage) == (Ending.LOST, ["BEAM"], {})


def test_a_stomp_pushes_boxes_on_the_ground_to_the_end_of_its_reach():
    boxes = [standing(96), standing(110), standing(80), standing(119), standing(120)]
    boxes += [Hitbox(110, GROUND - 9, 8, 8)]
    outcome = plain().fire(Launch((100, GROUND - 1), force=320, weapon=Weapon.STOMP), boxes)
    [push] = outcome.marks
    assert (outcome.ending, push.kind, push.size) == (Ending.NO_FLIGHT, MarkKind.PUSH, 20)
    assert (push.touches, outcome.damage) == (((1, 10, 10), (2, 13, -7), (3, 19, 1)), {})


def test_a_weak_stomp_does_not_wrap_round_as_the_classic_one_does():
    outcome = plain().fire(
        Launch((100, GROUND - 1), force=15, weapon=Weapon.STOMP), [standing(110)]
    )
    assert outcome.marks[0].touches == ()


@pytest.mark.parametrize(("angle", "rest"), [(10, 200), (170, 47)])
def test_a_roller_rolls_on_to_a_box(angle, rest):
    outcome = set_off(Weapon.ROLLER, (100, 0), [standing(200), standing(40)], angle=angle)
    assert outcome.marks[0].at == (rest, GROUND - 1)


def test_a_roller_at_the_edge_goes_off_there():
    outcome = set_off(Weapon.ROLLER, (0, GROUND - 1), [Hitbox(3, 140, 4, 4)], angle=170)
    assert (outcome.marks[0].at, list(outcome.damage)) == ((-1, GROUND - 1), [0])


@pytest.mark.parametrize(("x", "angle"), [(3, 180), (319, 0)])
def test_all_liquid_dirt_stays_on_the_field(x, angle):
    field = plain()
    field.set_off(Launch((x, 0), angle, weapon=Weapon.LIQUID_DIRT, size=300))
    assert sum(GROUND - height for height in field.heights) == 300


def test_the_reshaped_columns_are_those_whose_height_has_changed():
    field = plain()
    outcome = field.set_off(Launch((100, 170), weapon=Weapon.MISSILE))
    changed = [x for x, height in enumerate(field.heights) if height != GROUND]
    assert (outcome.ending, outcome.impact) == (Ending.NO_FLIGHT, (100, 170))
    assert list(outcome.reshaped) == changed == list(range(84, 117))


def test_a_lost_shot_does_nothing():
    outcome = plain().fire(Launch((300, 100), 45, 900, Weapon.NUKE))
    assert (outcome.ending, outcome.marks, outcome.reshaped) == (Ending.LOST, (), range(0))
    assert outcome.impact.x >= WIDTH


def test_a_wall_that_reaches_the_top_can_be_shot_away():
    field = Battlefield(built_in(), 1)
    field.lay_out([GROUND] * 100 + [0] * 220)
    launch = Launch((80, 100), 10, 900, Weapon.NUKE)
    assert field.trace(launch).impact == (100, 0)
    outcome = field.fire(launch)
    assert (outcome.impact, field.heights[100] > 0) == ((100, 0), True)


def test_a_trace_lands_where_the_shot_does_and_leaves_the_field_alone():
    random, endings = Random(1), set()
    for seed in range(200):
        conditions = Conditions(random.randint(-99, 99), random.randint(5, 60), Walls(seed % 4))
        field = Battlefield(built_in(), seed, conditions)
        field.generate()
        boxes = Hitboxes(
            Hitbox(random.randrange(320), random.randrange(200), 9, 9) for _ in range(20)
        )
        launch = Launch((random.randrange(320), 35), random.randint(-180, 180), seed * 5)
        before = (field.digest, field.frame)
        traced = field.trace(launch, boxes)
        assert (traced.marks, field.digest, field.frame) == ((), *before)
        assert traced[:3] == field.fire(launch, boxes)[:3]
        endings.add(traced.ending)
    assert endings == {Ending.LOST, Ending.GROUND, Ending.BOX}


def test_a_shot_takes_nothing_over_from_the_one_before():
    buried = Launch((100, 170), 20, 300, Weapon.LEAPFROG)
    used = plain()
    used.fire(Launch((100, 50), 170, 0, Weapon.LASER))
    used.fire(Launch((30, 50), 150, 1000))
    used.lay_out([GROUND] * WIDTH)
    fresh = plain()
    assert [mark.at for mark in used.fire(buried).marks] == [m.at for m in fresh.fire(buried).marks]
    assert used.digest == fresh.digest
