import errno
import json
import re
from pathlib import Path

import pytest
from filelock import FileLock
from hypothesis import given
from hypothesis import strategies as st
from ui_desk import Desk

from atari_port.core import Level, Options, Player
from atari_port.files import locks
from atari_port.ui.input.controls import DEFAULT_KEYS, Control
from atari_port.ui.settings.file import SettingsFile, settings_to_json
from atari_port.ui.settings.values import VALUES, Settings
from atari_port.video import Standard, View

MANUAL = Path(__file__).parents[2] / "docs" / "settings.md"


@pytest.fixture
def path(home):
    return home / "settings.json"


def test_everything_survives_a_restart():
    file = SettingsFile()
    for name in VALUES:
        file.settings.step(name, 1)
    file.settings.options = Options(walls="wrap", black_hole=True)
    file.settings.players = (Player(Level.CYBORG, name="T.800", shape=2, port=4),) * 6
    file.settings.keys = {"z": Control.FIRE, "space": Control.NOTHING, "1": Control.NEXT}
    file.settings.buttons = {"triggerright": Control.FIRE}
    file.settings.sdl_mappings = ("03000000790000000600000010010000,Stick,a:b2,leftx:a3",)
    file.save()
    assert SettingsFile().settings == file.settings != Settings()


def test_a_typed_file_may_leave_out_and_misspell(path):
    text = '{\r\n"View": "160X192", "palette": "NTSC", "volume": "3", "keys": {"F9": "End game"}}'
    path.write_text(text, encoding="utf-16")
    assert SettingsFile().settings == Settings(
        view=View.SMALL, palette=Standard.NTSC, volume=3, keys={"f9": Control.END_GAME}
    )


def test_the_manual_s_example_is_valid_and_it_names_every_setting_and_control(path):
    manual = MANUAL.read_text(encoding="utf-8")
    path.write_text(re.search(r"```json\n(.*?)```", manual, re.DOTALL)[1])
    assert SettingsFile().complaint is None
    names = [*settings_to_json(Settings()), *(control.value for control in Control)]
    assert [name for name in names if f"`{name}`" not in manual] == []


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "is empty"),
        ('{"volume": 7, "mus', "is cut off"),
        ("[]", "must be an object"),
        ('{"volume": 11}', "volume: 11 is not known; allowed: 0, 1"),
        ('{"keys": {"spcae": "fire"}}', 'did you mean "space"'),
        ('{"buttons": {"a": "frie"}}', 'did you mean "fire"'),
        ('{"options": {"teams": true}}', "4 or 6"),
        (json.dumps({"players": [{"level": "human"}] * 7}), "at most 6"),
        ('{"sdl_mappings": ["a,b,\\u0000"]}', "sdl_mappings[1]"),
    ],
)
def test_a_damaged_file_is_set_aside_beside_earlier_ones(home, path, text, cause):
    (home / "settings.json.damaged-1").write_text("earlier")
    path.write_text(text)
    desk = Desk()
    desk.tap("m")
    assert cause in desk.host.warning
    assert (home / "settings.json.damaged-1").read_text() == "earlier"
    assert (home / "settings.json.damaged-2").read_text() == text
    assert SettingsFile().settings == Settings(music=False)


def test_a_file_from_a_newer_version_is_left_alone(path):
    path.write_text('{"version": 3, "hologram": true}')
    desk = Desk()
    desk.tap("m")
    assert "newer" in desk.host.warning
    assert path.read_text() == '{"version": 3, "hologram": true}'


def test_a_damaged_file_that_cannot_be_moved_is_not_overwritten(path, monkeypatch):
    def refuse(self, target):
        raise PermissionError

    monkeypatch.setattr(Path, "rename", refuse)
    path.write_text("{")
    Desk().tap("m")
    assert path.read_text() == "{"


def test_a_view_asked_for_on_the_command_line_is_not_remembered():
    desk = Desk()
    desk.settings.view_for_this_run = View.SMALL
    desk.tap("m")
    assert desk.app.paint().shape == (192, 160)
    assert SettingsFile().settings.view is View.NATIVE
    desk.tap("f8")
    assert desk.app.paint().shape == (240, 336)


def test_a_file_cannot_lock_the_player_out_and_is_kept_whole(path):
    keys = {"return": "up", "escape": "nothing", "z": "music"}
    path.write_text(json.dumps({"keys": keys, "buttons": {"a": "music"}}))
    desk = Desk()
    assert desk.host.warning == (
        'settings.json would lock you out, so return stays "fire" and escape stays "back" '
        'and the pad\'s a stays "fire".'
    )
    desk.tap("z", "down", "return", "return")
    desk.tap("a", pad=0)
    assert (desk.page.seat, desk.settings.music) == (1, False)
    assert json.loads(path.read_text())["keys"] == keys


@given(st.dictionaries(st.sampled_from(list(DEFAULT_KEYS)), st.sampled_from(Control), min_size=15))
def test_whatever_is_bound_the_menus_have_their_keys(keys):
    bound = Settings(keys=keys).all_keys
    on_a_laptop = {bound[name].value for name in bound if name not in ("kp_enter", "pause")}
    assert on_a_laptop >= {"up", "down", "left", "right", "fire", "back", "pause"}


def test_two_windows_keep_each_other_s_changes(path):
    path.write_text('{"keys": {"q": "fire"}}')
    one, other = SettingsFile(), SettingsFile()
    ann, bob, seats = Player(Level.HUMAN, name="Ann"), Player(Level.MORON), Settings().players
    one.settings.volume, one.settings.keys = 2, {"z": Control.FIRE}
    one.settings.options, one.settings.players = Options(cash="8K"), (ann, *seats[1:])
    other.settings.music, other.settings.keys = False, {"q": Control.FIRE, "x": Control.PICK}
    other.settings.options, other.settings.players = Options(walls="wrap"), (*seats[:5], bob)
    one.save()
    other.save()
    one.settings.volume = 3
    one.save()
    assert SettingsFile().settings == Settings(
        volume=3,
        music=False,
        keys={"z": Control.FIRE, "x": Control.PICK},
        options=Options(cash="8K", walls="wrap"),
        players=(ann, *seats[1:5], bob),
    )


def test_changes_that_do_not_go_together_leave_the_later_window_s_match(path):
    path.write_text('{"player_count": 4}')
    one, other = SettingsFile(), SettingsFile()
    one.settings.options, one.settings.volume = Options(teams=True), 1
    other.settings.player_count = 3
    one.save()
    other.save()
    assert SettingsFile().settings == Settings(player_count=3, volume=1)


def test_a_change_waits_for_the_lock_and_is_not_lost(path, monkeypatch):
    monkeypatch.setattr(locks, "PATIENCE", 0)
    desk = Desk()
    with FileLock(f"{path}.lock"):
        desk.tap("m")
    assert "locked by another window" in desk.host.warning
    assert not path.exists()
    desk.tap("s")
    assert SettingsFile().settings == Settings(music=False, effects=False)


def test_a_newer_file_that_appears_during_a_run_is_left_alone(path):
    desk = Desk()
    path.write_text('{"version": 3}')
    desk.tap("m")
    assert (path.read_text(), "newer" in desk.host.warning) == ('{"version": 3}', True)


def test_settings_are_kept_on_a_disk_without_locks(path, monkeypatch):
    def refuse(*_, **__):
        raise OSError(errno.ENOLCK, "no locks available")

    monkeypatch.setattr(FileLock, "acquire", refuse)
    Desk().tap("m")
    assert SettingsFile().settings.music is False
