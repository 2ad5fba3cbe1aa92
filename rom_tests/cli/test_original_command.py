import os
from types import SimpleNamespace

import pytest

from atari_port import desktop
from rom_tests.ui.ui_desk import Desk


@pytest.mark.parametrize("command", [["original"], ["play", "--original"]])
def test_another_file_is_refused_with_where_to_get_the_right_one(scorch, tmp_path, home, command):
    (tmp_path / "other.xex").write_bytes(b"\xff\xff" + bytes(100))
    refusal = scorch(*command, "other.xex").refusal
    assert all(part in refusal for part in ("other.xex", "1.57", "github.com/pkali/scorch_src"))
    assert not list(home.iterdir())


@pytest.mark.original
def test_the_original_is_kept_until_it_is_removed(scorch, tmp_path):
    (tmp_path / "m.json").write_text('{"players": [{"level": "moron"}, {"level": "moron"}]}')
    assert scorch("original", os.environ["SCORCH_XEX"]).status == 0
    assert "original content" in scorch("simulate", "m.json", "--record", "game").out
    assert "built-in content" in scorch("simulate", "m.json", "--built-in").out
    assert scorch("export", "game", "turn.gif", "--turns", 1).status == 0

    assert scorch("original", "--remove").out.startswith("Removed")
    assert "built-in content" in scorch("simulate", "m.json").out
    assert "use --original PATH" in scorch("export", "game", "again.gif").refusal


def test_a_damaged_kept_copy_leaves_a_window_to_mend_it_in(scorch, home, monkeypatch):
    desks = []
    launch = SimpleNamespace(run=lambda pack, opening, _: desks.append(Desk(opening, content=pack)))
    monkeypatch.setattr(desktop, "launch", launch, raising=False)
    (kept := home / "scorch-1.57.xex").write_text("oops")
    assert scorch().status == 0
    [desk] = desks
    assert (desk.host.content.name, "is damaged" in desk.host.warning) == ("built-in", True)
    for line in ("Start", "Files", "Use the built-in art", "Yes"):
        desk.choose(line)
    assert not kept.exists()
