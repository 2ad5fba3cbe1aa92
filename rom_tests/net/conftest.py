import pytest

from rom_tests.support.online_wires import Network


@pytest.fixture
def network(tmp_path):
    return Network(tmp_path)


@pytest.fixture
def site(tmp_path):
    folder = tmp_path / "site"
    (folder / "assets").mkdir(parents=True)
    for name in ("index.html", "sw.js", "assets/core-1.wasm", "assets/game-2.zip"):
        (folder / name).write_text(name * 100)
    (folder / "server.json").write_text('{"rooms": "none"}')
    return folder
