"""The newest built-in maps are fair, and begin with nobody in sight."""

from itertools import pairwise

import pytest

from atari_port.modes.campaign.rules.terrain import Terrain, square_at
from atari_port.plans.shipped import built_in_maps
from rom_tests.support.campaign import EDITION

TOP = 70  # the squad's strip is above it


@pytest.mark.parametrize("plan", built_in_maps().values(), ids=list(built_in_maps()))
def test_a_map_is_tall_mirrored_drivable_and_hides_the_sides(plan):
    terrain = Terrain.of(EDITION.figures.field, plan)
    assert TOP <= min(plan.heights) <= 104
    assert (plan.heights, terrain.stacks) == (plan.heights[::-1], terrain.stacks[::-1])
    assert all(terrain.can_climb(*step) for step in pairwise(terrain.squares))
    left, right = (
        [square_at(place.x, plan) for place in plan.places if place.side == side] for side in (1, 2)
    )
    assert right == [terrain.squares[-1] - square for square in left]
    assert not any(terrain.sees(one, other) for one in left for other in right)
