from collections import Counter
from dataclasses import replace

import pytest

from atari_port.core import Arsenal
from atari_port.plans.arsenals import SCORCH_IDS, WeaponKind, as_new
from atari_port.plans.shipped import SHIPPED, built_in_arsenal, built_in_maps

STANDARD = built_in_arsenal()
NUKE = STANDARD.by_id["nuke"]


def test_enough_is_shipped():
    kinds = Counter(weapon.kind for weapon in STANDARD.weapons)
    assert kinds[WeaponKind.GUN] >= 8
    assert min(kinds[WeaponKind.CHARGE], kinds[WeaponKind.BLADE]) >= 3
    assert len(STANDARD.armour) >= 4
    assert len(built_in_maps()) >= 8


def test_the_built_in_arsenal_has_all_of_scorchs_items_with_the_originals_figures():
    assert SCORCH_IDS.keys() <= STANDARD.by_id.keys()
    assert SHIPPED[1].arsenal.classic == Arsenal()


def test_the_classic_game_knows_an_item_by_its_id_whatever_it_is_called():
    edited = replace(STANDARD, weapons=(replace(NUKE, name="Tickler", price=50, pack=7, size=60),))
    assert edited.classic == Arsenal().changed("Nuke", price=50, units=7, size=60)


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"price": 55}, "price of Nuke must be a multiple of 10"),
        ({"size": 101}, "size: must be from 1 to 100"),
        ({"effect": "bang"}, "effect: 'bang' is not known; allowed: baby-missile"),
    ],
)
def test_a_wrong_figure_is_named(changes, message):
    with pytest.raises(ValueError, match=message):
        replace(STANDARD, weapons=(replace(NUKE, **changes),))


def test_no_two_wares_share_an_id():
    with pytest.raises(ValueError, match="'nuke' is given to 2 wares"):
        replace(STANDARD, weapons=(NUKE, NUKE))
    assert len(replace(STANDARD, weapons=(NUKE, as_new(NUKE), as_new(NUKE))).weapons) == 3
