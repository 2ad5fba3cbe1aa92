"""The examples in docs/engine.md run, and each asserts its own result."""

import re
from pathlib import Path

import pytest

GUIDE = (Path(__file__).parents[2] / "docs" / "engine.md").read_text(encoding="utf-8")
FOR_A_MODE, FOR_THE_CLASSIC_GAME = re.findall(r"```python\n(.*?)```", GUIDE, re.DOTALL)


@pytest.mark.parametrize("example", [FOR_A_MODE, FOR_THE_CLASSIC_GAME], ids=["mode", "classic"])
def test_an_example_does_what_it_says(example):
    exec(example, {})
