"""The core's table of items is as it was taken from the original."""

import json

import pytest

from atari_port.core._native import lib
from rom_tests.support.golden import FIXTURES, items

pytestmark = pytest.mark.golden


def test_the_items_are_the_originals():
    expected = json.loads((FIXTURES / "items" / items.FILE_NAME).read_bytes())
    assert [{key: getattr(row, key) for key in expected[0]} for row in lib.scorch_items] == expected
