"""Runs every Python example in the docs, and holds it to the output that follows it there."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
EXAMPLE = re.compile(r"```python\n(.*?)```(?:\s*```text\n(.*?)```)?", re.DOTALL)
EXAMPLES = [
    pytest.param(*example.groups(), id=f"{page.stem}-{number}")
    for page in sorted([ROOT / "README.md", *ROOT.glob("docs/*.md")])
    for number, example in enumerate(EXAMPLE.finditer(page.read_text(encoding="utf-8")), start=1)
]


def run(folder, *words):
    done = subprocess.run([sys.executable, *words], cwd=folder, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done


def test_there_are_examples():
    assert len(EXAMPLES) >= 3


@pytest.mark.parametrize(("code", "output"), EXAMPLES)
def test_example(code, output, tmp_path):
    (tmp_path / "example.py").write_text(code)
    if "Bot)" in code:
        words = ["tournament", "example.py", "moron", "--seeds", "1", "--jobs", "1"]
        if "(ModeBot)" in code:
            (tmp_path / "short.json").write_text('{"turns": 4}')
            words += "--mode", "campaign", "--options", "short.json"
        assert run(tmp_path, "-m", "atari_port", *words).stderr == ""  # forfeits are told there
    else:
        assert run(tmp_path, "example.py").stdout == (output or "")
