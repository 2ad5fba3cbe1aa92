"""The golden files, the art and the stored samples are compared byte for byte on every system."""

import subprocess

import pytest

from rom_tests.support.golden import ROOT


def _checked_out(folder, autocrlf):
    git = ("git", "-c", f"core.autocrlf={autocrlf}", "checkout-index", "--all")
    subprocess.run([*git, f"--prefix={folder}/"], cwd=ROOT, check=True)
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


@pytest.mark.skipif(not (ROOT / ".git").exists(), reason="needs a Git checkout")
def test_a_checkout_with_windows_line_endings_has_the_same_bytes(tmp_path):
    plain = _checked_out(tmp_path / "plain", "false")
    converted = _checked_out(tmp_path / "converted", "true")
    assert any(name.startswith("fixtures/") for name in plain)
    assert [name for name in plain if converted[name] != plain[name]] == []
