"""A file of each version of each format. Add to them, and never change or remove one."""

import json
import pickle
import shutil
from pathlib import Path

import pytest

from atari_port import ITEMS, Action, Command, IllegalCommandError, Match
from atari_port.content import built_in
from atari_port.core import Level, Options, Phase, Player, Setup
from atari_port.emulator.verify.compare import film_digests
from atari_port.modes.classic.mode import CLASSIC
from atari_port.plans import text as plan_text
from atari_port.plans.catalogues import MAPS
from atari_port.replay import format as replay_format
from atari_port.replay import names, read_replay
from atari_port.replay.film import Film
from atari_port.replay.saves import last_game
from atari_port.session import match_file
from atari_port.ui.input.controls import Control
from atari_port.ui.settings import file as settings_file
from atari_port.ui.settings.values import AIDS, FIRST_PLAYERS, Settings
from atari_port.video import Scheme, Standard, View
from rom_tests.support.golden import films

HERE = Path(__file__).parent


@pytest.mark.parametrize(
    ("name", "module"),
    [
        ("match-{}.json", match_file),
        ("settings-{}.json", settings_file),
        ("replay-{}.scorch", replay_format),
        ("replay-{}.name", names),
    ],
)
def test_every_version_has_a_sample(name, module):
    for version in range(1, module.FORMAT_VERSION + 1):
        assert (HERE / name.format(version)).is_file()


@pytest.mark.parametrize("version", range(1, plan_text.VERSION + 1))
def test_a_map_keeps_all_that_its_file_holds(version):
    path = HERE / f"map-{version}.json"
    written = plan_text.format_plan(MAPS.parse(path.read_bytes(), path))
    assert json.loads(written) == json.loads(path.read_bytes())


def test_name_1():
    assert names.read_name(HERE / "replay-1.name") == "Zo\xeb's 1984"


def test_match_1():
    options = Options(
        *("8K", "2G", "9B", 20, "fast", "alws", "CH", "bump"),
        teams=True,
        wind_each_turn=True,
        fast_soil=True,
        random_mountains=True,
        black_hole=True,
    )
    amy = Player(Level.HUMAN, {"Death's Head": 5}, "Amy", shape=3, port=2)
    rivals = map(Player, (Level.MORON, Level.CYBORG, Level.UNKNOWN))
    assert match_file.read_match(HERE / "match-1.json") == (
        CLASSIC,
        Setup(1979, options, (amy, *rivals)),
    )


def test_settings_1(home):
    shutil.copy(HERE / "settings-1.json", home / "settings.json")
    people = Player(Level.HUMAN, name="Amy"), Player(Level.HUMAN, port=2)
    assert settings_file.SettingsFile().settings == Settings(
        view=View.SMALL,
        fullscreen=True,
        whole_number_scaling=False,
        palette=Standard.NTSC,
        colours=Scheme.RAINBOW,
        reduced_flashing=True,
        music=False,
        effects=False,
        volume=3,
        hint=False,
        player_count=3,
        options=Options(cash="8K", walls="wrap"),
        players=(*people, Player(Level.CYBORG), *FIRST_PLAYERS[3:]),
        keys={"z": Control("fire"), "o": Control("nothing")},
        buttons={"triggerright": Control("fire")},
        sdl_mappings=("default,My stick,a:b2,b:b1,leftx:a3,lefty:a4",),
    )


def test_settings_2(home):
    shutil.copy(HERE / "settings-2.json", home / "settings.json")
    assert settings_file.SettingsFile().settings == Settings(
        square_pixels=True,
        **{name: name != "aid_next" for name in AIDS},
        aids_offered=True,
        keys={"z": Control("undo"), "f9": Control("screenshot")},
    )


def test_replay_1_ends_as_it_did_in_the_emulator():
    match = Match.from_replay(HERE / "replay-1.scorch")
    assert match.over
    assert [side.points for side in sorted(match.ranking)] == [10, 6, 9, 15]
    assert [tank.money for tank in match.tanks] == [12_600, 22_080, 36_440, 420]


# The frames on which the emulator was changing a sprite or a list, which such a pace cannot give.
MID_CHANGE = {16, 203, 229, 230, 267, 293, 294, 402, 426, 527, 684, 687, 688, 847, 914, 930, 992}
MID_CHANGE |= {*range(429, 433), *range(850, 853), *range(878, 883), *range(908, 911)}


def test_replay_1_with_a_pace_shows_the_emulators_frames():
    film = Film(read_replay(HERE / "replay-1-paced.scorch"), built_in())
    pairs = enumerate(zip(film_digests(film), films.load("taking-a-seat").digests, strict=True))
    assert {frame for frame, (shown, real) in pairs if shown != real} <= MID_CHANGE


def test_replay_1_with_the_detail_of_its_pace_shows_every_one():
    film = Film(read_replay(HERE / "replay-1-detailed.scorch"), built_in())
    assert list(film_digests(film)) == films.load("taking-a-seat").digests


def test_replay_1_as_a_saved_game(home):
    header_and_turns = (HERE / "replay-1.scorch").read_text().splitlines()[:5]
    (home / "replays").mkdir()
    (home / "replays" / "abc234.scorch").write_text("\n".join([*header_and_turns, "- c", "end\n"]))
    (home / "last-game.txt").write_text("abc234\n")
    save = last_game(built_in())
    assert (save.id, save.session.game.round, save.session.game.phase) == ("abc234", 1, Phase.AIM)


@pytest.mark.parametrize(
    "name", ["replay-1.scorch", "replay-1-paced.scorch", "replay-1-detailed.scorch"]
)
def test_a_classic_game_is_still_written_as_version_1(name):
    text = (HERE / name).read_text().encode()
    assert replay_format.format_replay(read_replay(HERE / name)) == text


def test_pickle_1_holds_every_public_kind_of_value():
    things = pickle.loads((HERE / "pickle-1.pickle").read_bytes())
    match = things["match"]
    assert (things["phase"], things["tanks"]) == (match.phase, match.tanks)
    assert things["sides"] == sorted(match.ranking)
    assert (things["item"], things["command"]) == (ITEMS[3], Command(Action.BUY, 3))
    assert isinstance(things["error"], IllegalCommandError)
    shot, then = match.try_shot(71, 500, "Nuke"), things["shot"]
    assert (shot.impact, shot.damage, shot.after.tanks) == (
        then.impact,
        then.damage,
        then.after.tanks,
    )
