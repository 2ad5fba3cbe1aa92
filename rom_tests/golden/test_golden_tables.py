"""The core's tables of figures are as they were taken from the original."""

import json

import pytest

from atari_port.core._native import lib
from tools import capture_items, measure_costs
from tools.golden import FIXTURES

pytestmark = pytest.mark.golden


def test_the_items_are_the_originals():
    expected = json.loads((FIXTURES / "items" / capture_items.FILE_NAME).read_bytes())
    assert [{key: getattr(row, key) for key in expected[0]} for row in lib.scorch_items] == expected


def test_the_costs_are_as_they_were_measured():
    """A few cycles are too little for a trace to show, so the table may not be edited by hand."""
    text = measure_costs.HEADER.read_text(encoding="utf-8")
    rows = "".join(line for line in text.splitlines(keepends=True) if "    COST_" in line)
    assert measure_costs.seal(rows) in text
