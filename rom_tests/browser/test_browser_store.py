import pytest
from fake_page import tap

from atari_port.browser.store import Mirror
from atari_port.core import Level, Options, Player, Setup
from atari_port.files import locks, storage


@pytest.fixture
def mirror(page, home):
    locks.do_without()
    return Mirror(home, page.store)


def test_a_file_is_stored_once_as_it_was_last_written(page, mirror, home):
    for data in (b"first", b"second"):
        storage.write_atomically(home / "replays" / "game", data)
    mirror.flush()
    assert page.stored == {"replays/game": b"second"}
    page.stored.clear()
    mirror.flush()
    assert page.stored == {}


def test_a_file_that_is_removed_or_set_aside_is_so_in_the_store(page, mirror, home):
    for name in ("gone", "bad"):
        storage.write_atomically(home / name, name.encode())
    mirror.flush()
    storage.remove(home / "gone")
    storage.set_aside(home / "bad")
    mirror.flush()
    assert page.stored == {"bad.damaged-1": b"bad"}


def test_nothing_half_written_or_outside_the_folder_is_stored(page, mirror, home, tmp_path):
    storage.write_atomically(tmp_path / "elsewhere", b"")
    page.store.remove = lambda path: pytest.fail(f"{path} was never stored")
    with storage.replacing(home / "game") as scratch:
        scratch.write_bytes(b"half")
        mirror.flush()
        assert page.stored == {}
    mirror.flush()
    assert page.stored == {"game": b"half"}


def test_the_store_has_all_that_a_tab_has_played_once_it_is_hidden(page, tab, home):
    tab.app.flow.start(Setup(1, Options(), (Player(Level.HUMAN), Player(Level.MORON))))
    tap(tab, "F8", "Enter", "Enter")
    tab.run("", 500)
    tap(tab, "ArrowLeft")  # aiming alone brings no save
    before = dict(page.stored)
    tab.save()
    files = (path for path in home.rglob("*") if path.is_file())
    assert page.stored == {path.relative_to(home).as_posix(): path.read_bytes() for path in files}
    assert page.stored != before
    assert {"settings.json", "last-game.txt"} < page.stored.keys()
